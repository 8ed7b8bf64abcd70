/// A text's runs, and what finding them turned up.
struct Items {
  var runs: [Run] = []
  var fallbacks: [AnalyzedText.Fallback] = []
  var boxes: [Int32: InlineBox] = [:]
  var missing: [String] = []
}

/// Groups graphemes into runs of one span, font, script and bidi level.
struct Itemizer {
  private struct Slot: Hashable {
    let format: Int32
    let face: FaceSelector.Choice
  }

  private let library: FontLibrary
  private var selectors = BoundedCache<FontStack, FaceSelector>(capacity: 256)

  // The state of one text.
  private var items = Items()
  private var slots: [Slot: Int32] = [:]
  private var reportedMissing: Set<String> = []
  /// The script of the latest character in the paragraph that has one.
  private var script: UInt32 = 0

  init(library: FontLibrary) { self.library = library }

  /// A grapheme belongs to the span that its first byte is in.
  mutating func itemize(
    _ string: String, graphemes: [Grapheme], details: [GraphemeDetail], spans: [SpanExtent],
    format: TextFormat
  ) -> Items {
    defer { reset() }
    var start = 0
    for span in spans {
      let end = (start..<details.count).partitionIndex { graphemes[$0].offset >= span.end }
      if start < end {
        addRuns(start..<end, of: span, string, graphemes, details, format: format)
      }
      start = end
    }
    return items
  }

  private mutating func addRuns(
    _ range: Range<Int>, of span: SpanExtent, _ string: String, _ graphemes: [Grapheme],
    _ details: [GraphemeDetail], format: TextFormat
  ) {
    if let box = span.box { items.boxes[span.span] = box }
    let selector = selector(for: format.spans[Int(span.format)].stack)
    let utf8 = string.utf8
    let text = utf8.span
    var open: Run?
    var openFace: FaceSelector.Choice = 0

    for index in range {
      let (grapheme, detail) = (graphemes[index], details[index])
      let kind: Run.Kind = span.box != nil ? .box : grapheme.kind.isShaped ? .shaped : .blank
      if detail.script != 0 { script = detail.script }

      // What needs no glyph stays with the face before it, so that it splits no run.
      var face = kind == .shaped ? openFace : 0
      if kind == .shaped, grapheme.kind.hasAdvance {
        let bytes = Int(grapheme.offset)..<Int(graphemes[index + 1].offset)
        face =
          detail.isOneScalar
          ? selector.choice(forScalar: detail.firstScalar)
          : selector.choice(forGrapheme: text.extracting(bytes))
        if face == FaceSelector.uncovered {
          report(missing: string.slice(utf8: bytes))
          face = 0
        }
      }

      if var run = open, run.kind == kind, openFace == face, run.level == detail.level,
        run.paragraphLevel == detail.paragraphLevel, run.script == script || run.script == 0
      {
        run.end += 1
        run.script = script
        open = run
      } else {
        if let open { items.runs.append(open) }
        let font = slot(Slot(format: span.format, face: face), of: selector, format: format)
        open = Run(
          start: Int32(index), end: Int32(index + 1), span: span.span, format: span.format,
          font: font, script: script, level: detail.level, paragraphLevel: detail.paragraphLevel,
          kind: kind)
        openFace = face
      }
      if grapheme.kind == .newline { script = 0 }
    }
    if let open { items.runs.append(open) }
  }

  private mutating func slot(_ slot: Slot, of selector: FaceSelector, format: TextFormat) -> Int32 {
    guard slot.face != 0 else { return slot.format }
    let face = selector.faces[Int(slot.face)]
    // The face is compared because a selector that was evicted numbers its faces afresh.
    if let known = slots[slot], items.fallbacks[Int(known) - format.spans.count].face == face {
      return known
    }
    let added = Int32(format.spans.count + items.fallbacks.count)
    items.fallbacks.append(AnalyzedText.Fallback(format: Int(slot.format), face: face))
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
    if !items.fallbacks.isEmpty { slots = [:] }
    if !items.missing.isEmpty { reportedMissing = [] }
    items = Items()
    script = 0
  }
}
