import Foundation

/// A folder of hyphenation dictionaries named as LibreOffice names them, each loaded once.
final class DictionaryFolder: @unchecked Sendable {
  static let installed = DictionaryFolder(
    path: ProcessInfo.processInfo.environment["TYPOMETER_HYPHEN_DIR"] ?? "/usr/share/hyphen")

  private let path: String
  // NSLock, because the thread sanitizer misjudges Mutex.
  private let lock = NSLock()
  /// By the file's real path, since most regions are links to one file.
  private var loaded: [String: HyphenationDictionary] = [:]
  private var found = BoundedCache<LanguageTag, HyphenationDictionary>(capacity: 256)

  init(path: String) { self.path = path }

  func dictionary(for language: LanguageTag) throws(TypometerError) -> HyphenationDictionary {
    lock.lock()
    defer { lock.unlock() }
    if let known = found[language] { return known }
    guard let name = fileName(for: language) else {
      throw TypometerError(
        kind: .file,
        message: "\(printable(path)) has no dictionary for \(quoted(language.identifier)); "
          + "look for the package \(Self.package(for: language))")
    }
    let file = URL(fileURLWithPath: "\(path)/\(name)").resolvingSymlinksInPath()
    do {
      let dictionary = try loaded[file.path] ?? Self.load(file)
      loaded[file.path] = dictionary
      return found.insert(dictionary, for: language)
    } catch {
      let cause = (error as? TypometerError)?.message ?? "it cannot be read"
      throw TypometerError(
        kind: .file,
        message: "cannot use the dictionary \(quoted(file.path)): \(cause); "
          + "reinstall the package \(Self.package(for: language))")
    }
  }

  private static func load(_ file: URL) throws -> HyphenationDictionary {
    let facts = try file.resourceValues(forKeys: [.isRegularFileKey, .fileSizeKey])
    guard facts.isRegularFile == true, facts.fileSize ?? 0 <= Limits.dictionaryBytes else {
      throw TypometerError(message: "it is not a file of at most \(Limits.dictionaryBytes) bytes")
    }
    return try HyphenationDictionary(contents: Data(contentsOf: file))
  }

  /// The closest match of the tag, as in RFC 4647's lookup; or else any region's of its language.
  private func fileName(for language: LanguageTag) -> String? {
    let names = ((try? FileManager.default.contentsOfDirectory(atPath: path)) ?? []).sorted()
    let base = language.language == "no" ? "nb" : language.language
    let subtags = language.identifier.split(separator: "-")
    let stems =
      subtags.indices.dropFirst().reversed().map { subtags[...$0].joined(separator: "_") }
      + ["\(base)_\(language.region ?? "")", base, "\(base)_\(base.uppercased())"]
    return stems.map { "hyph_\($0).dic" }.first(where: names.contains)
      ?? names.first { $0.hasPrefix("hyph_\(base)_") && $0.hasSuffix(".dic") }
  }

  /// Debian's name for it.
  private static func package(for language: LanguageTag) -> String {
    switch language.language {
    case "en": language.region ?? "US" == "US" ? "hyphen-en-us" : "hyphen-en-gb"
    case "pt": language.region == "BR" ? "hyphen-pt-br" : "hyphen-pt-pt"
    case "nb", "nn": "hyphen-no"
    default: "hyphen-\(language.language)"
    }
  }
}
