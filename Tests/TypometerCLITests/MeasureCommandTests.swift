import CommandHarness
import Testing
import TypometerIO

extension Outcome {
  var answers: [JSONValue] { get throws { try lines.map { try JSONValue(parsing: $0) } } }
}

extension JSONValue {
  var elements: [JSONValue] { (try? asArray { $0 }) ?? [] }
  var keys: Set<String> { Set((try? asDictionary { $0 }.map(\.key)) ?? []) }
  var lineTexts: [String] {
    self["lines"]?.elements.compactMap { try? $0["text"]?.asString() } ?? []
  }
}

private func answer(_ arguments: String) throws -> JSONValue {
  try #require(shell("typometer measure --json \(arguments)").answers.first)
}

private func answer(to request: String) throws -> JSONValue {
  let line = request.split(separator: "\n").joined()
  return try #require(shell("typometer measure --batch -", input: line).answers.first)
}

struct MeasureCommandTests {
  @Test(arguments: [
    "0,0,40,10,0,25,60,10", "'0,0,40,10; 0,25,60,10'", "x=0,y=0,height=10,width=40,0,25,60,10",
  ])
  func exclusionsAreFourNumbersEach(flag: String) throws {
    let lines = try answer("'Harbour lights' --width 120 --exclusions \(flag)")["lines"]?.elements
    #expect(try lines?.map { try $0["x"]?.asNumber() } == [40, 60])
  }

  @Test(arguments: [
    ("--exclusions 0,0,40", "--exclusions: "), ("--exclusions 0,0,-4,4", "--exclusions[0].width: "),
    ("--baseline-grid 0", "--baseline-grid: "), ("--hyphens auto", "--hyphens: "),
  ])
  func aBadTypesettingFlagIsNamed(flag: String, start: String) throws {
    let outcome = try shell("typometer measure a \(flag)")
    #expect(outcome.status == 2 && outcome.errors.hasPrefix("typometer: \(start)"))
  }

  @Test func decorationsAndAffinityAreInTheAnswer() throws {
    let answer = try answer("Hafenmeister --width 60 --underline --glyphs --hit 500,5")
    let decoration = answer["lines"]?.elements.first?["decorations"]?.elements.first
    #expect(decoration?.keys == ["kind", "x", "y", "width", "height"])
    #expect(try answer["affinity"]?.asString() == "upstream")
  }

