import CommandHarness
import Foundation
import Testing

struct PictureCommandTests {
  private let folder: Folder

  init() throws {
    folder = try Folder([
      "old.svg": "old",
      "square.json": #"{"root": {"type": "box", "width": 30, "height": 20}}"#,
      "endless.json": #"{"proposal": {"width": "infinity"}, "root": {"type": "rectangle"}}"#,
    ])
  }

  @Test(arguments: ["measure Hello", "measure Hello --json", "scale a", "layout square.json"])
  func drawingLeavesTheAnswerAsItWas(command: String) throws {
    let drawn = try folder.shell("typometer \(command) --svg a.svg --png a.png --grid 4 --zoom 0.5")
    #expect(drawn == (try folder.shell("typometer \(command)")))
    #expect(drawn.status == 0 && !drawn.output.isEmpty)
    #expect(try folder.text(of: "a.svg").hasSuffix("</svg>\n"))
    #expect(try folder.text(of: "a.png").dropFirst().hasPrefix("PNG"))
  }

  @Test(arguments: [
    ("", 2), ("--rules ios", 3), ("--scale 1", 2), ("--zoom 2", 4), ("--zoom 0.5", 1),
  ])
  func aPNGHasTheDisplaysPixelsButAtLeastTwoToThePoint(flags: String, density: UInt8) throws {
    _ = try folder.shell("typometer layout square.json --plain --png a.png \(flags)")
    let header = try Data(contentsOf: URL(filePath: folder.path + "/a.png"))[16..<24]
    #expect(Array(header) == [0, 0, 0, 30 * density, 0, 0, 0, 20 * density])
  }

  @Test(arguments: ["measure a", "scale a", "layout square.json"])
  func aPictureOnStandardOutputReplacesTheTable(command: String) throws {
    _ = try folder.shell("typometer \(command) --svg a.svg")
    #expect(try folder.shell("typometer \(command) --svg -").output == folder.text(of: "a.svg"))
  }

  @Test func argumentsLinesAndBatchesDrawAlike() throws {
    let expected = try folder.shell("typometer measure one two --svg -").output
    let lines = try folder.shell(
      "typometer measure --file - --each-line --json --svg a.svg", input: "one\r\n\r\ntwo")
    let batch = try folder.shell(
      "typometer measure --batch - --svg b.svg",
      input: "{\"text\": \"one\"}\n{}\n{\"text\": \"two\"}")
    #expect(lines.lines.count == 2 && batch.lines.count == 3 && batch.status == 1)
    #expect(try [folder.text(of: "a.svg"), folder.text(of: "b.svg")] == [expected, expected])
  }

  @Test(arguments: [
    ("measure a --grid 4", "--grid needs --svg, --png or --pdf"),
    ("measure a --svg a.svg --grid 0", "--grid: must be at least 1 and at most 1000000, not 0"),
    ("measure a --svg a.svg --zoom 0", "--zoom: must be at least 0.01 and at most 100, not 0"),
    (
      "measure a --svg a.svg --select 3,1",
      "--select: must be two UTF-8 offsets, the smaller first, such as 4,9"
    ),
    ("measure a --svg a --png a", "--svg and --png cannot name the same file"),
    ("measure a --svg - --pdf -", "--svg and --pdf cannot name the same file"),
    (
      "measure a --svg - --json",
      "a picture cannot share standard output with --json; name a file for it"
    ),
    ("layout --batch - --svg a.svg", "--svg cannot be used with --batch"),
    ("measure a --svg nowhere/a.svg", "nowhere/a.svg: cannot write: No such file or directory"),
    ("measure a --png /dev/full", "/dev/full: cannot write: No space left on device"),
    (
      "layout square.json --plain --scale 10 --zoom 50 --svg old.svg --png a.png",
      "the PNG would be 15000 by 10000 pixels, over the limit of 100000000 pixels in a picture; lower --zoom, or use --svg"
    ),
    (
      "layout endless.json --svg old.svg",
      "cannot draw infinity by 10 points, which is over the limit of 1000000 on a side of a picture"
    ),
    (
      "measure '' --line-height 1e9 --grid 1 --svg old.svg",
      "cannot draw 0 by 1000000000 points, which is over the limit of 1000000 on a side of a picture"
    ),
  ])
  func aRefusalWritesNothing(command: String, message: String) throws {
    let names = try folder.names()
    #expect(try folder.shell("typometer \(command)") == .refusal(message))
    #expect(try folder.names() == names && folder.text(of: "old.svg") == "old")
  }

  @Test func theManualsPicturesAreThoseThatItsScriptDraws() throws {
    #expect(try shell("TYPOMETER=typometer scripts/pictures '\(folder.path)/images'") == Outcome())
    let differences = try shell("diff --brief docs/images '\(folder.path)/images'")
    #expect(differences == Outcome(), "if the change is meant, run scripts/pictures")
  }
}
