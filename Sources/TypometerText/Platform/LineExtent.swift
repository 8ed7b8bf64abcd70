/// The room that a font or an inline box takes in a line, under one set of rules.
struct LineExtent: Sendable {
  var ascent: Double
  var descent: Double
  /// The distance from the line above.
  var gap: Double

  func union(_ other: LineExtent) -> LineExtent {
    LineExtent(
      ascent: max(ascent, other.ascent), descent: max(descent, other.descent),
      gap: max(gap, other.gap))
  }

  /// Grown on the side that a baseline offset moves the text toward. The other does not shrink.
  func raised(by offset: Double) -> LineExtent {
    LineExtent(ascent: ascent + max(offset, 0), descent: descent + max(-offset, 0), gap: gap)
  }
}

extension PlatformRules {
  /// macOS rounds the system font's descent up at every size recorded up to 20 points, and to the
  /// nearest at 24 and 26 (iamcgn/swiftui-web, 44b6b039). The limit between them is assumed.
  private static let largestSizeWithRaisedDescent: Double = 21

  /// The extent of a font whose metrics, in points, are `metrics`.
  func extent(of metrics: LineMetrics, lineSpacing: Double) -> LineExtent {
    let exact = LineExtent(ascent: metrics.ascent, descent: metrics.descent, gap: metrics.lineGap)
    var extent =
      metricRounding == .none
      ? exact
      : LineExtent(
        ascent: wholePoints(exact.ascent), descent: wholePoints(exact.descent),
        gap: wholePoints(exact.gap))
    if metricRounding == .wholePointsSharingGap {
      let above = (extent.gap / 2).rounded(.down)
      extent = LineExtent(
        ascent: extent.ascent + above, descent: extent.descent + extent.gap - above, gap: 0)
    }
    extent.gap = gap(extent.gap, lineSpacing: lineSpacing)
    return extent
  }

  /// The system font's metrics in points, in a line that is `extraHeight` taller than usual.
  func systemLineMetrics(size: Double, extraHeight: Double) -> LineMetrics {
    let usual = systemMetrics.scaled(to: size, unitsPerEm: SanFrancisco.unitsPerEm)
    guard extraHeight > 0 else { return usual }
    let height = usual.ascent + usual.descent + extraHeight
    let ascent = height * SanFrancisco.tallAscentShare
    return LineMetrics(ascent: ascent, descent: height - ascent, lineGap: 0)
  }

  /// The extent of the system font, whose lines are `leading` apart if a style alone sets it.
  func systemExtent(of metrics: LineMetrics, size: Double, leading: Double?, lineSpacing: Double)
    -> LineExtent
  {
    let natural = metrics.ascent + metrics.descent
    var extent = extent(of: metrics, lineSpacing: lineSpacing)
    if roundsSystemDescentUp, size <= Self.largestSizeWithRaisedDescent {
      extent.descent = metrics.descent.rounded(.up)
    }
    guard let leading else { return extent }

    if roundsSystemDescentUp {
      extent.descent = max(extent.descent, natural - extent.ascent)
      let pitch = lineSpacing == 0 ? leading : max(leading, natural + lineSpacing)
      extent.gap = pitch - extent.ascent - extent.descent
    } else {
      extent.gap = gap(leading - extent.ascent - extent.descent, lineSpacing: lineSpacing)
    }
    return extent
  }

  /// `natural` made `lineHeight` tall, with the difference shared between its two sides.
  func extent(_ natural: LineExtent, lineHeight: Double, lineSpacing: Double) -> LineExtent {
    let half = (lineHeight - natural.ascent - natural.descent) / 2
    // Chromium rounds the upper half down.
    let above = metricRounding == .wholePointsSharingGap ? half.rounded(.down) : half
    return LineExtent(
      ascent: natural.ascent + above, descent: natural.descent + (2 * half - above),
      gap: lineSpacing)
  }

  private func gap(_ own: Double, lineSpacing: Double) -> Double {
    lineSpacingAbsorbsGap && own > 0 ? max(own, lineSpacing) : own + lineSpacing
  }

  private func wholePoints(_ length: Double) -> Double { (length + 0.5).rounded(.down) }
}
