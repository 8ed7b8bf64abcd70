import Typometer
import TypometerIO

/// The `.strings` and `.stringsdict` files of one table, gathered from its `.lproj` folders.
struct LegacyTable {
  private typealias Localization = CatalogString.Localization

  private static let english = "en"
  /// In order of preference.
  private static let sourceLanguages = [CatalogString.baseLanguage, english]

  private var localizationsByKey: [ExactKey: [String: Localization]] = [:]
  private var languages: Set<String> = []
  private var isSourceKnown = true
  private var isInfoPropertyList = false
  /// By language and format.
  private var files: [String: [CatalogFile.Format: String]] = [:]

  /// Files must come with `.strings` before `.stringsdict`, whose entries replace theirs.
  mutating func add(_ file: CatalogFile) throws {
    let folder = file.localeFolder ?? CatalogString.baseLanguage
    let isBase = folder.lowercased() == CatalogString.baseLanguage.lowercased()
    let language =
      isBase
      ? CatalogString.baseLanguage : try withErrors(inFile: file.path) { try languageTag(folder) }
    if let other = files[language]?[file.format] {
      throw TypometerError(
        path: InputFile.name(of: file.path),
        message: "is for the same language and table as \(InputFile.name(of: other))")
    }
    files[language, default: [:]][file.format] = file.path
    isInfoPropertyList = file.table.hasSuffix("/InfoPlist")
    do {
      let list = try PropertyList(path: file.path)
      let messages = try withErrors(inFile: file.path) {
        try list.root.asEntries { try Message(propertyList: $0) }
      }
      for (key, message, line) in messages {
        localizationsByKey[ExactKey(key), default: [:]][language] = Localization(
          language: language, message: message, file: file.path, line: line)
      }
      languages.insert(language)
    } catch {
      if Self.sourceLanguages.contains(language) { isSourceKnown = false }
      throw error
    }
  }

  var strings: [CatalogString] {
    let expected = languages.subtracting(Self.sourceLanguages).sorted()
    // A regional English serves where there is no plain one.
    let sources = Self.sourceLanguages + ["en-US"] + expected.filter { $0.hasPrefix("en-") }
    return localizationsByKey.sorted { $0.key < $1.key }.compactMap { exactKey, localizations in
      let key = exactKey.text
      var translations = localizations
      let given = sources.first { localizations[$0] != nil }
        .flatMap { translations.removeValue(forKey: $0) }
      let sorted = translations.values.sorted { $0.language < $1.language }
      let fromKey = sorted.first.map {
        Localization(language: Self.english, message: .format(key), file: $0.file, line: $0.line)
      }
      guard var source = given ?? fromKey else { return nil }
      if source.language == CatalogString.baseLanguage, translations[Self.english] == nil {
        source.language = Self.english
      }
      let origin = origin(of: key, hasSource: given != nil)
      return CatalogString(
        key: key, source: source, translations: sorted,
        missingLanguages: expected.filter { localizations[$0] == nil }, origin: origin,
        isLeftOver: origin == .key && sources.contains(where: languages.contains))
    }
  }

  private func origin(of key: String, hasSource: Bool) -> CatalogString.Origin {
    guard isSourceKnown else { return .unknown }
    if hasSource { return .catalog }
    // Interface Builder names a string by its object's id and a property: `a1B-c2-D3e.text`.
    let isObjectID = key.prefixMatch(of: /\w{3}-\w{2}-\w{3}\.\w|\d+\.[a-z]/) != nil
    return isObjectID || isInfoPropertyList ? .unknown : .key
  }
}
