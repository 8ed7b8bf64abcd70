import Foundation
import Testing
import Typometer

@testable import TypometerAudit
@testable import TypometerCatalogs

@Suite struct FormatFindingTests {
  @Test(
    arguments: [
      ("%@ of %lld", "%2$d %1$@ %1$@", nil),
      ("%d%%", "%d% fertig", #"a stray % swallows text in "% f"; write %% for a percent sign"#),
      ("%d%%", "%d% готово", #"a stray % swallows text in "% г"; write %% for a percent sign"#),
      ("50% off", "50% de rebaja", nil), ("%.*f", "%2$.*1$f", nil),
      ("%.*f", "%.2f", "reads argument 1 as %f, but the source has *; leaves out argument 2 (%f)"),
      ("%(count)lld in %2$(port)@", "%lld à %@", nil), ("5% (net)", "5%(netto) x", nil),
      ("%@ of %@", "%@", "leaves out argument 2 (%@)"), ("%@", "% @", nil),
      ("%d", "%@", "reads argument 1 as %@, but the source has %d"),
      ("100% free", "100%ig gratis, 100%-osan", nil), ("50%off", "Halber Preis", nil),
      ("[Help](https://a.org/user%20guide)", "[Hilfe](https://a.org/%e2%9a%93)", nil),
      ("%@: 100%", "%@: 100%ig", "reads argument 2 as %d, but the source has none"),
      ("Done", "1%d", "reads argument 1 as %d, but the source has none"),
      ("Done", "%.1f", "reads argument 1 as %f, but the source has none"),
    ] as [(String, String, String?)])
  func argumentsMustMatchTheSources(source: String, translation: String, fault: String?) throws {
    let report = try Project(strings: ["k": ["en": source, "de": translation]]).audit(
      #"{"width": 9999}"#)
    #expect(report.findings.map(\.message) == [fault].compactMap { $0 })
  }

  @Test func aPluralFormMayLeaveOutItsOwnNumberAndNothingElse() throws {
    func plural(_ forms: [String: String]) -> String {
      let units = forms.map { #""\#($0)": {"stringUnit": {"value": "\#($1)"}}"# }
      return #"{"variations": {"plural": {\#(units.joined(separator: ","))}}}"#
    }
    let catalog = """
      {"sourceLanguage": "en", "strings": {"k": {"localizations": {
        "en": \(plural(["one": "A boat at %2$@", "other": "%lld boats at %@"])),
        "de": \(plural(["one": "Ein Boot in %2$@", "other": "Boote in %2$@"])),
        "fr": \(plural(["one": "Un bateau", "other": "%lld bateaux à %@"])),
        "pl": \(plural(["one": "Łódź w %@", "few": "%lld łodzie w %@", "other": "%lld łodzi w %@"])),
        "tr": {"stringUnit": {"value": "%2$@ tekneleri"}}}}}}
      """
    let findings = try Project(["a.xcstrings": catalog]).audit(#"{"width": 9999}"#).findings
    #expect(
      findings.map { "\($0.subject.language) \($0.variantDescription)" } == [
        "fr plural: one", "pl plural: one", "tr ",
      ])
  }

  @Test func nothingIsComparedWithASourceThatCouldNotBeRead() throws {
    let project = try Project(["en.lproj/a.strings": "k = ", "de.lproj/a.strings": #"k = "%@";"#])
    let report = try project.audit(#"{"width": 9999}"#)
    #expect(report.errors.count == 1 && report.findings.isEmpty && report.counts.checked == 1)
  }

  @Test func aKeyThatStandsInForTheSourceTellsOnlyTheArgumentsThatItNames() throws {
    let project = try Project(["de.lproj/a.strings": #"k = "%@"; "%d k" = "%@";"#])
    #expect(try project.audit(#"{"width": 9999}"#).outline == ["%d k de badFormat"])
  }

  @Test(arguments: [
    ("Main", "a1B-c2-D3e.text"), ("Window", "1234.headerCell.title"),
    ("InfoPlist", "CFBundleDisplayName"),
  ])
  func aKeyThatIsNotTextIsNoSource(table: String, key: String) throws {
    let project = try Project(["de.lproj/\(table).strings": #""\#(key)" = "Abgeschlossen";"#])
    let report = try project.audit(#"{"width": 100, "lineLimit": 1}"#) { $0.onlyRegressions = true }
    #expect(report.outline == ["\(key) de truncated small"])
    #expect(report.findings.map(\.sourceFrom) == [nil])
    #expect(report.counts == .init(checked: 1, skipped: 1))
  }
}
