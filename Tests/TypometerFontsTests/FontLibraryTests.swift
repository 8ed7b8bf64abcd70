import Foundation
import Testing
import TypometerFonts

@Suite struct FontLibraryTests {
  let fonts = FontLibrary()

  func inFolder(holding names: [String], _ body: (String) throws -> Void) throws {
    let folder = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
    let nested = folder.appendingPathComponent("nested")
    try FileManager.default.createDirectory(at: nested, withIntermediateDirectories: true)
    defer { try? FileManager.default.removeItem(at: folder) }
    for name in names {
      let file = try #require(fonts.describe(name).identity.file)
      try FileManager.default.copyItem(atPath: file, toPath: "\(nested.path)/\(name).TTF")
    }
    try Data("not a font".utf8).write(to: folder.appendingPathComponent("._notes.ttf"))
    try body(folder.path)
  }

  @Test(arguments: ["Inter", "INTER VARIABLE", "intervariable"])
  func bundledFontNeedsNoSystemFonts(name: String) throws {
    let bare = try FontLibrary(directories: [], includesSystemFonts: false)
    let inter = try bare.describe(name)
    #expect(bare.families() == ["Inter"])
    #expect(inter.identity.file == nil && inter.postScriptName == "InterVariable")
    #expect(inter.unitsPerEm == 2048)
    #expect(
      [inter.ascent, inter.descent, inter.lineGap, inter.capHeight, inter.xHeight]
        == [1984, 494, 0, 1490, 1118])
    #expect(inter.axes.map(\.tag) == ["opsz", "wght"] && inter.axes[1].range == 100...900)
    #expect(inter.axes[1].defaultValue == 400 && inter.features.contains("tnum"))
  }

  @Test func familyMeansItsRegularFaceOfNormalWidth() throws {
    #expect(try fonts.describe("dejavu sans").postScriptName == "DejaVuSans")
    #expect(try fonts.describe("Open Sans").identity.style == "Regular")
    #expect(try fonts.describe("lato-bolditalic").identity.style == "Bold Italic")
  }

  @Test func undeclaredHeightsComeFromOutlines() throws {
    let dejaVu = try fonts.describe("DejaVu Sans")
    #expect([dejaVu.capHeight, dejaVu.xHeight] == [1493, 1120])
    #expect([dejaVu.sources.capHeight, dejaVu.sources.xHeight] == [.outline, .outline])
    #expect(dejaVu.sources.lineMetrics == .hhea)
  }

  @Test func faceInACollectionIsFoundByNameOrIndex() throws {
    let korean = try fonts.describe("Noto Sans CJK KR").identity
    #expect(korean.index > 0)
    let file = try #require(korean.file)
    #expect(try fonts.describe("\(file)#\(korean.index)").identity == korean)
    #expect(try fonts.describe(file).identity.index == 0)
    #expect(throws: TypometerError.self) { try fonts.describe("\(file)#99") }
  }

  @Test func foldersAddFontsAndHideInstalledOnesOfTheSameFamily() throws {
    try inFolder(holding: ["Lato-Bold"]) { folder in
      let only = try FontLibrary(directories: [folder], includesSystemFonts: false)
      #expect(only.families() == ["Inter", "Lato"])
      let both = try FontLibrary(directories: [folder])
      #expect(try both.describe("Lato").identity.file?.hasSuffix("nested/Lato-Bold.TTF") == true)
      #expect(both.families().contains("Noto Sans"))
    }
  }

  @Test func whatIsNotAFontIsRefusedByName() throws {
    func message(_ name: String) -> String? {
      #expect(throws: TypometerError.self) { try fonts.describe(name) }?.message
    }
    try inFolder(holding: []) { folder in
      #expect(
        message("\(folder)/._notes.ttf")?.hasSuffix("not a TrueType or OpenType font") == true)
      #expect(message(folder)?.hasSuffix("it is not a file") == true)
    }
    #expect(message("gone.otf")?.hasSuffix(#"gone.otf": No such file or directory"#) == true)
    #expect(
      #expect(throws: TypometerError.self) { try fonts.describe("Robotto") }?.suggestion == "Roboto"
    )
    #expect(throws: TypometerError.self) { try FontLibrary(directories: ["/no/such/folder"]) }
  }

  @Test func damagedFontInAFolderIsRefusedAndNotPassedOver() throws {
    try inFolder(holding: ["Lato-Bold"]) { folder in
      let file = URL(filePath: "\(folder)/nested/Lato-Bold.TTF")
      try Data(contentsOf: file).prefix(500).write(to: file)
      let error = #expect(throws: TypometerError.self) { try FontLibrary(directories: [folder]) }
      #expect(error?.localizedDescription.hasSuffix(#"Lato-Bold.TTF": it is damaged"#) == true)
    }
  }

  @Test func namedWeightsStepByHundreds() {
    let weights: [FontWeight] = [
      .ultraLight, .thin, .light, .regular, .medium, .semibold, .bold, .heavy, .black,
    ]
    #expect(weights.map(\.value) == Array(stride(from: 100, through: 900, by: 100)))
  }
}
