import Typometer
import TypometerAudit
import TypometerScenes

/// An audit for a person deciding what to fix: a block for each key, the worst first.
enum FindingsTable {
  static func rendering(_ report: AuditReport) -> String {
    var notes: [String] = []
    if report.findings.contains(where: { $0.fitFailure?.isEstimated == true }) {
      notes.append("~ estimated, with Inter standing in for the system font")
    }
    if report.findings.contains(where: { $0.fitFailure?.isUncertain == true }) {
      notes.append("? within the margin of the estimate, so not a failure")
    }
    if report.findings.contains(where: { $0.doubt != nil }) {
      notes.append("? rests on something unknown, so not a failure")
    }
    let closing = notes.map { $0 + "\n" }.joined() + PlacesTable.closing(report)
    return (report.findingsByPlace.map(block) + [closing]).joined(separator: "\n")
  }

  /// No line starts with users' text, which a CI runner could take for a command of its own.
  private static func block(_ findings: [Finding]) -> String {
    guard let first = findings.first else { return "" }
    let source = first.source
    var heading =
      "\(terminalText(quoted(first.key)))  \(first.use.map { terminalText($0.description) } ?? source.place)\n"
    if source.text != first.key { heading += "  source: \(terminalText(excerpt(source.text)))\n" }

    let hasCause = findings.contains { $0.fitFailure == nil }
    var table = Table([
      .left("language"), .left("variant"), .left("finding"), .left("from"), .right("box"),
      .right("short by"), .left(hasCause ? "shown, or cause" : "shown"), .left("in"),
    ])
    for finding in findings {
      let (subject, fitFailure) = (finding.subject, finding.fitFailure)
      let lack = finding.kind == .overflow ? nil : fitFailure.map(shortfall)
      let doubt = finding.doubt.map { " (\($0))" } ?? ""
      table.add([
        subject.language, finding.variantDescription,
        finding.kind.rawValue + (finding.isUncertain ? "?" : ""), fitFailure?.from.rawValue ?? "",
        fitFailure?.width.map(Finding.points) ?? "", lack ?? "", shown(finding) + doubt,
        subject.file == source.file ? "" : subject.place,
      ])
    }
    return heading + table.rendered(indent: "  ")
  }

  private static func shortfall(_ fitFailure: FitFailure) -> String {
    guard let missing = fitFailure.missingWidth else { return "lines" }
    return (fitFailure.isEstimated ? "~" : "") + Finding.points(missing)
  }

  static func shown(_ finding: Finding) -> String {
    guard let fitFailure = finding.fitFailure else { return finding.message }
    let whole = fitFailure.shown.joined(separator: lineBreak)
    guard finding.kind == .brokenWord, excerpt(whole) != whole, let line = fitFailure.firstSplitLine
    else { return excerpt(whole) }
    return
      "\(gap) \(excerpt(fitFailure.shown[line...].prefix(2).joined(separator: lineBreak))) \(gap)"
  }

  /// Both ends of a long text, since truncation shows at the end.
  static func excerpt(_ text: String) -> String {
    let kept = 36
    return text.dropFirst(2 * kept + 8).isEmpty
      ? text : "\(text.prefix(kept)) \(gap) \(text.suffix(kept))"
  }

  private static let lineBreak = " ⏎ "
  /// Not `…`, which would look like truncation.
  private static let gap = "[...]"
}
