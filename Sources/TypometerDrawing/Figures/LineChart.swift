import Foundation
import Typometer

/// Lines over a row of named steps, on an axis that holds zero.
package struct LineChart: Sendable {
  private static let plot = TextRect(x: 0, y: 0, width: 420, height: 150)

  private let title: String
  private let xLabels: [String]
  private let series: [(name: String, values: [Double])]

  /// Each series has a value for each label. One that is not finite leaves a gap.
  package init(title: String, xLabels: [String], series: [(name: String, values: [Double])]) {
    (self.title, self.xLabels, self.series) = (title, xLabels, series)
  }

  /// The text of an SVG file with a panel for each chart. A name has one colour in all of them.
  package static func svg(of charts: [LineChart], columns: Int = 2) throws -> String {
    SVGWriter.document(try Canvas(picture(of: charts, columns: columns)))
  }

  static func picture(of charts: [LineChart], columns: Int) throws -> Picture {
    let fonts = try FontLibrary(directories: [], includesSystemFonts: false)
    let labeller = Labeller(typesetter: Typesetter(fonts: fonts))
    var colors: [String: RGBAColor] = [:]
    for name in charts.flatMap(\.series).map(\.name) where colors[name] == nil {
      colors[name] = Theme.color(ofSeries: colors.count)
    }
    let panels = try charts.map { try $0.panel(colors: colors, labeller: labeller) }
    let cell = panels.map(\.bounds).reduce(plot) { $0.union($1) }.expanded(by: 12).roundedOutward
    var page = Picture(title: charts.map(\.title).joined(separator: "; "))
    for (index, panel) in panels.enumerated() {
      let (row, column) = index.quotientAndRemainder(dividingBy: max(1, columns))
      page.draw(panel, at: .init(Double(column) * cell.width, Double(row) * cell.height))
    }
    return page.onPaper()
  }

  private func panel(colors: [String: RGBAColor], labeller: Labeller) throws -> Picture {
    let axis = ValueAxis(holding: series.flatMap(\.values).filter(\.isFinite))
    var panel = Picture()
    try drawAxes(axis, in: &panel, labeller: labeller)
    var legend: [Picture] = []
    for (name, values) in series {
      let color = colors[name] ?? Theme.ink
      let points = zip(xLabels.indices, values).map { step, value in
        value.isFinite ? Picture.Point(x(of: step), y(of: value, on: axis)) : nil
      }
      for case (let start?, let end?) in zip(points, points.dropFirst()) {
        panel.line(from: start, to: end, Pen(color: color, width: 1.5))
      }
      for case let point? in points { panel.dot(at: point, radius: 2, color) }
      var key = Picture()
      key.dot(at: .init(3, -Labeller.middle), radius: 3, color)
      legend.append(Picture(row: [key, try labeller.label(name)], gap: 4))
    }
    panel.draw(try labeller.label(title, Theme.ink, isStrong: true, size: 12), at: .init(0, -30))
    panel.draw(Picture(row: legend, gap: 12), at: .init(0, -14))
    return panel
  }

  private func drawAxes(_ axis: ValueAxis, in panel: inout Picture, labeller: Labeller) throws {
    for value in axis.ticks {
      let (y, label) = (y(of: value, on: axis), try labeller.label(String(format: "%g", value)))
      let pen = Pen(color: value == 0 ? Theme.note : Theme.grid)
      panel.line(from: .init(0, y), to: .init(Self.plot.width, y), pen)
      panel.draw(label, at: .init(-label.bounds.width - 6, y + Labeller.middle))
    }
    // Labels that would touch take turns in two rows, and if that is too little, some are left out.
    let labels = try xLabels.map { try labeller.label($0) }
    let room = (labels.map(\.bounds.width).max() ?? 0) + 4
    let stepsEach = Int((room / (x(of: 1) - x(of: 0))).rounded(.up))
    let rows = min(stepsEach, 2)
    for (turn, step) in stride(from: 0, to: labels.count, by: (stepsEach + 1) / 2).enumerated() {
      let (x, drop) = (x(of: step), 4 + Double(turn % rows) * Labeller.lineHeight)
      let bottom = Self.plot.height
      panel.line(from: .init(x, bottom), to: .init(x, bottom + drop), Pen(color: Theme.rule))
      panel.draw(labels[step], at: .init(x - labels[step].bounds.width / 2, bottom + drop + 10))
    }
  }

  private func x(of step: Int) -> Double {
    (Double(step) + 0.5) * Self.plot.width / Double(max(1, xLabels.count))
  }

  private func y(of value: Double, on axis: ValueAxis) -> Double {
    Self.plot.height * (1 - axis.fraction(of: value))
  }
}

/// A range that holds zero and some values, cut into a few steps of 1, 2 or 5 times a power of ten.
struct ValueAxis {
  /// From the least; at least two.
  let ticks: [Double]

  init(holding values: [Double]) {
    let (least, greatest) = (values.reduce(0, min), values.reduce(0, max))
    let rough = (greatest - least).isNormal ? (greatest - least) / 5 : 1
    let power = pow(10, log10(rough).rounded(.down))
    let step = power * ([1, 2, 5].first { $0 * power >= rough } ?? 10)
    let first = (least / step).rounded(.down)
    let last = max(first + 1, (greatest / step).rounded(.up))
    ticks = stride(from: first, through: last, by: 1).map { $0 * step + 0 }
  }

  /// How far along the axis a value lies, from 0 to 1.
  func fraction(of value: Double) -> Double {
    (value - ticks[0]) / (ticks[ticks.count - 1] - ticks[0])
  }
}
