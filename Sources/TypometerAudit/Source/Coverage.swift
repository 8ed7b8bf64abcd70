import TypometerCatalogs
package import TypometerIO
package import TypometerSupport

/// How much of an app's catalogs its views show, and what stood in the way of being sure.
package struct Coverage: Sendable {
  package enum Use: String, CaseIterable, Sendable {
    /// Laid out in some view.
    case placed
    /// Only spoken, or only in alerts, menus and the like.
    case system
    case unreached
    /// Not reached, and only in translations that have outlived its source.
    case obsolete
  }

  package struct Key: Sendable {
    package let key: String
    package let use: Use
    package let source: SourceLine?
  }

  /// Every key that was to be checked, in the catalogs' order.
  package private(set) var keys: [Key] = []
  /// Each name that could not be read, with how many findings it left uncertain, the most first.
  package private(set) var unknownNames: [(name: String, findings: Int)] = []
  /// The strings with a word that splits though it has all the width there is.
  package internal(set) var unmendableWordCount = 0
  private var uses: [Int: (use: Use, source: SourceLine)] = [:]

  package func count(of use: Use) -> Int { keys.count { $0.use == use } }

  var reachedIDs: Set<Int> { Set(uses.keys) }

  /// The first use is the one that is kept, so note those that are placed first.
  mutating func note(_ string: CatalogString, as use: Use, at source: SourceLine) {
    if uses[string.id] == nil { uses[string.id] = (use, source) }
  }

  mutating func finish(with findings: [Finding], of strings: [CatalogString]) {
    keys = strings.map {
      Key(
        key: $0.key, use: uses[$0.id]?.use ?? ($0.isLeftOver ? .obsolete : .unreached),
        source: uses[$0.id]?.source)
    }
    unknownNames = Dictionary(grouping: findings.compactMap(\.unknownName)) { $0 }
      .map { ($0.key, $0.value.count) }.sorted { ($1.1, $0.0) < ($0.1, $1.0) }
  }

  /// A line for each key, and one for each unknown name.
  package func write(to writer: inout JSONWriter) {
    for entry in keys {
      writer.line {
        $0.object {
          $0.field("key", entry.key)
          $0.field("use", entry.use.rawValue)
          $0.field("source", entry.source)
        }
      }
    }
    for (name, findings) in unknownNames {
      writer.line {
        $0.object {
          $0.field("unknown", name)
          $0.field("findings", findings)
        }
      }
    }
  }
}
