/// Turns a string into an `AnalyzedText`, with a fast path for plain text.
struct Analyzer {
  /// Off only to prove that the shortcuts change no result.
  var takesShortcuts = true

  private var segmenter = Segmenter()
  private var itemizer: Itemizer
  private var hyphenator = Hyphenator()
  private var scanners = BoundedCache<Face, PlainTextScanner>(capacity: 64)
  /// The one in use, which goes back to `scanners` when the face changes.
  private var latestScanner: PlainTextScanner?

  init(library: FontLibrary) { itemizer = Itemizer(library: library) }

  /// Analyses a text that has one span.
  mutating func analyze(_ text: String, format: TextFormat) -> AnalyzedText {
    let utf8 = text.utf8
    if format.options.direction != .rtl, let plain = scan(utf8.span, format: format) {
      return analyze(text, plain: plain, format: format)
    }
    let parts = parts(
      of: text, spans: [SpanExtent(end: utf8.count)], format: format,
      direction: format.options.direction)
    return finish(text, parts, hyphenating: format)
  }

  /// `hyphenates` is off for a text that is already one line, and needs no dictionary's breaks.
  mutating func analyze(
    _ text: String, spans: [SpanExtent], appearances: AppearanceRanges, format: TextFormat,
    direction: TextOptions.Direction, hyphenates: Bool
  ) -> AnalyzedText {
    let isUniform = spans.count == 1 && spans[0].format == 0 && spans[0].box == nil
    let utf8 = text.utf8
    let plain = isUniform && direction != .rtl ? scan(utf8.span, format: format) : nil
    let parts =
      plain.map { self.parts(of: $0, format: format) }
      ?? self.parts(of: text, spans: spans, format: format, direction: direction)
    return finish(text, parts, hyphenating: hyphenates ? format : nil, appearances: appearances)
  }

  /// Completes the analysis of a text that has been scanned, whose arrays it keeps.
  mutating func analyze(_ text: String, plain: PlainText, format: TextFormat) -> AnalyzedText {
    finish(text, parts(of: plain, format: format), hyphenating: format)
  }

  /// The graphemes and runs of a text, if it is plain in the format's first font.
  @inline(__always)
  mutating func scan(_ text: Span<UInt8>, format: TextFormat) -> PlainText? {
    guard takesShortcuts else { return nil }
    let face = format.firstFont.shaping.instance.face
    if latestScanner?.face !== face {
      if let latestScanner { _ = scanners.insert(latestScanner, for: latestScanner.face) }
      latestScanner = scanners[face] ?? PlainTextScanner(face: face)
    }
    return latestScanner?.scan(text)
  }

  private mutating func parts(of plain: PlainText, format: TextFormat) -> (Segments, Itemization) {
    (
      segmenter.segment(plain: plain.graphemes, locale: format.breakingLocale),
      Itemization(runs: plain.runs)
    )
  }

  private mutating func parts(
    of text: String, spans: [SpanExtent], format: TextFormat, direction: TextOptions.Direction
  ) -> (Segments, Itemization) {
    let utf8 = text.utf8
    let segments = segmenter.segment(utf8.span, spans: spans, format: format, direction: direction)
    let items = itemizer.itemize(
      text, graphemes: segments.graphemes, details: segmenter.details, spans: spans, format: format)
    return (segments, items)
  }

  @inline(__always)
  private mutating func finish(
    _ text: String, _ parts: (Segments, Itemization), hyphenating format: TextFormat?,
    appearances: AppearanceRanges = AppearanceRanges()
  ) -> AnalyzedText {
    var (segments, items) = parts
    if let format, format.options.hyphens == .auto {
      segments.breaks = hyphenator.breaks(of: text, segments, runs: items.runs, format: format)
    }
    return AnalyzedText(string: text, segments: segments, items: items, appearances: appearances)
  }
}

/// A text whose scalars are all plain, and all in its own font. Most Latin, Greek and Cyrillic is.
struct PlainText {
  /// Ends with an entry for the end of the text.
  let graphemes: [Grapheme]
  let runs: [Run]

  var count: Int { graphemes.count - 1 }
}

/// Finds the graphemes and runs of plain texts in one face, with one table read for each scalar.
private struct PlainTextScanner {
  let face: Face
  /// The traits of the scalars seen so far; nil for one that is not plain or not in the face.
  private var known = ScalarTable<ScalarTraits?>()
  private var graphemes: [Grapheme] = []
  private var runs: [Run] = []

  init(face: Face) { self.face = face }

  /// Nil if `text` is empty or not plain.
  mutating func scan(_ text: Span<UInt8>) -> PlainText? {
    var (graphemes, runs) = (graphemes.take(), runs.take())
    var (offset, runStart, script) = (0, 0, UInt32(0))
    func endRun(at end: Int) {
      runs.append(Run(plain: runStart..<end, script: script))
      runStart = end
    }
    graphemes.append(addingCapacity: text.count + 1) { graphemes in
      while offset < text.count {
        let (scalar, length) = text.scalar(at: offset)
        guard let traits = known[scalar] ?? known.insert(plainTraits(of: scalar), for: scalar)
        else { break }
        if traits.script != script, traits.script != 0 {
          if script != 0 { endRun(at: graphemes.count) }
          script = traits.script
        }
        graphemes.append(
          Grapheme(
            offset: Int32(truncatingIfNeeded: offset),
            plainScalar: UInt16(truncatingIfNeeded: scalar),
            kind: traits.kind, letter: traits.letter))
        offset += length
      }
      endRun(at: graphemes.count)
      graphemes.append(Grapheme(endingTextOf: text.count))
    }
    (self.graphemes, self.runs) = (graphemes, runs)
    return offset == text.count && offset > 0 ? PlainText(graphemes: graphemes, runs: runs) : nil
  }

  private func plainTraits(of scalar: UInt32) -> ScalarTraits? {
    let traits = ScalarTraits(of: scalar)
    return traits.isPlain && face.covers(scalar) ? traits : nil
  }
}
