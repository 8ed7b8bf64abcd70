/// How a text fits a proposal: its box, its baselines and its lines.
///
/// Lengths are points. x runs from the box's left edge, and y down from its top.
public struct TextMeasurement: Sendable {
  /// The width of the box.
  public let width: Double
  /// The height of the box.
  public let height: Double
  /// Whether some of the text is left out, and an ellipsis shown.
  public let isTruncated: Bool

  /// The text as it was given, before any shrinking.
  package let source: PreparedText
  /// The text at the size that is shown.
  let fitted: PreparedText
  /// Never empty.
  let placedLines: [Line]

  /// The y of the first line's baseline.
  public var firstBaseline: Double { placedLines[0].baseline }
  /// The y of the last line's baseline.
  public var lastBaseline: Double { placedLines[placedLines.count - 1].baseline }

  /// The lines from the top. Even an empty text has one.
  public var lines: Lines { Lines(text: fitted, lines: placedLines) }

  /// The point size of the first span, after Dynamic Type and shrinking.
  public var size: Double { fitted.format.size }
  /// The cap height of the first span's font at ``size``.
  public var capHeight: Double { fitted.fonts[0].capHeight }
  /// The x-height of the first span's font at ``size``.
  public var xHeight: Double { fitted.fonts[0].xHeight }
  /// How far the text shrank to fit; 1 if it did not.
  public var scaleFactor: Double { size / source.format.size }

  /// How many words were too wide for a line, and were split.
  public var brokenWords: Int { placedLines.brokenWords(in: placedLines.indices) }

  /// Whether a stand-in supplied the widths of the `system` font.
  public var isEstimated: Bool {
    fitted.format.spans.contains(where: \.isEstimated)
      || fitted.fonts.contains { $0.standIn != nil }
  }

  /// The 95th percentile of the error in the widths, for the least accurate of the text's scripts
  /// and designs. It is 0 unless the widths are estimated.
  package var widthErrorPercent: Double {
    fitted.analysis.runs.lazy.filter { $0.kind == .shaped }.map(widthErrorPercent).max() ?? 0
  }

  private func widthErrorPercent(of run: Run) -> Double {
    let span = fitted.format.spans[Int(run.format)]
    if let standIn = fitted.fonts[Int(run.font)].standIn { return WidthError.of(standIn) }
    guard span.isEstimated else { return 0 }
    guard run.font == run.format, span.attributes.design != .rounded,
      span.attributes.design != .serif
    else { return WidthError.unknown }
    let isASCII = fitted.analysis.offsets(of: run.range).count == run.range.count
    return WidthError.ofInter(script: run.script, isASCII: isASCII)
  }

  /// Throws if the text was truncated only because it has more lines than any text may.
  package func checkLineCount() throws(TypometerError) {
    guard isTruncated, placedLines.count == Limits.textLines,
      fitted.options.lineLimit != Limits.textLines
    else { return }
    throw TypometerError(
      kind: .limitExceeded, path: "text",
      message: "takes more than the limit of \(Limits.textLines) lines")
  }

  /// The graphemes that no font covers, each once. Their widths are those of a placeholder.
  public var missing: [String] { fitted.analysis.missing }

  /// The font of each span, then the fallbacks that its lines use, each once.
  public var fonts: [FontIdentity] {
    if let onlyFont { return [onlyFont.identity] }
    let isShownWhole = !placedLines.indices.contains { placedLines[$0].displayText != nil }
    let all = isShownWhole ? fitted.fonts : fitted.format.fonts + placedLines.flatMap(fonts(on:))
    var seen: Set<FontIdentity> = []
    return all.map(\.shaping.instance.identity).filter { seen.insert($0).inserted }
  }

  /// The direction of the first paragraph.
  package var isRightToLeft: Bool { fitted.isRightToLeft(at: 0) }

  /// The font of a text that shows no other, as most do.
  package var onlyFont: FontInstance? {
    let isOneFont =
      fitted.fonts.count == 1
      && placedLines.indices.allSatisfy {
        placedLines[$0].displayText?.prepared.fonts.count ?? 1 == 1
      }
    return isOneFont ? fitted.fonts[0].shaping.instance : nil
  }

  /// A hyphen or an ellipsis may bring a fallback of its own, or hide the text that needs one.
  private func fonts(on line: Line) -> [SizedFont] {
    let (text, range) = line.shown(in: fitted)
    return text.analysis.runs(overlapping: range).map { text.fonts[Int($0.font)] }
  }

  /// The y of the top of the first line's capitals.
  package var firstCapHeightLine: Double {
    firstBaseline - fitted.height(\.capHeight, of: placedLines[0])
  }

  /// The y of the top of the first line's lowercase letters.
  package var firstXHeightLine: Double {
    firstBaseline - fitted.height(\.xHeight, of: placedLines[0])
  }
}
