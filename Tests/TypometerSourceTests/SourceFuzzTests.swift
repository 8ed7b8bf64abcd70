import CommandHarness
import Foundation
import SeededRandom
import Testing

/// Runs the command, so that a crash or a hang is a status and not the end of the tests.
struct SourceFuzzTests {
  private func layOut(_ body: String, _ declarations: String = "") throws -> Outcome {
    try Folder(["A.swift": "struct A: View { var body: some View {\n\(body)\n} }\n\(declarations)"])
      .typometer(["layout", "A.swift", "--view", "A", "--width", "300"])
  }

  @Test(arguments: [
    ("A()", "", "A within itself"),
    ("VStack { B(); B() }", "struct B: View { var body: some View { A(); A() } }", "within itself"),
    (
      "Color.red.frame(width: f(1))", "func f(_ n: CGFloat) -> CGFloat { f(n + 1) + f(n + 2) }",
      "could not work out"
    ),
    (
      "Color.red.frame(width: f())",
      "func f() -> CGFloat { while true { while true {} }; return 1 }", "past the limit"
    ),
    ("Color.red.frame(width: a)", "let a: CGFloat = b\nlet b: CGFloat = a", "could not work out"),
    (
      "Text(f())", "func f() -> String { var s = \"ab\"; for _ in 0..<99 { s += s }; return s }",
      "Alexandra"
    ),
    (
      "f()",
      "func f() -> some View { var a: [Any] = []; for _ in 0..<9999 { a = [a, a] }; return a }",
      "past the limit"
    ),
    (
      "Text(P().name)", "typealias P = Q\ntypealias Q = P\nclass C: D {}\nclass D: C {}",
      "Alexandra"
    ),
    ("ForEach(0..<Int.max) { _ in Spacer() }", "", "spacer"),
    ("Text(\"a\").frame(width: 1 / 0, height: -1e300).lineLimit(.min)", "", "text"),
  ])
  func codeWithNoEndIsCutShort(body: String, declarations: String, says: String) throws {
    let outcome = try layOut(body, declarations)
    #expect(outcome.status == 0)
    #expect((outcome.output + outcome.errors).contains(says))
  }

  @Test(
    arguments: [
      ("VStack {", "}"), ("(", ")"), ("[", "]"), ("", ".padding()"), ("if true {", "}"),
      ("", " + Text(\"a\")"), ("true ? Spacer() : ", ""),
    ], [150, 5000])
  func deepNestingIsLaidOutOrRefused(marks: (String, String), depth: Int) throws {
    let outcome = try layOut(
      String(repeating: marks.0, count: depth) + "Text(\"a\")"
        + String(repeating: marks.1, count: depth))
    #expect(
      outcome.status == 0 || outcome.status == 2 && outcome.errors.contains("A.swift"),
      "\(outcome.errors.prefix(300))")
  }

  /// `scripts/fuzz` runs more rounds.
  @Test func damagedSourceIsAnsweredLineForLine() throws {
    let environment = ProcessInfo.processInfo.environment
    let first = environment["TYPOMETER_FUZZ_SEED"].flatMap { Int($0) } ?? 0
    for seed in first..<first + (environment["TYPOMETER_FUZZ_ROUNDS"].flatMap { Int($0) } ?? 1) {
      var random = SeededRandom(seed: seed)
      let examples = try ["Services", "Between", "Badges"].map {
        try String(
          contentsOfFile: "\(Folder.repository)/Examples/Alignment/\($0).swift", encoding: .utf8)
          + "typealias Root = \($0)\nstruct Screen: View { var body: some View { Root() } }"
      }
      let requests = try (0..<150).map { index in
        let source =
          index % 2 == 0
          ? random.pick(examples) : RandomView.make(seed: random.int(0...99_999)).source
        let request = ["swift": Self.damaging(source, with: &random), "view": "Screen"]
        return String(decoding: try JSONEncoder().encode(request), as: UTF8.self)
      }
      let outcome = try Folder().typometer(
        ["layout", "--batch", "-", "--width", "200"], input: requests.joined(separator: "\n"))
      #expect(
        outcome.status <= 1 && outcome.lines.count == requests.count,
        "seed \(seed): \(outcome.errors.prefix(300))")
      // Damage that never parsed would not reach the interpreter.
      #expect(outcome.lines.count { $0.contains("\"frames\"") } > requests.count / 3)
    }
  }

  /// Swaps names and numbers for others, which mostly still parses, and now and then cuts a mark.
  private static func damaging(_ source: String, with random: inout SeededRandom) -> String {
    var tokens = source.matches(of: /[A-Za-z_$]\w*|\d+(?:\.\d+)?|\s+|./).map { String($0.output) }
    let names = tokens.indices.filter {
      tokens[$0].first?.isLetter == true && tokens[$0].count > 4
        && !["struct", "static", "extension", "private", "return"].contains(tokens[$0])
    }
    let numbers = tokens.indices.filter { tokens[$0].first?.isNumber == true }
    for _ in 0..<random.int(1...4) {
      switch random.int(0...9) {
      case 0:
        tokens[random.int(0...tokens.count - 1)] = random.pick(["", "{", ")", "\"", "#if", "\u{0}"])
      case 1...4 where !numbers.isEmpty:
        tokens[random.pick(numbers)] = random.pick([
          "1e308", "(-1)", "(0 / 0)", "nil", "Int.max", "Double.nan", "[]", "\"a\"", "self",
          "9223372036854775807",
        ])
      default: tokens[random.pick(names)] = tokens[random.pick(names)]
      }
    }
    return tokens.joined()
  }
}
