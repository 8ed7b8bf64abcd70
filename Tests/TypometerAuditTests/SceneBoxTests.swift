import Foundation
import Testing
import Typometer

@testable import TypometerAudit
@testable import TypometerCatalogs

@Suite struct SceneBoxTests {
  /// A label beside a block that leaves it 120 of the row's 200 points.
  private static let row = """
    {"proposal": {"width": 200}, "root": {"type": "hstack", "spacing": 0, "children": [
      {"type": "box", "width": 80, "height": 10},
      {"type": "text", "id": "action", "text": "Go", "lineLimit": 1}]}}
    """

  private func project(scene: String = row, entry: String = #""node": "action""#) throws -> Project
  {
    let project = try Project(
      strings: ["k": ["en": "Settings", "de": "Einstellungen"]],
      configuration: #"{"boxes": [{"keys": ["k"], "scene": "row.json", \#(entry)}]}"#)
    try project.write(Data(scene.utf8), to: "row.json")
    return project
  }

  @Test func aLabelIsJudgedByWhatItsRowLeavesIt() throws {
    let alone = try Project(strings: ["k": ["en": "Settings", "de": "Einstellungen"]])
      .audit(#"{"width": 120, "lineLimit": 1}"#)
    #expect(alone.findings.count == 2)
    #expect(try project().audit().findings.map(\.message) == alone.findings.map(\.message))
  }

  @Test func theEntrysWidthBeatsTheScenesAndTheDefaultDoesNot() throws {
    #expect(try project().audit(#"{"width": 100}"#).findings.first?.fitFailure?.width == 120)
    let narrow = try project(entry: #""node": "action", "width": 100"#)
    #expect(try narrow.audit().findings.first?.fitFailure?.width == 20)
  }

  @Test func aTextThatGivesWayToAnotherViewHasNoFinding() throws {
    let scene = """
      {"proposal": {"width": 120}, "root": {"type": "viewThatFits", "children": [
        {"type": "text", "id": "action", "text": "Go", "lineLimit": 1}, {"type": "circle"}]}}
      """
    let report = try project(scene: scene).audit()
    #expect(report.findings.isEmpty && report.counts.checked == 2)
  }

  @Test func theSceneMustOfferTheTextAWidth() throws {
    func scene(modifiers: String) -> String {
      #"{"root": {"type": "text", "id": "action", "text": "Go", "modifiers": [\#(modifiers)]}}"#
    }
    let free = try project(scene: scene(modifiers: ""))
    #expect(
      free.failure { try free.audit() }?
        .hasPrefix(#"typometer.json: boxes[0]: the scene offers "action" no width"#) == true)
    let framed = try project(scene: scene(modifiers: #"{"frame": {"width": 50}}"#))
    #expect(try framed.audit().findings.first?.fitFailure?.width == 50)
  }

  /// Either German label fits beside the other's English, but not beside its German.
  private func pair(_ first: String, _ second: String, boxes: String) throws -> Project {
    let project = try Project(
      strings: ["Save": ["de": "Sicherstellen"], "Undo": ["de": "Widerrufen"]],
      configuration: #"{"defaults": {"typeSize": "large", "lineLimit": 1}, "boxes": [\#(boxes)]}"#)
    let scene = """
      {"proposal": {"width": 150}, "root": {"type": "hstack", "children": [
        {"type": "text", \(first)}, {"type": "text", \(second)}]}}
      """
    try project.write(Data(scene.utf8), to: "row.json")
    return project
  }

  @Test func stringsThatShareASceneAreTranslatedTogether() throws {
    let (a, b) = (#""id": "a", "text": "Save""#, #""id": "b", "text": "Undo""#)
    let save = #"{"keys": ["Save"], "scene": "row.json", "node": "a"}"#
    let undo = #"{"keys": ["Undo"], "scene": "./row.json", "node": "b"}"#
    #expect(try pair(a, b, boxes: save).audit().outline == [])
    for project in [
      try pair(a, b, boxes: "\(save), \(undo)"), try pair(a, #""key": "Undo""#, boxes: save),
      try pair(#""key": "Save""#, #""key": "Undo""#, boxes: #"{"scene": "row.json"}"#),
    ] {
      #expect(
        try project.audit().outline == ["Save de truncated large", "Undo de truncated large"])
    }
  }

  @Test func aSceneWithoutANodeNeedsAKeyOfTheCatalogs() throws {
    let project = try pair(#""key": "Sav""#, #""text": "Undo""#, boxes: #"{"scene": "row.json"}"#)
    #expect(project.failure { try project.audit() }?.contains("has no text with a key") == true)
    let other = try pair(
      #""key": "Save""#, #""text": "Undo""#, boxes: #"{"keys": ["Undo"], "scene": "row.json"}"#)
    #expect(other.failure { try other.audit() }?.contains("matches no key of the scene") == true)
  }

  @Test func anOverflowIsReportedButIsNoFailure() throws {
    let project = try project(
      scene: Self.row.replacing(#""lineLimit": 1"#, with: #""modifiers": [{"fixedSize": {}}]"#))
    let findings = try project.audit().findings
    #expect(findings.map(\.kind) == [.overflow, .overflow])
    #expect(findings.allSatisfy { !$0.isFailure && !$0.isUncertain })
  }

  @Test func theNodeMustBeAText() throws {
    let project = try project(entry: #""node": "acton""#)
    #expect(
      project.failure { try project.audit() }
        == #"typometer.json: boxes[0].node: unknown text id "acton"; did you mean "action"?"#)
  }
}
