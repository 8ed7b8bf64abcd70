internal import Typometer
internal import TypometerDrawing

/// What one type size costs, and what it does to the corpus's European labels.
struct TypeScaling: Row {
  private static let width: Double = 343
  private static let lineLimit = 2
  private static let passes = 3
  /// A scene costs as much as many texts, so fewer are laid out.
  private static let mostScenes = 1000

  /// `system`, a named font, or `scene`.
  let subject: String
  let typeSize: String
  /// To prepare and measure one text from cold caches, or to lay out one scene.
  let microseconds: Double
  /// Means over the texts or scenes.
  let lines: Double
  let height: Double
  let truncatedPercent: Double

  static func run(corpus: Corpus, fonts: FontLibrary) throws -> [TypeScaling] {
    let texts = try corpus.texts(in: "labels-european.txt")
    let byFont = try ["system", "Noto Sans"].flatMap { font in
      try sweep(font, over: texts, fonts: fonts) { text, typeSize, setter, totals in
        let options = TextOptions(rules: .ios, typeSize: typeSize, lineLimit: lineLimit)
        let label = try setter.prepare(text, font: font, style: .body, options: options)
        totals.add(setter.measure(label, width: width))
      }
    }
    let scenes = try sweep("scene", over: Array(texts.prefix(mostScenes)), fonts: fonts) {
      text, typeSize, setter, totals in
      let result = try setter.layout(
        ListRow(title: text).dynamicTypeSize(typeSize), width: CGFloat(width), rules: .ios)
      totals.height += Double(result.size.height)
      totals.lines += result.texts.values.reduce(0) { $0 + $1.lines.count }
      if result.texts.values.contains(where: \.isTruncated) { totals.truncated += 1 }
    }
    return byFont + scenes
  }

  private static func sweep(
    _ subject: String, over texts: [String], fonts: FontLibrary,
    work: (String, TypeSize, Typesetter, inout Totals) throws -> Void
  ) throws -> [TypeScaling] {
    progress("type sizes: \(subject)")
    return try TypeSize.allCases.map { typeSize in
      let (seconds, totals) = try fastest(of: passes) {
        let setter = Typesetter(fonts: fonts)
        return try texts.reduce(into: Totals()) { try work($1, typeSize, setter, &$0) }
      }
      let count = Double(texts.count)
      return TypeScaling(
        subject: subject, typeSize: typeSize.rawValue, microseconds: seconds * 1e6 / count,
        lines: Double(totals.lines) / count, height: totals.height / count,
        truncatedPercent: Double(totals.truncated) * 100 / count)
    }
  }

  static let headings = ["subject", "type size", "µs each", "lines", "height", "% truncated"]

  var cells: [String] {
    [
      subject, typeSize, fixed(microseconds, 1), fixed(lines, 2), fixed(height, 1),
      fixed(truncatedPercent, 1),
    ]
  }

  static func svg(of rows: [TypeScaling]) throws -> String {
    let sizes = ["XS", "S", "M", "L", "XL", "XXL", "XXXL", "AX1", "AX2", "AX3", "AX4", "AX5"]
    let subjects = rows.filter { $0.typeSize == TypeSize.large.rawValue }.map(\.subject)
    func chart(_ title: String, of names: [String] = subjects, _ value: (TypeScaling) -> Double)
      -> LineChart
    {
      let series = names.map { name in (name, rows.filter { $0.subject == name }.map(value)) }
      return LineChart(title: title, xLabels: sizes, series: series)
    }
    // Beside a scene's time, the texts' would be flat lines at zero.
    return try LineChart.svg(of: [
      chart("Microseconds for each text", of: subjects.filter { $0 != "scene" }, \.microseconds),
      chart("Mean lines", \.lines),
      chart("Mean height in points", \.height), chart("Percent truncated", \.truncatedPercent),
    ])
  }
}

/// A row of a list: an icon, a title over a detail, and a price on the title's baseline.
private struct ListRow: View {
  let title: String
  @ScaledMetric private var iconSize: CGFloat = 24

  var body: some View {
    HStack(alignment: .firstTextBaseline) {
      Circle().frame(width: iconSize, height: iconSize)
      VStack(alignment: .leading) {
        Text(verbatim: title).id("title").font(.headline).lineLimit(2)
        Text(verbatim: "Pier 4, 08:15").id("detail").font(.footnote)
      }
      Spacer()
      Text(verbatim: "24.50").id("price").lineLimit(1)
    }
    .padding()
  }
}
