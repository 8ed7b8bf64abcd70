import CommandHarness
import Foundation
import SeededRandom
import Testing
import Typometer

@testable import TypometerDrawing
@testable import TypometerIO

struct GlyphShapeTests {
  private let studio = Studio()
  private let folder: Folder

  init() throws { folder = try Folder() }

  @Test(arguments: [12.0, 160])
  func bitmapEmojiKeepTheirColourAndPlace(size: Double) throws {
    let request = #"{"text": "🟥", "font": "Noto Color Emoji", "size": \#(size), "glyphs": true}"#
    let (ink, picture) = (
      try #require(studio.answer(request).glyphs?.ink), try studio.picture(request)
    )
    let pixels = try Pixels(picture)
    let middle = pixels[ink.x + ink.width / 2, ink.y + ink.height / 2]
    #expect(middle >> 24 > 200 && middle >> 8 & 0xFF < 100 && middle & 0xFF == 0xFF)
    #expect(try #require(pixels.extent()).isWithin(size / 7, of: ink))
    let images = try Elements(picture.svg()).values(of: "href", in: "image")
    #expect(images.map { $0.hasPrefix("data:image/png;base64,iVBOR") } == [true])
  }

  @Test func layersTakeThePalettesColourOrTheTexts() throws {
    let (base, bar, dash) = (try glyph("H"), try glyph("I"), try glyph("—"))
    let font = try inter(adding: [
      "COLR": words(0, 1, 0, 14, 0, 20, 2, base, 0, 2, bar, 0, dash, 0xFFFF),
      "CPAL": words(0, 1, 1, 1, 0, 14, 0) + [0x30, 0x20, 0xF0, 0xFF],
    ])
    let picture = try studio.picture(
      ##"{"text": "H", "font": "\##(font)", "size": 100, "color": "#00ff00"}"##)
    let pixels = try Pixels(picture)
    let upright = try #require(pixels.extent { $0 == 0xF020_30FF })
    let level = try #require(pixels.extent { $0 == 0x00FF_00FF })
    #expect(upright.height > 5 * upright.width && level.width > 5 * level.height)
    #expect(try Elements(picture.svg()).values(of: "fill") == ["#f02030", "#00ff00"])
    #expect(try folder.difference(of: picture, as: .pdf, scale: 2) < 0.02)
  }

  @Test(arguments: [(side: 10, isDrawn: true), (side: Limits.glyphBitmapSide + 1, isDrawn: false)])
  func anSbixImageIsDrawnUnlessItIsOverTheLimit(side: Int, isDrawn: Bool) throws {
    var square = Picture()
    square.fill(TextRect(x: 0, y: 0, width: Double(side), height: 10), RGBAColor(hex: 0x0000FF))
    let record = try words(0, 0) + Array("png ".utf8) + square.png(pixelsPerPoint: 1)
    let (space, count) = (try glyph(" "), 4000)
    let offsets = (0...count).flatMap {
      long(4 + 4 * (count + 1) + ($0 > space ? record.count : 0))
    }
    let font = try inter(adding: ["sbix": words(1, 1, 0, 1, 0, 12, 20, 72) + offsets + record]) {
      // FreeType reads no bitmaps from a font that is being varied.
      if $0 == "fvar" { $1 = [] }
    }
    let request =
      #"{"text": " .", "font": "\#(font)", "size": 40, "color": "clear", "tracking": 20}"#
    let baseline = try studio.answer(request).measurement.firstBaseline
    let painted = try Pixels(studio.picture(request)).extent { $0 & 0xFF > 0x80 }
    let expected = TextRect(x: 0, y: baseline - 20, width: 20, height: 20)
    #expect(painted?.isWithin(0.5, of: expected) == (isDrawn ? true : nil))
    let letter = try studio.picture(#"{"text": "H", "font": "\#(font)"}"#)
    #expect(try Pixels(letter).extent() != nil, "a glyph with no image keeps its outline")
  }

  @Test func aDamagedGlyphDrawsNothing() throws {
    // Every glyph claims 32,639 contours.
    let font = try inter { if $0 == "glyf" { $1 = Array(repeating: 0x7F, count: $1.count) } }
    let picture = try studio.picture(#"{"text": "Harbour", "font": "\#(font)"}"#)
    #expect(try Pixels(picture).extent() == nil)
    #expect(try Elements(picture.svg()).values(of: "href").isEmpty)
  }

  @Test(arguments: 1...4)
  func corruptedOutlinesStillGiveAPicture(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let font = try inter { tag, bytes in
      guard tag == "glyf" || tag == "gvar" else { return }
      for _ in 0..<bytes.count / 50 {
        bytes[Int.random(in: 20..<bytes.count, using: &random)] = .random(
          in: 0...255, using: &random)
      }
    }
    let picture = try studio.picture(
      #"{"text": "Sphinx of black quartz ÅÉ", "font": "\#(font)", "weight": 650, "size": 6}"#)
    #expect(try Pixels(picture, scale: 1).extent() != nil)
    #expect(try !Elements(picture.svg()).values(of: "href").isEmpty)
    #expect(
      try Canvas(picture).encoded(as: .pdf).reversed().starts(with: "%%EOF\n".utf8.reversed()))
  }

  @Test(arguments: [0x0002, 0x0100, 0x0200])
  func aFontWhoseLicenceForbidsItIsNotEmbedded(fsType: Int) throws {
    let font = try inter { if $0 == "OS/2" { $1.replaceSubrange(8..<10, with: words(fsType)) } }
    let picture = try studio.picture(#"{"text": "Quay", "font": "\#(font)", "weight": 700}"#)
    #expect(try folder.difference(of: picture, as: .pdf, scale: 4) < 0.02)
    #expect(try folder.shell("pdftotext a.pdf -").lines.first == "Quay")
    #expect(try !folder.shell("pdffonts a.pdf").output.contains("Bold"))
  }

  private func glyph(_ character: String) throws -> Int {
    let answer = try studio.answer(#"{"text": "\#(character).", "glyphs": true}"#)
    return try #require(answer.glyphs?.lines[0][0].glyphs[0].id)
  }

  /// The path of a copy of Inter with other tables.
  private func inter(
    adding added: [String: [UInt8]] = [:],
    changing change: (String, inout [UInt8]) -> Void = { _, _ in }
  ) throws -> String {
    let font = Array(
      try Data(contentsOf: URL(filePath: Folder.repository + "/Fonts/InterVariable.ttf")))
    func number(_ range: Range<Int>) -> Int { font[range].reduce(0) { $0 << 8 | Int($1) } }
    var tables = added
    for entry in (0..<number(4..<6)).map({ 12 + 16 * $0 }) {
      let tag = String(decoding: font[entry..<entry + 4], as: UTF8.self)
      var bytes = Array(
        font[number(entry + 8..<entry + 12)...].prefix(number(entry + 12..<entry + 16)))
      change(tag, &bytes)
      tables[tag] = bytes
    }
    var (directory, body) = (words(1, 0, tables.count, 0, 0, 0), [UInt8]())
    for (tag, bytes) in tables.sorted(by: { $0.key < $1.key }) {
      directory +=
        Array(tag.utf8) + long(0) + long(12 + 16 * tables.count + body.count) + long(bytes.count)
      body += bytes + Array(repeating: 0, count: -bytes.count & 3)
    }
    return try folder.write(directory + body, to: "font.ttf")
  }

  private func words(_ values: Int...) -> [UInt8] {
    values.flatMap { [UInt8($0 >> 8), UInt8($0 & 0xFF)] }
  }
  private func long(_ value: Int) -> [UInt8] { words(value >> 16, value & 0xFFFF) }
}
