/// Turns a string into an `AnalyzedText`, with a fast path for plain ASCII.
struct Analyzer {
  /// Off only to prove that the shortcut changes no result.
  var takesShortcuts = true

  private var segmenter = Segmenter()
  private var itemizer: Itemizer

  init(library: FontLibrary) { itemizer = Itemizer(library: library) }

  mutating func analyze(
    _ text: String, spans: [SpanExtent], colors: ColorRanges, format: TextFormat,
    direction: TextOptions.Direction
  ) -> AnalyzedText {
    let utf8 = text.utf8
    let language = format.breakingLanguage
    // Most labels are plain ASCII in a font that has it all. Then each byte is a grapheme and the
    // whole is one run, so no character needs looking up; only the line breaks are left to find.
    if takesShortcuts, direction != .rtl, spans.count == 1, spans[0].format == 0,
      format.spans[0].stack.coversPlainASCII, let plain = PlainASCII(utf8.span)
    {
      let run = Run(
        start: 0, end: Int32(utf8.count), span: spans[0].span, format: 0, font: 0,
        script: plain.script, level: 0, paragraphLevel: 0, kind: .shaped)
      return AnalyzedText(
        string: text, segments: segmenter.segment(plainASCII: utf8.span, language: language),
        items: Itemization(runs: [run]), colors: colors)
    }
    let segments = segmenter.segment(
      utf8.span, spans: spans, format: format, direction: direction)
    let items = itemizer.itemize(
      text, graphemes: segments.graphemes, details: segmenter.details, spans: spans, format: format)
    return AnalyzedText(string: text, segments: segments, items: items, colors: colors)
  }
}
