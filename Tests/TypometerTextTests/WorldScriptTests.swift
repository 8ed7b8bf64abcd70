import Foundation
import SeededRandom
import Testing
import TypometerText

/// Joining, stacks, word breaks and letter case. Widths to two decimals are HarfBuzz's or Chromium's.
@Suite struct WorldScriptTests {
  private let red = RGBAColor(red: 1, green: 0, blue: 0)

  private func isNear(_ value: Double, _ expected: Double) -> Bool { abs(value - expected) < 0.011 }

  @Test func lettersJoinAcrossWeightsAndFonts() throws {
    let spans = [TextSpan("ب"), TextSpan("سهولة", attributes: TextAttributes(weight: .bold))]
    #expect(
      isNear(try measure(spans: spans) { $0.attributes.font = "Noto Sans Arabic" }.width, 64.72))
    let mixed = try measure("صفحہ", font: "DejaVu Sans") {
      $0.attributes.fallback = ["Noto Sans Arabic"]
    }
    #expect(isNear(mixed.width, 49.59))
  }

  @Test func lettersDoNotJoinAcrossABreakBetweenSpans() throws {
    let spans = [TextSpan("ب"), TextSpan("س", attributes: TextAttributes(weight: .bold))]
    let result = try measure(spans: spans, width: 1) { $0.attributes.font = "Noto Sans Arabic" }
    #expect(
      try result.lines.map(\.width) ~= [
        width("ب", font: "Noto Sans Arabic"), width("س", font: "NotoSansArabic-Bold"),
      ])
  }

  @Test func colourChangesNoGlyph() throws {
    let setter = Typesetter()
    for seed in 0..<60 {
      let sample = Sample(seed: seed, words: Words.mixedDirections + Words.devanagari)
      var random = SeededRandom(seed: seed)
      let spans = sample.text.unicodeScalars.map {
        TextSpan(String($0), attributes: TextAttributes(color: random.pick([nil, red])))
      }
      let text = try setter.prepare(
        spans: spans, attributes: sample.setup.attributes, options: sample.setup.options)
      let coloured = setter.glyphs(of: setter.measure(text, width: sample.width)).lines.joined()
      let plain = setter.glyphs(of: try sample.measure(with: setter)).lines.joined()
      #expect(coloured.flatMap(\.glyphs) == plain.flatMap(\.glyphs), "seed \(seed)")
    }
  }

  @Test func glyphsAndTheEllipsisKeepTheirSpansColour() throws {
    let spans = [
      TextSpan("A"), TextSpan("V", attributes: TextAttributes(color: red)), TextSpan("MMMM"),
    ]
    let result = try measure(spans: spans, width: width("AV…") + 1) { $0.options.lineLimit = 1 }
    let runs = Typesetter().glyphs(of: result).lines[0]
    #expect(runs.map(\.color) == [nil, red] && runs.map(\.glyphs.count) == [1, 2])
  }

  @Test func trackingSpacesWordsOfAJoiningScriptButNotTheirLetters() throws {
    let text = "تسجيل الدخول"
    let tracked = try measure(text, font: "Noto Sans Arabic") { $0.attributes.tracking = 3 }
    #expect(try tracked.width ~= width(text, font: "Noto Sans Arabic") + 3)
  }

  @Test func joinerAfterASpaceStillJoins() throws {
    let font = "Noto Naskh Arabic"
    #expect(
      try width("ه \u{200D}ه", font: font) ~= width("ه ", font: font)
        + width("\u{200D}ه", font: font))
    #expect(try width("\u{200D}ه", font: font) != width("ه", font: font))
  }

  @Test func stacksStayWhole() throws {
    #expect(try measure("សំបុត្រ", width: 1).texts == ["សំ", "បុ", "ត្រ"])
    #expect(try measure("ဗုဒ္ဓ", width: 1).texts == ["ဗု", "ဒ္ဓ"])
    #expect(try measure("ត្a", width: 1).texts == ["ត្", "a"])
    let tracked = try measure("ម្ដង", font: "Noto Sans Khmer") { $0.attributes.tracking = 4 }
    #expect(isNear(tracked.width, 33.4))
  }

  @Test func koreanBreaksBetweenWordsUnderApplesRules() throws {
    func lines(_ rules: TextRules) throws -> [String] {
      try measure("다음 여객선은 3시에", width: 100) { $0.options.rules = rules }.texts
    }
    #expect(try lines(.ios) == ["다음", "여객선은", "3시에"])
    #expect(try lines(.css) == ["다음 여객선", "은 3시에"])
  }

  @Test func regionDoesNotHideALanguagesFont() throws {
    let result = try measure("山") { $0.attributes.language = "ko-KR" }
    #expect(result.families == ["Inter", "Noto Sans CJK KR"])
  }

  @Test func languageStillChoosesLocalForms() throws {
    func glyph(_ language: String?) throws -> Int {
      let result = try measure("б", font: "Noto Sans") { $0.attributes.language = language }
      return Typesetter().glyphs(of: result).lines[0][0].glyphs[0].id
    }
    #expect(try glyph("sr") != glyph(nil) && glyph("sr-RS-x-port") == glyph("sr"))
    #expect(try glyph("qaa") == glyph(nil))
  }

  @Test(arguments: [
    ("Straße", TextCase.uppercase, String?("de"), "STRASSE"),
    ("bildirim", .uppercase, "tr-TR", "BİLDİRİM"),
    ("bildirim", .uppercase, nil, "BILDIRIM"), ("πλοίο", .uppercase, "el", "ΠΛΟΙΟ"),
    ("ΟΔΟΣ", .lowercase, nil, "οδος"), ("ILIK", .lowercase, "tr", "ılık"),
  ])
  func caseFollowsTheLanguage(text: String, textCase: TextCase, language: String?, shown: String)
    throws
  {
    var attributes = TextAttributes(language: language)
    attributes.textCase = textCase
    #expect(try measure(text) { $0.attributes = attributes }.texts == [shown])
    let spans = [TextSpan("aB "), TextSpan(text, attributes: attributes)]
    #expect(try measure(spans: spans).texts == ["aB " + shown])
  }

  @Test func cssDrawsNoBreakCharactersWithTheFontsOwnGlyphs() throws {
    let hyphen = try measure("B\u{2011}12", font: "Open Sans") { $0.options.rules = .css }
    #expect(try hyphen.width == width("B-12", font: "Open Sans") && hyphen.fonts.count == 1)
    let space = try measure("\u{202F}", font: "Open Sans") { $0.options.rules = .css }
    #expect(try space.width ~= width(" ", font: "Open Sans") / 2)
    #expect(try measure("\u{2011}", font: "Open Sans").families == ["Open Sans", "Inter"])
  }
}
