/// A grapheme's share of the shaped width.
struct Advance: Equatable, Sendable {
  /// The bits of a `Float`, with `isSafeToBreakBefore` in the lowest. Whole font units stay exact.
  let bitPattern: UInt32

  /// In its font's units, so that it serves any size.
  var units: Double { Double(Float(bitPattern: bitPattern & ~1)) }
  /// Whether a line can start here without the glyphs on either side changing.
  var isSafeToBreakBefore: Bool { bitPattern & 1 != 0 }
}

extension Advance {
  static var none: Advance { Advance(units: 0, isSafeToBreakBefore: true) }

  func with(isSafeToBreakBefore isSafe: Bool) -> Advance {
    Advance(bitPattern: bitPattern & ~1 | (isSafe ? 1 : 0))
  }

  init(units: Double, isSafeToBreakBefore: Bool) {
    bitPattern = Float(units).bitPattern & ~1 | (isSafeToBreakBefore ? 1 : 0)
  }
}

extension SizedFont {
  /// The points that a grapheme takes, tracking included.
  @inline(__always)
  func width(of grapheme: Grapheme, _ advance: Advance) -> Double {
    guard grapheme.kind.hasAdvance else { return 0 }
    return (fixedAdvance ?? advance.units * pointsPerUnit)
      + (grapheme.letter == .cursive ? 0 : tracking)
  }
}

/// The smallest group of glyphs that draws a whole number of graphemes.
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

  /// Visits one advance for each grapheme in `range`. A ligature's is shared out equally.
  @inline(__always)
  func forEachAdvance(for range: Range<Int>, of graphemes: [Grapheme], _ visit: (Advance) -> Void) {
    forEachCluster(in: range, of: graphemes) { cluster in
      let first = cluster.graphemes.lowerBound
      var left = cluster.glyphs.reduce(0) { $0 + self[$1].advance }
      var sharers = cluster.graphemes.count { graphemes[$0].kind.hasAdvance }
      let isSafe =
        first == range.lowerBound
        || cluster.glyphs.first.map {
          self[$0].isSafeToBreak && self[$0].cluster == graphemes[first].offset
        } == true
      for index in cluster.graphemes {
        var share = 0.0
        if graphemes[index].kind.hasAdvance {
          // The last takes what rounding leaves over, so that the shares add up exactly.
          share = sharers == 1 ? left : (left / Double(sharers)).rounded()
          (left, sharers) = (left - share, sharers - 1)
        }
        visit(Advance(units: share, isSafeToBreakBefore: isSafe && index == first))
      }
    }
  }
}
