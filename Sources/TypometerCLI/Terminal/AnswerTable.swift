import Foundation
import Typometer
import TypometerScenes

/// Measure answers for people: a row for each text, and one more for each of its further lines.
struct AnswerTable {
  private let answers: [MeasureAnswer]
  /// A first column, with a cell for each answer.
  var typeSizes: [String]?
  var footnotes: [String] = []

  init(_ answers: [MeasureAnswer]) { self.answers = answers }

  func rendered() -> String {
    guard !answers.isEmpty else { return "" }
    let columns: [Table.Column] = [
      .left("type size"), .left("id"), .right("size"), .right("width"), .right("height"),
      .right("first baseline"), .right("last baseline"), .right("hit offset"), .left("notes"),
      .left("lines"),
    ]
    var table = Table(columns)
    for (index, answer) in answers.enumerated() {
      let lines = answer.measurement.lines.map(\.text)
      table.add([typeSizes?[index] ?? ""] + Self.cells(of: answer) + [lines.first ?? ""])
      for line in lines.dropFirst() { table.add(columns.dropLast().map { _ in "" } + [line]) }
    }
    let parts = [table.rendered()] + answers.compactMap(Self.glyphTable) + [footer]
    return parts.joined(separator: "\n")
  }

  private var footer: String {
    var seen: Set<String> = []
    let fonts = answers.flatMap(\.measurement.fonts).map(\.name).filter { seen.insert($0).inserted }
    let isEstimated = answers.contains(where: \.measurement.isEstimated)
    let estimate = isEstimated ? ["~ estimated: a stand-in font supplied the widths"] : []
    let list = "\(fonts.count == 1 ? "Font" : "Fonts"): \(fonts.joined(separator: ", "))"
    return (footnotes + estimate + [list]).map { terminalText($0) + "\n" }.joined()
  }

  private static func cells(of answer: MeasureAnswer) -> [String] {
    let box = answer.measurement
    return [
      (try? answer.id?.asString()) ?? "",
      shortNumber(box.size), (box.isEstimated ? "~" : "") + length(box.width),
      length(box.height), length(box.firstBaseline), length(box.lastBaseline),
      answer.hit.map { String($0.position.offset) } ?? "", box.notes.joined(separator: ", "),
    ]
  }

  /// Always two decimals, so that the points line up down a column.
  private static func length(_ value: Double) -> String {
    String(format: "%.2f", value)
  }

  private static func glyphTable(for answer: MeasureAnswer) -> String? {
    guard let layout = answer.glyphs else { return nil }
    let fontNames = answer.measurement.fonts.map(\.name)
    let titles = ["line", "cluster", "glyph", "x", "y", "advance"]
    var table = Table(titles.map(Table.Column.right) + [.left("font")])
    for (line, runs) in layout.lines.enumerated() {
      for run in runs {
        for glyph in run.glyphs {
          let numbers = [line + 1, glyph.cluster, glyph.id].map(String.init)
          let lengths = [glyph.x, glyph.y, glyph.advance].map(length)
          table.add(numbers + lengths + [fontNames[run.fontIndex]])
        }
      }
    }
    guard let ink = layout.ink else { return table.rendered() + "Ink: none\n" }
    let size = "\(shortNumber(ink.width)) by \(shortNumber(ink.height))"
    return table.rendered() + "Ink: \(size) at \(shortNumber(ink.x)), \(shortNumber(ink.y))\n"
  }
}

extension FontIdentity {
  fileprivate var name: String { "\(family) \(style)" }
}