  @Test func theAnswerHasTheFixedKeys() throws {
    // Inter reaches 1984 above the baseline and 494 below, in 2048ths.
    let answer = try answer("'Hi you' --size 2048 --width 4000")
    #expect(
      answer.keys == [
        "width", "height", "firstBaseline", "lastBaseline", "size", "capHeight", "xHeight",
        "idealWidth", "minWidth", "truncated", "scaleFactor", "brokenWords", "estimated", "missing",
        "fonts", "lines",
      ])
    #expect(answer["height"] == .number(2 * (1984 + 494)))
    #expect(answer["fonts"]?.elements.first?["file"] == .null)
    let line = try #require(answer["lines"]?.elements.last)
    #expect(line.keys == ["start", "end", "text", "x", "width", "baseline", "ascent", "descent"])
    #expect(
      [line["start"], line["end"], line["text"]] == [.number(3), .number(6), .string("you")])
    #expect(line["baseline"] == .number(1984 + 494 + 1984))
    #expect(answer["minWidth"] == line["width"])
  }

  @Test func glyphsBoxesAndHitsAreAddedOnRequest() throws {
    let answer = try answer(
      to: """
        {"spans": [{"box": {"width": 20, "height": 40}}, {"text": "ab"}],
         "glyphs": true, "hit": {"x": 21, "y": 5}}
        """)
    #expect(
      try answer["boxes"] == JSONValue(parsing: #"[{"span":0,"x":0,"y":0,"width":20,"height":40}]"#)
    )
    #expect(answer["offset"] == .number(3))
    #expect(answer["ink"]?.keys == ["x", "y", "width", "height"])
    let run = try #require(answer["lines"]?.elements.first?["runs"]?.elements.last)
    #expect(run.keys == ["font", "size", "variations", "glyphs"])
    let glyph = try #require(run["glyphs"]?.elements.first)
    #expect(glyph.keys == ["id", "x", "y", "advance", "cluster"])
    #expect([glyph["x"], glyph["y"], glyph["cluster"]] == [.number(20), .number(40), .number(3)])
  }

  @Test func flagsAndKeysAgree() throws {
    let flags = """
      --text='Office 11' --features tnum,liga=0 --variations=opsz=20 --tracking -0.5 --weight BOLD \
      --italic --fallback 'Lato, Roboto' --width infinity --hit 30,5 --id a --reserves-space false
      """
    let request = """
      {"text": "Office 11", "features": {"tnum": 1, "liga": 0}, "variations": {"opsz": 20},
       "tracking": -0.5, "weight": 700, "italic": true, "fallback": ["Lato", "Roboto"],
       "hit": {"x": 30, "y": 5}, "id": "a"}
      """
    #expect(try answer(flags) == answer(to: request))
  }

  @Test func markdownBecomesSpans() throws {
    let spans = #"{"spans": [{"text": "a "}, {"text": "bold", "weight": "bold"}]}"#
    #expect(try answer("--markdown 'a **bold**'") == answer(to: spans))
  }

  @Test func textsMayLookLikeFlags() throws {
    let answers = try shell("typometer measure --json '-5 °C' - -- --width").answers
    #expect(answers.map(\.lineTexts) == [["-5 °C"], ["-"], ["--width"]])
  }

  @Test(arguments: ["a\nb", "a\nb\n", "\u{FEFF}a\r\nb\r\n"])
  func aFileLosesItsMarkAndOneLineEnd(text: String) throws {
    let whole = try shell("typometer measure --json --file -", input: text)
    #expect(try whole.answers.map(\.lineTexts) == [["a", "b"]])
    let each = try shell("typometer measure --json --file - --each-line", input: text + "\n\n")
    #expect(try each == shell("typometer measure --json a b"))
  }

  @Test(arguments: ["", "--text-case uppercase", "--minimum-scale-factor 0.5 --line-limit 1"])
  func eachLineIsAnsweredAsIfAlone(flags: String) throws {
    let texts = ["Ferry", "Pier 4", "The harbour office is closed", "שלום", "Tide", "船", "Gate"]
    let command = "typometer measure --json --width 90 --alignment center \(flags)"
    let alone = try texts.map { try shell("\(command) '\($0)'").output }
    let each = try shell("\(command) --file - --each-line", input: texts.joined(separator: "\n"))
    #expect(each.status == 0 && each.output == alone.joined())
  }

  @Test func eachLineNamesALineThatIsNotUTF8() throws {
    #expect(
      try shell(#"printf 'a\n\xe9\n' | typometer measure --each-line --file -"#)
        == .refusal("standard input: line 2 is not UTF-8 text"))
  }

  @Test func tablesStayAlignedAndHarmless() throws {
    let table = try shell(#"typometer measure --id 日本 $'a\e[2J' سلام"#).lines
    #expect(table[0].hasPrefix("id    size") && table[1].hasPrefix("日本    17"))
    #expect(table[1].hasSuffix(#"  a\u{1B}[2J"#))
    #expect(table[2].hasSuffix("  \u{2068}سلام\u{2069}"))
  }

  @Test func scaleAnswersAsMeasureDoesAtEachSize() throws {
    let answers = try shell("typometer scale Einstellungen --width 120 --json").answers
    #expect(answers.count == 12)
    for scaled in [answers[0], answers[11]] {
      var members = try scaled.asDictionary { $0 }
      let typeSize = try (members.removeValue(forKey: "typeSize") ?? .null).asString()
      #expect(
        try .object(members)
          == answer("Einstellungen --width 120 --style body --type-size \(typeSize)"))
    }
  }

  @Test func fontsListsAndDescribes() throws {
    #expect(
      try shell("typometer fonts --no-system-fonts --json").output == "{\"family\":\"Inter\"}\n")
    let font = try #require(shell("typometer fonts inter --json").answers.first)
    #expect(
      font.keys == [
        "family", "style", "postScriptName", "file", "index", "unitsPerEm", "ascent", "descent",
        "lineGap", "capHeight", "xHeight", "sources", "lineMetrics", "axes", "features", "styles",
        "instances", "faces",
      ])
    #expect([font["unitsPerEm"], font["descent"]] == [.number(2048), .number(494)])
    #expect(font["sources"]?["capHeight"] == .string("OS/2"))
    #expect(
      try font["axes"]?.elements.last
        == JSONValue(parsing: #"{"tag": "wght", "min": 100, "default": 400, "max": 900}"#))
  }
}
