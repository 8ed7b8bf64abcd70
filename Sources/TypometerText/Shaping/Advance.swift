/// A grapheme's share of the shaped width.
struct Advance: Equatable, Sendable {
  /// In its font's units, so that it serves any size.
  var units: Double
  /// Whether a line can start here without the glyphs on either side changing.
  var isSafeToBreakBefore: Bool

  static let none = Advance(units: 0, isSafeToBreakBefore: true)
}

/// Glyphs and the graphemes that they draw, neither of which can be divided between the two.
struct Cluster {
  let glyphs: Range<Int>
  let graphemes: Range<Int>
}

extension [ShapedGlyph] {
  /// Visits, in logical order, the clusters of these glyphs, which draw `range` of `graphemes`.
  @inline(__always)
  func forEachCluster(in range: Range<Int>, of graphemes: [Grapheme], _ visit: (Cluster) -> Void) {
    var (glyph, grapheme) = (0, range.lowerBound)
    while grapheme < range.upperBound {
      var (nextGlyph, nextGrapheme) = (glyph, grapheme + 1)
      while nextGlyph < count, self[nextGlyph].cluster < graphemes[nextGrapheme].offset {
        nextGlyph += 1
      }
      // The cluster goes on through every grapheme that no glyph starts in.
      let nextOffset = nextGlyph < count ? self[nextGlyph].cluster : .max
      while nextGrapheme < range.upperBound, graphemes[nextGrapheme + 1].offset <= nextOffset {
        nextGrapheme += 1
      }
      visit(Cluster(glyphs: glyph..<nextGlyph, graphemes: grapheme..<nextGrapheme))
      (glyph, grapheme) = (nextGlyph, nextGrapheme)
    }
  }

  /// Appends one advance for each grapheme in `range`. A ligature's is shared out equally.
  func appendAdvances(
    for range: Range<Int>, of graphemes: [Grapheme], to advances: inout OutputSpan<Advance>
  ) {
    forEachCluster(in: range, of: graphemes) { cluster in
      let first = cluster.graphemes.lowerBound
      let total = cluster.glyphs.reduce(0) { $0 + self[$1].advance }
      let sharers = cluster.graphemes.count { graphemes[$0].kind.hasAdvance }
      let isSafe =
        first == range.lowerBound
        || cluster.glyphs.first.map {
          self[$0].isSafeToBreak && self[$0].cluster == graphemes[first].offset
        } == true
      for index in cluster.graphemes {
        advances.append(
          Advance(
            units: graphemes[index].kind.hasAdvance ? total / Double(sharers) : 0,
            isSafeToBreakBefore: isSafe && index == first))
      }
    }
  }
}
