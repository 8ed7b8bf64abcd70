import Typometer
import TypometerIO

/// Every string in some files and folders, and what could not be read.
struct Catalogs: Sendable {
  /// By table, then by key.
  private(set) var strings: [CatalogString] = []
  private(set) var errors: [TypometerError] = []
  private(set) var paths: [String] = []

  init(paths: [String], jobs: Int?) throws {
    let search = CatalogSearch(paths: paths)
    self.paths = search.files.map(\.path)
    errors = search.errors

    let tables = Dictionary(grouping: search.files, by: \.table).sorted { $0.key < $1.key }
    let parts = try Workers(count: jobs) {}.map(tables.map(\.value)) { files, _ in
      Catalogs(table: files)
    }
    for part in parts {
      strings += part.strings
      errors += part.errors
    }
  }

  private init(table files: [CatalogFile]) {
    var legacy = LegacyTable()
    for file in files.sorted(by: { $0.format.rawValue < $1.format.rawValue }) {
      do {
        if file.format == .xcstrings {
          strings += try StringCatalog.read(file.path)
        } else {
          try legacy.add(file)
        }
      } catch {
        errors.append(error as? TypometerError ?? TypometerError(message: "\(error)"))
      }
    }
    strings += legacy.strings
  }
}
