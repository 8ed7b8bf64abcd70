import Synchronization
import TypometerIO
package import TypometerSupport
package import TypometerSyntax

extension Limits {
  static let sourceFileBytes = 16 << 20
  static let parseSeconds = 60
}

/// Parses Swift, with as many processes as there are threads that ask at once.
package final class SwiftParser: Sendable {
  private let idle = Mutex<[ParserProcess]>([])

  package init() {}

  /// The tree of `text`, which came from `path`.
  package func parse(_ text: String, path: String) throws(TypometerError) -> ParsedSource {
    var tree: SourceFile?
    if text.utf8.count <= Limits.sourceFileBytes {
      let process =
        if let ready = idle.withLock({ $0.popLast() }) { ready } else { try ParserProcess() }
      tree = process.parse(Array(text.utf8))
      if tree != nil { idle.withLock { $0.append(process) } }
    }
    guard let tree else {
      throw TypometerError(
        kind: .limitExceeded, path: printable(path),
        message: "is too large or too deeply nested to parse")
    }
    if let line = tree.errorLine {
      throw TypometerError(
        kind: .syntax, path: SourceLine(file: path, line: line).description,
        message: "does not parse as Swift")
    }
    return ParsedSource(path: path, syntax: tree)
  }

  /// The files that parse, and why each of the others does not. It throws only if no parser starts.
  package func parse(files paths: [String], jobs: Int?) throws -> (
    sources: [ParsedSource], failures: [TypometerError]
  ) {
    if !paths.isEmpty { _ = try parse("", path: "") }
    let results = try Workers(count: jobs) {}.map(paths) { path, _ in
      Result { try self.parse(InputFile(path: path).readText(), path: path) }
    }
    var (sources, failures): ([ParsedSource], [TypometerError]) = ([], [])
    for result in results {
      switch result {
      case .success(let source): sources.append(source)
      case .failure(let error):
        failures.append(error as? TypometerError ?? TypometerError(message: "\(error)"))
      }
    }
    return (sources, failures)
  }
}
