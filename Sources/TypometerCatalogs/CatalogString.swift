/// One key of one table, in all the languages that have it.
package struct CatalogString: Sendable {
  /// What one language says, and where.
  package struct Localization: Sendable {
    /// A BCP 47 tag, or `baseLanguage`.
    package internal(set) var language: String
    package let message: Message
    package let file: String
    /// Nil in a binary file.
    package let line: Int?

    /// The language to measure and count in.
    package var languageTag: String { language == CatalogString.baseLanguage ? "en" : language }
  }

  /// Where the source's text comes from.
  enum Origin {
    case catalog
    /// The source language has no value, so the key stands as the text.
    case key
    /// A file that could not be read, or a storyboard or `Info.plist`, whose keys are not text.
    case unknown
  }

  /// What `Base.lproj` is called where `en.lproj` has the key too. Otherwise it counts as English.
  package static let baseLanguage = "Base"
  static let defaultTable = "Localizable"

  package let key: String
  /// The key itself, if the source language has no value.
  package let source: Localization
  /// Sorted by language.
  package var translations: [Localization]
  /// The languages of the table that lack this key.
  package var missingLanguages: [String]
  package internal(set) var isStale = false
  package internal(set) var shouldTranslate = true
  package internal(set) var readsMarkdown = false
  var origin = Origin.catalog
  /// Whether translations still have it, though the source language's own file has dropped it.
  package internal(set) var isLeftOver = false
  /// Its index in `Catalogs.strings`.
  package internal(set) var id = 0
  /// The name of its files, less the extension.
  package internal(set) var table = defaultTable
  /// The absolute path of the folder that holds its table.
  var folder: [String] = []

  /// Its name in a `Translation`.
  package var entry: String { String(id) }

  /// Those of its table, whether they have this key or not.
  package var languages: [String] {
    [source.language] + translations.map(\.language) + missingLanguages
  }

  var hasSourceValue: Bool { origin == .catalog && !source.message.isEmpty }

  /// The source as the app shows it: an empty value gives way to the key.
  package var sourceMessage: Message { source.message.isEmpty ? .format(key) : source.message }

  /// Whether `localization` holds what the app shows, and so may be measured and compared.
  package func isKnown(_ localization: Localization) -> Bool {
    origin != .unknown || localization.language != source.language
  }

  /// What a reader of `language` sees: `de-AT` falls back on `de`, and that on the source.
  package func localization(for language: String?) -> Localization {
    var tag = language ?? ""
    while !tag.isEmpty, tag != source.language {
      if let index = translations.indices.first(where: { translations[$0].language == tag }),
        !translations[index].message.isEmpty
      {
        return translations[index]
      }
      tag = String(tag[..<(tag.lastIndex { $0 == "-" || $0 == "_" } ?? tag.startIndex)])
    }
    return source
  }

  /// The forms of its plurals in `language`, sorted; none if it has no plural.
  package func pluralForms(in language: String?) -> [String] {
    localization(for: language).message.pluralForms.sorted()
  }
}
