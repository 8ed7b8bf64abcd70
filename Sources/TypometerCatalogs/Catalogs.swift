public import Foundation
public import Typometer
package import TypometerIO

/// An app's localized strings, read from `.xcstrings`, `.strings` and `.stringsdict` files.
///
/// Audit them, or give them to a layout as its string table.
public struct Catalogs: Sendable {
  package static let fileExtensions = CatalogFile.Format.allCases.map(\.rawValue)

  /// The BCP 47 tags of the languages, sorted.
  public let languages: [String]
  /// By table, then by key. A string's `id` is its index.
  package let strings: [CatalogString]
  /// The files that could not be read.
  package let errors: [TypometerError]
  package let warnings: [TypometerError]
  package let paths: [String]
  let index: CatalogIndex

  /// Reads the catalogs at and under some files and folders. Throws if any cannot be read.
  public init(contentsOf locations: [URL]) throws(TypometerError) {
    self.init(paths: locations.map(\.path))
    if let error = errors.first { throw error }
  }

  /// Reads all that it can, and keeps what went wrong in `errors`.
  ///
  /// With `requiresCatalogs`, a path that yields none is an error.
  package init(
    paths: [String], excluding exclusions: PathExclusions = PathExclusions(),
    requiresCatalogs: Bool = true, jobs: Int? = nil
  ) {
    let standardInput = paths.filter { $0 == InputFile.standardInputPath }.prefix(1)
    let search = FileSearch(
      paths.filter { $0 != InputFile.standardInputPath }, extensions: Self.fileExtensions,
      excluding: exclusions)
    var errors = search.errors
    for (path, isFolder) in search.unmatched where requiresCatalogs {
      let message =
        "\(isFolder ? "holds no" : "is not a") .xcstrings, .strings or .stringsdict file"
      errors.append(TypometerError(kind: .file, path: printable(path), message: message))
    }
    let files = (standardInput + search.paths).compactMap(CatalogFile.init)
    if files.isEmpty, errors.isEmpty, requiresCatalogs, !paths.isEmpty {
      errors.append(TypometerError(kind: .file, message: "every catalog is excluded"))
    }

    let groups = Dictionary(grouping: files, by: \.table).sorted { $0.key < $1.key }.map(\.value)
    var tables: [Table] = []
    do {
      tables = try Workers(count: jobs) {}.map(groups) { files, _ in Table(files) }
    } catch {
      errors.append(TypometerError(error))
    }
    var strings = tables.flatMap(\.strings)
    for id in strings.indices { strings[id].id = id }

    (self.strings, self.paths) = (strings, files.map(\.path))
    (self.errors, warnings) = (errors + tables.flatMap(\.errors), tables.flatMap(\.warnings))
    languages = Set(strings.lazy.flatMap(\.languages)).subtracting([CatalogString.baseLanguage])
      .sorted()
    index = CatalogIndex(strings)
  }

  /// The string that a translation from these catalogs came from, by its `entry`.
  package func string(named entry: String?) -> CatalogString? {
    entry.flatMap { Int($0) }.flatMap { strings.indices.contains($0) ? strings[$0] : nil }
  }
}

extension Catalogs: StringTable {
  /// The string for `lookup` in `language`, or else in a language that includes it, or else in the
  /// source language. Nil if no catalog has the key.
  public func translation(of lookup: StringLookup, language: String?) -> Translation? {
    CatalogTable(self).translation(of: lookup, language: language)
  }
}

/// What came of reading the files of one table.
private struct Table {
  var strings: [CatalogString] = []
  var errors: [TypometerError] = []
  var warnings: [TypometerError] = []

  init(_ files: [CatalogFile]) {
    var legacy = LegacyTable()
    for file in files.sorted(by: { $0.format.rawValue < $1.format.rawValue }) {
      do {
        if file.format == .xcstrings {
          strings += try StringCatalog.read(file.path) { warnings.append($0) }
        } else {
          try legacy.add(file)
        }
      } catch {
        errors.append(TypometerError(error))
      }
    }
    strings += legacy.strings
    guard let file = files.first else { return }
    let (name, folder) = (file.tableName, absoluteComponents(of: file.table).dropLast())
    let components = Array(folder)
    for index in strings.indices {
      (strings[index].table, strings[index].folder) = (name, components)
    }
  }
}

extension TypometerError {
  package init(_ error: any Error) {
    self = error as? TypometerError ?? TypometerError(message: "\(error)")
  }
}
