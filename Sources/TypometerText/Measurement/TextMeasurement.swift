/// How a text fits a proposal: its box, its baselines and its lines.
///
/// Lengths are points. x runs from the box's left edge, and y down from its top.
public struct TextMeasurement: Sendable {
  /// The width of the box.
  public let width: Double
  /// The height of the box.
  public let height: Double
  /// The y of the first line's baseline.
  public let firstBaseline: Double
  /// The y of the last line's baseline.
  public let lastBaseline: Double
  /// Whether some of the text is left out, and an ellipsis shown.
  public let isTruncated: Bool

  /// The text as it was given, before any shrinking.
  package let source: PreparedText
  /// The text at the size that is shown; nil for a label that fits on one line without analysis.
  let fitted: ShapedText?
  /// Empty if `fitted` is nil, so that measuring a label allocates nothing.
  private let fittedLines: [PlacedLine]
  let proposedWidth: Double

  /// A hidden text has a height and baselines of 0.
  @inline(__always)
  init(
    _ block: consuming LineBlock, of source: PreparedText, fitted: ShapedText, isTruncated: Bool,
    isHidden: Bool
  ) {
    if isHidden {
      block.height = 0
      for index in block.lines.indices { block.lines[index].baseline = 0 }
    }
    (width, height, fittedLines) = (block.width, block.height, block.lines)
    firstBaseline = fittedLines[0].baseline
    lastBaseline = fittedLines[fittedLines.count - 1].baseline
    proposedWidth = block.proposedWidth
    (self.source, self.fitted, self.isTruncated) = (source, fitted, isTruncated)
  }

  /// That of the label of `source`, which fits on one line.
  @inline(__always)
  init(_ label: Label, of source: PreparedText, proposedWidth: Double) {
    let format = source.format
    let stack = format.oneLineStack
    width = format.boxWidth(widestLine: label.width, proposal: proposedWidth)
    height = stack.height(reserving: max(0, format.reservedLines - 1))
    (firstBaseline, lastBaseline) = (stack.baseline, stack.baseline)
    (self.source, self.proposedWidth) = (source, proposedWidth)
    (fitted, fittedLines, isTruncated) = (nil, [], false)
  }

  package var lineCount: Int { max(fittedLines.count, 1) }

  var placedLines: [PlacedLine] { fitted == nil ? [placedLine(at: 0)] : fittedLines }

  func placedLine(at index: Int) -> PlacedLine {
    guard fitted == nil, index == 0, let label = source.label else { return fittedLines[index] }
    return label.line(inBoxOfWidth: width, format: source.format)
  }

  private var format: TextFormat { fitted?.format ?? source.format }

  /// The lines from the top. Even an empty text has one.
  public var lines: Lines { Lines(measurement: self) }

  /// The point size of the first span, after Dynamic Type and shrinking.
  public var size: Double { format.size }
  /// The cap height of the first span's font at ``size``.
  public var capHeight: Double { format.firstFont.capHeight }
  /// The x-height of the first span's font at ``size``.
  public var xHeight: Double { format.firstFont.xHeight }
  /// How far the text shrank to fit; 1 if it did not.
  public var scaleFactor: Double { size / source.format.size }

  /// How many words were too wide for a line, and were split.
  public var brokenWords: Int {
    fitted?.analysis.breaks.brokenWords(in: fittedLines.lazy.map(\.broken)) ?? 0
  }

  /// Whether a stand-in supplied the widths of the `system` font.
  public var isEstimated: Bool {
    format.isEstimated || fitted?.fonts.contains { $0.standIn != nil } == true
  }

  /// The 95th percentile of the error in the widths, for the least accurate of the text's scripts
  /// and designs. It is 0 unless the widths are estimated.
  package var widthErrorPercent: Double {
    guard let fitted else { return source.label?.widthErrorPercent ?? 0 }
    return format.widthErrorPercent(
      of: fitted.analysis.runs, graphemes: fitted.analysis.graphemes, fonts: fitted.fonts)
  }

  /// Throws if the text was truncated only because it has more lines than any text may.
  package func checkLineCount() throws(TypometerError) {
    guard isTruncated, fittedLines.count == Limits.textLines,
      format.options.lineLimit != Limits.textLines
    else { return }
    throw TypometerError(
      kind: .limitExceeded, path: "text",
      message: "takes more than the limit of \(Limits.textLines) lines")
  }

  /// The graphemes that no font covers, each once. Their widths are those of a placeholder.
  public var missing: [String] { fitted?.analysis.missing ?? [] }

  /// The font of each span, then the fallbacks that its lines use, each once.
  public var fonts: [FontIdentity] {
    guard let fitted, onlyFont == nil else { return [format.firstFont.shaping.instance.identity] }
    // A hyphen or an ellipsis may bring a fallback of its own, or hide the text that needs one.
    func fonts(on line: PlacedLine) -> [SizedFont] {
      let (text, range) = line.shown(in: fitted)
      return text.analysis.runs(overlapping: range).map { text.fonts[Int($0.font)] }
    }
    let isShownWhole = !fittedLines.indices.contains { fittedLines[$0].displayText != nil }
    let all = isShownWhole ? fitted.fonts : fitted.format.fonts + fittedLines.flatMap(fonts(on:))
    var seen: Set<FontIdentity> = []
    return all.map(\.shaping.instance.identity).filter { seen.insert($0).inserted }
  }

  /// The direction of the first paragraph.
  package var isRightToLeft: Bool { fitted?.isRightToLeft(at: 0) ?? false }

  /// The same for all labels that differ in nothing but their characters, widths and x. Nil for any
  /// other text.
  package var labelFormat: AnyObject? { fitted == nil ? source.format : nil }

  /// The font of a text that shows no other, as most do.
  package var onlyFont: FontInstance? {
    let isOneFont =
      fitted?.fonts.count ?? 1 == 1
      && fittedLines.indices.allSatisfy {
        fittedLines[$0].displayText?.shaped.fonts.count ?? 1 == 1
      }
    return isOneFont ? format.firstFont.shaping.instance : nil
  }

  /// The y of the top of the first line's capitals.
  package var firstCapHeightLine: Double { firstBaseline - firstLineHeight(\.capHeight) }

  /// The y of the top of the first line's lowercase letters.
  package var firstXHeightLine: Double { firstBaseline - firstLineHeight(\.xHeight) }

  private func firstLineHeight(_ metric: (SizedFont) -> Double) -> Double {
    fitted?.height(metric, of: fittedLines[0])
      ?? metric(format.firstFont) + format.firstFont.baselineOffset
  }
}
