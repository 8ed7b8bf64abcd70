import Typometer
import TypometerIO

/// The BCP 47 tag for a language as a catalog or an `.lproj` folder names it.
func languageTag(_ name: String) throws -> String {
  try namesBeforeTags[name.lowercased()] ?? LanguageTag(name).identifier
}

/// Folder names from before Xcode used tags, which bundles still honour.
private let namesBeforeTags: [String: String] = [
  "dutch": "nl", "english": "en", "french": "fr", "german": "de", "italian": "it",
  "japanese": "ja", "spanish": "es",
]
