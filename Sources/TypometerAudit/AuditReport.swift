public import Typometer
import TypometerCatalogs

/// What an audit found.
public struct AuditReport: Sendable {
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
  public internal(set) var findings: [Finding] = []
  /// The files and strings that could not be checked.
  public package(set) var errors: [TypometerError] = []
  /// Likely mistakes in the configuration, which stopped nothing.
  public package(set) var warnings: [TypometerError] = []
  package internal(set) var keys = 0
  package internal(set) var languages: [String] = []
  package internal(set) var counts = Counts()
  /// How many findings a baseline took out of `findings`.
  package internal(set) var baselined = 0
  var files: [String] = []
  var typeSizes: [TypeSize] = []
  /// Set if Swift was read.
  package internal(set) var coverage: Coverage?

  /// Adds the findings of another origin, and sorts them all again.
  ///
  /// `checked` is how many strings without a box that origin judged.
  package mutating func add(_ others: [Finding], checked: Int = 0, typeSizes sizes: [TypeSize] = [])
  {
    func order(_ finding: Finding) -> (Int, String, Int, String, String, Int) {
      let language = finding.language
      return (
        finding.stringID ?? .max, finding.key, language == finding.source.language ? 0 : 1,
        language,
        finding.variantDescription, finding.kind.rank
      )
    }
    findings = (findings + others).map { (order($0), $0) }.sorted { $0.0 < $1.0 }.map(\.1)
    (counts.checked, counts.unboxed) = (counts.checked + checked, max(counts.unboxed - checked, 0))
    typeSizes = Set(typeSizes + sizes).sorted()
  }

  /// The same groups as `findingsByKey`, but findings from source go by their place in it.
  package var findingsByPlace: [[Finding]] {
    let placed = Dictionary(grouping: findings.filter { $0.use != nil }) {
      "\($0.use?.source.description ?? "") \($0.key)"
    }
    var rest = self
    rest.findings.removeAll { $0.use != nil }
    return Self.worstFirst(rest.findingsByKey + placed.sorted { $0.key < $1.key }.map(\.value))
  }

  /// Each key's findings, the worst first, and the keys in the order of their worst.
  package var findingsByKey: [[Finding]] {
    var groups: [[Finding]] = []
    for finding in findings {
      if let last = groups.last?.last, last.stringID == finding.stringID, last.key == finding.key {
        groups[groups.count - 1].append(finding)
      } else {
        groups.append([finding])
      }
    }
    return Self.worstFirst(groups)
  }

  private static func worstFirst(_ groups: [[Finding]]) -> [[Finding]] {
    groups.map { $0.sorted { $0.severity < $1.severity } }
      .sorted { $0[0].severity < $1[0].severity }
  }

  /// One line for people, such as "3 findings in 40 strings: 10 keys in 4 languages; 2 skipped".
  public var summary: String {
    let others: [(count: Int, label: String)] =
      [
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
    let found = counted(findings.count, "finding") + (listed(notes).map { " (\($0))" } ?? "")
    if keys == 0, coverage != nil {
      return found + " in Swift's literals; no catalog's key was checked"
    }
    return found + " in \(counted(counts.checked, "string")): \(counted(keys, "key"))"
      + " in \(counted(languages.count, "language"))" + (listed(others).map { "; \($0)" } ?? "")
  }
}

extension Finding {
  /// Lower is worse: what is wrong at any size, then what loses text soonest and by the most.
  fileprivate var severity: (Int, TypeSize, Int, Double) {
    guard let fitFailure else { return (0, .xSmall, kind.rank, 0) }
    let tier = isUncertain ? 3 : kind == .shrunk ? 2 : 1
    return (tier, fitFailure.from, kind.rank, -(fitFailure.missingWidth ?? .infinity))
  }
}
