import TypometerSupport
import TypometerSyntax

/// One of an app's Swift files.
final class ParsedFile {
  let path: String
  let syntax: SourceFile
  private let folders: [Substring]

  init(path: String, syntax: SourceFile) {
    (self.path, self.syntax) = (path, syntax)
    folders = path.split(separator: "/").dropLast()
  }

  func source(at line: Int) -> SourceLine { SourceLine(file: path, line: line) }

  /// Higher is nearer: the file itself, then the files that share the most folders with it.
  func closeness(to other: ParsedFile?) -> Int {
    guard let other else { return -1 }
    return other === self ? .max : zip(folders, other.folders).prefix { $0 == $1 }.count
  }
}
