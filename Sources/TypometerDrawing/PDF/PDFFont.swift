import Typometer

/// A subset of a font, as a composite font (ISO 32000-1, section 9.7).
///
/// A glyph can stand for other characters each time, as a space does for a no-break space. So each
/// pair of a glyph and its characters gets a code, which one map turns into the glyph, and another
/// into the characters.
struct PDFFont {
  private struct Use: Hashable {
    let glyph: Int
    let cid: Int
    let text: String

    // Swift takes composed and decomposed characters for equal, but each must extract as written.
    static func == (lhs: Use, rhs: Use) -> Bool {
      lhs.glyph == rhs.glyph && lhs.text.utf8.elementsEqual(rhs.text.utf8)
    }
  }

  let font: FontInstance
  private let subset: FontSubset
  private var codes: [Use: UInt16] = [:]

  var isUsed: Bool { !codes.isEmpty }

  init?(_ glyphs: Set<Int>, of font: FontInstance) {
    guard let subset = FontSubset(glyphs, of: font) else { return nil }
    (self.font, self.subset) = (font, subset)
  }

  /// The string that shows a glyph and extracts as `text`; nil if this font cannot.
  mutating func code(for glyph: Int, as text: String) -> String? {
    guard let cid = subset.cids[glyph] else { return nil }
    let use = Use(glyph: glyph, cid: cid, text: text)
    guard let code = codes[use] ?? UInt16(exactly: codes.count + 1) else { return nil }
    codes[use] = code
    return "<\(code.hexDigits)>"
  }

  func write(to file: inout PDFFile) -> PDFFile.Reference {
    let (name, uses) = (name, codes.sorted { $0.value < $1.value })
    let program = file.add(
      stream: subset.program,
      subset.isCFF ? "/Subtype /CIDFontType0C" : "/Length1 \(subset.program.count)")
    let (ascent, descent) = (font.metrics.preferred.ascent, -font.metrics.preferred.descent)
    let ink = subset.cids.keys.compactMap { font.bounds(of: UInt32($0)) }
      .map { TextRect(x: $0.left, y: $0.top, width: $0.width, height: -$0.height) }
      .reduce(TextRect(x: 0, y: descent, width: 0, height: ascent - descent)) { $0.union($1) }
    // StemV is required, but only guides a viewer that must substitute for the font.
    let descriptor = file.add(
      """
      << /Type /FontDescriptor /FontName /\(name) /Flags 4 /ItalicAngle 0 /StemV 80
      /FontBBox [\([ink.x, ink.y, ink.maxX, ink.maxY].map(thousandths).joined(separator: " "))]
      /Ascent \(thousandths(ascent)) /Descent \(thousandths(descent))
      /CapHeight \(thousandths(font.metrics.capHeight)) /FontFile\(subset.isCFF ? 3 : 2) \(program) >>
      """)
    let widths = subset.cids.sorted { $0.value < $1.value }.map { glyph, cid in
      "\(cid) [\(thousandths(font.nominalAdvance(of: UInt32(glyph))))]"
    }
    let kind = subset.isCFF ? "/CIDFontType0" : "/CIDFontType2 /CIDToGIDMap /Identity"
    let descendant = file.add(
      """
      << /Type /Font /Subtype \(kind) /BaseFont /\(name) /CIDSystemInfo \(Self.collection("Identity"))
      /FontDescriptor \(descriptor) /W [\(widths.joined(separator: " "))] >>
      """)
    let toGlyphs = Self.cmap("\(name)-H", toUnicode: false, uses.map { ($1, "\($0.cid)") })
    let toText = Self.cmap("Adobe-Identity-UCS", toUnicode: true, uses.map { ($1, $0.text.pdf) })
    let encoding = file.add(
      stream: toGlyphs.utf8,
      "/Type /CMap /CMapName /\(name)-H /CIDSystemInfo \(Self.collection("Identity"))")
    let toUnicode = file.add(stream: toText.utf8)
    return file.add(
      """
      << /Type /Font /Subtype /Type0 /BaseFont /\(name) /Encoding \(encoding)
      /DescendantFonts [\(descendant)] /ToUnicode \(toUnicode) >>
      """)
  }

  /// Six capitals and a plus sign mark a subset. They are a hash of it, so that subsets in
  /// documents that are merged keep apart.
  private var name: String {
    let hash = subset.program.reduce(UInt64(0)) { $0 &* 31 &+ UInt64($1) }
    let tag = (0..<6).map { UInt8(ascii: "A") + UInt8(hash >> (8 * $0) % 26) }
    let words = [font.identity.family, font.identity.style].map { word in
      word.filter { $0.isASCII && ($0.isLetter || $0.isNumber) }.prefix(40)
    }
    return String(decoding: tag, as: UTF8.self) + "+" + words.joined(separator: "-")
  }

  /// A length in font units, in the thousandths of an em that PDF counts in.
  private func thousandths(_ units: Double) -> String { (units * 1000 / font.face.unitsPerEm).pdf }

  private static func collection(_ ordering: String) -> String {
    "<< /Registry (Adobe) /Ordering (\(ordering)) /Supplement 0 >>"
  }

  private static func cmap(_ name: String, toUnicode: Bool, _ entries: [(UInt16, String)]) -> String
  {
    let (kind, mostInBlock) = (toUnicode ? "bfchar" : "cidchar", 100)
    let blocks = stride(from: 0, to: entries.count, by: mostInBlock).map { start in
      let lines = entries[start...].prefix(mostInBlock).map { "<\($0.hexDigits)> \($1)\n" }
      return "\(lines.count) begin\(kind)\n\(lines.joined())end\(kind)\n"
    }
    return """
      /CIDInit /ProcSet findresource begin
      12 dict begin
      begincmap
      /CIDSystemInfo \(collection(toUnicode ? "UCS" : "Identity")) def
      /CMapName /\(name) def
      /CMapType \(toUnicode ? 2 : 1) def
      1 begincodespacerange
      <0000> <ffff>
      endcodespacerange
      \(blocks.joined())endcmap
      CMapName currentdict /CMap defineresource pop
      end
      end
      """
  }
}
