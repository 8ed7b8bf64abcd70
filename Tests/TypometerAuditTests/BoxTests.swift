import Foundation
import Testing
import Typometer

@testable import TypometerAudit
@testable import TypometerCatalogs

@Suite struct BoxTests {
  @Test func flagsBeatDefaultsAndTheLastEntryBeatsBoth() throws {
    let project = try Project(
      strings: ["a": ["en": "%@"], "ab": ["en": "%@ %d"], "c?": ["en": "%@"], "log": ["en": "%@"]],
      configuration: """
        {"defaults": {"width": 10, "lineLimit": 1}, "arguments": {"string": "Kim", "integer": 7},
         "boxes": [{"keys": ["a*"], "width": 30}, {"keys": ["l?g"], "ignore": true},
                   {"keys": ["ab"], "width": 40, "arguments": {"string": "Lee"}}]}
        """)
    let report = try project.audit(#"{"width": 20}"#)
    #expect(report.findings.map(\.fitFailure?.width) == [30, 40, 20])
    #expect(report.findings.map(\.subject.text) == ["Kim", "Lee 7", "Kim"])
    #expect(report.counts == .init(checked: 3, skipped: 1))
  }

  @Test func chosenTypeSizesBeatADefaultSizeButNotAnEntrys() throws {
    let project = try Project(
      strings: ["a": ["en": "Settings"], "b": ["en": "Settings"]],
      configuration: """
        {"defaults": {"width": 9, "lineLimit": 1, "typeSize": "large"},
         "boxes": [{"keys": ["b"], "typeSize": "small"}]}
        """)
    #expect(try project.audit().outline == ["a en truncated large", "b en truncated small"])
    #expect(
      try project.audit { $0.typeSizes = [.xxLarge] }.outline
        == ["a en truncated xxLarge", "b en truncated small"])
  }

  @Test func aGlobThatDecidesNoBoxIsWarnedOf() throws {
    let project = try Project(
      strings: ["Tab": ["en": "Go"], "Ж1": ["en": "Go"]],
      configuration: """
        {"defaults": {"width": 999},
         "boxes": [{"keys": ["Tab"]}, {"keys": ["?1", "Tap"]}, {"keys": ["T*"]}]}
        """)
    #expect(
      try project.audit().warnings.map(project.relative) == [
        #"typometer.json: boxes[0].keys: "Tab" has no effect, as later entries take all its keys"#,
        #"typometer.json: boxes[1].keys: "Tap" matches no key; did you mean "Tab"?"#,
      ])
  }

  @Test func everyStringIsCountedOnce() throws {
    let project = try Project([
      "typometer.json": #"{"boxes": [{"keys": ["a", "stale"], "width": 999}]}"#,
      "a.xcstrings": """
      {"sourceLanguage": "en", "strings": {
        "a": {"localizations": {"de": {"stringUnit": {"value": ""}}}},
        "b": {"localizations": {"en": {"stringUnit": {"value": "b"}}, "fr": {"stringUnit": {"value": "%@"}}}},
        "name": {"shouldTranslate": false}, "stale": {"extractionState": "stale"}}}
      """,
    ])
    let report = try project.audit()
    #expect(report.counts == .init(checked: 1, skipped: 7, untranslated: 2, unboxed: 2))
    #expect(report.outline == ["b fr badFormat"])
    #expect(try project.audit { $0.includesStale = true }.counts.checked == 2)
    #expect(try project.audit { $0.keys = ["b"] }.errors == [Audit.noBox])
    #expect(try project.audit { $0.languages = ["DE"] }.languages == ["de", "en"])
  }

  @Test(arguments: [
    (#"{"version": 2, "new": 1}"#, "typometer.json: version: must be 1, not 2"),
    (#"{"default": {}}"#, #"typometer.json: unknown key "default"; did you mean "defaults"?"#),
    (#"{"defaults": {"lineLimit": 1}}"#, "no box"),
    (#"{"defaults": {"width": 9, "font": "Intr"}}"#, "typometer.json: defaults.font: unknown font"),
    (#"{"boxes": [{"keys": ["*"], "width": -1}]}"#, "typometer.json: boxes[0].width: must be"),
    (
      #"{"boxes": [{"keys": ["*"], "node": "a"}]}"#,
      #"typometer.json: boxes[0]: needs the key "scene""#
    ),
    (
      #"{"boxes": [{"keys": ["Tab.Setings"], "width": 9}]}"#,
      #"typometer.json: boxes[0].keys: "Tab.Setings" matches no key; did you mean "Tab.Settings"?"#
    ),
    (#"{"arguments": {"integer": 1e99}}"#, "typometer.json: arguments.integer: must be"),
  ])
  func aWrongConfigurationIsNamed(configuration: String, start: String) throws {
    let project = try Project(
      strings: ["Tab.Settings": ["en": "Settings"]], configuration: configuration)
    #expect(project.failure { try project.audit() }?.hasPrefix(start) == true)
  }
}
