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
