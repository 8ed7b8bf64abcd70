import Foundation
import Testing
import TypometerText

@Suite struct GlyphTests {
  let setter = Typesetter()

  struct ReferenceGlyph: Decodable, Equatable {
    let g: Int
    let ax: Int
    let cl: Int
  }

  func hbShape(_ text: String, file: String) throws -> [ReferenceGlyph] {
    let (process, output) = (Process(), Pipe())
    process.executableURL = URL(fileURLWithPath: "/usr/bin/hb-shape")
    process.arguments = ["--output-format=json", "--no-glyph-names", "--utf8-clusters", file, text]
    process.environment = ["LC_ALL": "C.UTF-8"]
    process.standardOutput = output
    try process.run()
    let data = output.fileHandleForReading.readDataToEndOfFile()
    return try JSONDecoder().decode([ReferenceGlyph].self, from: data)
  }

  @Test(arguments: [
    ("Noto Sans", "AVATAR office, Wave"), ("Noto Naskh Arabic", "تغادر العبارة الميناء صباحًا"),
    ("Noto Sans Devanagari", "किश्ती सुबह प्रस्थान करती है"),
  ])
  func glyphsEqualHarfBuzzsOwn(font: String, text: String) throws {
    let face = try sharedFonts.describe(font)
    let result = try measure(text, font: font, size: Double(face.unitsPerEm))
    let glyphs = setter.glyphs(of: result).lines[0].flatMap(\.glyphs).map {
      ReferenceGlyph(g: $0.id, ax: Int($0.advance.rounded()), cl: $0.cluster)
    }
    #expect(try glyphs == hbShape(text, file: #require(face.identity.file)))
  }

  @Test(arguments: ["Inter", "InterVariableItalic-Bold", "Noto Sans"])
  func aFontsDataHoldsTheGlyphsThatAreNamed(font: String) throws {
    let result = try measure("Quay", font: font)
    let file = URL.temporaryDirectory.appending(path: "typometer-test-\(UUID()).ttf")
    try sharedFonts.data(of: result.fonts[0]).write(to: file)
    defer { try? FileManager.default.removeItem(at: file) }
    let ids = setter.glyphs(of: result).lines[0].flatMap(\.glyphs).map(\.id)
    #expect(try ids == hbShape("Quay", file: file.path).map(\.g))
  }

  @Test func inkOfACapitalRunsFromCapHeightToBaseline() throws {
    let result = try measure("H")
    let ink = try #require(setter.glyphs(of: result).ink)
    #expect([ink.y, ink.height] ~= [result.firstBaseline - result.capHeight, result.capHeight])
    #expect(ink.x > 0 && ink.x + ink.width < result.width)
    #expect(try setter.glyphs(of: measure(" ")).ink == nil)
  }

  @Test func runsGoLeftToRightWithAllThatARendererNeeds() throws {
    var raised = TextAttributes(size: 10, weight: .bold)
    raised.baselineOffset = 4
    raised.color = RGBAColor(red: 1, green: 0, blue: 0)
    let result = try measure(spans: [TextSpan("אב"), TextSpan("x", attributes: raised)])
    let runs = setter.glyphs(of: result).lines[0]
    #expect(runs.map { $0.glyphs.map(\.cluster) } == [[4], [2, 0]])
    #expect(runs[0].size == 10 && runs[0].variations == ["opsz": 14, "wght": 700])
    #expect(runs[0].color == raised.color && result.fonts[runs[0].fontIndex].style == "Bold")
    #expect(runs[0].glyphs[0].y ~= result.firstBaseline - 4)
  }

  @Test func ellipsisHasTheOffsetOfWhatItHides() throws {
    let result = try measure("ab ccccccccc ab", width: width("ab…ab") + 1) {
      $0.options.lineLimit = 1
      $0.options.truncation = .middle
    }
    #expect(
      setter.glyphs(of: result).lines[0].flatMap(\.glyphs).map(\.cluster) == [0, 1, 2, 13, 14])
  }
}
