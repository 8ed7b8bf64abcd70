import Testing
import TypometerText

/// One test for each kind of fault that users of other text engines have reported.
@Suite struct ReportedFaultTests {
  /// Inter's ascent and descent at 20 points.
  let ascent = 20.0 * 1984 / 2048
  let lineHeight = 20.0 * (1984 + 494) / 2048
  let family = "👨‍👩‍👧‍👦"

  @Test func textOfferedItsOwnSizeKeepsItsLines() throws {
    let text = "one two\nthree\nfour\nfive\nsix\nseven"
    let first = try measure(text, size: 11.3) { $0.options.lineSpacing = 0.1 }
    let second = try measure(text, size: 11.3, width: first.width, height: first.height) {
      $0.options.lineSpacing = 0.1
    }
    #expect(second.texts == ["one two", "three", "four", "five", "six", "seven"])
  }

  @Test func trailingSpacesHang() throws {
    let result = try measure("port \t     side   ", width: width("side"))
    #expect(result.texts == ["port", "side"])
    #expect(result.starts == [0, 11])
    #expect(try measure("  port").width > width("port"))
  }

  @Test func emptyTextIsOneEmptyLine() throws {
    let result = try measure("", width: 0) {
      $0.options.lineLimit = 1
      $0.options.minimumScaleFactor = 0.5
    }
    #expect([result.width, result.height, result.scaleFactor] ~= [0, lineHeight, 1])
    #expect(result.texts == [""] && !result.isTruncated)
  }

  @Test func finalNewlineStartsALineExceptInCSS() throws {
    #expect(try measure("Signed\n").texts == ["Signed", ""])
    #expect(try measure("Signed\n").width == width("Signed"))
    #expect(try measure("Signed\n") { $0.options.rules = .css }.texts == ["Signed"])
  }

  @Test(arguments: ["\n", "\r", "\r\n", "\u{85}", "\u{2028}", "\u{2029}"])
  func everyLineEndIsOneBreak(end: String) throws {
    let result = try measure("fore\(end)\(end)aft")
    #expect(result.texts == ["fore", "", "aft"])
    #expect(result.starts == [0, 4 + end.utf8.count, 4 + 2 * end.utf8.count])
  }

  @Test func noBreakSpaceBindsAndZeroWidthSpaceBreaks() throws {
    let bound = try measure("Depth 12\u{A0}metres", width: width("12 metres") + 1)
    #expect(bound.texts == ["Depth", "12\u{A0}metres"])
    let loose = try measure("harbour\u{200B}master", width: width("harbour") + 1)
    #expect(loose.starts == [0, 10] && loose.brokenWords == 0)
  }

  @Test func softHyphenShowsOnlyAtABreakAndMustFit() throws {
    let word = "Wasser\u{AD}stands\u{AD}messer"
    #expect(try width(word) == width("Wasserstandsmesser"))
    #expect(try measure(word, width: width("Wasserstands-")).starts == [0, 16])
    let narrow = try measure(word, width: width("Wasserstands-") - 0.01)
    #expect(narrow.texts[0] == "Wasser-")
    #expect(try narrow.lines[0].width ~= width("Wasser-"))
    #expect(try measure("Wasser\u{AD}a", width: width("Wasser")).texts == ["Wasse", "r\u{AD}a"])
  }

  @Test func emojiSequencesStayWholeAndDigitsStayText() throws {
    #expect(try measure(family + "🇳🇴🇵🇹", width: 1).texts == [family, "🇳🇴", "🇵🇹"])
    #expect(try width(family) == width("😀"))
    #expect(try measure("❤\u{FE0F}").families == ["Inter", "Noto Color Emoji"])
    #expect(try measure("❤").families == ["Inter"])
    let digits = try measure("12", font: "Noto Sans Hebrew") {
      $0.attributes.fallback = ["Noto Color Emoji"]
    }
    #expect(digits.families == ["Noto Sans Hebrew", "Inter"])
  }

