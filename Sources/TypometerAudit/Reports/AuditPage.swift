import Typometer
import TypometerDrawing

/// An audit as one web page that needs no script, no font and no other file.
package struct AuditPage {
  /// For each key, from Swift. An app can have thousands of findings, and a screen's picture is large.
  private static let mostPlacedPictures = 3

  private let report: AuditReport
  private let overview: OverviewGrid
  private let typesetter: Typesetter
  private var drawing: InlineSVG

  /// The report must come from an audit with `keepsFits`.
  package static func html(for report: AuditReport, fonts: FontLibrary) -> String {
    let typesetter = Typesetter(fonts: fonts)
    var page = AuditPage(
      report: report, overview: OverviewGrid(report),
      typesetter: typesetter, drawing: InlineSVG(typesetter: typesetter))
    return page.html()
  }

  private mutating func html() -> String {
    let sections = report.findingsByKey.map { section($0) }.joined()
    let errors = report.errors.map {
      "<p class=\"error\">Not checked: \(escapedForMarkup("\($0)"))</p>"
    }
    let estimate =
      report.findings.contains { $0.fitFailure?.isEstimated == true }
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
      \(findings.enumerated().map { row($1, inPlace: $1.use == nil || $0 < Self.mostPlacedPictures) }.joined())</section>

      """
  }

  private mutating func row(_ finding: Finding, inPlace: Bool) -> String {
    let (subject, source) = (finding.subject, finding.source)
    let details = [
      finding.variantDescription, finding.shortfall, finding.use?.description ?? "",
      subject.file == source.file ? "" : subject.place,
    ]
    let paragraphs = details.filter { !$0.isEmpty }.map { "<p>\(escapedForMarkup($0))</p>" }
    let isMinor = finding.isUncertain || finding.kind == .shrunk
    let label =
      finding.kind.rawValue + (finding.fitFailure.map { " from \($0.from.rawValue)" } ?? "")
    let comparison =
      finding.hasSource && subject.language != source.language
      ? figure(source, inPlace: inPlace) : ""
    return """
      <article class="\(overview.classes(of: finding))">
      <div><h3>\(subject.language) <span class="\(isMinor ? "minor" : "major")">\(label)</span></h3>\
      \(paragraphs.joined())</div>
      \(figure(subject, inPlace: inPlace))\(comparison)</article>

      """
  }

  /// The caption is the whole text, to read where the picture is cut off, and to search for.
  private mutating func figure(_ localized: LocalizedText, inPlace: Bool) -> String {
    let picture = localized.fit.map { fit in
      // A row past a picture's limits still has its text drawn.
      let row = try? (inPlace ? fit.placement : nil)?(typesetter).map {
        try drawing.element(around: $0.text, in: $0.layout)
      }
      return row ?? drawing.element(for: fit.measurement, width: fit.width, height: fit.height)
    }
    return """
      <figure><div>\(picture ?? "")</div><figcaption><b>\(localized.language)</b> \
      <bdi lang="\(localized.language)">\(escapedForMarkup(localized.text))</bdi></figcaption></figure>

      """
  }
}

extension AuditPage {
  static let style = """
    :root { color-scheme: light dark; --paper: #fff; --ink: #16181d; --note: #5b6270;
      --rule: #e1e4ea; --band: #f4f5f8; --major: #b3261e; --minor: #8a5a00 }
    @media (prefers-color-scheme: dark) { :root { --paper: #15171c; --ink: #eceef2; --note: #a0a7b5;
      --rule: #2e323b; --band: #1f222a; --major: #ff8a80; --minor: #f0c060 } }
    body { max-width: 1120px; margin: 0 auto; padding: 32px 24px; background: var(--paper);
      color: var(--ink); font: 14px/1.45 system-ui, sans-serif }
    h1 { margin: 0; font-size: 26px }
    p { margin: 2px 0; color: var(--note) }
    a { color: inherit }
    .summary { color: var(--ink); font-size: 16px }
    .error, .major { color: var(--major) }
    .minor { color: var(--minor) }

    nav { margin: 24px 0 32px; overflow-x: auto }
    table { width: 100%; min-width: 760px; table-layout: fixed; border-spacing: 2px;
      font-variant-numeric: tabular-nums }
    caption { padding-bottom: 8px; color: var(--note); text-align: start }
    th { font-size: 12px; font-weight: 600 }
    th:first-child { text-align: start }
    td { padding: 0; border-radius: 3px; background: var(--band); color: var(--note);
      text-align: center }
    td a { display: block; border-radius: 3px; color: var(--ink); text-decoration: none;
      background: rgb(235 75 50 / var(--heat, 0)) }
    td a:hover { outline: 2px solid var(--ink) }
    tfoot { font-weight: 600 }
    .filter { display: none; padding: 10px 0; color: var(--ink); font-size: 16px }
    .filter:target { display: block }

    section { margin-bottom: 28px }
    h2 { margin: 0; padding: 8px 12px; border-radius: 6px; background: var(--band);
      font-size: 15px; overflow-wrap: anywhere }
    h2 small { margin-inline-start: 8px; color: var(--note); font-size: 12px; font-weight: 400 }
    h3 { margin: 0; font-size: 14px }
    h3 span { margin-inline-start: 4px; font-weight: 500 }
    article { display: grid; grid-template-columns: 260px 1fr 1fr; gap: 8px 24px; padding: 12px;
      border-bottom: 1px solid var(--rule); overflow-wrap: anywhere;
      content-visibility: auto; contain-intrinsic-size: auto 64px }
    article:last-child { border: 0 }
    article p { font-size: 13px }
    figure { min-width: 0; margin: 0 }
    figure div { max-height: 400px; overflow: auto }
    figure svg { display: block }
    figcaption { margin-top: 4px; color: var(--note); font-size: 12px; white-space: pre-line }
    @media (max-width: 760px) { article { grid-template-columns: 1fr } }
    """
}
