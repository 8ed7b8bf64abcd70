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
