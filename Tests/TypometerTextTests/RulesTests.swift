import Testing
import TypometerText

/// The figures for `ios` and `macos` are recorded from Apple's systems; `docs/accuracy.md` credits them.
@Suite struct RulesTests {
  let sentence = "Layout must wrap this sentence onto several lines inside a narrow frame."

  func system(
    _ text: String, _ rules: TextRules, width: Double? = nil, height: Double? = nil,
    _ adjust: (inout Setup) -> Void = { _ in }
  ) throws -> TextMeasurement {
    try measure(text, font: "system", size: 13, width: width, height: height) {
      $0.options.rules = rules
      $0.options.scale = 2
      adjust(&$0)
    }
  }

  func box(_ result: TextMeasurement) -> [Double] {
    [result.height, result.firstBaseline, result.lastBaseline]
  }

  @Test func iOSRoundsTheBoxAndBaselinesToPixels() throws {
    #expect(try box(system(sentence, .ios, width: 150)) == [62.5, 12.5, 59.5])
    #expect(
      try box(system(sentence, .ios, width: 150) { $0.options.lineSpacing = 4 })
        == [74.5, 12.5, 71.5])
  }

  @Test func macOSRoundsEachMetricToPoints() throws {
    #expect(try box(system("A\nB\nC", .macos)) == [48, 13, 45])
    let noto = try measure("Hello, world 0123", font: "Noto Sans", size: 17) {
      $0.options.rules = .macos
    }
    #expect([noto.width] + box(noto) == [139.5, 23, 18, 18])
  }

  @Test func cssSharesTheLineGapAboveAndBelow() throws {
    // Liberation Serif at 100: ascent 89.1, descent 21.6 and gap 4.2.
    let result = try measure("a\nb", font: "Liberation Serif", size: 100) {
      $0.options.rules = .css
    }
    #expect(box(result) == [230, 91, 206])
  }

  @Test func lineSpacingReplacesASmallerGapOnlyOnApplesPlatforms() throws {
    func pitch(_ rules: TextRules, spacing: Double) throws -> Double {
      let result = try measure("a\nb", font: "Liberation Serif", size: 2048) {
        $0.options.rules = rules
        $0.options.lineSpacing = spacing
      }
      return result.lastBaseline - result.firstBaseline
    }
    #expect(try pitch(.exact, spacing: 100) == 1825 + 443 + 87 + 100)
    #expect(try pitch(.ios, spacing: 100) == 1825 + 443 + 100)
    #expect(try pitch(.ios, spacing: 10) == 1825 + 443 + 87)
  }

  @Test func lineHeightIsSharedAboveAndBelow() throws {
    let (natural, fixed) = (try measure("a"), try measure("a\nb") { $0.options.lineHeight = 40 })
    #expect(fixed.height ~= 80)
    #expect(fixed.firstBaseline ~= natural.firstBaseline + (40 - natural.height) / 2)
  }

  @Test func spacesAtAWrapCountOnlyOnApplesPlatforms() throws {
    #expect(try measure("long  a", width: 55).width ~= width("long"))
    let apple = try measure("long  a", width: 55) { $0.options.rules = .ios }
    #expect(try apple.width ~= (width("long  ") * 3).rounded(.up) / 3)
    #expect(try width("long  ") > width("long"))
  }

  @Test func loneLastWordGetsCompanyIfThatEvensTheLines() throws {
    #expect(try system("Layout must wrap", .macos, width: 100).texts == ["Layout", "must wrap"])
    #expect(try system("Layout must wrap", .exact, width: 100).texts == ["Layout must", "wrap"])
    #expect(
      try system("Layout wrap sentence", .macos, width: 95).texts == ["Layout wrap", "sentence"])
  }

  @Test(arguments: [TextRules.ios, .macos])
  func emptyTextAndZeroProposalHaveFixedBoxes(rules: TextRules) throws {
    #expect(try box(measure("", size: 40) { $0.options.rules = rules }) == [14, 11, 11])
    #expect(try box(system("Hello", rules, width: 0, height: 0)) == [0, 0, 0])
  }

  @Test func baselineOffsetGrowsOneSide() throws {
    #expect(try box(system("Up", .macos) { $0.attributes.baselineOffset = 6 }) == [22, 19, 19])
    #expect(try box(system("Down", .macos) { $0.attributes.baselineOffset = -4 }) == [20, 13, 13])
  }

  @Test func heightKeepsTheLinesThatFitAndAtLeastOne() throws {
    #expect(try box(system(sentence, .macos, width: 100, height: 40)) == [32, 13, 29])
    #expect(try box(system(sentence, .macos, width: 100, height: 0)) == [16, 13, 13])
    #expect(
      try system("Hello, wonderful world", .macos, width: 80) { $0.options.lineLimit = 1 }.texts
        == ["Hello, won…"])
  }

  @Test func laterParagraphsAreCutAtTheTailWhateverTheMode() throws {
    let result = try measure("Notice\nNo sailings") {
      $0.options.lineLimit = 1
      $0.options.truncation = .head
    }
    #expect(result.texts == ["Notice…"])
  }

  @Test func reservedSpaceIsTheLineLimitTall() throws {
    let result = try system("A", .macos) {
      $0.options.lineLimit = 3
      $0.options.reservesSpace = true
    }
    #expect(box(result) == [48, 13, 13])
  }

  @Test func systemWidthsAreEstimatedAndFallbacksAddNoHeight() throws {
    let result = try system("Hello, world 0123", .macos)
    #expect(result.isEstimated && abs(result.width - 105.5) <= 0.5)
    #expect(
      try system("Hello, world 0123", .macos) { $0.attributes.italic = true }.width == result.width)
    #expect(try system("اردو မြန်မာ", .macos).height == 16)
    #expect(try !measure("Hello").isEstimated)
  }

  @Test func tabularDigitsShareOneWidthInTheSystemFont() throws {
    let widths = try ["111", "808"].map {
      try system($0, .exact) { $0.attributes.features = ["tnum": 1] }.width
    }
    #expect(widths[0] ~= widths[1])
  }

  @Test func trackingFollowsEveryGraphemeAndBreaksLigatures() throws {
    #expect(
      try measure("He\u{301}\u{AD}j") { $0.attributes.tracking = 2 }.width ~= width("H\u{E9}j") + 6)
    let apart = try measure("fi", font: "DejaVu Sans") { $0.attributes.features = ["liga": 0] }
    let tracked = try measure("fi", font: "DejaVu Sans") { $0.attributes.tracking = 1 }
    #expect(tracked.width ~= apart.width + 2)
  }

  @Test func idealAndMinimumWidthsBoundTheWrapping() throws {
    let setter = Typesetter()
    let text = try setter.prepare("a harbour\nis near", size: 20)
    #expect(try setter.idealWidth(of: text) ~= width("a harbour"))
    #expect(try setter.minWidth(of: text) ~= width("harbour"))
    #expect(setter.measure(text, width: setter.minWidth(of: text)).brokenWords == 0)
  }

  @Test func whatNoFontCoversIsListedOnce() throws {
    let setter = Typesetter(fonts: try FontLibrary(directories: [], includesSystemFonts: false))
    let result = setter.measure(try setter.prepare("a\u{1}\u{200B}日本日"))
    #expect(result.missing == ["日", "本"] && result.families == ["Inter"])
  }

  @Test(arguments: [("ja", "JP"), ("zh_CN", "SC"), ("zh-Hant", "TC"), ("ko", "KR")])
  func languageRanksTheFallbacks(language: String, region: String) throws {
    let result = try measure("直") { $0.attributes.language = language }
    #expect(result.families == ["Inter", "Noto Sans CJK \(region)"])
  }

  @Test func loneLastWordRuleLeavesTextStableAtItsOwnWidth() throws {
    let text = "Bitte die Ein\u{AD}stel\u{AD}lun\u{AD}gen öffnen"
    let first = try measure(text, size: 17, width: 200) { $0.options.rules = .ios }
    let second = try measure(text, size: 17, width: first.width) { $0.options.rules = .ios }
    #expect(first.lines.count == 2 && second.texts == first.texts)
  }

  @Test func directionCarriesAcrossALineSeparatorButNotAParagraphs() throws {
    #expect(try measure("שלום לכולם\u{2028}a").lines[1].x > 0)
    #expect(try measure("שלום לכולם\u{2029}a").lines[1].x == 0)
  }

  @Test func fallbackOfHiddenTextIsNotListed() throws {
    let result = try measure("Hello world שלום", width: 80) { $0.options.lineLimit = 1 }
    #expect(result.isTruncated && result.families == ["Inter"])
  }

  @Test func weightAxisSetsTheSystemFontsEstimate() throws {
    let byAxis = try system("Harbour", .exact) { $0.attributes.variations = ["wght": 900] }
    #expect(try byAxis.width == system("Harbour", .exact) { $0.attributes.weight = .black }.width)
  }

  @Test(arguments: ["sytem", "SF Pro"])
  func nameNearTheSystemFontsSuggestsIt(name: String) {
    let error = #expect(throws: TypometerError.self) { try measure("a", font: name) }
    #expect(error?.suggestion == "system")
  }
}
