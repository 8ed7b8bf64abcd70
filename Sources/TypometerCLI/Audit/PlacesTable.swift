import Typometer
import TypometerAudit

/// An audit of source for a person deciding what to fix: the worst places first, on one screen.
enum PlacesTable {
  private static let mostPlaces = 10
  private static let mostLanguages = 6

  static func rendering(_ report: AuditReport, fails: (Finding) -> Bool) -> String {
    let places = report.findingsByPlace.map { $0.filter(fails) }.filter { !$0.isEmpty }
    let blocks = places.prefix(mostPlaces).map(block).joined()
    let passing = report.findings.count { !fails($0) }
    let rest = [
      places.count > mostPlaces ? counted(places.count - mostPlaces, "more place") : nil,
      passing > 0 ? counted(passing, "uncertain or minor finding") : nil,
    ].compactMap { $0 }
    let hint =
      rest.isEmpty
      ? "" : "Not shown: \(rest.joined(separator: ", and ")). See them with --all or --html FILE.\n"
    return blocks + (blocks.isEmpty ? "" : "\n") + hint + closing(report)
  }

  /// What was reached, what would reach more, and the summary.
  static func closing(_ report: AuditReport) -> String {
    guard let coverage = report.coverage else { return report.summary + "\n" }
    var lines: [String] = []
    if coverage.unmendableWordCount > 0 {
      lines.append(
        "Not counted: \(counted(coverage.unmendableWordCount, "string")) with a word too long for the whole screen at an accessibility size."
      )
    }
    let (placed, system) = (coverage.count(of: .placed), coverage.count(of: .system))
    let total = placed + system + coverage.count(of: .unreached)
    if total > 0 {
      let advice =
        placed + system < total && report.counts.unboxed > 0
        ? " --coverage lists the rest, to give \"boxes\" in typometer.json." : ""
      lines.append(
        "Reached \((placed + system) * 100 / total)% of \(counted(total, "key")): \(placed) laid out, \(system) only in alerts, menus or speech.\(advice)"
      )
    }
    if let worst = coverage.unknownNames.first {
      let (cause, remedy) =
        worst.name.hasPrefix("unknown font")
        ? ("the \(worst.name)", "\(Flag.fontDirectory.spelling) can give its file")
        : (quoted(worst.name), "\"declarations\" in typometer.json can say what it means")
      lines.append(
        "Most uncertainty comes from \(terminalText(cause)) (\(counted(worst.findings, "finding"))). \(remedy)."
      )
    }
    return (lines + [report.summary]).map { $0 + "\n" }.joined()
  }

  /// A line for each key and for each unknown name.
  static func rendering(_ coverage: Coverage) -> String {
    var keys = Table([.left("use"), .left("source"), .left("key")])
    for entry in coverage.keys {
      keys.add([entry.use.rawValue, entry.source?.description ?? "", quoted(entry.key)])
    }
    var names = Table([.right("uncertain findings"), .left("unknown name")])
    for (name, findings) in coverage.unknownNames { names.add(["\(findings)", name]) }
    return keys.rendered() + "\n" + (coverage.unknownNames.isEmpty ? "" : names.rendered() + "\n")
  }

  private static func listed(_ label: String, _ findings: [Finding]) -> String? {
    guard !findings.isEmpty else { return nil }
    let rest = findings.count > mostLanguages ? " and \(findings.count - mostLanguages) more" : ""
    return
      "\(label) \(findings.prefix(mostLanguages).map(\.language).joined(separator: " "))\(rest)"
  }

  /// Two lines, neither of which starts with users' text.
  private static func block(_ findings: [Finding]) -> String {
    let worst = findings[0]
    var seen: Set<String> = []
    let others = findings.filter { seen.insert($0.language).inserted }.dropFirst()
    let also = [
      listed("also", others.filter { $0.typeSize == worst.typeSize }),
      listed("at larger sizes:", others.filter { $0.typeSize != worst.typeSize }),
    ].compactMap { $0 }.joined(separator: "; ")
    let place = worst.use.map { "\($0.source) in \(printable($0.view))" } ?? worst.subject.place
    let from = worst.typeSize.map { " from \($0.rawValue)" } ?? ""
    return """
      \(terminalText(quoted(FindingsTable.excerpt(worst.key))))  \(terminalText(place))
        \(worst.kind.rawValue)\(from) in \(worst.language): \(terminalText(FindingsTable.shown(worst)))\(also.isEmpty ? "" : "  (\(also))")

      """
  }
}
