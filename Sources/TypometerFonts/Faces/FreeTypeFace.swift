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

  /// The whole font as FreeType holds it, which is what the table with tag 0 stands for.
  var unpackedFile: [UInt8] {
    var count: FT_ULong = 0
    FT_Load_Sfnt_Table(handle, 0, 0, nil, &count)
    var bytes = [UInt8](repeating: 0, count: Int(count))
    return FT_Load_Sfnt_Table(handle, 0, 0, &bytes, &count) == 0 ? bytes : []
  }

  var weightClass: Double? { os2.map { Double($0.usWeightClass) } }

  var lineMetrics: LineMetricsTables {
    func metrics<Value: BinaryInteger>(_ ascent: Value, _ descent: Value, gap: Value)
      -> LineMetrics?
    {
      guard ascent != 0 || descent != 0 else { return nil }
      return LineMetrics(
        ascent: abs(Double(ascent)), descent: abs(Double(descent)), lineGap: Double(gap))
    }
    let hhea = FT_Get_Sfnt_Table(handle, FT_SFNT_HHEA)?.load(as: TT_HoriHeader.self)
    let useTypoMetrics: FT_UShort = 1 << 7
    return LineMetricsTables(
      hhea: hhea.flatMap { metrics($0.Ascender, $0.Descender, gap: $0.Line_Gap) },
      typo: os2.flatMap { metrics($0.sTypoAscender, $0.sTypoDescender, gap: $0.sTypoLineGap) },
      windows: os2.flatMap { metrics($0.usWinAscent, $0.usWinDescent, gap: 0) },
      prefersTypo: (os2?.fsSelection ?? 0) & useTypoMetrics != 0)
  }

  private var os2: TT_OS2? { FT_Get_Sfnt_Table(handle, FT_SFNT_OS2)?.load(as: TT_OS2.self) }
}
