/// A line of a source file.
///
/// It is not called `SourceLocation`, which would be ambiguous wherever `Testing` is imported too.
public struct SourceLine: Hashable, Sendable, CustomStringConvertible {
  /// The file's path.
  public let file: String
  /// The line's number, from 1.
  public let line: Int

  package init(file: String, line: Int) {
    self.file = file
    self.line = line
  }

  /// `file:line`.
  public var description: String { "\(printable(file)):\(line)" }
}

/// Something that a reader of a result should know, but that did not stop the work.
public struct Diagnostic: Hashable, Sendable, CustomStringConvertible {
  /// The sort of diagnostic, for a program to act on. Later releases may add kinds.
  public struct Kind: Hashable, Sendable, CustomStringConvertible {
    /// The kind's name, such as `repeatedID`.
    public let description: String

    package init(_ name: String) { description = name }

    /// Several views have one id.
    public static let repeatedID = Kind("repeatedID")
    /// A size rests on figures that were not recorded for this case.
    public static let assumedMetrics = Kind("assumedMetrics")
    /// A font is unknown, and the system font stands in for it.
    public static let unknownFont = Kind("unknownFont")
    /// An image has no known size.
    public static let unknownImage = Kind("unknownImage")
    /// A number is outside its range, and was left out.
    public static let outOfRange = Kind("outOfRange")
  }

  /// The sort of diagnostic.
  public let kind: Kind
  /// The view that it concerns, such as `root.children[1]`; empty if there is none.
  public let path: String
  /// Where that view is written, if it was read from source.
  public let source: SourceLine?
  /// What happened.
  public let message: String

  package init(kind: Kind, path: String = "", source: SourceLine? = nil, message: String) {
    self.kind = kind
    self.path = path
    self.source = source
    self.message = message
  }

  /// The source line or else the path, and the message.
  public var description: String {
    let place = source?.description ?? path
    return place.isEmpty ? message : "\(place): \(message)"
  }
}
