/// Graphemes of one format, font, script and bidi level, which are shaped together.
struct Run: Equatable, Sendable {
  enum Kind {
    case shaped
    /// Tabs, line ends and controls.
    case blank
    case box
  }

  let start: Int32
  let end: Int32
  /// For a box, its position among the request's spans.
  let span: Int32
  /// An index into the format's spans.
  let format: Int32
  /// The font slot: `format` for the span's own font, and past the format's spans for a fallback.
  let font: Int32
  /// The ISO 15924 tag, or 0 if no character in the run or before it has a script of its own.
  let script: UInt32
  let level: UInt8
  let paragraphLevel: UInt8
  let kind: Kind
  /// Whether its first letter may join the run before it, which shaping must then see.
  var joinsPrevious = false
  var joinsNext = false

  var range: Range<Int> { Int(start)..<Int(end) }
  var isRightToLeft: Bool { !level.isMultiple(of: 2) }
  var isInRightToLeftParagraph: Bool { !paragraphLevel.isMultiple(of: 2) }
}

extension Run {
  /// A left-to-right run in the first font of a format.
  init(plain range: Range<Int>, script: UInt32) {
    self.init(
      start: Int32(range.lowerBound), end: Int32(range.upperBound), span: 0, format: 0, font: 0,
      script: script, level: 0, paragraphLevel: 0, kind: .shaped)
  }
}

/// A text's runs, with the fallbacks and inline boxes that they use and the graphemes no font has.
struct Itemization {
  var runs: [Run] = []
  var fallbacks: [FallbackUse] = []
  var boxes: [Int32: InlineBox] = [:]
  var missing: [String] = []
}

/// Groups graphemes into runs of one format, font, script and bidi level.
struct Itemizer {
  private struct Slot: Hashable {
    let format: Int32
    let face: FaceSelector.Choice
  }

  /// What the graphemes of a run have in common, besides their span and script.
  private struct RunKey: Equatable {
    let face: FaceSelector.Choice
    let kind: Run.Kind
    let level: UInt8
    let paragraphLevel: UInt8
  }

  private let library: FontLibrary
  private var selectors = BoundedCache<FontStack, FaceSelector>(capacity: 1024)

  // The state of one text.
  private var items = Itemization()
  private var slots: [Slot: Int32] = [:]
  private var latestSlot: (slot: Slot, selector: FaceSelector, font: Int32)?
  private var reportedMissing: Set<String> = []
  /// The script of the latest character in the paragraph that has one, which common
  /// characters take.
  private var carriedScript: UInt32 = 0

  init(library: FontLibrary) { self.library = library }

  /// A grapheme belongs to the span that its first byte is in.
  mutating func itemize(
    _ string: String, graphemes: [Grapheme], details: [GraphemeDetail], spans: [SpanExtent],
    format: TextFormat
  ) -> Itemization {
    defer { reset() }
    var start = 0
    for span in spans {
      let end = (start..<details.count).partitionIndex { graphemes[$0].offset >= span.end }
      if start < end {
        addRuns(start..<end, of: span, string, graphemes, details, format: format)
      }
      start = end
    }
    markJoins(graphemes: graphemes, details: details)
    return items
  }

  /// Finds where a change of font or format falls inside a word of a joining script.
  private mutating func markJoins(graphemes: [Grapheme], details: [GraphemeDetail]) {
    func isPlainSpace(_ index: Int) -> Bool {
      graphemes[index].kind == .space && details[index].isOneScalar
    }
    for index in items.runs.indices.dropFirst() {
      let (before, after) = (items.runs[index - 1], items.runs[index])
      guard before.kind == .shaped, after.kind == .shaped,
        !isPlainSpace(Int(before.end) - 1), !isPlainSpace(Int(after.start)),
        Script.cursive.contains(before.script) || Script.cursive.contains(after.script)
      else { continue }
      items.runs[index - 1].joinsNext = true
      items.runs[index].joinsPrevious = true
    }
  }

