import Typometer
import TypometerIO
import TypometerScenes

extension Command {
  static let fonts = Command(
    name: "fonts", operands: "[NAME ...]",
    summary: "List the font families, or describe, compare and match fonts",
    details: """
      NAME is a family, a PostScript name or a font file, and several go side by side. Metrics are \
      in font units, each with the table or outline that it came from.
      """,
    sections: [Section("Flags", Flag.fontChoices + Flag.fontSources + [.json])],
    examples: [
      "typometer fonts Inter", "typometer fonts Inter Lato --size 17 --weight bold",
      "typometer fonts Lato --match \"Liberation Sans\"",
      "typometer fonts --font-dir App/Fonts --no-system-fonts",
    ]
  ) { arguments in
    let (library, printsJSON) = (try arguments.fontLibrary(), try arguments.isOn(.json))
    let names = arguments.operands
    guard !names.isEmpty else {
      if let flag = Flag.fontChoices.first(where: arguments.has) {
        throw TypometerError(message: "\(flag.spelling) needs the name of a font")
      }
      let families = library.families()
      try Console.write(
        printsJSON
          ? jsonLines(families.map { ["family": $0] })
          : families.map { printable($0) + "\n" }.joined())
      return .done
    }
    // `fonts Noto Sans` is one name whose quotes were forgotten.
    if names.count > 1, library.hasFamily(names.joined(separator: " ")) {
      try arguments.allowOperands(atMost: 1)
    }
    let attributes = TextAttributes(
      size: try arguments.value(.fontSize) { try $0.asNumber(in: Limits.pointSize) },
      weight: MeasureRequest().applying(try arguments.measureLayer()).attributes.weight)
    func font(_ name: String) throws -> FontDetails {
      guard !TextAttributes(font: name).usesSystemFont else {
        throw TypometerError(
          message: "\(quoted(name)) has no file to describe; measure --json gives its metrics")
      }
      return try library.details(of: name, weight: attributes.weight, size: attributes.size)
    }
    guard let fallback = arguments.text(.match) else {
      let answers = try names.map { FontAnswer(try font($0), size: attributes.size) }
      try Console.write(printsJSON ? jsonLines(answers) : table(for: answers))
      return .done
    }
    let typesetter = Typesetter(fonts: library)
    let standIn = (fallback, try withErrors(within: Flag.match.spelling) { try font(fallback) })
    let rules = try names.map {
      try FontFaceRule(fitting: standIn, to: ($0, font($0)), attributes, typesetter: typesetter)
    }
    try Console.write(printsJSON ? jsonLines(rules) : rules.map(\.css).joined(separator: "\n"))
    return .done
  }

  private static func jsonLines(_ values: [some JSONWritable]) -> String {
    var writer = JSONWriter()
    for value in values { writer.line(value.write) }
    return writer.text
  }

  /// A column for each font. A row that is empty for all of them is left out.
  private static func table(for answers: [FontAnswer]) -> String {
    var table = Table([.left()] + answers.map { _ in .left() })
    let columns = answers.map { $0.rows(width: answers.count == 1 ? 60 : 40) }
    for (row, (title, _)) in columns[0].enumerated() {
      for line in 0..<columns.reduce(0, { max($0, $1[row].lines.count) }) {
        let cells = columns.map {
          $0[row].lines.dropFirst(line).first ?? (line == 0 ? "(none)" : "")
        }
        table.add([line == 0 ? title : ""] + cells)
      }
    }
    return table.rendered()
  }
}

extension FontAnswer {
  /// The same rows for every font, with lists wrapped at `width` characters.
  fileprivate func rows(width: Int) -> [(title: String, lines: [String])] {
    func wrapped(_ words: [String], separator: String) -> [String] {
      words.indices.reduce(into: []) { lines, index in
        let word = words[index] + (index < words.count - 1 ? separator : "")
        if let last = lines.last, last.count + word.count < width {
          lines[lines.count - 1] += " " + word
        } else {
          lines.append(word)
        }
      }
    }
    let identity = font.identity
    let names = [
      ("family", [identity.family]), ("style", [identity.style]),
      ("postScriptName", [font.postScriptName ?? "(none)"]),
      ("file", [identity.file ?? "(bundled)"]),
      ("index", ["\(identity.index)"]), ("unitsPerEm", ["\(font.unitsPerEm)"]),
      ("size", size.map { ["\(shortNumber($0)) pt"] } ?? []),
    ]
    let heights = metrics.map { ($0.name, ["\(shortNumber($0.value)) (\($0.source))"]) }
    let sets = metricsSets.map { name, metrics, rules in
      let numbers = metrics.map { [$0.ascent, $0.descent, $0.lineGap].map(shortNumber) }
      let readers = rules.isEmpty ? "" : " (read by \(rules.joined(separator: ", ")))"
      return (name, [(numbers?.joined(separator: " / ") ?? "(none)") + readers])
    }
    let axes = font.axes.map { axis in
      let range = "\(shortNumber(axis.range.lowerBound)) to \(shortNumber(axis.range.upperBound))"
      return "\(axis.tag) \(range), default \(shortNumber(axis.defaultValue))"
    }
    let instances = details.instances.map { instance in
      let values = font.axes.map { "\($0.tag) \(shortNumber(instance.variations[$0.tag] ?? 0))" }
      return "\(instance.style ?? "(unnamed)"): \(values.joined(separator: ", "))"
    }
    let faces = details.faces.map { "#\($0.index) \($0.family) \($0.style)" }
    let lists = [
      ("styles", wrapped(details.styles, separator: ",")),
      ("axes", axes.isEmpty ? ["(none)"] : axes),
      ("instances", instances), ("faces", faces.count > 1 ? faces : []),
      ("features", font.features.isEmpty ? ["(none)"] : wrapped(font.features, separator: "")),
    ]
    return names + heights + sets + lists
  }
}

extension Flag {
  fileprivate static let fontSize = Flag(
    "size", .number("PT"), "Give lengths in points, at this size")
  fileprivate static let fontChoices =
    [fontSize] + measureKeys().filter { $0.key == "weight" } + [match]
  fileprivate static let match = Flag(
    "match", .path("FONT"), "Print the @font-face rule that makes FONT take the same room")
}
