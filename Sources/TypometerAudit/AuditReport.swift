package import Typometer
import TypometerScenes

/// What an audit found.
package struct AuditReport: Sendable {
  /// A string is one key in one language, and falls under exactly one of these.
  package struct Counts: Equatable, Sendable {
    package internal(set) var checked = 0
    /// Stale, not to be translated, empty or ignored.
    package internal(set) var skipped = 0
    package internal(set) var untranslated = 0
    /// With no box, so checked only for formats and glyphs.
    package internal(set) var unboxed = 0

    mutating func add(_ other: Counts) {
      checked += other.checked
      skipped += other.skipped
      untranslated += other.untranslated
      unboxed += other.unboxed
    }
  }

  /// By table, key, language (the source first), variant and kind.
  package internal(set) var findings: [Finding] = []
  /// The files and strings that could not be checked.
  package internal(set) var errors: [TypometerError] = []
  /// Likely mistakes in the configuration, which stopped nothing.
  package internal(set) var warnings: [TypometerError] = []
  package internal(set) var keys = 0
  package internal(set) var languages: [String] = []
  package internal(set) var counts = Counts()
  /// How many findings a baseline took out of `findings`.
  package internal(set) var baselined = 0
  var files: [String] = []
  var typeSizes: [TypeSize] = []

  /// Each key's findings, the worst first, and the keys in the order of their worst.
  package var findingsByKey: [[Finding]] {
    var groups: [[Finding]] = []
    for finding in findings {
      if let last = groups.last?.last, last.key == finding.key,
        last.source.file == finding.source.file
      {
        groups[groups.count - 1].append(finding)
      } else {
        groups.append([finding])
      }
    }
    return groups.map { $0.sorted { $0.severity < $1.severity } }
      .sorted { $0[0].severity < $1[0].severity }
  }

  /// One line for people, such as "3 findings in 40 strings: 10 keys in 4 languages; 2 skipped".
  package var summary: String {
    let others: [(count: Int, label: String)] = [
      (counts.skipped, "skipped"), (counts.untranslated, "untranslated"),
      (counts.unboxed, "without a box"),
    ]
    let uncertain = findings.count(where: \.isUncertain)
    let notes: [(count: Int, label: String)] = [
      (uncertain, "uncertain"), (baselined, "more in the baseline"),
    ]
    func listed(_ items: [(count: Int, label: String)]) -> String? {
      let parts = items.filter { $0.count > 0 }.map { "\($0.count) \($0.label)" }
      return parts.isEmpty ? nil : parts.joined(separator: ", ")
    }
    return counted(findings.count, "finding") + (listed(notes).map { " (\($0))" } ?? "")
      + " in \(counted(counts.checked, "string")): \(counted(keys, "key"))"
      + " in \(counted(languages.count, "language"))" + (listed(others).map { "; \($0)" } ?? "")
  }
}

extension Finding {
  /// Lower is worse: what is wrong at any size, then what loses text soonest and by the most.
  fileprivate var severity: (Int, TypeSize, Int, Double) {
    guard let misfit else { return (0, .xSmall, kind.rank, 0) }
    let tier = misfit.isUncertain ? 3 : kind == .shrunk ? 2 : 1
    return (tier, misfit.from, kind.rank, -(misfit.missingWidth ?? .infinity))
  }
}