  private mutating func addRuns(
    _ range: Range<Int>, of span: SpanExtent, _ string: String, _ graphemes: [Grapheme],
    _ details: [GraphemeDetail], format: TextFormat
  ) {
    let isBox = span.box != nil
    if let box = span.box { items.boxes[span.span] = box }
    let selector = selector(for: format.spans[Int(span.format)].stack)
    let utf8 = string.utf8
    let text = utf8.span

    @inline(__always)
    func key(at index: Int, after previous: FaceSelector.Choice) -> RunKey {
      let (grapheme, detail) = (graphemes[index], details[index])
      let kind: Run.Kind = isBox ? .box : grapheme.kind.isShaped ? .shaped : .blank
      // What needs no glyph stays with the face before it, so that it splits no run.
      var face = kind == .shaped ? previous : 0
      if kind == .shaped, grapheme.kind.hasAdvance {
        var bytes: Range<Int> { Int(grapheme.offset)..<Int(graphemes[index + 1].offset) }
        face =
          detail.isOneScalar
          ? selector.choice(forScalar: detail.firstScalar)
          : selector.choice(forGrapheme: text.extracting(bytes))
        if face == FaceSelector.uncovered {
          report(missing: string.slice(utf8: bytes))
          face = 0
        }
      }
      return RunKey(
        face: face, kind: kind, level: detail.level, paragraphLevel: detail.paragraphLevel)
    }

    var (start, face) = (range.lowerBound, FaceSelector.Choice(0))
    while start < range.upperBound {
      let shared = key(at: start, after: face)
      var (end, script) = (start, carriedScript)
      repeat {
        if details[end].script != 0 { script = details[end].script }
        if graphemes[end].kind == .newline { script = 0 }
        end += 1
      } while end < range.upperBound && key(at: end, after: shared.face) == shared
        && (script == 0 || details[end].script == 0 || details[end].script == script)
      let font = slot(Slot(format: span.format, face: shared.face), of: selector, format: format)
      items.runs.append(
        Run(
          start: Int32(start), end: Int32(end), span: span.span, format: span.format, font: font,
          script: script, level: shared.level, paragraphLevel: shared.paragraphLevel,
          kind: shared.kind))
      (start, face, carriedScript) = (end, shared.face, script)
    }
  }

  private mutating func slot(_ slot: Slot, of selector: FaceSelector, format: TextFormat) -> Int32 {
    guard slot.face != 0 else { return slot.format }
    // Text in a fallback font comes back to it after every space.
    if let latestSlot, latestSlot.slot == slot, latestSlot.selector === selector {
      return latestSlot.font
    }
    let font = lookUp(slot, of: selector, format: format)
    latestSlot = (slot, selector, font)
    return font
  }

  private mutating func lookUp(_ slot: Slot, of selector: FaceSelector, format: TextFormat) -> Int32
  {
    let face = selector.faces[Int(slot.face)]
    // The face is compared because a selector that was evicted numbers its faces afresh.
    if let known = slots[slot], items.fallbacks[Int(known) - format.spans.count].fallback == face {
      return known
    }
    let added = Int32(format.spans.count + items.fallbacks.count)
    items.fallbacks.append(FallbackUse(format: Int(slot.format), fallback: face))
    slots[slot] = added
    return added
  }

  private mutating func report(missing grapheme: String) {
    if reportedMissing.insert(grapheme).inserted { items.missing.append(grapheme) }
  }

  private mutating func selector(for stack: FontStack) -> FaceSelector {
    selectors[stack] ?? selectors.insert(FaceSelector(stack: stack, library: library), for: stack)
  }

  private mutating func reset() {
    if !items.fallbacks.isEmpty { (slots, latestSlot) = ([:], nil) }
    if !items.missing.isEmpty { reportedMissing = [] }
    items = Itemization()
    carriedScript = 0
  }
}
