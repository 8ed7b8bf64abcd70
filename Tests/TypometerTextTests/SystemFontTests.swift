import Testing
import TypometerText

/// The `system` font outside English, and its designs, weights and tall lines.
@Suite struct SystemFontTests {
  private func system(
    _ text: String, size: Double = 20, _ adjust: (inout Setup) -> Void = { _ in }
  ) throws -> TextMeasurement {
    try measure(text, font: "system", size: size, adjust)
  }

  private func styled(_ style: TextStyle, _ adjust: (inout Setup) -> Void) throws -> TextMeasurement
  {
    try system("Tide\nTide") {
      ($0.attributes.size, $0.attributes.style) = (nil, style)
      adjust(&$0)
    }
  }

  @Test(arguments: [
    ("여객선", nil, 3 * 0.865), ("港です。", nil, 4 * 1.02), ("港です。", "ja", 4 * 0.935),
    ("Ａ\u{3000}！", nil, 3 * 1.02), ("ｶｶﾞ", nil, 1.5 * 1.02),
    ("\u{1112}\u{1161}\u{11AB}", nil, 0.865),
  ])
  func eastAsianGraphemesHaveFixedWidths(text: String, language: String?, ems: Double) throws {
    #expect(try system(text) { $0.attributes.language = language }.width ~= 20 * ems)
  }

  @Test(arguments: [(8.5, 11.5), (17, 23), (26, 31.5), (35, 40), (100, 108), (200, 216)])
  func emojiFollowTheRecordedSizes(size: Double, width: Double) throws {
    #expect(try system("⛵️👩‍🚀", size: size).width ~= 2 * width)
  }

  @Test(arguments: [
    ("العبارة", 400.0, "NotoNaskhArabic-Regular", 1.09),
    ("العبارة", 600, "NotoNaskhArabic-Bold", 1.09),
    ("מעבורת", 400, "NotoSansHebrew-Regular", 0.918), ("מעבורת", 500, "NotoSansHebrew-Bold", 0.918),
    ("ท่าเรือ", 700, "NotoLoopedThai-Regular", 0.983), ("किश्ती।", 400, "NotoSansDevanagari-Regular", 1),
  ])
  func otherScriptsAreAScaledStandIn(text: String, weight: Double, font: String, scale: Double)
    throws
  {
    let result = try system(text) { $0.attributes.weight = FontWeight(weight) }
    #expect(try result.width ~= width(text, font: font) * scale)
    #expect(try result.height == system("a").height)
    #expect(result.fonts.allSatisfy { $0.file == nil })
    #expect(try sharedFonts.data(of: result.fonts[1]).starts(with: [0, 1, 0, 0]))
  }

  @Test func widthsNeedNoInstalledFont() throws {
    let text = "Паром 여객선 港です العبارة מעבורת ท่าเรือ किश्ती ⛵️"
    let bare = Typesetter(fonts: try FontLibrary(directories: [], includesSystemFonts: false))
    let result = bare.measure(try bare.prepare(text, font: "system", size: 20))
    #expect(try result.width == system(text).width)
    #expect(result.missing.isEmpty)
  }

  @Test func aNamedFallbackWinsOverTheStandIn() throws {
    let result = try system("שלום") { $0.attributes.fallback = ["DejaVu Sans"] }
    #expect(try result.width ~= width("שלום", font: "DejaVu Sans"))
  }

  @Test(arguments: [
    ("Ferry", 1.4), ("Phà", 2.5), ("Паром 2", 2.9), ("여객선", 0.9), ("Pier העיר", 2.8),
    ("العبارة", 6), ("πλοίο", 6),
  ])
  func errorIsThatOfTheWorstScript(text: String, percent: Double) throws {
    #expect(try system(text).widthErrorPercent == percent)
    #expect(try measure(text).widthErrorPercent == 0)
  }

  @Test func designsHaveTheirWidthsAndErrors() throws {
    let mono = try system("iW AV") { $0.attributes.design = .monospaced }
    #expect(mono.width ~= 5 * 20.0 * 1266 / 2048)
    for design in [FontDesign.rounded, .serif] {
      let result = try system("Ferry") { $0.attributes.design = design }
      #expect(try result.width == system("Ferry").width && result.widthErrorPercent == 6)
    }
    #expect(try measure("iW") { $0.attributes.design = .monospaced }.width == width("iW"))
  }

  @Test(arguments: [
    (TextStyle.body, TextRules.ios, "SemiBold"), (.title, .ios, "Bold"),
    (.headline, .macos, "ExtraBold"), (.caption, .macos, "Medium"),
  ])
  func emphasisTakesTheStylesWeight(style: TextStyle, rules: TextRules, face: String) throws {
    func styleName(_ adjust: (inout TextAttributes) -> Void) throws -> String {
      try styled(style) {
        $0.options.rules = rules
        $0.attributes.emphasize()
        adjust(&$0.attributes)
      }.fonts[0].style
    }
    #expect(try styleName { _ in } == face)
    #expect(try styleName { $0.font = "Inter" } == "Bold")
    #expect(try styleName { $0.weight = .bold } == "Bold")
  }

  /// The heights, ascents and gaps are recorded on iOS 26.
  @Test(arguments: [
    (TextStyle.body, TypeSize.large, 24.287, 18.358, 1.713),
    (.body, .accessibility5, 74.521, 56.327, -1.248), (.caption2, .xLarge, 19.668, 14.866, 2.486),
  ])
  func tallLinesAreAsRecorded(
    style: TextStyle, typeSize: TypeSize, height: Double, ascent: Double, gap: Double
  ) throws {
    let result = try styled(style) {
      ($0.options.tallLines, $0.options.typeSize) = (true, typeSize)
    }
    #expect(abs(result.height - (2 * height + gap)) < 0.01)
    #expect(abs(result.firstBaseline - ascent) < 0.02)
  }

  @Test func arabicTallLinesAddTwoPointsAndSizedTextNone() throws {
    let arabic = try styled(.body) { ($0.options.tallLines, $0.attributes.language) = (true, "ar") }
    #expect(try arabic.height ~= styled(.body) { _ in }.height + 4)
    #expect(try system("a") { $0.options.tallLines = true }.height == system("a").height)
  }

  @Test func tighteningGivesUpToATwentiethOfTheSizeForEachGrapheme() throws {
    let (setter, natural) = (Typesetter(), try width("Departures"))
    func fitted(_ width: Double, shrinks: Bool = false) throws -> TextMeasurement {
      try measure("Departures", width: width) {
        ($0.options.lineLimit, $0.options.allowsTightening) = (1, true)
        $0.options.minimumScaleFactor = shrinks ? 0.5 : 1
      }
    }
    let tight = try fitted(natural - 10, shrinks: true)
    #expect(tight.texts == ["Departures"] && !tight.isTruncated && tight.scaleFactor == 1)
    let advances = setter.glyphs(of: tight).lines.joined().flatMap(\.glyphs).map(\.advance)
    #expect([tight.width, advances.reduce(0, +)] ~= [natural - 10, natural - 10])
    #expect(try fitted(natural - 10.1).isTruncated)
    #expect(try fitted(natural + 10).width == natural)
  }
}
