internal import CTypometerSystem

/// A face opened by FreeType. It has a library of its own, since neither may cross threads.
final class FreeTypeFace {
  let handle: FT_Face
  private let library: FT_Library
  /// FreeType reads the file's bytes in place for as long as the face is open.
  private let file: FontFile

  init(file: FontFile, index: Int) throws(TypometerError) {
    var opened: FT_Library?
    guard FT_Init_FreeType(&opened) == 0, let library = opened else {
      throw .unreadableFont(file.path, because: "FreeType did not start")
    }
    var count: UInt32 = 0
    let bytes = UnsafeRawPointer(hb_blob_get_data(file.blob, &count))?
      .assumingMemoryBound(to: FT_Byte.self)
    var face: FT_Face?
    guard FT_New_Memory_Face(library, bytes, FT_Long(count), index, &face) == 0, let face else {
      FT_Done_FreeType(library)
      throw .unreadableFont(file.path, because: "it is damaged")
    }
    self.handle = face
    self.library = library
    self.file = file
  }

  // This closes the library's faces too.
  deinit { FT_Done_FreeType(library) }

  var family: String? { handle.pointee.family_name.map { String(cString: $0) } }
  var style: String? { handle.pointee.style_name.map { String(cString: $0) } }
  var postScriptName: String? { FT_Get_Postscript_Name(handle).map { String(cString: $0) } }
  var isItalic: Bool { handle.pointee.style_flags & FT_Long(FT_STYLE_FLAG_ITALIC) != 0 }
  var hasColor: Bool { handle.pointee.face_flags & FT_FACE_FLAG_COLOR != 0 }

  /// The line metrics in the `hhea` table, in font units.
  var hhea: LineMetrics? {
    guard let table = FT_Get_Sfnt_Table(handle, FT_SFNT_HHEA) else { return nil }
    let header = table.load(as: TT_HoriHeader.self)
    return LineMetrics(
      ascent: abs(Double(header.Ascender)), descent: abs(Double(header.Descender)),
      lineGap: Double(header.Line_Gap))
  }

  var weightClass: Double? { os2.map { Double($0.usWeightClass) } }

  /// Whether OS/2 sets USE_TYPO_METRICS and has such metrics to use.
  var prefersTypoMetrics: Bool {
    guard let os2 else { return false }
    return os2.fsSelection & (1 << 7) != 0 && (os2.sTypoAscender != 0 || os2.sTypoDescender != 0)
  }

  private var os2: TT_OS2? { FT_Get_Sfnt_Table(handle, FT_SFNT_OS2)?.load(as: TT_OS2.self) }
}
