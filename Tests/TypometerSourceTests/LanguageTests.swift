import Testing
import Typometer

/// Each case is Swift, and what the compiler would make of it.
struct LanguageTests {
  @Test(arguments: [
    ("1 + 2 * 3", "", "7"),
    ("7 / 2", "", "3"),
    ("half", "let half: CGFloat = 1 / 2", "0.5"),
    ("max(1, 2.5, 2) - -1", "", "3.5"),
    ("0x10 + 1_000", "", "1016"),
    ("Int(2.9.rounded(.down)) % 2", "", "0"),
    (##""a\tb\u{21}" + #"\n"#"##, "", "a\tb!\\n"),
    ("[3, 1, 2].sorted().map { $0 * 2 }.reduce(0, +)", "", "12"),
    (
      "[\"a\", \"b\"].enumerated().map { i, s in \"\\(i)\\(s)\" }.joined(separator: \"-\")", "",
      "0a-1b"
    ),
    ("(1...4).filter { $0.isMultiple(of: 2) }.count", "", "2"),
    ("[\"a\": 1][\"b\"] ?? 5", "", "5"),
    ("String(format: \"%.1f%% of %@\", 2.25, \"x\")", "", "2.2% of x"),
    ("factorial(5)", "func factorial(_ n: Int) -> Int { n < 2 ? 1 : n * factorial(n - 1) }", "120"),
    (
      "sum(1, 2, 3)",
      "func sum(_ all: Int...) -> Int { var t = 0; for n in all where n > 1 { t += n }; return t }",
      "5"
    ),
    (
      "f(1) + f(\"a\") + f(x: 1)",
      "func f(_ n: Int) -> String { \"i\" }\nfunc f(_ s: String) -> String { \"s\" }\nfunc f(x: Int, y: Int = 2) -> String { \"\\(y)\" }",
      "is2"
    ),
    (
      "Tide.low.rawValue + Tide.allCases.count",
      "enum Tide: Int, CaseIterable { case high = 4, low }", "7"
    ),
    (
      "Tide(rawValue: \"ebb\")?.name ?? \"none\"",
      "enum Tide: String { case ebb, flood; var name: String { rawValue.uppercased() } }", "EBB"
    ),
    (
      "area(.box(w: 2, 3))",
      "enum S { case dot, box(w: Int, Int) }\nfunc area(_ s: S) -> Int { switch s { case .dot: 0\ncase let .box(w, h) where w > 5: h\ncase .box(let w, let h): w * h } }",
      "6"
    ),
    (
      "{ var a = P(); let b = a; a.move(); return a.x * 10 + b.x }()",
      "struct P { var x = 1; mutating func move() { x += 1 } }", "21"
    ),
    ("{ let a = C(); let b = a; a.x = 5; return b.x }()", "final class C { var x = 1 }", "5"),
    (
      "B().name",
      "class A { var base = 1; init() { base = 2 } }\nclass B: A { override init() { super.init() }\nvar name: Int { base } }",
      "2"
    ),
    (
      "Boat().label",
      "protocol Named { var name: String { get } }\nextension Named { var label: String { name + \"!\" } }\nstruct Boat: Named { let name = \"Ada\" }",
      "Ada!"
    ),
    ("{ var n = 1; twice(&n); return n }()", "func twice(_ n: inout Int) { n *= 2 }", "2"),
    (
      "first([]) + first([4])",
      "func first(_ a: [Int]) -> Int { guard let n = a.first else { return -1 }; return n }", "3"
    ),
    (
      "Size(8)[keyPath: \\.side]",
      "struct Size { let side: Int }\nextension Size { init(_ n: Int) { self.init(side: n / 2) } }",
      "4"
    ),
    (
      "list { 1; if false { 2 }; [3, 4] }.count",
      "func list(@ArrayBuilder _ make: () -> [Int]) -> [Int] { make() }", "3"
    ),
    (
      "platform",
      "#if os(macOS)\nlet platform = 1\n#elseif os(iOS) && !targetEnvironment(simulator)\nlet platform = 2\n#endif",
      "2"
    ),
    ("{ if #available(iOS 26, *) { 1 } else { 2 } }()", "", "1"),
    ("{ var n = 0; while n < 3 { n += 1 }; repeat { n += 10 } while n < 0; return n }()", "", "13"),
  ])
  func expressions(code: String, declarations: String, value: String) throws {
    let reading = try read(body: "let value = \(code); Text(verbatim: \"\\(value)\")", declarations)
    #expect(reading.strings == [value])
    #expect(reading.diagnostics.isEmpty)
  }

  @Test func theNearerOfTwoDeclarationsWins() throws {
    let reading = try read(
      [
        "Phone/A.swift":
          "struct Screen: View { var body: some View { Text(verbatim: Words.name + own) } }\nprivate let own = \"!\"",
        "Pad/Words.swift": "enum Words { static let name = \"far\" }\nprivate let own = \"?\"",
        "Phone/Words.swift": "enum Words { static let name = \"near\" }",
      ])
    #expect(reading.strings == ["near!"])
  }

  @Test func aFileAsWindowsSavesItReadsTheSame() throws {
    let source = "struct A: View {\n var body: some View {\n Text(\"\"\"\n a\n b\n \"\"\")\n }\n}\n"
    let reading = try read(["A.swift": "\u{FEFF}" + source.replacing("\n", with: "\r\n")])
    #expect(reading.strings == ["a\nb"])
    #expect(reading.texts[0].source?.line == 3)
  }
}
