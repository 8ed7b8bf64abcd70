import Foundation

/// The folder that holds the file at `path`; empty for the working directory, and so for `-`.
package func folder(holding path: String) -> String {
  guard let slash = path.utf8.lastIndex(of: UInt8(ascii: "/")) else { return "" }
  return String(decoding: path.utf8[...slash], as: UTF8.self)
}

/// `path` as seen from the working directory, if it is written in a file in `folder`.
package func resolve(path: String, from folder: String) -> String {
  let slash = UInt8(ascii: "/")
  if folder.isEmpty || path.utf8.first == slash { return path }
  return folder + (folder.utf8.last == slash ? "" : "/") + path
}

/// The names from the root of the file system down to `path`, without `.` and `..`.
package func absoluteComponents(of path: String) -> [String] {
  let whole = resolve(path: path, from: FileManager.default.currentDirectoryPath)
  return whole.utf8.split(separator: UInt8(ascii: "/")).reduce(into: []) { names, bytes in
    let name = String(decoding: bytes, as: UTF8.self)
    if name == ".." { _ = names.popLast() } else if name != "." { names.append(name) }
  }
}

/// `path` as seen from `folder`.
package func relativePath(of path: String, from folder: String) -> String {
  let (origin, target) = (absoluteComponents(of: folder), absoluteComponents(of: path))
  let shared = zip(origin, target).prefix { $0 == $1 }.count
  return (origin.dropFirst(shared).map { _ in ".." } + target.dropFirst(shared)).joined(
    separator: "/")
}

/// A file, however its path is spelled or linked.
package struct FileIdentity: Equatable {
  private let device: dev_t
  private let inode: ino_t

  init(_ status: stat) { (device, inode) = (status.st_dev, status.st_ino) }

  /// Nil unless `path` leads to a regular file.
  package init?(regularFile path: String) {
    var status = stat()
    guard stat(path, &status) == 0, status.st_mode & S_IFMT == S_IFREG else { return nil }
    self.init(status)
  }
}
