import CTypometerGraphics
import CTypometerSystem
import Typometer

/// A font file that holds only some glyphs of a font, at one point of its design space.
struct FontSubset {
  /// A TrueType file, or a bare CFF table.
  let program: [UInt8]
  let isCFF: Bool
  /// The CID by which the subset knows each of the original glyphs.
  let cids: [Int: Int]

  /// Nil if the font has no outlines that PDF can hold, is damaged, or has a licence that forbids it.
  init?(_ glyphs: Set<Int>, of font: FontInstance) {
    let face = hb_font_get_face(font.handle)
    defer { withExtendedLifetime(font) {} }
    // HarfBuzz 6.0 frees memory that it does not own if it cannot vary a glyph (its pull request
    // 4164). Finding a glyph's extents reads the same points, and fails safely. A subset always
    // has glyph 0.
    var extents = hb_glyph_extents_t()
    let isSound = glyphs.union([0]).allSatisfy {
      font.coordinates.isEmpty || hb_font_get_glyph_extents(font.handle, UInt32($0), &extents) != 0
    }
    guard isSound, Self.mayEmbed(face), let input = hb_subset_input_create_or_fail() else {
      return nil
    }
    defer { hb_subset_input_destroy(input) }
    for glyph in glyphs { hb_set_add(hb_subset_input_glyph_set(input), UInt32(glyph)) }
    hb_subset_input_set_flags(input, HB_SUBSET_FLAGS_NO_HINTING.rawValue)
    // The glyphs are already chosen and placed, and those in colour are drawn as shapes.
    for table in ["GSUB", "GPOS", "GDEF", "MATH", "STAT", "COLR", "CPAL", "CBDT", "CBLC", "sbix"] {
      hb_set_add(
        hb_subset_input_set(input, HB_SUBSET_SETS_DROP_TABLE_TAG), hb_tag_from_string(table, -1))
    }
    let isPinned = font.variations.allSatisfy { axis, value in
      hb_subset_input_pin_axis_location(input, face, hb_tag_from_string(axis, -1), Float(value))
        != 0
    }
    guard isPinned, let plan = hb_subset_plan_create_or_fail(face, input) else { return nil }
    defer { hb_subset_plan_destroy(plan) }
    guard let subset = hb_subset_plan_execute_or_fail(plan) else { return nil }
    defer { hb_face_destroy(subset) }

    let (file, cff) = (Self.take(hb_face_reference_blob(subset)), Self.table("CFF ", of: subset))
    guard !cff.isEmpty || !Self.table("glyf", of: subset).isEmpty else { return nil }
    let renumbering = hb_subset_plan_old_to_new_glyph_mapping(plan)
    let indices = glyphs.reduce(into: [:]) { $0[$1] = hb_map_get(renumbering, UInt32($1)) }
      .filter { $0.value != .max }
    guard let cids = cff.isEmpty ? indices : Self.cids(of: indices, in: file) else { return nil }
    (program, isCFF, self.cids) = (cff.isEmpty ? file : cff, !cff.isEmpty, cids.mapValues(Int.init))
  }

  /// OS/2's `fsType` can restrict embedding (2), forbid subsets (0x100) or allow only bitmaps
  /// (0x200).
  private static func mayEmbed(_ face: OpaquePointer?) -> Bool {
    let fsType = table("OS/2", of: face).dropFirst(8).prefix(2).reduce(0) { $0 << 8 | Int($1) }
    return fsType & 0xF != 2 && fsType & 0x300 == 0
  }

  /// A CID-keyed CFF font has its own number for each glyph. In any other, that is its index.
  private static func cids(of indices: [Int: UInt32], in file: [UInt8]) -> [Int: UInt32]? {
    var (library, face): (FT_Library?, FT_Face?)
    guard FT_Init_FreeType(&library) == 0 else { return nil }
    return file.withUnsafeBufferPointer { file in
      defer { FT_Done_FreeType(library) }
      guard FT_New_Memory_Face(library, file.baseAddress, file.count, 0, &face) == 0 else {
        return nil
      }
      return indices.mapValues { index in
        var cid: FT_UInt = 0
        return FT_Get_CID_From_Glyph_Index(face, index, &cid) == 0 ? cid : index
      }
    }
  }

  private static func table(_ tag: String, of face: OpaquePointer?) -> [UInt8] {
    take(hb_face_reference_table(face, hb_tag_from_string(tag, -1)))
  }

  /// A blob's bytes. The blob is released.
  private static func take(_ blob: OpaquePointer?) -> [UInt8] {
    defer { hb_blob_destroy(blob) }
    var count: UInt32 = 0
    let bytes = hb_blob_get_data(blob, &count)
    return Array(UnsafeRawBufferPointer(start: bytes, count: Int(count)))
  }
}
