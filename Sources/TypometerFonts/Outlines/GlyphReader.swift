internal import CTypometerSystem

/// Loads one face's glyphs through FreeType, unscaled and so unhinted.
final class GlyphReader {
  private let face: FreeTypeFace
  private let unitsPerEm: Double
  private var coordinates: [Double] = []

  init(_ face: Face) throws(TypometerError) {
    self.face = try FreeTypeFace(file: face.file, index: face.index)
    unitsPerEm = face.unitsPerEm
  }

  /// Nil if the font is too damaged to be set to `coordinates`.
  func shape(of glyph: Int, at coordinates: [Double]) -> GlyphShape? {
    guard let glyph = FT_UInt(exactly: glyph), vary(to: coordinates) else { return nil }
    if face.hasColor {
      if let bitmap = bitmap(of: glyph) { return .bitmap(bitmap) }
      let layers = colorLayers(of: glyph)
      if !layers.isEmpty { return .layers(layers) }
    }
    return outline(of: glyph).map { .layers([GlyphShape.Layer(outline: $0, color: nil)]) }
  }

  private func vary(to wanted: [Double]) -> Bool {
    guard wanted != coordinates else { return true }
    // The values lie within the font's axes, which it stores in this same 16.16 form.
    var fixed = wanted.map { FT_Fixed(($0 * 65536).rounded()) }
    let isSet = FT_Set_Var_Design_Coordinates(face.handle, FT_UInt(fixed.count), &fixed) == 0
    coordinates = isSet ? wanted : []
    return isSet
  }

  /// The slot is valid until the next load.
  private func load(_ glyph: FT_UInt, flags: Int) -> FT_GlyphSlotRec? {
    FT_Load_Glyph(face.handle, glyph, FT_Int32(flags)) == 0
      ? face.handle.pointee.glyph.pointee : nil
  }

  private func outline(of glyph: FT_UInt) -> Outline? {
    guard let slot = load(glyph, flags: FT_LOAD_NO_SCALE), slot.format == FT_GLYPH_FORMAT_OUTLINE
    else { return nil }
    return Outline(decomposing: slot.outline)
  }

  /// The layers in a version 0 `COLR` table, in the font's first palette.
  private func colorLayers(of glyph: FT_UInt) -> [GlyphShape.Layer] {
    var data = FT_Palette_Data()
    var colors: UnsafeMutablePointer<FT_Color>?
    guard FT_Palette_Data_Get(face.handle, &data) == 0,
      FT_Palette_Select(face.handle, 0, &colors) == 0, let colors
    else { return [] }
    let palette = UnsafeBufferPointer(start: colors, count: Int(data.num_palette_entries))

    var layers: [GlyphShape.Layer] = []
    var (part, entry, iterator) = (FT_UInt(0), FT_UInt(0), FT_LayerIterator())
    while FT_Get_Color_Glyph_Layer(face.handle, glyph, &part, &entry, &iterator) != 0 {
      guard iterator.num_layers <= Limits.glyphLayers else { return [] }
      guard let outline = outline(of: part) else { continue }
      // The entry 0xFFFF, past any palette, stands for the text's colour.
      let color = entry < palette.count ? palette[Int(entry)] : nil
      let rgba = color.map { [$0.red, $0.green, $0.blue, $0.alpha] }
      layers.append(
        GlyphShape.Layer(outline: outline, color: rgba?.reduce(0) { $0 << 8 | UInt32($1) }))
    }
    return layers
  }

  /// The image in the largest strike of a `CBDT` or `sbix` table.
  private func bitmap(of glyph: FT_UInt) -> GlyphShape.Bitmap? {
    let record = face.handle.pointee
    let strikes = UnsafeBufferPointer(
      start: record.available_sizes, count: Int(record.num_fixed_sizes))
    guard let largest = strikes.indices.max(by: { strikes[$0].y_ppem < strikes[$1].y_ppem }),
      strikes[largest].y_ppem > 0, FT_Select_Size(face.handle, FT_Int(largest)) == 0,
      // A few bytes of PNG can claim gigabytes of pixels, so the size is read first.
      let size = load(glyph, flags: FT_LOAD_COLOR | FT_LOAD_BITMAP_METRICS_ONLY)?.bitmap,
      max(size.width, size.rows) <= Limits.glyphBitmapSide,
      let slot = load(glyph, flags: FT_LOAD_COLOR), slot.format == FT_GLYPH_FORMAT_BITMAP,
      let image = Pixmap(copying: slot.bitmap)
    else { return nil }
    let unit = unitsPerEm / (Double(strikes[largest].y_ppem) / 64)
    return GlyphShape.Bitmap(
      image: image,
      topLeft: Outline.Point(Double(slot.bitmap_left) * unit, -Double(slot.bitmap_top) * unit),
      unitsPerPixel: unit)
  }
}

extension Pixmap {
  /// Nil unless the bitmap has pixels, in colour.
  fileprivate init?(copying bitmap: FT_Bitmap) {
    guard bitmap.pixel_mode == FT_PIXEL_MODE_BGRA.rawValue, bitmap.width > 0, bitmap.rows > 0,
      bitmap.pitch == bitmap.width * 4, let source = bitmap.buffer
    else { return nil }
    self.init(width: Int(bitmap.width), height: Int(bitmap.rows))
    bytes = Array(UnsafeBufferPointer(start: source, count: bytes.count))
    for blue in stride(from: 0, to: bytes.count, by: 4) { bytes.swapAt(blue, blue + 2) }
  }
}

extension Outline {
  /// Nil for an outline that is empty or malformed.
  fileprivate init?(decomposing source: FT_Outline) {
    var callbacks = FT_Outline_Funcs(
      move_to: { end, list in append(.move(to: point(end)), to: list) },
      line_to: { end, list in append(.line(to: point(end)), to: list) },
      conic_to: { control, end, list in
        append(.quadratic(point(control), to: point(end)), to: list)
      },
      cubic_to: { first, second, end, list in
        append(.cubic(point(first), point(second), to: point(end)), to: list)
      },
      // TrueType implies points halfway between others, which doubling keeps whole.
      shift: 1, delta: 0)
    var (source, segments) = (source, [Segment]())
    let status = withUnsafeMutablePointer(to: &segments) {
      FT_Outline_Decompose(&source, &callbacks, $0)
    }
    guard status == 0, !segments.isEmpty else { return nil }
    self.init(segments)
  }
}

private func point(_ doubled: UnsafePointer<FT_Vector>?) -> Outline.Point {
  let vector = doubled?.pointee ?? FT_Vector()
  return Outline.Point(Double(vector.x) / 2, Double(vector.y) / -2)
}

private func append(_ segment: Outline.Segment, to list: UnsafeMutableRawPointer?) -> Int32 {
  list?.assumingMemoryBound(to: [Outline.Segment].self).pointee.append(segment)
  return 0
}
