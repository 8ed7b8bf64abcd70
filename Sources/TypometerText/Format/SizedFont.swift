/// A font as one span uses it: at a size, under a set of rules. Lengths are in points.
final class SizedFont: Sendable, IdentityHashable {
  let shaping: ShapingFont
  /// The size that glyphs are drawn at, which for a stand-in is not quite the span's.
  let size: Double
  let pointsPerUnit: Double
  /// What every grapheme takes, if the widths are not the font's own.
  let fixedAdvance: Double?
  /// Added after each grapheme: the request's and the system's.
  let tracking: Double
  let baselineOffset: Double
  /// The room that a line needs for this font, with the span's own font and line spacing.
  let extent: LineExtent
  let spacing: SpacingMetrics
  let xHeight: Double
  let standIn: StandIn?

  var capHeight: Double { spacing.capHeight }
  /// Whether a width is just a sum of advances times `pointsPerUnit`.
  var scalesAdvances: Bool { tracking == 0 && fixedAdvance == nil }

  /// Creates the span's own font, or, given that as `primary`, one of its fallbacks.
  init(
    _ shaping: ShapingFont, for span: SizedSpan, options: TextOptions, primary: SizedFont? = nil,
    standIn: StandIn? = nil
  ) {
    let (instance, isSystem) = (shaping.instance, span.stack.role != .itself)
    let unitsPerEm = instance.face.unitsPerEm
    self.shaping = shaping
    self.standIn = standIn
    baselineOffset = span.attributes.baselineOffset ?? 0
    xHeight = instance.metrics.xHeight * span.size / unitsPerEm

    let isSanFrancisco = isSystem && primary == nil
    let isMonospaced = isSanFrancisco && span.attributes.design == .monospaced
    fixedAdvance =
      isMonospaced
      ? span.size * SanFrancisco.monospacedAdvance / SanFrancisco.unitsPerEm
      : standIn?.fixedAdvance(size: span.size, language: span.stack.language)
    tracking =
      (span.attributes.tracking ?? 0)
      + (isSanFrancisco && !isMonospaced ? SanFrancisco.automaticTracking(at: span.size) : 0)

    // Glyphs that are wider than a fixed advance shrink to it, so that they do not overlap.
    var size = span.size * (standIn?.scale ?? 1)
    if let fixedAdvance, let typical = standIn?.typicalScalar,
      let glyph = instance.face.glyph(for: typical.value)
    {
      size = min(size, fixedAdvance * unitsPerEm / max(1, instance.nominalAdvance(of: glyph)))
    }
    self.size = size
    pointsPerUnit = size / unitsPerEm

    // A fallback never makes a line of the system font taller, nor moves a fixed line's baseline.
    if let primary, isSystem || options.lineHeight != nil {
      (extent, spacing) = (primary.extent, primary.spacing)
      return
    }
    let own =
      isSystem
      ? Self.systemMetrics(for: span, options: options)
      : Self.metrics(of: instance, size: size, options: options)
    let raised = own.extent.raised(by: baselineOffset)
    (extent, spacing) = (raised.union(primary?.extent ?? raised), own.spacing)
  }

  private static func metrics(of font: FontInstance, size: Double, options: TextOptions)
    -> (extent: LineExtent, spacing: SpacingMetrics)
  {
    let (platform, unitsPerEm) = (PlatformRules(options), font.face.unitsPerEm)
    var line = (platform.alwaysReadsHhea ? font.metrics.hhea : font.metrics.preferred)
      .scaled(to: size, unitsPerEm: unitsPerEm)
    let spacing = SpacingMetrics(
      ascent: line.ascent, descent: line.descent,
      capHeight: font.metrics.capHeight * size / unitsPerEm,
      lineGap: platform.extent(of: line, lineSpacing: 0).gap)
    if options.lineHeight != nil { line.lineGap = 0 }
    return (platform.extent(of: line, lineSpacing: options.lineSpacing), spacing)
  }

  private static func systemMetrics(for span: SizedSpan, options: TextOptions)
    -> (extent: LineExtent, spacing: SpacingMetrics)
  {
    let platform = PlatformRules(options)
    let line = platform.systemLineMetrics(size: span.size, extraHeight: span.extraHeight)
    let extent = platform.systemExtent(
      of: line, size: span.size, leading: span.leading, lineSpacing: options.lineSpacing)
    let spacing = SpacingMetrics(
      ascent: line.ascent, descent: line.descent,
      capHeight: SanFrancisco.capHeight * span.size / SanFrancisco.unitsPerEm,
      lineGap: span.leading.map { $0 - line.ascent - line.descent } ?? 0)
    return (extent, spacing)
  }

  /// The advance of a space, which sets the tab stops.
  var spaceWidth: Double {
    if let fixedAdvance { return fixedAdvance }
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
