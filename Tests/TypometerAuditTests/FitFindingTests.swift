import Foundation
import Testing
import Typometer

@testable import TypometerAudit
@testable import TypometerCatalogs

private let settings = ["Tab.Settings": ["en": "Settings", "de": "Einstellungen"]]

/// Measures as `typometer measure` would with the audit's defaults.
private func measure(_ text: String, at size: TypeSize, width: Double?, lineLimit: Int? = 1) throws
  -> TextMeasurement
{
  let typesetter = Typesetter(fonts: try Project.fonts.get())
  let options = TextOptions(rules: .ios, typeSize: size, lineLimit: lineLimit)
  return typesetter.measure(
    try typesetter.prepare(text, font: "system", style: .body, options: options), width: width)
}

@Suite struct FitFindingTests {
  @Test func aFindingStartsAtTheSmallestSizeThatShowsIt() throws {
    let report = try Project(strings: settings).audit(#"{"width": 120, "lineLimit": 1}"#)
    #expect(report.findings.map(\.subject.language) == ["en", "de"])
    for finding in report.findings {
      let fitFailure = try #require(finding.fitFailure)
      let measurements = try TypeSize.allCases.map {
        try measure(finding.subject.text, at: $0, width: 120)
      }
      let first = try #require(measurements.firstIndex { $0.isTruncated })
      #expect(fitFailure.from == TypeSize.allCases[first])
      #expect(fitFailure.shown == measurements[first].lines.map(\.text))
      #expect(
        fitFailure.neededWidth
          == (try measure(finding.subject.text, at: fitFailure.from, width: nil).width)
      )
      #expect(finding.sourceFrom == report.findings[0].fitFailure?.from)
    }
  }

  @Test func theNeededWidthIsTheLeastThatClearsAWrappedText() throws {
    let text = "Cast off all lines before the tide turns"
    let report = try Project(strings: ["k": ["en": text]]).audit(#"{"width": 150, "lineLimit": 2}"#)
    let fitFailure = try #require(report.findings.first?.fitFailure)
    let needed = try #require(fitFailure.neededWidth)
    #expect(try !measure(text, at: fitFailure.from, width: needed, lineLimit: 2).isTruncated)
    #expect(try measure(text, at: fitFailure.from, width: needed - 1 / 3, lineLimit: 2).isTruncated)
  }

  @Test func noWidthHelpsTooManyLines() throws {
    let report = try Project(strings: ["k": ["en": "a\nb"]]).audit(
      #"{"width": 300, "lineLimit": 1}"#)
    #expect(report.outline == ["k en truncated xSmall"])
    #expect(report.findings[0].fitFailure?.neededWidth == nil)
  }

  @Test func splitAndShrunkWordsAreKindsOfTheirOwn() throws {
    let project = try Project(strings: settings)
    let german = { (report: AuditReport) in report.findings.filter { $0.subject.language == "de" } }
    #expect(german(try project.audit(#"{"width": 120}"#)).map(\.kind) == [.brokenWord])
    let fitted = german(
      try project.audit(#"{"width": 120, "lineLimit": 1, "minimumScaleFactor": 0.5}"#))
    #expect(fitted.map(\.kind) == [.truncated, .shrunk])
    #expect(try #require(fitted[1].fitFailure).from < #require(fitted[0].fitFailure).from)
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

  @Test(arguments: [("de", "Einstellungen", false), ("ar", "الإعدادات العامة", true)])
  func theDefaultMarginFollowsTheScript(language: String, text: String, isUncertain: Bool) throws {
    let project = try Project(strings: ["k": ["en": "", language: text]])
    func finding(width: Double) throws -> Finding? {
      try project.audit(#"{"width": \#(width), "lineLimit": 1, "typeSize": "large"}"#).findings
        .first
    }
    let needed = try #require(finding(width: 1)?.fitFailure?.neededWidth)
    #expect(try finding(width: needed / 1.045)?.isUncertain == isUncertain)
  }

  @Test func thaiHasTallLinesUnlessTheBoxSaysOtherwise() throws {
    let project = try Project(strings: ["k": ["en": "", "th": "ก\nข"]])
    let box = #""width": 99, "height": 43, "typeSize": "large""#
    #expect(try project.audit("{\(box)}").outline == ["k th truncated large"])
    #expect(try project.audit(#"{\#(box), "tallLines": false}"#).outline == [])
  }

  @Test func aMissingGlyphNamesAPackageAndHidesTheFit() throws {
    let project = try Project(strings: ["k": ["en": "", "ja": "設定設定設定設定", "fr": "\u{100001}"]])
    let report = try project.audit(#"{"width": 20, "lineLimit": 1, "font": "Inter"}"#)
    #expect(report.outline == ["k fr missingGlyph", "k ja missingGlyph"])
    #expect(report.findings[0].message.hasSuffix("--font-dir"))
    #expect(
      report.findings[1].message
        == "no font has 設 (U+8A2D), 定 (U+5B9A); add a font from fonts-noto-cjk with --font-dir")
  }

  @Test func withSystemFontsTheAdviceIsToInstall() {
    #expect(
      fontAdvice(forMissing: ["設"], in: FontLibrary(), howToAdd: "")
        == "no font has 設 (U+8A2D); install fonts-noto-cjk")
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
