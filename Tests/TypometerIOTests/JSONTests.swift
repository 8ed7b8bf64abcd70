import CommandHarness
import SeededRandom
import Testing
import TypometerIO
import TypometerSupport

private func written(_ value: some JSONWritable) -> String {
  var writer = JSONWriter()
  value.write(to: &writer)
  return writer.text
}

struct JSONTests {
  @Test func keepsEachType() throws {
    #expect(
      try JSONValue(parsing: #"{"a": [true, 1, 0, false, null, "1", 1.5]}"#)
        == .object([
          "a": .array([
            .boolean(true), .number(1), .number(0), .boolean(false), .null, .string("1"),
            .number(1.5),
          ])
        ]))
  }

  @Test(arguments: [
    ("{\"é\": 1,\r\n \"b\" 2}", #"line 2, column 6: expected a colon, not "2""#),
    ("{\"style\": title}", #"line 1, column 11: expected a value, not "title""#),
    ("{\"a\": 1 \"b\": 2}", "line 1, column 9: expected a comma or }, not a string"),
    ("{\"a\": 1} x", #"line 1, column 10: expected the end, not "x""#),
    ("{} \"x", "line 1, column 4: expected the end, not a string"),
    ("[\n1e999]", #"line 2, column 1: the number "1e999" is too large"#),
    (#"["\ud800"]"#, #"line 1, column 2: a \u escape in this string is half of a surrogate pair"#),
    (
      #"{"\udc00": 1}"#,
      #"line 1, column 2: a \u escape in this string is half of a surrogate pair"#
    ),
    ("[\"a\nb\"]", #"line 1, column 4: the line ends inside a string; close it, or write \n"#),
    ("{\"a\": 1", "line 1, column 8: it ends too soon"),
    (#"{"\q": 1}"#, #"line 1, column 3: invalid escape sequence; a backslash is written \\"#),
    ("[1, // one\n2]", #"line 1, column 5: unexpected "/"; JSON has no comments"#),
    ("{“a”: 1}", "line 1, column 2: “ is a curly quote; use \""),
    ("{\n<<<<<<< HEAD", #"line 2, column 1: "<<<<<<<" marks a merge conflict; resolve it"#),
    ("[1，2]", #"line 1, column 3: expected a comma or ], not "，" (U+FF0C)"#),
    ("[1,,]", #"line 1, column 4: expected a value, not ",""#),
    ("", "line 1, column 1: it ends too soon"),
  ])
  func syntaxErrorsSayWhere(text: String, message: String) {
    #expect(refusal { try JSONValue(parsing: text) } == "invalid JSON at \(message)")
  }

  @Test func aCommaMayComeBeforeAClosingBracket() throws {
    #expect(try written(JSONValue(parsing: #"{"a": [1, ",]", ], }"#)) == #"{"a":[1,",]"]}"#)
  }

  @Test(arguments: [0, 20]) func ofARepeatedKeyTheFirstIsKeptWithAWarning(others: Int) throws {
    var warnings: [String] = []
    let padding = (0..<others).map { "\"k\($0)\": 0, " }.joined()
    let value = try JSONValue(parsing: "{\(padding)\"a\": 1,\n\"a\": 2}") {
      warnings.append("\($0)")
    }
    #expect(value["a"] == .number(1))
    #expect(warnings == [#"the key "a" is repeated on line 2; the first is used"#])
  }

  @Test func keysKeepTheirLinesAndTheirNormalization() throws {
    let entries = try JSONValue(parsing: "{\r\n\"é\": 1,\r\"e\u{301}\": 2}").asEntries { $0 }
    #expect(entries.map(\.value) == [.number(2), .number(1)])
    #expect(entries.map(\.line) == [3, 2])
  }

  @Test func deepNestingIsAnErrorOnWorkersToo() throws {
    let texts = [512, 100_000].map {
      String(repeating: "[", count: $0) + String(repeating: "]", count: $0)
    }
    let errors = try Workers(count: 2) {}.map(texts) { text, _ in
      refusal { try JSONValue(parsing: text) }
    }
    #expect(
      errors == [nil, "invalid JSON at line 1, column 513: nested past the limit of 512 levels"])
  }

  @Test func numbersReadBackExactly() throws {
    var random = SeededRandom(seed: 1)
    for _ in 0..<2000 {
      let value = random.double(-1...1) * random.pick([1e-9, 1e-3, 1, 300, 1e9, 1e17, 1e30])
      #expect(try JSONValue(parsing: written(value)).asNumber() == value)
    }
  }

  @Test func thousandthsAreSpelledAsSwiftSpellsThem() {
    var random = SeededRandom(seed: 3)
    for _ in 0..<2000 {
      let value = Double(random.int(0...random.pick([20, 2000, 1 << 20, 1 << 46]))) / 1000
      #expect(written(value) == Int(exactly: value)?.description ?? value.description)
    }
  }

  @Test func aRepeatIsCopiedOnlyFromTheSameChunk() {
    let (pool, source) = (JSONWriterPool(), JSONWriterPool())
    let chunks = [[1, 2], [30, 40]].map { numbers in
      pool.bytes { writer in
        for number in numbers {
          writer.line { $0.write(sameFor: source, slot: 0) { $0.write(number) } }
        }
      }
    }
    #expect(chunks.map { String(decoding: $0, as: UTF8.self) } == ["1\n1\n", "30\n30\n"])
  }

  @Test(arguments: ["9007199254740993", "-9007199254740993", "123456789012345678901234567890"])
  func longIntegersKeepTheirDigits(digits: String) throws {
    #expect(try written(JSONValue(parsing: digits)) == digits)
  }

  @Test func infinityIsAStringBothWays() throws {
    #expect(written([Double.infinity, -.infinity, 2, -0.0]) == #"["infinity","-infinity",2,0]"#)
    #expect(try JSONValue.string("Infinity").asNumber() == .infinity)
  }

  @Test func escapesWhatCouldSteerATerminalOrEndALine() {
    #expect(
      written("\"\\\n\u{1B}\u{7F}\u{85}\u{2028}\u{2029}é—日")
        == #""\"\\\n\u001b\u007f\u0085\u2028\u2029é—日""#)
  }

  @Test func stringsReadBackByteForByte() throws {
    var random = SeededRandom(seed: 2)
    let scalars: [Unicode.Scalar] = [
      "\0", "\r", "\"", "\\", "a", "\u{9F}", "\u{A0}", "\u{301}", "\u{2028}", "\u{FEFF}", "😀",
    ]
    for _ in 0..<500 {
      let text = (0..<random.int(0...6)).map { _ in String(random.pick(scalars)) }.joined()
      #expect(try Array(JSONValue(parsing: written(text)).asString().utf8) == Array(text.utf8))
    }
  }

  @Test func aLineThatFailsLeavesNothingBehind() {
    var writer = JSONWriter()
    writer.line { $0.write(1) }
    try? writer.line { try $0.object { $0.field("a", try JSONValue.null.asNumber()) } }
    writer.line { $0.write(2) }
    #expect(writer.text == "1\n2\n")
  }

  @Test func onlyVersionOneIsRead() throws {
    #expect(refusal { try JSONValue(parsing: "{}").checkVersion() } == nil)
    #expect(refusal { try JSONValue(parsing: #"{"version": 1}"#).checkVersion() } == nil)
    #expect(
      refusal { try JSONValue(parsing: #"{"version": 2}"#).checkVersion() }
        == "version: must be 1, not 2; a newer Typometer may read it")
  }
}
