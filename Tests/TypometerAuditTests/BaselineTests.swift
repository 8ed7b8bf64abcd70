import Foundation
import Testing
import Typometer

@testable import TypometerAudit
@testable import TypometerCatalogs
@testable import TypometerIO

@Suite struct BaselineTests {
  private static let box = #"{"width": 120, "lineLimit": 1}"#

  /// Written by the first release. Every later one must read it.
  private static let version1 = """
    {"version": 1, "findings": [
      {"file":"App/a.xcstrings","key":"k","language":"de","variant":{},"kind":"truncated","from":"xxLarge"},
      {"file":"App/a.xcstrings","key":"k","language":"fr","variant":{},"kind":"badFormat","from":null}
    ]}

    """

  private func project(german: String = "Einstellungen", in folder: String = "App") throws
    -> Project
  {
    try Project([
      "\(folder)/a.xcstrings": Project.catalog(["k": ["en": "Ok", "de": german, "fr": "%d"]]),
      "baseline.json": Self.version1,
    ])
  }

  private func news(in project: Project) throws -> [String] {
    try Baseline(path: project.path("baseline.json")).subtracted(from: project.audit(Self.box))
      .outline
  }

  @Test func isWrittenSortedWithPathsFromItsOwnFolder() throws {
    let project = try project()
    try Baseline(recording: project.audit(Self.box), at: project.path("new.json")).write()
    #expect(try project.folder.text(of: "new.json") == Self.version1)
  }

  @Test func leavesOnlyWhatIsNewOrStartsSooner() throws {
    #expect(try news(in: project()).isEmpty)
    #expect(try news(in: project(german: "Optionen")).isEmpty)
    #expect(try news(in: project(german: "Grundeinstellungen")) == ["k de truncated xSmall"])
    #expect(try news(in: project(german: "%@")).contains("k de badFormat"))
  }

  @Test func anUncertainFindingDoesNotHideACertainOne() throws {
    let box = #"{"width": 100, "lineLimit": 1, "typeSize": "large"}"#
    let (before, after) = (try project(), try project(german: "Einstellungen und mehr"))
    let path = after.path("new.json")
    #expect(try before.audit(box).findings.first?.isUncertain == true)
    try Baseline(recording: before.audit(box), at: before.path("new.json")).write()
    try after.write(Data(before.folder.text(of: "new.json").utf8), to: "new.json")
    #expect(
      try Baseline(path: before.path("new.json")).subtracted(from: before.audit(box)).outline == [])
    #expect(
      try Baseline(path: path).subtracted(from: after.audit(box)).outline == [
        "k de truncated large"
      ])
  }

  @Test func followsACatalogThatMovesButNotOneThatIsCopied() throws {
    #expect(try news(in: project(in: "Moved")).isEmpty)
    let copied = try project()
    try copied.write(Data(copied.folder.text(of: "App/a.xcstrings").utf8), to: "Copy/a.xcstrings")
    #expect(try news(in: copied).count == 2)
  }

  @Test func aLaterVersionIsRefused() throws {
    let project = try Project(["baseline.json": #"{"version": 2}"#])
    let failure = project.failure { try Baseline(path: project.path("baseline.json")) }
    #expect(failure?.hasPrefix("baseline.json: version: must be 1, not 2") == true)
  }
}
