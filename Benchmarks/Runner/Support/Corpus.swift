internal import Foundation

/// A folder of texts, one to a line.
struct Corpus {
  let folder: URL

  /// The non-empty lines of a file, or of every `.txt` file in a subfolder.
  func texts(in name: String) throws -> [String] {
    let url = folder.appendingPathComponent(name)
    let files =
      name.hasSuffix(".txt")
      ? [url]
      : try FileManager.default.contentsOfDirectory(at: url, includingPropertiesForKeys: nil)
        .filter { $0.pathExtension == "txt" }.sorted { $0.path < $1.path }
    let texts = try files.flatMap { file in
      guard let contents = try? String(contentsOf: file, encoding: .utf8) else {
        throw BenchmarkError("cannot read \(file.path) as UTF-8")
      }
      // The same line ends as the peer's, which are fewer than Swift's.
      return contents.unicodeScalars.split { $0 == "\n" || $0 == "\r" }.map { String($0) }
    }
    guard !texts.isEmpty else { throw BenchmarkError("\(url.path) has no texts") }
    return texts
  }
}

struct BenchmarkError: Error, CustomStringConvertible {
  let description: String

  init(_ description: String) { self.description = description }
}
