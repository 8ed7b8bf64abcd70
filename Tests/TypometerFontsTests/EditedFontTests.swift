import Foundation
import Testing
import TypometerFonts

/// Kinds of font that no installed package has, made by editing one that is at hand.
@Suite struct EditedFontTests {
  private func withLibrary(holding font: Data, _ body: (FontLibrary) throws -> Void) throws {
    let folder = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString)
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    defer { try? FileManager.default.removeItem(at: folder) }
    try font.write(to: folder.appending(path: "Edited.ttf"))
    try body(FontLibrary(directories: [folder.path], includesSystemFonts: false))
  }

  private func contents(of name: String) throws -> Data {
    try FontLibrary().data(of: FontLibrary().describe(name).identity)
  }

  private func zero(_ bytes: Range<Int>, ofTable tag: String, in font: inout Data) throws {
    let record = try #require(font.range(of: Data(tag.utf8))).lowerBound
    let table = font[record + 8..<record + 12].reduce(0) { $0 << 8 | Int($1) }
    font.resetBytes(in: table + bytes.lowerBound..<table + bytes.upperBound)
  }

  @Test func metricsOfZeroGiveWayToTheNextTable() throws {
    var font = try contents(of: "Liberation Sans")
    func expectMetrics(_ expected: [Double]) throws {
      try withLibrary(holding: font) {
        let described = try $0.describe("Liberation Sans")
        #expect([described.ascent, described.descent, described.lineGap] == expected)
        #expect(described.sources.lineMetrics == .os2)
      }
    }
    try zero(4..<10, ofTable: "hhea", in: &font)
    try expectMetrics([1491, 431, 307])
    try zero(68..<74, ofTable: "OS/2", in: &font)
    try expectMetrics([1854, 434, 0])
  }

  @Test func instancesAnswerToTheirOwnNamesAndCoreTexts() throws {
    var font = try contents(of: "InterVariableItalic")
    let old = try #require("Inter".data(using: .utf16BigEndian))
    let new = try #require("Outer".data(using: .utf16BigEndian))
    while let name = font.range(of: old) { font.replaceSubrange(name, with: new) }
    try withLibrary(holding: font) { fonts in
      for name in [
        "OuterVariableItalic-Bold", "OuterVariableItalic_Bold-Italic",
        "outervariableitalic_bolditalic",
      ] {
        let identity = try fonts.describe(name).identity
        #expect(identity.style == "Bold Italic" && identity.file != nil, "\(name)")
      }
      let error = #expect(throws: TypometerError.self) {
        try fonts.describe("OuterVariableItalic_Wide")
      }
      #expect(error?.kind == .unknownFont)
    }
  }

  @Test(arguments: ["InterVariable_Bold", "Inter-Regular_Bold"])
  func bundledInstancesAnswerToCoreTextsNames(name: String) throws {
    #expect(try FontLibrary().describe(name).postScriptName == "InterVariable-Bold")
  }
}
