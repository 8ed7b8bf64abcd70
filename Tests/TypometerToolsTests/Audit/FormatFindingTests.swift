import Foundation
import Testing
import Typometer

@testable import TypometerTools

@Suite struct FormatFindingTests {
  @Test(
    arguments: [
      ("%@ of %lld", "%2$d %1$@ %1$@", nil), ("%d%%", "%d% fertig", nil),
      ("%(count)lld in %2$(port)@", "%lld à %@", nil), ("5% (net)", "5%(netto) x", nil),
      ("%@ of %@", "%@", "leaves out argument 2 (%@)"), ("%@", "% @", "leaves out argument 1 (%@)"),
      ("%d", "%@", "reads argument 1 as %@, but the source has %d"),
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
    #expect(report.errors.count == 1 && report.findings.isEmpty && report.counts.checked == 2)
  }
}
