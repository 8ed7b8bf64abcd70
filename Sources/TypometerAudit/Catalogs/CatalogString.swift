import TypometerIO

/// One key of one table, in all the languages that have it.
struct CatalogString: Sendable {
  /// What one language says, and where.
  struct Localization: Sendable {
    /// A BCP 47 tag, or `baseLanguage`.
    var language: String
    let message: Message
    let file: String
    /// Nil in a binary file.
    let line: Int?

    /// The language to measure and count in.
    var languageTag: String { language == CatalogString.baseLanguage ? "en" : language }
  }

  /// Where the source's text comes from.
  enum Origin {
    case catalog
    /// No `.lproj` folder of the source language has the key, which then stands as the text.
    case key
    /// A file that could not be read, or a storyboard or `Info.plist`, whose keys are not text.
    case unknown
  }

  /// What `Base.lproj` is called where `en.lproj` has the key too. Otherwise it counts as English.
  static let baseLanguage = "Base"

  let key: String
  /// The key itself, if the source language has no value.
  let source: Localization
  /// Sorted by language.
  var translations: [Localization]
  /// The languages of the table that lack this key.
  var missingLanguages: [String]
  var isStale = false
  var shouldTranslate = true
  var readsMarkdown = false
  var origin = Origin.catalog

  /// Whether `localization` holds what the app shows, and so may be measured and compared.
  func isKnown(_ localization: Localization) -> Bool {
    origin != .unknown || localization.language != source.language
  }

  /// Those of its table, whether they have this key or not.
  var languages: [String] { [source.language] + translations.map(\.language) + missingLanguages }
}
