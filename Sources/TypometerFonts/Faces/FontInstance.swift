internal import CTypometerSystem

/// A face at one point of its design space. Its lengths are in font units, so it serves any size.
///
/// Sendable because its HarfBuzz font is made immutable before anyone sees it.
package final class FontInstance: @unchecked Sendable {
  /// A glyph's painted bounds, with y upward.
  package struct Bounds {
    package let left: Double
    package let top: Double
    package let width: Double
    package let height: Double
  }

  package let face: Face
  /// Design values, in the order of the face's axes.
  package let coordinates: [Double]
  package let identity: FontIdentity
  package let metrics: FontMetrics
  /// The `hb_font_t`, valid while this instance lives.
  package let handle: OpaquePointer?

  package init(face: Face, coordinates: [Double]) {
    self.face = face
    self.coordinates = coordinates
    handle = hb_font_create(face.handle)
    if !coordinates.isEmpty {
      hb_font_set_var_coords_design(handle, coordinates.map(Float.init), UInt32(coordinates.count))
    }
    hb_font_make_immutable(handle)
    identity = face.identity(at: coordinates)
    metrics = FontMetrics(of: face, font: handle)
  }

  deinit { hb_font_destroy(handle) }

  package var variations: [String: Double] {
    Dictionary(zip(face.axes.map(\.tag), coordinates)) { first, _ in first }
  }

  /// A glyph's advance before any kerning.
  package func nominalAdvance(of glyph: UInt32) -> Double {
    Double(hb_font_get_glyph_h_advance(handle, glyph))
  }

  /// Nil for a glyph that paints nothing.
  package func bounds(of glyph: UInt32) -> Bounds? {
    var extents = hb_glyph_extents_t()
    guard hb_font_get_glyph_extents(handle, glyph, &extents) != 0,
      extents.width != 0, extents.height != 0
    else { return nil }
    return Bounds(
      left: Double(extents.x_bearing), top: Double(extents.y_bearing),
      width: Double(extents.width), height: -Double(extents.height))
  }
}
