import Foundation
import Typometer
import TypometerIO

/// The catalogs at and under some paths, each once.
struct CatalogSearch {
  private(set) var files: [CatalogFile] = []
  private(set) var errors: [TypometerError] = []
  private var seen: Set<String> = []

  private static let extensions = ".xcstrings, .strings or .stringsdict"

  init(paths: [String]) {
    for path in paths {
      var status = stat()
      if path != InputFile.standardInputPath, stat(path, &status) != 0 {
        errors.append(TypometerError(errno, whenTryingTo: "read", path))
      } else if status.st_mode & S_IFMT == S_IFDIR {
        let found = search(folder: path)
        if found.isEmpty { refuse(path, "holds no \(Self.extensions) file") }
        for file in found { add(file) }
      } else if let file = CatalogFile(path: path) {
        add(file)
      } else {
        refuse(path, "is not a \(Self.extensions) file")
      }
    }
  }

  private mutating func add(_ file: CatalogFile) {
    if seen.insert(file.location.path).inserted { files.append(file) }
  }

  private mutating func refuse(_ path: String, _ message: String) {
    errors.append(TypometerError(path: InputFile.name(of: path), message: message))
  }

  /// Leaves out what is hidden, such as `.build`, and links to folders, which may go in a circle.
  private mutating func search(folder root: String) -> [CatalogFile] {
    var found: [CatalogFile] = []
    var folders = [root]
    while let folder = folders.popLast() {
      let names: [String]
      do { names = try FileManager.default.contentsOfDirectory(atPath: folder) } catch {
        refuse(folder, "cannot be searched: \(error.localizedDescription)")
        continue
      }
      for name in names where !name.hasPrefix(".") {
        let path = folder == "." ? name : resolve(path: name, from: folder)
        var status = stat()
        if lstat(path, &status) == 0, status.st_mode & S_IFMT == S_IFDIR {
          folders.append(path)
        } else if name.contains("."), let file = CatalogFile(path: path) {
          found.append(file)
        }
      }
    }
    return found.sorted { $0.path < $1.path }
  }
}
