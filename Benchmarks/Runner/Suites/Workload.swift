internal import Typometer

/// Work that both engines do: the box, line count and baselines of each text at each size and width.
struct Workload {
  let name: String
  /// A file or a folder in the corpus.
  let texts: String
  var font = "Noto Sans"
  var sizes: [Double] = [17]
  /// Nil does not wrap.
  var widths: [Double?] = [nil]
  /// These two are ours alone: Pango always breaks greedily, and does not hyphenate.
  var wrap = TextOptions.Wrap.greedy
  var hyphens = TextOptions.Hyphens.manual
  /// The least ratio of Pango's time to ours that the project aims for.
  let target: Double

  /// The name in Inter's own files. Asked for `Inter`, fontconfig would give Pango another font.
  static let inter = "Inter Variable"
  /// The sizes of `body` in the system font.
  static let twelveSizes: [Double] = [14, 15, 16, 17, 19, 21, 23, 28, 33, 40, 47, 53]

  static let labels = Workload(name: "labels", texts: "labels.txt", target: 10)
  static let prose = Workload(name: "prose", texts: "prose.txt", widths: [320], target: 12)

  static let all = [
    labels, prose,
    Workload(name: "world", texts: "world", widths: [320], target: 3),
    Workload(
      name: "rewrap", texts: "prose.txt", widths: Array(stride(from: 160, through: 540, by: 20)),
      target: 80),
    Workload(
      name: "sweep", texts: "labels-european.txt", sizes: twelveSizes, widths: [343], target: 30),
    Workload(name: "labels-inter", texts: "labels.txt", font: inter, target: 10),
    Workload(
      name: "sweep-inter", texts: "labels-european.txt", font: inter, sizes: twelveSizes,
      widths: [343], target: 15),
    Workload(name: "prose-hyphens", texts: "prose.txt", widths: [320], hyphens: .auto, target: 1),
    Workload(name: "prose-optimal", texts: "prose.txt", widths: [320], wrap: .optimal, target: 1),
    Workload(
      name: "prose-both", texts: "prose.txt", widths: [320], wrap: .optimal, hyphens: .auto,
      target: 1),
    Workload(name: "labels-system", texts: "labels.txt", font: "system", target: 10),
    Workload(
      name: "sweep-system", texts: "labels-european.txt", font: "system", sizes: twelveSizes,
      widths: [343], target: 15),
  ]

  /// Pango has no `system` font, so it gets the Inter that stands in for that.
  var peerFont: String { font == "system" ? Self.inter : font }

  /// One pass. Its typesetter is new, so every cache of text or words starts empty.
  func run(on texts: [String], fonts: FontLibrary) throws -> Totals {
    let setter = Typesetter(fonts: fonts)
    var totals = Totals()
    let attributes = TextAttributes(
      font: font, size: sizes[0], language: hyphens == .auto ? "en" : nil)
    var options = TextOptions(wrap: wrap)
    options.hyphens = hyphens
    for text in texts {
      var prepared = try setter.prepare(text, attributes: attributes, options: options)
      for size in sizes {
        if size != sizes[0] { prepared = try setter.resize(prepared, size: size) }
        for width in widths { totals.add(setter.measure(prepared, width: width)) }
      }
    }
    return totals
  }
}

/// Sums of every result, so that none can be optimised away.
struct Totals {
  var lines = 0
  var width = 0.0
  var height = 0.0
  var baselines = 0.0
  var truncated = 0

  mutating func add(_ measurement: TextMeasurement) {
    lines += measurement.lines.count
    width += measurement.width
    height += measurement.height
    baselines += measurement.firstBaseline + measurement.lastBaseline
    if measurement.isTruncated { truncated += 1 }
  }
}
