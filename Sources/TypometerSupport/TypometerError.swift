public import Foundation

/// Why a request was refused.
///
/// Every failure has this one shape, so a new kind of failure breaks no caller.
public struct TypometerError: LocalizedError, Hashable, CustomStringConvertible {
  /// The sort of failure, for a program to act on. Later releases may add kinds.
  public struct Kind: Hashable, Sendable, CustomStringConvertible {
    /// The kind's name, such as `unknownFont`.
    public let description: String

    /// A value is missing, or has the wrong type or form.
    public static let invalidValue = Kind(description: "invalidValue")
    /// A number is outside its range.
    public static let outOfRange = Kind(description: "outOfRange")
    /// A key, guide or other word is not one of those allowed.
    public static let unknownName = Kind(description: "unknownName")
    /// No font has the name, or the font's file cannot be used.
    public static let unknownFont = Kind(description: "unknownFont")
    /// An image has no known size.
    public static let unknownImage = Kind(description: "unknownImage")
    /// A scene uses an id twice.
    public static let duplicateID = Kind(description: "duplicateID")
    /// A guide or a custom layout gave no usable answer.
    public static let layoutFailed = Kind(description: "layoutFailed")
    /// The input is past a stated limit.
    public static let limitExceeded = Kind(description: "limitExceeded")
    /// A file or a formula cannot be parsed.
    public static let syntax = Kind(description: "syntax")
    /// A file cannot be read or written.
    public static let file = Kind(description: "file")
  }

  /// The sort of failure.
  public package(set) var kind: Kind
  /// Where the fault is, such as `root.children[1].alignment`; empty if it has no place.
  public package(set) var path: String
  /// What is wrong.
  public let message: String
  /// The nearest valid word, when the fault is an unknown one.
  public let suggestion: String?

  package init(
    kind: Kind = .invalidValue, path: String = "", message: String, suggestion: String? = nil
  ) {
    self.kind = kind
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
    _ noun: String, _ word: String, among known: [String], meant: String? = nil,
    kind: Kind = .unknownName
  ) -> TypometerError {
    let suggestion = meant ?? nearestWord(to: word, among: known)
    let listsAll = suggestion == nil && (1...20).contains(known.count)
    let list = listsAll ? "; use one of \(known.map(printable).joined(separator: ", "))" : ""
    return TypometerError(
      kind: kind, message: "unknown \(noun) \(quoted(word))\(list)", suggestion: suggestion)
  }

  /// The same error, as seen from the value that holds the faulty one at `parent`.
  package func within(_ parent: String) -> TypometerError {
    var error = self
    let isJoinedDirectly = parent.isEmpty || path.isEmpty || path.hasPrefix("[")
    error.path = parent + (isJoinedDirectly ? "" : ".") + path
    return error
  }
}
