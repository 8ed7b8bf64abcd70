/// What a line shows when a mark, the hyphen or the ellipsis, replaces part of its text.
///
/// It is prepared as a text of its own, so the mark gets fallback, kerning and its place among
/// the bidi runs like any other character.
final class DisplayText: Sendable {
  let shaped: ShapedText
  // UTF-8 offsets into the source.
  private let start: Int
  private let hidden: Range<Int>
  private let markLength: Int
  /// Where the grapheme beside the mark is, whose format and appearance it takes.
  private let adjoiningOffset: Int

  /// Shows the graphemes in `range` of `source`, with `mark` in place of those in `hidden`.
  init(
    _ range: Range<Int>, of source: ShapedText, replacing hidden: Range<Int>, with mark: String,
    setter: Typesetter
  ) {
    let analysis = source.analysis
    var string = ""
    var spans: [SpanExtent] = []
    func append(_ piece: String, like run: Run?, isBox: Bool = false) {
      string += piece
      spans.extend(
        with: SpanExtent(
          end: string.utf8.count, format: run?.format ?? 0, span: run?.span ?? 0,
          box: isBox ? run.flatMap { analysis.boxes[$0.span] } : nil))
    }
    func append(_ graphemes: Range<Int>) {
      for run in analysis.runs(overlapping: graphemes) {
        let bytes = analysis.offsets(of: run.range.clamped(to: graphemes))
        append(analysis.string.slice(utf8: bytes), like: run, isBox: run.kind == .box)
      }
    }

    let (before, after) = (
      range.lowerBound..<hidden.lowerBound, hidden.upperBound..<range.upperBound
    )
    let neighbor = before.last ?? after.first ?? range.lowerBound
    let adjoining = analysis.run(at: neighbor)
    adjoiningOffset = analysis.offset(of: neighbor)
    append(before)
    append(mark, like: adjoining)
    append(after)

    shaped = setter.shape(
      string, spans: spans, format: source.format,
      direction: adjoining?.isInRightToLeftParagraph == true ? .rtl : .ltr, hyphenates: false)
    start = analysis.offset(of: range.lowerBound)
    self.hidden = analysis.offsets(of: hidden)
    markLength = mark.utf8.count
  }

  var hidesNothing: Bool { hidden.isEmpty }

  /// The offset in the source of an offset in this text. The mark spans what it hides.
  func sourceOffset(of offset: Int) -> Int {
    let pastMark = start + offset - hidden.lowerBound - markLength
    return pastMark < 0 ? min(start + offset, hidden.lowerBound) : hidden.upperBound + pastMark
  }

  /// The offset in the source whose appearance the character at an offset in this text has.
  func appearanceOffset(of offset: Int) -> Int {
    start + offset == hidden.lowerBound ? adjoiningOffset : sourceOffset(of: offset)
  }
}
