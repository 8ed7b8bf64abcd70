import CommandHarness
import Testing

struct LayoutCommandTests {
  private let scene = #"{"proposal": {"width": 30}, "root": {"type": "rectangle"}}"#

  @Test func flagsOverrideASceneButOnlyGiveABatchItsDefaults() throws {
    let single = try shell("typometer layout - --width 50 --height 5 --json", input: scene)
    #expect(single.output.hasPrefix(#"{"width":50,"height":5,"#))
    let batch = try shell("typometer layout --batch - --width 50 --height 5", input: scene)
    #expect(batch.output.hasPrefix(#"{"width":30,"height":5,"#))
  }

  @Test func aBadSceneInABatchDoesNotStopTheRest() throws {
    let outcome = try shell("typometer layout --batch -", input: "{\"id\": 1}\n\(scene)\n")
    #expect(outcome.status == 1)
    #expect(outcome.lines.map { $0.prefix(16) } == [#"{"id":1,"error":"#, #"{"width":30,"hei"#])
  }

  @Test func anErrorNamesTheFileAndThePath() throws {
    let folder = try Folder(["a.json": #"{"root": {"type": "image", "width": -1, "height": 1}}"#])
    #expect(
      try folder.typometer(["layout", "a.json"])
        == .refusal("a.json: root.width: must be at least 0 and at most 1000000000, not -1"))
    #expect(
      try folder.typometer(["layout", "a.json", "--batch", "-"])
        == .refusal("give either a scene or --batch, not both"))
  }

  @Test func aFontsPathIsTakenFromTheScenesFolder() throws {
    let folder = try Folder([
      "scenes/a.json": "\u{FEFF}{\"root\":\r\n"
        + #"{"type": "text", "id": "t", "text": "a", "font": "own.ttf"}}"#
    ])
    let outcome = try folder.shell(
      "cp '\(Folder.repository)/Fonts/InterVariable.ttf' scenes/own.ttf && typometer layout scenes/a.json --json"
    )
    #expect(outcome.output.contains("scenes/own.ttf"), "\(outcome)")
  }

  @Test func theTreeKeepsUsersTextHarmlessAndShowsTheGuidesInUse() throws {
    let row = #"""
      {"root": {"type": "hstack", "alignment": "firstTextXHeight", "children": [
        {"type": "text", "id": "\u001b[2J", "text": "a\nb", "lineLimit": 1}, {"type": "circle"}]}}
      """#
    let lines = try shell("typometer layout -", input: row).lines
    #expect(lines.count == 4)
    #expect(lines[2].hasPrefix(#"  text #\u{1B}[2J "a\nb""#) && lines[2].hasSuffix("truncated"))
    #expect(lines[2].contains("firstTextXHeight") && !lines[2].contains("firstTextCapHeight"))
  }
}
