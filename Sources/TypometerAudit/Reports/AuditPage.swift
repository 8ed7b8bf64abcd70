package import Typometer
import TypometerDrawing

/// An audit as one web page that needs no script, no font and no other file.
package struct AuditPage {
  private let report: AuditReport
  private let overview: OverviewGrid
  private var drawing: InlineSVG

  /// The report must come from an audit with `keepsFits`.
  package static func html(for report: AuditReport, fonts: FontLibrary) -> String {
    var page = AuditPage(
      report: report, overview: OverviewGrid(report),
      drawing: InlineSVG(typesetter: Typesetter(fonts: fonts)))
    return page.html()
  }

  private mutating func html() -> String {
    let sections = report.findingsByKey.map { section($0) }.joined()
    let errors = report.errors.map {
      "<p class=\"error\">Not checked: \(escapedForMarkup("\($0)"))</p>"
    }
    let estimate =
      report.findings.contains { $0.misfit?.isEstimated == true }
      ? "<p>The system font's widths are estimated, and it is drawn with Inter.</p>" : ""
    return """
      <!doctype html>
      <html lang="en">
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>Typometer audit</title>
      <style>
      \(Self.style)
      \(overview.filterStyle)
      </style>
      <header>
      <h1>Typometer audit</h1>
      <p class="summary">\(report.summary)</p>
      \(errors.joined())\(estimate)
      </header>
      \(overview.html)
      <main>
      \(sections)</main>
      \(drawing.definitions)
      </html>

      """
  }

  private mutating func section(_ findings: [Finding]) -> String {
    guard let first = findings.first else { return "" }
    return """
      <section>
      <h2><bdi>\(escapedForMarkup(first.key))</bdi> <small>\(escapedForMarkup(first.source.place))</small></h2>
      \(findings.map { row($0) }.joined())</section>

      """
  }

  private mutating func row(_ finding: Finding) -> String {
    let (subject, source) = (finding.subject, finding.source)
    let details = [
      finding.variantDescription, finding.misfit?.shortfall ?? finding.message,
      subject.file == source.file ? "" : subject.place,
    ]
    let paragraphs = details.filter { !$0.isEmpty }.map { "<p>\(escapedForMarkup($0))</p>" }
    let isMinor = finding.isUncertain || finding.kind == .shrunk
    let label = finding.kind.rawValue + (finding.misfit.map { " from \($0.from.rawValue)" } ?? "")
    let comparison = finding.hasSource && subject.language != source.language ? figure(source) : ""
    return """
      <article class="\(overview.classes(of: finding))">
      <div><h3>\(subject.language) <span class="\(isMinor ? "minor" : "major")">\(label)</span></h3>\
      \(paragraphs.joined())</div>
      \(figure(subject))\(comparison)</article>

      """
  }

  /// The caption is the whole text, to read where the picture is cut off, and to search for.
  private mutating func figure(_ wording: Finding.Wording) -> String {
    let picture = wording.fit.map {
      drawing.element(for: $0.measurement, width: $0.width, height: $0.height)
    }
    return """
      <figure><div>\(picture ?? "")</div><figcaption><b>\(wording.language)</b> \
      <bdi lang="\(wording.language)">\(escapedForMarkup(wording.text))</bdi></figcaption></figure>

      """
  }
}
