/// A request for a localized string.
public struct StringLookup: Sendable {
  /// A value to put in the string.
  @nonexhaustive public enum Argument: Sendable {
    /// A whole number, which may choose a plural form.
    case integer(Int)
    /// Any other number.
    case number(Double)
    /// A string.
    case string(String)
    /// A text with a style of its own, for a `%@`. Translate it to ``Translation/Part/argument(_:)``.
    case text(Text)
    /// A value of unknown type. It matches any specifier, and takes that specifier's sample.
    case unknown
  }

  /// The key, with a specifier for each interpolated value: `%lld boats`.
  public let key: String
  /// The table's name; nil for `Localizable`.
  public let table: String?
  /// The values for the specifiers, in order.
  public internal(set) var arguments: [Argument]
  /// The format to show if no table has the key. Without one, the key is shown.
  public let defaultValue: String?
  package let readsMarkdown: Bool
  /// Where the lookup is written, which decides between two tables of one name.
  package var source: SourceLine?

  package init(
    key: String, table: String? = nil, arguments: [Argument] = [], defaultValue: String? = nil,
    readsMarkdown: Bool = true, source: SourceLine? = nil
  ) {
    self.source = source
    self.key = key
    self.table = table
    self.arguments = arguments
    self.defaultValue = defaultValue
    self.readsMarkdown = readsMarkdown
  }
}

/// A string in one language, with its forms chosen and its specifiers filled in.
public struct Translation: Sendable {
  /// A stretch of a translation.
  @nonexhaustive public enum Part: Hashable, Sendable {
    /// The translator's words, which may hold Markdown.
    case literal(String)
    /// A formatted argument, which is shown as it is.
    case value(String)
    /// What stands in for an unknown argument.
    case sample(String)
    /// The `text` argument at this index, from 0.
    case argument(Int)
  }

  /// The string.
  public var parts: [Part]
  /// The forms that were chosen, such as `["plural": "few"]`.
  public var variant: [String: String]
  /// The table's own name for the entry that it used.
  public var entry: String?

  /// Creates a translation.
  public init(parts: [Part], variant: [String: String] = [:], entry: String? = nil) {
    self.parts = parts
    self.variant = variant
    self.entry = entry
  }
}

/// Where a layout finds the translations of its texts.
public protocol StringTable: Sendable {
  /// The string for `lookup`, or nil to show its default value or key.
  ///
  /// `language` is a BCP 47 tag, or nil for the source language.
  func translation(of lookup: StringLookup, language: String?) -> Translation?
}
