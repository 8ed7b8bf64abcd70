/// Shapes any part of a run into glyphs.
struct RunShaper {
  /// The most bytes that HarfBuzz is given at once. Before version 7, its time grows with the
  /// square of the number of marks in a row.
  private static let windowBytes = 1024
  /// How far before a window's end its glyphs are taken to be as in the whole text.
  private static let lookaheadBytes = 128

  private let buffer = ShapingBuffer()
  /// The latest result, in logical order.
  private(set) var glyphs: [ShapedGlyph] = []

  /// Shapes the bytes in `range` as if nothing stood on either side of `context`, which holds it.
  mutating func shape(
    _ range: Range<Int>, context: Range<Int>, of text: Span<UInt8>, run: Run, font: ShapingFont
  ) {
    glyphs.removeAll(keepingCapacity: true)
    // Growing by doubling would copy a very long run's glyphs again and again.
    if range.count > Self.windowBytes { glyphs.reserveCapacity(range.count) }
    var start = range.lowerBound
    while range.upperBound - start > Self.windowBytes {
      start = shapeWindow(from: start, context: context, of: text, run: run, font: font)
    }
    buffer.shape(
      start..<range.upperBound, context: context, of: text, run: run, font: font, into: &glyphs)
    if let estimate = font.estimate { apply(estimate, of: font.instance, text: text) }
  }

  /// Adjusts the last glyph of each cluster, so that marks keep their place on its first.
  private mutating func apply(_ estimate: WidthEstimate, of font: FontInstance, text: Span<UInt8>) {
    var nominal = 0.0
    for index in glyphs.indices {
      let glyph = glyphs[index]
      // HarfBuzz has zeroed marks and ignorables, whatever their nominal advance.
      if glyph.advance != 0 { nominal += font.nominalAdvance(of: glyph.id) }
      guard index + 1 == glyphs.count || glyphs[index + 1].cluster != glyph.cluster else {
        continue
      }
      if nominal != 0 {
        let scalar = text.scalar(at: Int(glyph.cluster)).value
        glyphs[index].advance += estimate.advance(of: scalar, nominal: nominal) - nominal
      }
      nominal = 0
    }
  }

  /// Shapes one window and keeps its glyphs up to a safe cut. Returns the offset of the cut.
  private mutating func shapeWindow(
    from start: Int, context: Range<Int>, of text: Span<UInt8>, run: Run, font: ShapingFont
  ) -> Int {
    let end = text.scalarStart(atOrBefore: start + Self.windowBytes)
    let first = glyphs.count
    buffer.shape(start..<end, context: context, of: text, run: run, font: font, into: &glyphs)
    let usable = start + Self.lookaheadBytes...end - Self.lookaheadBytes
    let cut = (first..<glyphs.count).dropFirst().last { index in
      glyphs[index].isSafeToBreak && glyphs[index].cluster != glyphs[index - 1].cluster
        && usable.contains(Int(glyphs[index].cluster))
    }
    // Real text has a safe cut in every window. Any other is cut at the window's end.
    guard let cut else { return end }
    let offset = Int(glyphs[cut].cluster)
    glyphs.removeSubrange(cut...)
    return offset
  }
}
