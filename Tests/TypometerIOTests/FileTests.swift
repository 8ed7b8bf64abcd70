import CommandHarness
import Testing
import TypometerIO
import TypometerSupport

struct FileTests {
  let folder: Folder

  init() throws { folder = try Folder() }

  private func lines(of bytes: some Sequence<UInt8>) throws -> [String] {
    let reader = LineReader(
      try InputFile(path: folder.write(bytes, to: "lines")), byteLimit: 200_000)
    var lines: [LineReader.Line] = []
    while let more = try reader.nextLines() { lines += more }
    return lines.map { line in (try? "\(line.number) \(line.text())") ?? refusal(line.text) ?? "" }
  }

  @Test(arguments: ["a\n \t\nb\n", "a\r\n\r\nb", "a\r\rb\r", "\u{FEFF}a\n\u{FEFF}\nb\n\n"])
  func lineEndsAndMarksChangeNothing(text: String) throws {
    #expect(try lines(of: text.utf8) == ["1 a", "3 b"])
  }

  @Test func linesMayCrossBlocks() throws {
    // The first block ends between CR and LF, and the second inside a character.
    let (first, second) = (
      String(repeating: "a", count: 65535), String(repeating: "é", count: 99999)
    )
    #expect(try lines(of: "\(first)\r\n\(second)\nc".utf8) == ["1 \(first)", "2 \(second)", "3 c"])
  }

  @Test func aBadLineSpoilsOnlyItself() throws {
    #expect(try lines(of: [97, 10, 0xE9, 10, 98]) == ["1 a", "line 2 is not UTF-8 text", "3 b"])
    #expect(
      try lines(of: Array(repeating: 97, count: 300_000) + [10, 98])
        == ["line 1 is over the limit of 200000 bytes", "2 b"])
  }

  @Test func otherEncodingsAreRefusedByName() throws {
    #expect(
      refusal { try lines(of: [0xFF, 0xFE, 97, 0]) } == "\(folder.path)/lines: is not UTF-8 text")
    let path = try folder.write([0xE9], to: "latin1")
    #expect(refusal { try InputFile(path: path).readText() } == "\(path): is not UTF-8 text")
  }

  @Test func errorsInAJSONFileStartWithItsName() throws {
    let path = try folder.write("\u{FEFF}{\"a\": [1]}".utf8, to: "a.json")
    let message = refusal {
      try JSONValue.read(file: path) {
        try $0.asDictionary { try $0.asArray { try $0.asString() } }
      }
    }
    #expect(message == "\(path): a[0]: must be a string, not 1")
  }

  @Test func replacingAFileKeepsItsLinksAndPermissions() throws {
    _ = try folder.shell("echo old >real; chmod 640 real; ln -s real link; ln -s later dangling")
    try OutputFile.write("new".utf8, to: "\(folder.path)/link")
    try OutputFile.write("er".utf8, to: "\(folder.path)/dangling")
    #expect(
      try folder.shell("stat -c %a real; readlink link dangling; cat real later").lines
        == ["640", "real", "later", "newer"])
    #expect(try folder.names() == ["dangling", "later", "link", "real"])
  }

  @Test(arguments: [("missing/a", "No such file or directory"), (".", "Is a directory")])
  func anUnwritablePathLeavesNothing(name: String, cause: String) throws {
    let path = "\(folder.path)/\(name)"
    #expect(refusal { try OutputFile.write([1], to: path) } == "\(path): cannot write: \(cause)")
    #expect(try folder.names().isEmpty)
  }
}
