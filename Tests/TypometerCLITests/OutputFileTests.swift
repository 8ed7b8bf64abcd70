import CommandHarness
import Testing

struct OutputFileTests {
  @Test func aWriteThatRunsOutOfRoomKeepsTheOldFile() throws {
    let folder = try Folder(["a.svg": "old"])
    #expect(
      try folder.shell("ulimit -f 1; typometer measure Hello --svg a.svg")
        == .refusal("a.svg: cannot write: File too large"))
    #expect(try folder.names() == ["a.svg"])
    #expect(try folder.text(of: "a.svg") == "old")
  }

  @Test(arguments: [
    ("audit --width 9 --html *.xcstrings", "a.xcstrings"),
    ("audit . --width 9 --write-baseline a.xcstrings", "a.xcstrings"),
    ("audit . --write-baseline ./typometer.json", "./typometer.json"),
    ("audit . --write-baseline row.json", "row.json"),
    ("layout --svg *.json", "row.json"),
    ("measure --file labels --png labels", "labels"),
  ])
  func noInputIsOverwritten(arguments: String, victim: String) throws {
    let catalog = #"{"sourceLanguage": "en", "strings": {"k": {}}}"#
    let folder = try Folder([
      "a.xcstrings": catalog, "b.xcstrings": catalog, "labels": "Hello",
      "row.json": #"{"root": {"type": "text", "id": "n", "text": "Go"}}"#,
      "typometer.json":
        #"{"boxes": [{"keys": ["k"], "scene": "row.json", "node": "n", "width": 9}]}"#,
    ])
    let before = try folder.text(of: victim)
    let outcome = try folder.shell("typometer \(arguments)")
    #expect(outcome.status == 2 && outcome.errors.contains("will not overwrite \"\(victim)\""))
    #expect(try folder.text(of: victim) == before)
  }

  @Test(arguments: [
    "typometer measure Hello --svg /dev/stdout >copy",
    "typometer measure Hello --svg - | cat >copy",
    "mkfifo pipe; cat pipe >copy & typometer measure Hello --svg pipe; wait; test -p pipe",
  ])
  func streamsAreWrittenToAndNotReplaced(script: String) throws {
    let folder = try Folder()
    #expect(try folder.shell("typometer measure Hello --svg a.svg && {\n\(script)\n}").status == 0)
    #expect(try folder.text(of: "copy").hasPrefix(folder.text(of: "a.svg")))
  }
}
