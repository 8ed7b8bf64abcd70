import Typometer

/// Writes a picture's glyphs as PDF text that can be selected and searched.
///
/// A viewer recovers text from the characters of each glyph, in the order in which they stand on the
/// page. It reverses those of right-to-left scripts, and reads a gap as a space. So one glyph of each
/// cluster carries its characters, and the others, such as marks, are drawn as shapes. If no glyph
/// can carry them, as with an emoji or wide tracking, blank glyphs that fill the cluster's room do.
struct PDFText {
  private struct FontKey: Hashable {
    let face: Face
    let coordinates: [Double]

    init(_ font: FontInstance) { (face, coordinates) = (font.face, font.coordinates) }
  }

  /// In ems. Poppler takes a tenth of one for a space.
  private static let widestGap = 0.09

  private let shapes: GlyphShapes
  private var fonts: [PDFFont] = []
  private var positions: [FontKey: Int] = [:]
  /// The bundled font's space, and that font's position in `fonts`.
  private var blank: (glyph: Int, font: Int)?

  /// Subsets each font to the glyphs that `picture` has of it.
  init(_ picture: Picture, shapes: GlyphShapes) {
    self.shapes = shapes
    let runs = picture.glyphRuns
    var runsByFont = Dictionary(grouping: runs) { FontKey($0.instance) }
    for font in runs.map(\.instance) {
      guard let runs = runsByFont.removeValue(forKey: FontKey(font)),
        let subset = PDFFont(Set(runs.flatMap { $0.glyphs.map(\.id) }), of: font)
      else { continue }
      positions[FontKey(font)] = fonts.count
      fonts.append(subset)
    }
  }

  /// The operators that show a run, and the glyphs that they leave to be drawn as shapes.
  mutating func operators(for run: GlyphRun) -> (text: String, shapes: [Glyph]) {
    let font = positions[FontKey(run.instance)]
    var (text, others, selected) = ("", [Glyph](), Int?.none)
    func show(_ code: String, font: Int, x: Double, y: Double, stretch: Double = 1) {
      if selected != font { text += "/F\(font) \(run.size.pdf) Tf\n" }
      selected = font
      text += "\(stretch.pdf) 0 0 -1 \(x.pdf) \(y.pdf) Tm \(code) Tj\n"
    }

    for (glyphs, characters) in run.clustersFromLeft {
      let main = glyphs.indices.max { glyphs[$0].advance < glyphs[$1].advance } ?? glyphs.startIndex
      let (glyph, width) = (glyphs[main], glyphs.reduce(0) { $0 + $1.advance })
      let gap = width / run.size - run.instance.ems(of: glyph.id)
      let fillsRoom = gap < Self.widestGap || characters.allSatisfy(\.isWhitespace)
      // Viewers reverse right-to-left text one character at a time, even within a ligature.
      var pieces =
        run.isRightToLeft ? characters.unicodeScalars.reversed().map(String.init) : [characters]
      var shown: (code: String, font: Int)?
      if let font, let piece = pieces.last, fillsRoom, isPlain(glyph, in: run),
        let code = fonts[font].code(for: glyph.id, as: piece)
      {
        shown = (code, font)
        pieces.removeLast()
      }
      // Beside a shown glyph, blanks are slivers at its left edge. Else they share its room.
      let (sliver, count) = (run.size / 1000, Double(pieces.count))
      let room = shown == nil ? max(sliver, width / count) : sliver
      let start = glyphs.first { $0.advance > 0 }?.x ?? glyph.x
      let left = shown == nil ? start : glyph.x - sliver * count
      for (index, piece) in pieces.enumerated() {
        guard let (code, font, ems) = blank(for: piece) else { continue }
        let x = left + room * Double(index)
        show(code, font: font, x: x, y: glyph.y, stretch: room / (ems * run.size))
      }
      if let shown { show(shown.code, font: shown.font, x: glyph.x, y: glyph.y) }
      others += glyphs.indices.filter { $0 != main || shown == nil }.map { glyphs[$0] }
    }
    return (text.isEmpty ? "" : "BT\n\(text)ET\n", others)
  }

  /// Writes the fonts, and returns their entries in a resource dictionary.
  func writeFonts(to file: inout PDFFile) -> [String] {
    fonts.indices.filter { fonts[$0].isUsed }.map { "/F\($0) \(fonts[$0].write(to: &file))" }
  }

  /// Whether a glyph is one outline in the text's colour. Glyph 0 stands for a missing one, and
  /// a subset drops its outline.
  private func isPlain(_ glyph: Glyph, in run: GlyphRun) -> Bool {
    guard glyph.id != 0, case .layers(let layers) = shapes[.init(glyph.id, of: run.instance)] else {
      return false
    }
    return layers.count <= 1 && layers.first?.color == nil
  }

  /// A glyph that paints nothing and extracts as `text`, with its font and its width in ems.
  private mutating func blank(for text: String) -> (code: String, font: Int, ems: Double)? {
    if blank == nil, let bundled = try? FontLibrary().face(named: nil, StyleRequest()),
      let space = bundled.face.glyph(for: 0x20).map(Int.init),
      case let coordinates = bundled.coordinates(opticalSize: 0, variations: [:]),
      let font = PDFFont([space], of: FontInstance(face: bundled.face, coordinates: coordinates))
    {
      blank = (space, fonts.count)
      fonts.append(font)
    }
    guard let blank, let code = fonts[blank.font].code(for: blank.glyph, as: text) else {
      return nil
    }
    return (code, blank.font, fonts[blank.font].font.ems(of: blank.glyph))
  }
}

extension FontInstance {
  /// A glyph's advance before any kerning, in ems.
  fileprivate func ems(of glyph: Int) -> Double {
    nominalAdvance(of: UInt32(glyph)) / face.unitsPerEm
  }
}

extension GlyphRun {
  fileprivate var clustersFromLeft: [(glyphs: ArraySlice<Glyph>, characters: String)] {
    let starts = glyphs.indices.filter { $0 == 0 || clusters[$0] != clusters[$0 - 1] }
    return zip(starts, starts.dropFirst() + [glyphs.count]).map { start, end in
      let bytes = shownText.utf8.dropFirst(clusters[start].lowerBound).prefix(clusters[start].count)
      return (glyphs[start..<end], String(decoding: bytes, as: UTF8.self))
    }
  }
}

extension Picture {
  fileprivate var glyphRuns: [GlyphRun] {
    marks.flatMap { mark -> [GlyphRun] in
      switch mark {
      case .glyphs(let run, _): [run]
      case .picture(let part, _), .layer(let part, _, _): part.glyphRuns
      case .fill, .line, .decoration, .image: []
      }
    }
  }
}