  @Test func fallbackGrowsOnlyTheLinesItDrawsOn() throws {
    let result = try measure("plain\nاردو") { $0.attributes.fallback = ["Noto Nastaliq Urdu"] }
    #expect(result.lines[0].ascent ~= ascent)
    #expect(result.lines[1].ascent > ascent + 10)
    let unused = try measure("plain") { $0.attributes.fallback = ["Noto Nastaliq Urdu"] }
    #expect(unused.families == ["Inter"])
  }

  @Test(arguments: TextRules.allCases) func fixedLineHeightKeepsBaselinesEven(rules: TextRules)
    throws
  {
    let result = try measure("Hx\nHx 山\nHx", font: "Noto Sans", size: 16) {
      ($0.options.lineHeight, $0.options.rules) = (24, rules)
    }
    let first = rules == .css ? 18 : result.firstBaseline
    #expect(result.lines.map(\.baseline) + [result.height] ~= [first, first + 24, first + 48, 72])
  }

  @Test func reservedRoomCanBeUsed() throws {
    let result = try measure("One\nTwo\nThree", height: 45) {
      ($0.options.lineLimit, $0.options.reservesSpace) = (3, true)
    }
    #expect(result.texts == ["One", "Two", "Three"] && !result.isTruncated)
  }

  @Test func baselinesComeFromTheTallestFont() throws {
    let result = try measure(spans: [
      TextSpan("$"), TextSpan("48", attributes: TextAttributes(size: 40)), TextSpan("\na night"),
    ]) { $0.options.lineSpacing = 7 }
    #expect(result.firstBaseline ~= 2 * ascent)
    #expect(result.lastBaseline ~= 2 * lineHeight + 7 + ascent)
    #expect(result.height ~= 3 * lineHeight + 7)
  }

  @Test func kerningAndLigaturesStopAtABreak() throws {
    #expect(try measure("AVATAR") { $0.attributes.features = ["kern": 0] }.width > width("AVATAR"))
    #expect(try measure("Mid-Town", width: width("Town") + 1).lines[0].width ~= width("Mid-"))
    let split = try measure("fi", font: "DejaVu Sans", width: 1)
    #expect(try split.lines.map(\.width) ~= ["f", "i"].map { try width($0, font: "DejaVu Sans") })
  }

  @Test(arguments: [
    (TextOptions.Truncation.tail, "winter time…"), (.head, "…table final"), (.middle, "wint…final"),
  ])
  func ellipsisIsInsideTheWidth(truncation: TextOptions.Truncation, shown: String) throws {
    let result = try measure("winter timetable final", width: width(shown) + 0.5) {
      $0.options.lineLimit = 1
      $0.options.truncation = truncation
    }
    #expect(result.texts == [shown] && result.isTruncated)
    #expect(try result.width ~= width(shown))
  }

  @Test func rightToLeftTextLeadsFromTheRightAndLosesItsLogicalEnd() throws {
    let result = try measure("בוקר טוב לכולם\nשלום\nHello")
    #expect(result.lines[1].x + result.lines[1].width ~= result.width)
    #expect(result.lines[2].x == 0)
    let cut = try measure("בוקר טוב לכולם", width: width("בוקר טוב…") + 1) {
      $0.options.lineLimit = 1
    }
    #expect(cut.texts == ["בוקר טוב…"])
  }

  @Test func tabAdvancesToTheNextStop() throws {
    #expect(try width("a\tb") ~= 8 * width(" ") + width("b"))
    #expect(try width("\t\tb") ~= 16 * width(" ") + width("b"))
    let apple = try measure("Pier\t9") { $0.options.rules = .ios }
    #expect(try apple.lines[0].width ~= 56 + width("9"))
    #expect(apple.families == ["Inter"] && apple.missing.isEmpty)
  }

