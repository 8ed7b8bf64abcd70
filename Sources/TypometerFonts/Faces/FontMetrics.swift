internal import CTypometerSystem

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

/// Where a font puts a line under or through its text.
package struct StrokeMetrics: Sendable {
  /// How far the line's upper edge is above the baseline.
  package let top: Double
  package let thickness: Double
}

/// The three sets of line metrics in a font file. One that is absent or all zeros is nil.
struct LineMetricsTables {
  let hhea: LineMetrics?
  let typo: LineMetrics?
  let windows: LineMetrics?
  /// Whether OS/2 sets USE_TYPO_METRICS.
  let prefersTypo: Bool
}

/// The vertical metrics of a font instance, in font units.
package struct FontMetrics: Sendable {
  /// OS/2's typo metrics if the font asks for them, else `hhea`'s.
  package let preferred: LineMetrics
  /// `hhea`'s, whatever the font asks for. Zeros give way to the typo and then the Windows metrics.
  package let hhea: LineMetrics
  package let capHeight: Double
  package let xHeight: Double
  package let underline: StrokeMetrics
  package let strikethrough: StrokeMetrics
  let sources: FontDescription.Sources

  /// Reads the metrics through `font`, an `hb_font_t` of `face` whose scale is one em.
  init(of face: Face, font: OpaquePointer?) {
    func variation(_ tag: hb_ot_metrics_tag_t) -> Double {
      Double(hb_ot_metrics_get_variation(font, tag))
    }
    func varied(_ table: LineMetrics) -> LineMetrics {
      LineMetrics(
        ascent: table.ascent + variation(HB_OT_METRICS_TAG_HORIZONTAL_ASCENDER),
        descent: table.descent - variation(HB_OT_METRICS_TAG_HORIZONTAL_DESCENDER),
        lineGap: table.lineGap + variation(HB_OT_METRICS_TAG_HORIZONTAL_LINE_GAP))
    }
    // HarfBuzz rounds varied metrics to whole units, halves away from zero.
    func rounded(_ metrics: LineMetrics) -> LineMetrics {
      LineMetrics(
        ascent: metrics.ascent.rounded(), descent: metrics.descent.rounded(),
        lineGap: metrics.lineGap.rounded())
    }
    let tables = face.lineMetrics
    let declared = tables.hhea ?? tables.typo ?? tables.windows
    let lineSource: FontDescription.Source
    if tables.prefersTypo, let typo = tables.typo {
      preferred = rounded(varied(typo))
      hhea = tables.hhea.map(varied) ?? preferred
      lineSource = .os2
    } else {
      // With no table at all, HarfBuzz lays out with an ascent of four fifths of the em.
      preferred =
        declared.map(varied).map(rounded)
        ?? LineMetrics(ascent: face.unitsPerEm * 0.8, descent: face.unitsPerEm * 0.2, lineGap: 0)
      hhea = preferred
      lineSource = declared == nil ? .assumed : tables.hhea == nil ? .os2 : .hhea
    }

    func height(
      _ tag: hb_ot_metrics_tag_t, of letter: Unicode.Scalar
    ) -> (value: Double, source: FontDescription.Source)? {
      var declared: hb_position_t = 0
      if hb_ot_metrics_get_position(font, tag, &declared) != 0, declared > 0 {
        return (Double(declared), .os2)
      }
      var outline = hb_glyph_extents_t()
      guard let glyph = face.glyph(for: letter.value),
        hb_font_get_glyph_extents(font, glyph, &outline) != 0, outline.y_bearing > 0
      else { return nil }
      return (Double(outline.y_bearing), .outline)
    }
    // The last resorts are those of CSS's `cap` and `ex` units.
    let cap = height(HB_OT_METRICS_TAG_CAP_HEIGHT, of: "H") ?? (preferred.ascent, .assumed)
    let x = height(HB_OT_METRICS_TAG_X_HEIGHT, of: "x") ?? (face.unitsPerEm / 2, .assumed)
    capHeight = cap.value
    xHeight = x.value

    func stroke(_ offset: hb_ot_metrics_tag_t, _ size: hb_ot_metrics_tag_t) -> StrokeMetrics? {
      var (top, thickness): (hb_position_t, hb_position_t) = (0, 0)
      guard hb_ot_metrics_get_position(font, offset, &top) != 0,
        hb_ot_metrics_get_position(font, size, &thickness) != 0, thickness > 0
      else { return nil }
      return StrokeMetrics(top: Double(top), thickness: Double(thickness))
    }
    // For a font that declares none, we assume lines a twentieth of an em thick.
    let assumed = face.unitsPerEm / 20
    underline =
      stroke(HB_OT_METRICS_TAG_UNDERLINE_OFFSET, HB_OT_METRICS_TAG_UNDERLINE_SIZE)
      ?? StrokeMetrics(top: -2 * assumed, thickness: assumed)
    strikethrough =
      stroke(HB_OT_METRICS_TAG_STRIKEOUT_OFFSET, HB_OT_METRICS_TAG_STRIKEOUT_SIZE)
      ?? StrokeMetrics(top: (x.value + assumed) / 2, thickness: assumed)
    sources = FontDescription.Sources(
      lineMetrics: lineSource, capHeight: cap.source, xHeight: x.source)
  }
}
