/// Other text for the text that `id` names, so that a translation can be tried in its place.
package struct TextReplacement: Sendable {
  package let id: String
  let spans: [TextSpan]
  let language: String?
  /// The text behaves as if everything in it were narrower by this factor.
  let widthFactor: Double

  package init(id: String, spans: [TextSpan], language: String?, widthFactor: Double = 1) {
    self.id = id
    self.spans = spans
    self.language = language
    self.widthFactor = widthFactor
  }
}

/// A text in a tree: prepared once, and measured under each proposal.
struct TextLeaf {
  /// About how much text takes as long to measure as one step of layout does.
  private static let bytesPerStep = 64

  private let typesetter: Typesetter
  private let prepared: PreparedText
  private let widthFactor: Double

  init(
    _ text: Text, replacedBy replacement: TextReplacement?, in inherited: EnvironmentValues,
    images: [String: ImageMetrics], typesetter: Typesetter
  ) throws(TypometerError) {
    var values = inherited
    text.settings?(&values)
    values.attributes.language = replacement?.language ?? values.attributes.language
    var spans: [TextSpan] = []
    for run in replacement.map({ Text(spans: $0.spans).runs }) ?? text.runs {
      spans.append(try run.resolved(in: values, images: images))
    }
    if spans.count == 1, spans[0].box == nil {
      // An error then names `font`, not `spans[0].font`.
      prepared = try typesetter.prepare(
        spans[0].text, attributes: spans[0].attributes, options: values.options)
    } else {
      // The spans have their fonts already, and a fixed size must not inherit a style that scales.
      prepared = try typesetter.prepare(
        spans: spans, attributes: values.attributes, options: values.options)
    }
    self.typesetter = typesetter
    widthFactor = replacement?.widthFactor ?? 1
  }

  var byteCount: Int { prepared.text.utf8.count }

  func measure(_ proposal: Proposal) -> TextMeasurement {
    typesetter.measure(
      prepared, width: proposal.width.map { $0 * widthFactor }, height: proposal.height)
  }

  var measuredLeaf: MeasuredLeaf {
    let font = prepared.spacingMetrics
    let spacing = ViewSpacing(
      ascent: font.ascent, descent: font.descent, capHeight: font.capHeight, lineGap: font.lineGap,
      grid: prepared.options.pixelGrid)
    return MeasuredLeaf(spacing: spacing, cost: byteCount / Self.bytesPerStep) {
      let box = measure($0)
      return MeasuredLeaf.Metrics(
        size: Size(width: box.width / widthFactor, height: box.height),
        baselines: (box.firstBaseline, box.lastBaseline), capHeightLine: box.firstCapHeightLine,
        xHeightLine: box.firstXHeightLine)
    }
  }
}
