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
    var plain = PlainText()
    if format.options.direction != .rtl, scan(utf8.span, format: format, into: &plain) {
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
    var plain = PlainText()
    let parts =
      isUniform && direction != .rtl && scan(utf8.span, format: format, into: &plain)
      ? parts(of: plain, format: format)
      : parts(of: text, spans: spans, format: format, direction: direction)
    return finish(text, parts, hyphenating: hyphenates ? format : nil, appearances: appearances)
  }

  /// Completes the analysis of a text that has been scanned, whose arrays it keeps.
  mutating func analyze(_ text: String, plain: PlainText, format: TextFormat) -> AnalyzedText {
    finish(text, parts(of: plain, format: format), hyphenating: format)
  }

  /// Whether a text is plain in the format's first font. If so, `plain` is its graphemes and runs.
  @inline(__always)
  mutating func scan(_ text: Span<UInt8>, format: TextFormat, into plain: inout PlainText) -> Bool {
    guard takesShortcuts else { return false }
    let face = format.firstFont.shaping.instance.face
    if latestScanner?.face !== face {
      if let latestScanner { _ = scanners.insert(latestScanner, for: latestScanner.face) }
      latestScanner = scanners[face] ?? PlainTextScanner(face: face)
    }
    return latestScanner?.scan(text, into: &plain) ?? false
  }

  mutating func breakFinder(for format: TextFormat) -> PlainBreakFinder {
    segmenter.breakFinder(for: format.breakingLocale)
  }

  private mutating func parts(of plain: PlainText, format: TextFormat) -> (Segments, Itemization) {
    (
      Segments(plain: plain.graphemes, finder: breakFinder(for: format)),
      Itemization(runs: plain.runs)
    )
  }

  private mutating func parts(
    of text: String, spans: [SpanExtent], format: TextFormat, direction: TextOptions.Direction
  ) -> (Segments, Itemization) {
    let utf8 = text.utf8
    let segments = segmenter.segment(
      utf8.span, spans: spans, format: format, direction: direction, takesShortcuts: takesShortcuts)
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
  fileprivate(set) var graphemes: [Grapheme] = []
  fileprivate(set) var runs: [Run] = []

  var count: Int { graphemes.count - 1 }
}

/// Finds the graphemes and runs of plain texts in one face, with one table read for each scalar.
private struct PlainTextScanner {
  let face: Face
  /// The traits of the scalars seen so far; nil for one that is not plain or not in the face.
  private var known = ScalarTable<ScalarTraits?>()

  init(face: Face) { self.face = face }

  /// Fills `plain`, reusing its arrays. False if `text` is empty or not plain.
  mutating func scan(_ text: Span<UInt8>, into plain: inout PlainText) -> Bool {
    plain.graphemes.removeAll(keepingCapacity: true)
    plain.runs.removeAll(keepingCapacity: true)
    var isPlain = false
    plain.graphemes.append(addingCapacity: text.count + 1) {
      isPlain = scan(text, graphemes: &$0, runs: &plain.runs)
    }
    return isPlain
  }

  private mutating func scan(
    _ text: Span<UInt8>, graphemes: inout OutputSpan<Grapheme>, runs: inout [Run]
  ) -> Bool {
    var (offset, runStart, script) = (0, 0, UInt32(0))
    while offset < text.count {
      let (scalar, length) = text.scalar(at: offset)
      guard let traits = known[scalar] ?? known.insert(plainTraits(of: scalar), for: scalar)
      else { return false }
      if traits.script != script, traits.script != 0 {
        if script != 0 {
          runs.append(Run(plain: runStart..<graphemes.count, script: script))
          runStart = graphemes.count
        }
        script = traits.script
      }
      graphemes.append(
        Grapheme(
          offset: Int32(truncatingIfNeeded: offset),
          plainScalar: UInt16(truncatingIfNeeded: scalar),
          kind: traits.kind, letter: traits.letter))
      offset += length
    }
    runs.append(Run(plain: runStart..<graphemes.count, script: script))
    graphemes.append(Grapheme(endingTextOf: text.count))
    return offset > 0
  }

  private func plainTraits(of scalar: UInt32) -> ScalarTraits? {
    let traits = ScalarTraits(of: scalar)
    return traits.isPlain && face.covers(scalar) ? traits : nil
  }
}