  @Test(arguments: [(400.0, 145.927), (550, 148.5), (700, 151.053)])
  func variableAxesMoveAdvances(weight: Double, expected: Double) throws {
    let result = try measure("Harbour lights at dusk", size: 14) {
      $0.attributes.weight = FontWeight(weight)
    }
    #expect(abs(result.width - expected) < 0.1)
  }

  @Test func decomposedTextMeasuresAsComposedAndKeepsItsOffsets() throws {
    #expect(try width("Cre\u{300}me bru\u{302}le\u{301}e") == width("Cr\u{E8}me br\u{FB}l\u{E9}e"))
    #expect(try measure("e\u{301}\u{E9}e", width: 1).starts == [0, 3, 5])
    #expect(try measure("U\u{308}ber", font: "Open Sans").families == ["Open Sans"])
  }

  @Test func nameAndWeightChooseTheRealFace() throws {
    #expect(try measure("a", font: "Lato-Bold").fonts.map(\.style) == ["Bold"])
    #expect(try measure("a", font: "InterVariable-Bold").width > width("a"))
    let bold = try measure("a", font: "open sans") { $0.attributes.weight = .bold }
    #expect(bold.fonts[0].file?.hasSuffix("OpenSans-Bold.ttf") == true)
  }

  @Test func badRequestNamesItsCause() {
    func failure(_ adjust: (inout Setup) -> Void) -> String? {
      #expect(throws: TypometerError.self) { try measure("x", adjust) }?.description
    }
    #expect(
      failure { $0.attributes.font = "Intr" }
        == #"font: unknown font "Intr"; did you mean "Inter"?"#)
    #expect(
      failure { $0.attributes.fallback = ["Inter", "Qqqq"] } == #"fallback[1]: unknown font "Qqqq""#
    )
    #expect(failure { $0.attributes.weight = FontWeight(1200) }?.hasPrefix("weight: ") == true)
    #expect(failure { $0.attributes.size = .nan }?.hasPrefix("size: ") == true)
    #expect(failure { $0.attributes.language = "de DE" }?.hasPrefix("language: ") == true)
    #expect(failure { $0.attributes.features = ["tabular": 1] }?.hasPrefix("features: ") == true)
    #expect(failure { $0.options.lineLimit = 0 }?.hasPrefix("lineLimit: ") == true)
  }

  @Test func textShrinksToItsFloorAndIsThenCut() throws {
    func shrunk(to width: Double) throws -> TextMeasurement {
      try measure("Departures board", width: width) {
        $0.options.lineLimit = 1
        $0.options.minimumScaleFactor = 0.8
      }
    }
    #expect(try shrunk(to: 400).scaleFactor == 1)
    let enough = try shrunk(to: measure("Departures board", size: 18.25).width)
    #expect(enough.size == 18.25 && !enough.isTruncated)
    let floor = try shrunk(to: 80)
    #expect(floor.size == 16 && floor.scaleFactor == 0.8 && floor.isTruncated)
  }

  @Test func narrowBoxSplitsWordsAndCountsEachOnce() throws {
    let result = try measure("Oar up a", width: 0)
    #expect(result.texts == ["O", "a", "r", "u", "p", "a"])
    #expect(result.width == 0 && result.brokenWords == 2)
  }

  @Test func changeOfSpanIsNotABreak() throws {
    let spans = [
      TextSpan("This is un"), TextSpan("sink", attributes: TextAttributes(weight: .bold)),
      TextSpan("able"),
    ]
    #expect(try measure(spans: spans, width: 135).texts == ["This is", "unsinkable"])
  }

  @Test func unspacedScriptsBreakByTheirOwnRules() throws {
    let japanese = try measure("明日は雨です。船は出ない。", font: "Noto Sans CJK JP", width: 125)
    #expect(japanese.texts == ["明日は雨で", "す。船は出な", "い。"])
    let thai = try measure("เรือออกจากท่าทุกวัน", font: "Noto Sans Thai", width: 85)
    #expect(thai.texts == ["เรือออก", "จากท่าทุก", "วัน"] && thai.brokenWords == 0)
  }
}
