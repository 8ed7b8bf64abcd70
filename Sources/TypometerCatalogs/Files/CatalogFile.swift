import Foundation
import Typometer
import TypometerIO

/// A file of localized strings.
struct CatalogFile: Sendable {
  enum Format: String, CaseIterable {
    case xcstrings, strings, stringsdict
  }

  let path: String
  let format: Format
  /// Absolute, so that its folder has a name however `path` is written.
  let location: URL

  /// Nil unless the name ends in a known extension. Standard input is a string catalog.
  init?(path: String) {
    let location = URL(fileURLWithPath: path).standardized
    let isStandardInput = path == InputFile.standardInputPath
    guard
      let format = isStandardInput
        ? .xcstrings : Format(rawValue: location.pathExtension.lowercased())
    else { return nil }
    (self.path, self.format, self.location) = (path, format, location)
  }

  /// The name of the `.lproj` folder that it is in or below, less the extension.
  var localeFolder: String? {
    localeIndex.map { String(location.pathComponents[$0].dropLast(Self.localeSuffix.count)) }
  }

  /// The same for all the files that together make one table, in whatever language.
  var table: String {
    if format == .xcstrings { return location.path }
    var components = location.deletingPathExtension().pathComponents
    if let localeIndex { components.remove(at: localeIndex) }
    return NSString.path(withComponents: components)
  }

  /// What code calls the table.
  var tableName: String {
    path == InputFile.standardInputPath
      ? CatalogString.defaultTable : location.deletingPathExtension().lastPathComponent
  }

  private static let localeSuffix = ".lproj"

  private var localeIndex: Int? {
    location.pathComponents.lastIndex { $0.lowercased().hasSuffix(Self.localeSuffix) }
  }
}

/// The BCP 47 tag for a language as a catalog or an `.lproj` folder names it.
package func languageTag(_ name: String) throws -> String {
  try namesBeforeTags[name.lowercased()] ?? LanguageTag(name).identifier
}

/// Folder names from before Xcode used tags, which bundles still honour.
private let namesBeforeTags: [String: String] = [
  "dutch": "nl", "english": "en", "french": "fr", "german": "de", "italian": "it",
  "japanese": "ja", "spanish": "es",
]
