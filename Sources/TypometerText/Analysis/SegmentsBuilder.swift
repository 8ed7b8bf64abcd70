/// Turns a stream of graphemes and ICU's opportunities into the breaks that lines may end at.
struct SegmentsBuilder {
  private var segments = Segments()
  private var previous: Grapheme.Kind?
  /// Just past the latest grapheme that does not hang, or the start of the paragraph.
  private var contentEnd: Int32 = 0

  init(capacity: Int) {
    segments.graphemes.reserveCapacity(capacity + 1)
    // Room for words of about four letters, so that the array seldom grows.
    segments.breaks.reserveCapacity(capacity / 4 + 2)
  }

  @inline(__always)
  mutating func add(_ kind: Grapheme.Kind, at offset: Int, mayBreakBefore: Bool) {
    let index = Int32(truncatingIfNeeded: segments.graphemes.count)
    // White space stays with the line before it, however much there is.
    if mayBreakBefore, let previous, previous != .newline, !kind.hangs, kind != .newline {
      let breakKind: Break.Kind = previous == .softHyphen ? .softHyphen : .wrap
      segments.breaks.append(Break(contentEnd: contentEnd, end: index, kind: breakKind))
    }
    if kind == .newline {
      segments.breaks.append(Break(contentEnd: contentEnd, end: index + 1, kind: .newline))
    } else if kind == .tab {
      segments.tabs.append(Int(index))
    }
    if !kind.hangs { contentEnd = index + 1 }
    segments.graphemes.append(Grapheme(offset: Int32(truncatingIfNeeded: offset), kind: kind))
    previous = kind
  }

  consuming func finish(at offset: Int) -> Segments {
    let count = Int32(segments.graphemes.count)
    segments.breaks.append(Break(contentEnd: contentEnd, end: count, kind: .endOfText))
    segments.graphemes.append(Grapheme(offset: Int32(offset), kind: .control))
    return segments
  }
}
