import Foundation
import Testing
import Typometer

@testable import TypometerTools

private let settings = ["Tab.Settings": ["en": "Settings", "de": "Einstellungen"]]

/// Measures as `typometer measure` would with the audit's defaults.
private func measure(_ text: String, at size: TypeSize, width: Double?, lineLimit: Int? = 1) throws
  -> TextMeasurement
{
  let setter = Typesetter(fonts: try Project.fonts.get())
  let options = TextOptions(rules: .ios, typeSize: size, lineLimit: lineLimit)
  return setter.measure(
    try setter.prepare(text, font: "system", style: .body, options: options), width: width)
}

@Suite struct FitFindingTests {
  @Test func aFindingStartsAtTheSmallestSizeThatShowsIt() throws {
    let report = try Project(strings: settings).audit(#"{"width": 120, "lineLimit": 1}"#)
    #expect(report.findings.map(\.subject.language) == ["en", "de"])
    for finding in report.findings {
      let misfit = try #require(finding.misfit)
      let measurements = try TypeSize.allCases.map {
        try measure(finding.subject.text, at: $0, width: 120)
      }
      let first = try #require(measurements.firstIndex { $0.isTruncated })
      #expect(misfit.from == TypeSize.allCases[first])
      #expect(misfit.shown == measurements[first].lines.map(\.text))
      #expect(
        misfit.neededWidth == (try measure(finding.subject.text, at: misfit.from, width: nil).width)
      )
      #expect(finding.sourceFrom == report.findings[0].misfit?.from)
    }
  }

  @Test func theNeededWidthIsTheLeastThatClearsAWrappedText() throws {
    let text = "Cast off all lines before the tide turns"
    let report = try Project(strings: ["k": ["en": text]]).audit(#"{"width": 150, "lineLimit": 2}"#)
    let misfit = try #require(report.findings.first?.misfit)
    let needed = try #require(misfit.neededWidth)
    #expect(try !measure(text, at: misfit.from, width: needed, lineLimit: 2).isTruncated)
    #expect(try measure(text, at: misfit.from, width: needed - 1 / 3, lineLimit: 2).isTruncated)
  }

  @Test func noWidthHelpsTooManyLines() throws {
    let report = try Project(strings: ["k": ["en": "a\nb"]]).audit(
      #"{"width": 300, "lineLimit": 1}"#)
    #expect(report.outline == ["k en truncated xSmall"])
    #expect(report.findings[0].misfit?.neededWidth == nil)
  }

  @Test func splitAndShrunkWordsAreKindsOfTheirOwn() throws {
    let project = try Project(strings: settings)
    let german = { (report: AuditReport) in report.findings.filter { $0.subject.language == "de" } }
    #expect(german(try project.audit(#"{"width": 120}"#)).map(\.kind) == [.brokenWord])
    let fitted = german(
      try project.audit(#"{"width": 120, "lineLimit": 1, "minimumScaleFactor": 0.5}"#))
    #expect(fitted.map(\.kind) == [.truncated, .shrunk])
    #expect(try #require(fitted[1].misfit).from < #require(fitted[0].misfit).from)
  }

  @Test func onlyRegressionsKeepsWhatBreaksBeforeItsSource() throws {
    let project = try Project(strings: [
      "k": ["en": "Settings", "de": "Einstellungen", "fr": "Settings", "it": "Opzioni"]
    ])
    let flags = #"{"width": 120, "lineLimit": 1}"#
    #expect(try project.audit(flags).findings.count == 4)
    #expect(
      try project.audit(flags) { $0.onlyRegressions = true }.findings.map(\.subject.language) == [
        "de"
      ])
  }

  @Test func aFindingIsUncertainOnlyIfTheMarginClearsEverySize() throws {
    let project = try Project(strings: ["k": ["en": "Settings"]])
    let width = try measure("Settings", at: .large, width: nil).width / 1.02
    func isUncertain(font: String = "system", margin: Double = 0.03, sizes: [TypeSize]) throws
      -> [Bool]
    {
      try project.audit(#"{"width": \#(width), "lineLimit": 1, "font": "\#(font)"}"#) {
        ($0.margin, $0.typeSizes) = (margin, sizes)
      }.findings.map(\.isUncertain)
    }
    #expect(try isUncertain(sizes: [.large]) == [true])
    #expect(try isUncertain(sizes: [.large, .xLarge]) == [false])
    #expect(try isUncertain(margin: 0.01, sizes: [.large]) == [false])
    #expect(try isUncertain(font: "Inter", margin: 0.5, sizes: [.large]) == [false])
  }

  @Test func aMissingGlyphNamesAPackageAndHidesTheFit() throws {
    let project = try Project(strings: ["k": ["en": "", "ja": "設定設定設定設定", "fr": "\u{100001}"]])
    let report = try project.audit(#"{"width": 20, "lineLimit": 1}"#)
    #expect(report.outline == ["k fr missingGlyph", "k ja missingGlyph"])
    #expect(report.findings[0].message.hasSuffix("--font-dir"))
    #expect(
      report.findings[1].message == "no font has 設 (U+8A2D), 定 (U+5B9A); install fonts-noto-cjk")
  }

  @Test func markdownIsReadInStringCatalogsAlone() throws {
    let project = try Project([
      "a.xcstrings": Project.catalog(["**aa**": [:]]), "b.strings": #"b = "**bb**";"#,
    ])
    let box = #""width": 1, "lineLimit": 1"#
    #expect(try project.audit("{\(box)}").findings.map(\.subject.text) == ["aa", "**bb**"])
    #expect(
      try project.audit(#"{\#(box), "markdown": true}"#).findings.map(\.subject.text) == [
        "aa", "bb",
      ])
  }
}

@Suite struct FormatFindingTests {
  @Test(
    arguments: [
      ("%@ of %lld", "%2$d %1$@ %1$@", nil), ("%d%%", "%d% fertig", nil),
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
    #expect(report.findings.map(\.misfit?.width) == [30, 40, 20])
    #expect(report.findings.map(\.subject.text) == ["Kim", "Lee 7", "Kim"])
    #expect(report.counts == .init(checked: 3, skipped: 1))
  }

  @Test func everyStringIsCountedOnce() throws {
    let project = try Project([
      "typometer.json": #"{"boxes": [{"keys": ["a", "stale"], "width": 999}]}"#,
      "a.xcstrings": """
      {"sourceLanguage": "en", "strings": {
        "a": {"localizations": {"de": {"stringUnit": {"value": ""}}}},
        "b": {"localizations": {"fr": {"stringUnit": {"value": "%@"}}}},
        "name": {"shouldTranslate": false}, "stale": {"extractionState": "stale"}}}
      """,
    ])
    let report = try project.audit()
    #expect(report.counts == .init(checked: 1, skipped: 7, untranslated: 2, unboxed: 2))
    #expect(report.outline == ["b fr badFormat"])
    #expect(try project.audit { $0.includesStale = true }.counts.checked == 2)
    #expect(try project.audit { $0.keys = ["b"] }.errors == [Boxes.noBox])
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
    let project = try Project(strings: settings, configuration: configuration)
    #expect(project.failure { try project.audit() }?.hasPrefix(start) == true)
  }
}
