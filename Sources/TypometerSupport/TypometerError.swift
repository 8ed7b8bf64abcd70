/// Why a request was refused.
///
/// Every failure has this one shape, so a new kind of failure breaks no caller.
public struct TypometerError: Error, Hashable, CustomStringConvertible {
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
}

extension TypometerError {
  /// The error for a word that is not among `known`, such as an unknown `"font"` or `"key"`.
  package static func unknown(
    _ kind: String, _ word: String, among known: some Sequence<String>, at path: String = ""
  ) -> TypometerError {
    TypometerError(
      path: path, message: "unknown \(kind) \(quoted(word))",
      suggestion: nearestWord(to: word, among: known))
  }

  /// The same error, as seen from the value that holds the faulty one at `parent`.
  package func within(_ parent: String) -> TypometerError {
    var error = self
    let isJoinedDirectly = parent.isEmpty || path.isEmpty || path.hasPrefix("[")
    error.path = parent + (isJoinedDirectly ? "" : ".") + path
    return error
  }
}
