import Typometer
import TypometerCatalogs
import TypometerIO

/// The keys and languages that an audit was told to check.
struct Selection: Sendable {
  private let patterns: KeyPatterns
  private let languages: [String]

  init(_ options: AuditOptions) throws {
    patterns = KeyPatterns(options.keys)
    languages = try withErrors(within: "languages") { try options.languages.map(languageTag) }
  }

  /// A filter that matches nothing is a typing mistake, which must not pass for a clean audit.
  func checkEveryFilterMatches(_ strings: [CatalogString]) throws {
    let keys = strings.map(\.key)
    let matched = Set(keys.flatMap(patterns.matches))
    if let idle = patterns.all.indices.first(where: { !matched.contains($0) }) {
      throw patterns.matchesNothing(idle, among: keys).within("keys")
    }
    let known = Set(strings.flatMap(\.languages)).sorted()
    if let idle = languages.first(where: { range in !known.contains { Self.tag($0, isIn: range) } })
    {
      throw TypometerError.unknown("language", idle, among: known).within("languages")
    }
  }

  /// `string` with only the chosen translations; nil if its key is not chosen.
  func narrowing(_ string: CatalogString) -> CatalogString? {
    includes(key: string.key) ? narrowingLanguages(string) : nil
  }

  func includes(key: String) -> Bool { patterns.all.isEmpty || !patterns.matches(key).isEmpty }

  func narrowingLanguages(_ string: CatalogString) -> CatalogString {
    guard !languages.isEmpty else { return string }
    var narrowed = string
    narrowed.translations.removeAll { !includes($0.language) }
    narrowed.missingLanguages.removeAll { !includes($0) }
    return narrowed
  }

  private func includes(_ language: String) -> Bool {
    languages.isEmpty || languages.contains { Self.tag(language, isIn: $0) }
  }

  private static func tag(_ tag: String, isIn range: String) -> Bool {
    (tag.lowercased() + "-").hasPrefix(range.lowercased() + "-")
  }
}
