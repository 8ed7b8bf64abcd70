import Foundation
package import TypometerSupport

/// Finds files by extension at and under some paths, each once.
///
/// It leaves out what is hidden, such as `.build`, and links to folders, which may go in a circle.
package struct FileSearch {
  /// In the order of the paths given, and sorted under each.
  package private(set) var paths: [String] = []
  /// What was wanted but cannot be read, such as a pipe or a name that is not UTF-8.
  package private(set) var errors: [TypometerError] = []
  /// The paths given that yielded nothing: folders without such a file, and files of another kind.
  package private(set) var unmatched: [(path: String, isFolder: Bool)] = []

  private let extensions: [String]
  private let exclusions: PathExclusions
  private let findsFolders: Bool
  private var seen: Set<ExactKey> = []

  /// `extensions` are in lower case, without the dot. With `findsFolders`, a folder with such an
  /// extension, as an asset catalog is, is a result and is not entered.
  package init(
    _ roots: [String], extensions: [String],
    excluding exclusions: PathExclusions = PathExclusions(),
    findsFolders: Bool = false
  ) {
    (self.extensions, self.exclusions, self.findsFolders) = (extensions, exclusions, findsFolders)
    for root in roots {
      var status = stat()
      guard stat(root, &status) == 0 else {
        errors.append(TypometerError(errno, whenTryingTo: "read", root))
        continue
      }
      let isFolder = status.st_mode & S_IFMT == S_IFDIR
      if exclusions.excludesRoot(root, isFolder: isFolder) { continue }
      if isWanted(root), !isFolder || findsFolders {
        add(Array(root.utf8))
      } else if isFolder, case let found = search(root), !found.isEmpty {
        for path in found { add(path) }
      } else {
        unmatched.append((root, isFolder))
      }
    }
  }

  private func isWanted(_ path: String) -> Bool {
    guard let dot = path.lastIndex(of: ".") else { return false }
    return extensions.contains(path[dot...].dropFirst().lowercased())
  }

  private mutating func add(_ bytes: [UInt8]) {
    let path = String(decoding: bytes, as: UTF8.self)
    guard path.utf8.elementsEqual(bytes) else { return refuse(path, "its path is not UTF-8") }
    // Opening a pipe would wait for a writer that may never come.
    var status = stat()
    guard stat(path, &status) != 0 || [S_IFREG, S_IFDIR].contains(status.st_mode & S_IFMT) else {
      return refuse(path, "it is not a regular file")
    }
    let isNew = seen.insert(ExactKey(absoluteComponents(of: path).joined(separator: "/"))).inserted
    if isNew { paths.append(path) }
  }

  private mutating func refuse(_ path: String, _ cause: String) {
    errors.append(
      TypometerError(kind: .file, path: printable(path), message: "cannot read: \(cause)"))
  }

  /// Paths are bytes here, because `FileManager` passes over names that are not UTF-8.
  private mutating func search(_ root: String) -> [[UInt8]] {
    let origin = absoluteComponents(of: root)
    var found: [[UInt8]] = []
    var folders = [
      (prefix: Array((root == "." ? "" : resolve(path: "", from: root)).utf8), steps: [String]())
    ]
    while let (prefix, steps) = folders.popLast() {
      for name in names(in: prefix) where name.first != UInt8(ascii: ".") {
        let (path, text) = (prefix + name, String(decoding: name, as: UTF8.self))
        var status = stat()
        let isFolder = lstat(cString(path), &status) == 0 && status.st_mode & S_IFMT == S_IFDIR
        guard isFolder || isWanted(text),
          !exclusions.excludes(steps + [text], under: origin, isFolder: isFolder)
        else { continue }
        if isFolder, !(findsFolders && isWanted(text)) {
          folders.append((path + "/".utf8, steps + [text]))
        } else {
          found.append(path)
        }
      }
    }
    return found.sorted { $0.lexicographicallyPrecedes($1) }
  }

  private mutating func names(in folder: [UInt8]) -> [[UInt8]] {
    guard let stream = opendir(cString(folder + ".".utf8)) else {
      errors.append(
        TypometerError(errno, whenTryingTo: "search", String(decoding: folder, as: UTF8.self)))
      return []
    }
    defer { closedir(stream) }
    var names: [[UInt8]] = []
    while let entry = readdir(stream) {
      // A record may be shorter than `dirent`, so its name is read in place.
      let name = UnsafeRawPointer(entry) + (MemoryLayout.offset(of: \dirent.d_name) ?? 0)
      let count = strlen(name.assumingMemoryBound(to: CChar.self))
      names.append(Array(UnsafeRawBufferPointer(start: name, count: count)))
    }
    return names
  }

  private func cString(_ bytes: [UInt8]) -> [CChar] {
    bytes.map(CChar.init(truncatingIfNeeded:)) + [0]
  }
}
