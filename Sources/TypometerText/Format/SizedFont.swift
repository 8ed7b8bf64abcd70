/// A font as one span uses it: at a size, under a set of rules. Lengths are in points.
final class SizedFont: Sendable, IdentityHashable {
  let shaping: ShapingFont
  let size: Double
  let pointsPerUnit: Double
  /// Added after each grapheme: the request's and the system's.
  let tracking: Double
  let baselineOffset: Double
  /// The room that a line needs for this font, with the span's own font and line spacing.
  let extent: LineExtent
  let spacing: SpacingMetrics
  let xHeight: Double

  var capHeight: Double { spacing.capHeight }

  /// Creates the span's own font, or, given that as `primary`, one of its fallbacks.
  init(_ shaping: ShapingFont, for span: SizedSpan, options: TextOptions, primary: SizedFont?) {
    let platform = PlatformRules(options)
    let metrics = shaping.instance.metrics
    let unitsPerEm = shaping.instance.face.unitsPerEm
    self.shaping = shaping
    size = span.size
    pointsPerUnit = size / unitsPerEm
    baselineOffset = span.attributes.baselineOffset ?? 0
    xHeight = metrics.xHeight * size / unitsPerEm

    let requestedTracking = span.attributes.tracking ?? 0
    var extent: LineExtent
    if span.stack.role == .itself {
      let line = (platform.alwaysReadsHhea ? metrics.hhea : metrics.preferred)
        .scaled(to: size, unitsPerEm: unitsPerEm)
      tracking = requestedTracking
      extent = platform.extent(of: line, lineSpacing: options.lineSpacing)
      spacing = SpacingMetrics(
        ascent: line.ascent, descent: line.descent,
        capHeight: metrics.capHeight * size / unitsPerEm,
        lineGap: platform.extent(of: line, lineSpacing: 0).gap)
    } else {
      // A fallback takes these too, since it never makes a line of the system font taller.
      let line = platform.systemMetrics.scaled(to: size, unitsPerEm: SanFrancisco.unitsPerEm)
      tracking = requestedTracking + (primary == nil ? SanFrancisco.automaticTracking(at: size) : 0)
      extent = platform.systemExtent(
        size: size, leading: span.leading, lineSpacing: options.lineSpacing)
      spacing = SpacingMetrics(
        ascent: line.ascent, descent: line.descent,
        capHeight: SanFrancisco.capHeight * size / SanFrancisco.unitsPerEm,
        lineGap: span.leading.map { $0 - line.ascent - line.descent } ?? 0)
    }
    extent = extent.raised(by: baselineOffset)
    self.extent = extent.union(primary?.extent ?? extent)
  }

  /// The advance of a space, which sets the tab stops.
  var spaceWidth: Double {
    let instance = shaping.instance
    return instance.face.glyph(for: 0x20).map { instance.nominalAdvance(of: $0) * pointsPerUnit }
      ?? size / 4
  }
}

/// The unrounded figures from which a stack works out its default distance from a text.
package struct SpacingMetrics: Sendable {
  package let ascent: Double
  package let descent: Double
  package let capHeight: Double
  /// The distance from a text above.
  package let lineGap: Double
}
