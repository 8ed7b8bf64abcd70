import CommandHarness
import Testing
import TypometerIO

/// Runs each suite of `Cases` through the built command. `Cases/README.md` says where they are from.
@Suite(.serialized) struct RecordedCaseTests {
  /// Each suite, and the share of its cases that must be met.
  private static let suites: [(name: String, passMark: Double)] = [
    ("apple-text", 1),
    ("controls", 1),
    ("dynamic-type", 1),
    ("hard-text", 1),
    // A tie between equally flexible children can fall either way.
    ("layout-generated", 0.99),
    ("layout-grid", 1),
    ("layout-recorded", 1),
    ("layout-text", 1),
    ("reported-files", 1),
    ("reported-text", 1),
    ("source-audit", 1),
    ("swift-source", 1),
    // These widths are estimated.
    ("system-font-widths", 0.95),
  ]

  @Test(arguments: suites) func suiteMeetsItsPassMark(name: String, passMark: Double) throws {
    let cases = try InputFile(path: "\(RecordedCase.folder)/\(name).jsonl").readText()
      .split(separator: "\n").map { try RecordedCase(String($0)) }
    let misses = try RecordedCase.misses(in: cases)
    try #require(!cases.isEmpty)
    #expect(
      Double(cases.count - misses.count) >= Double(cases.count) * passMark,
      "\(misses.count) of \(cases.count) missed:\n\(misses.prefix(5).joined(separator: "\n"))")
  }

  @Test(arguments: [
    #""request": {"text": "a", "size": 10}, "expect": {"size": 10.02}"#,
    #""request": {"text": "a"}, "expect": {"lineTexts": ["a", "b"]}"#,
    #""request": {"text": "a"}, "expect": {"error": "font"}"#,
    #""request": {"text": "a", "size": -1}, "expect": {}"#,
    #""request": {"root": {"type": "circle"}}, "expect": {"frames": {"a": {}}}"#,
    #""files": {}, "run": ["audit"], "expect": {"status": 0}"#,
    #""files": {}, "run": ["--version"], "expect": {"status": 0, "findings": [{}]}"#,
  ])
  func aWrongExpectationIsAMiss(members: String) throws {
    #expect(try RecordedCase.misses(in: [RecordedCase(#"{"id": "x", \#(members)}"#)]).count == 1)
  }
}
