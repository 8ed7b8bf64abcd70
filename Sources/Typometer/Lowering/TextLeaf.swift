/// A text in a tree: prepared once, and measured under each proposal.
final class TextLeaf: MeasuredLeaf {
  /// About how much text takes as long to measure as one step of layout does.
  private static let bytesPerStep = 64
  private static let cachedMeasurements = 6

  let resolved: ResolvedText
  private let typesetter: Typesetter
  private let prepared: PreparedText
  private let widthFactor: Double
  /// The height of the fewest lines that a range of lines allows.
  private let minimumHeight: Double
  /// The first few measurements. A stack asks for three, and their guides and lines come later.
  private var measurements: [(proposal: Proposal, measurement: TextMeasurement)] = []
  private var latest: (proposal: Proposal, measurement: TextMeasurement)?
  /// With no limit, once that is known, if it also holds in any room that it fits.
  private var ideal: TextMeasurement?

  init(_ resolved: ResolvedText, widthFactor: ((PreparedText) -> Double)?, typesetter: Typesetter)
    throws(TypometerError)
  {
    self.resolved = resolved
    self.typesetter = typesetter
    prepared = try typesetter.prepare(resolved)
    self.widthFactor = widthFactor?(prepared) ?? 1
    guard let lines = resolved.minimumLines, let first = resolved.spans.first else {
      minimumHeight = 0
      return
    }
    var options = resolved.options
    (options.lineLimit, options.reservesSpace) = (lines, true)
    let blank = try typesetter.prepare(" ", attributes: first.attributes, options: options)
    minimumHeight = typesetter.measure(blank).height
  }

  var cost: Int { prepared.text.utf8.count / Self.bytesPerStep }

  var spacing: ViewSpacing {
    let font = prepared.spacingMetrics
    return ViewSpacing(
      ascent: font.ascent, descent: font.descent, capHeight: font.capHeight, lineGap: font.lineGap,
      grid: prepared.options.pixelGrid)
  }

  func measure(_ proposal: Proposal) -> TextMeasurement {
    let width = proposal.width.map { $0 * widthFactor } ?? .infinity
    if let ideal, ideal.width <= width, ideal.height <= proposal.height ?? .infinity {
      return ideal
    }
    if let latest, latest.proposal == proposal { return latest.measurement }
    if let known = measurements.firstIndex(where: { $0.proposal == proposal }) {
      return measurements[known].measurement
    }
    let measurement = typesetter.measure(prepared, width: width, height: proposal.height)
    if width == .infinity, !measurement.isTruncated, measurement.scaleFactor == 1, hasWholeLines {
      ideal = measurement
    } else if measurements.count < Self.cachedMeasurements {
      measurements.append((proposal, measurement))
    } else {
      latest = (proposal, measurement)
    }
    return measurement
  }

  /// Whether the box holds all of each line, so that room for the box is room for the lines.
  private var hasWholeLines: Bool {
    let options = resolved.options
    return options.trim == .none && options.lineSpacing >= 0 && options.wrap == .greedy
      && options.exclusions.isEmpty && options.alignment != .justified
  }

  func metrics(for proposal: Proposal) -> LeafMetrics {
    let box = measure(proposal)
    return LeafMetrics(
      size: Size(width: box.width / widthFactor, height: max(box.height, minimumHeight)),
      baselines: (box.firstBaseline, box.lastBaseline), capHeightLine: box.firstCapHeightLine,
      xHeightLine: box.firstXHeightLine)
  }
}

extension Typesetter {
  func prepare(_ text: ResolvedText) throws(TypometerError) -> PreparedText {
    let spans = text.spans
    if spans.count == 1, spans[0].box == nil {
      // An error then names `font`, not `spans[0].font`.
      return try prepare(spans[0].text, attributes: spans[0].attributes, options: text.options)
    }
    // The spans have their fonts already, and a fixed size must not inherit a style that scales.
    return try prepare(spans: spans, attributes: text.attributes, options: text.options)
  }
}
