/// How far a font reaches from the baseline, and the gap it asks for. The descent is positive.
package struct LineMetrics: Hashable, Sendable {
  package var ascent: Double
  package var descent: Double
  package var lineGap: Double

  package init(ascent: Double, descent: Double, lineGap: Double) {
    self.ascent = ascent
    self.descent = descent
    self.lineGap = lineGap
  }

  /// These metrics, which are in font units, in points.
  package func scaled(to size: Double, unitsPerEm: Double) -> LineMetrics {
    LineMetrics(
      ascent: ascent * size / unitsPerEm, descent: descent * size / unitsPerEm,
      lineGap: lineGap * size / unitsPerEm)
  }
}
