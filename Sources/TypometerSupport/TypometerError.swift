public import Foundation

/// Why a request was refused.
///
/// Every failure has this one shape, so a new kind of failure breaks no caller.
public struct TypometerError: LocalizedError, Hashable, CustomStringConvertible {
  /// Where the fault is, such as `root.children[1].alignment`; empty if it has no place.
  public package(set) var path: String
  /// What is wrong.
  public let message: String
  /// The nearest valid word, when the fault is an unknown one.
  public let suggestion: String?

  package init(path: String = "", message: String, suggestion: String? = nil) {
    self.path = path
    self.message = message
    self.suggestion = suggestion
  }

  /// The path, the message and the suggestion on one line.
  public var description: String {
    let place = path.isEmpty ? "" : "\(path): "
    let hint = suggestion.map { "; did you mean \(quoted($0))?" } ?? ""
    return place + message + hint
  }

  /// The same as ``description``.
  public var errorDescription: String? { description }
}

extension TypometerError {
  /// The error for a word that is not among `known`, such as an unknown `"font"` or `"key"`.
  ///
  /// It names the nearest valid word or, if none is near and they are few, all of them. A caller that
  /// knows what was `meant` can name that in its place.
  package static func unknown(
    _ kind: String, _ word: String, among known: [String], meant: String? = nil
  )
    -> TypometerError
  {
    let suggestion = meant ?? nearestWord(to: word, among: known)
    let listsAll = suggestion == nil && (1...20).contains(known.count)
    let list = listsAll ? "; use one of \(known.map(printable).joined(separator: ", "))" : ""
    return TypometerError(message: "unknown \(kind) \(quoted(word))\(list)", suggestion: suggestion)
  }

  /// The same error, as seen from the value that holds the faulty one at `parent`.
  package func within(_ parent: String) -> TypometerError {
    var error = self
    let isJoinedDirectly = parent.isEmpty || path.isEmpty || path.hasPrefix("[")
    error.path = parent + (isJoinedDirectly ? "" : ".") + path
    return error
  }
}
