/// Finds where lines may start in plain text, in one locale, and seldom has to ask ICU.
///
/// UAX #14 treats all alphabetic letters alike, never breaks between two, and has no rule that looks
/// past one. So the breaks in a gap between letters depend on that gap alone, and few gaps are common.
final class PlainBreakFinder {
  /// As many units as fit in a key beside its length and its two flags.
  private static var longestKnownGap: Int { 7 }

  let iterator: BreakIterator
  /// A bit for each place in a gap, from its start to the letter after it.
  private var knownGaps = PackedKeyCache<UInt8>()
  private var units: [UInt16] = []
  private var marks: [UInt8] = []

  init(_ iterator: BreakIterator) { self.iterator = iterator }

  /// Visits the places where a line may end, in order. `graphemes` ends with its entry for the end.
  @inline(__always)
  func forEachOpportunity(in graphemes: [Grapheme], _ visit: (BreakOpportunity) -> Void) {
    func visitBreak(before end: Int, _ kind: BreakOpportunity.Kind) {
      var contentEnd = end
      while contentEnd > 0, graphemes[contentEnd - 1].kind == .space { contentEnd -= 1 }
      visit(BreakOpportunity(contentEnd: Int32(contentEnd), end: Int32(end), kind: kind))
    }
    // White space stays with the line before it, however much there is.
    forEachBreak(in: graphemes) {
      if graphemes[$0].kind != .space { visitBreak(before: $0, .wrap) }
    }
    visitBreak(before: graphemes.count - 1, .endOfText)
  }

  @inline(__always)
  private func forEachBreak(in graphemes: [Grapheme], _ visit: (Int) -> Void) {
    let count = graphemes.count - 1
    var end = 0
    while let start = (end..<count).first(where: { graphemes[$0].letter != .alphabetic }) {
      end = start + 1
      while end < count, graphemes[end].letter != .alphabetic { end += 1 }
      if end == start + 1, graphemes[start].plainScalar == 0x20 {
        if end < count { visit(end) }
      } else if end - start <= Self.longestKnownGap {
        let bits = breaks(inShortGap: start..<end, of: graphemes)
        for index in start..<min(end + 1, count) where bits >> (index - start) & 1 != 0 {
          visit(index)
        }
      } else {
        for index in breaks(inGap: start..<end, of: graphemes) { visit(index) }
      }
    }
  }

  private func breaks(inShortGap gap: Range<Int>, of graphemes: [Grapheme]) -> UInt8 {
    let (isFirst, isLast) = (gap.lowerBound == 0, gap.upperBound == graphemes.count - 1)
    // The highest bit that is set tells the length.
    var key: UInt128 = 4 | (isFirst ? 2 : 0) | (isLast ? 1 : 0)
    for index in gap { key = key << 16 | UInt128(graphemes[index].plainScalar) }
    if let known = knownGaps.value(for: key) { return known }
    let bits = breaks(inGap: gap, of: graphemes).reduce(0) { $0 | 1 << ($1 - gap.lowerBound) }
    return knownGaps.insert(UInt8(bits), for: key)
  }

  /// Shows ICU the gap, and the letter on each side.
  private func breaks(inGap gap: Range<Int>, of graphemes: [Grapheme]) -> [Int] {
    let shown = max(gap.lowerBound - 1, 0)..<min(gap.upperBound + 1, graphemes.count - 1)
    var (units, marks) = (units.take(), marks.take())
    defer { (self.units, self.marks) = (units, marks) }
    for index in shown { units.append(graphemes[index].plainScalar) }
    marks += repeatElement(0, count: units.count + 1)
    iterator.markBoundaries(of: units, in: &marks, with: 1)
    return shown.filter { marks[$0 - shown.lowerBound] != 0 }
  }
}
