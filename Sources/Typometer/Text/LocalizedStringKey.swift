public import Foundation

/// A string literal in a `Text`: a key to translate, read as inline Markdown.
///
/// Values in it become specifiers in the key, as in SwiftUI: `"\(count) boats"` is `%lld boats`.
/// They are never read as Markdown.
public struct LocalizedStringKey: ExpressibleByStringInterpolation, Sendable {
  /// Collects a literal's parts.
  public struct StringInterpolation: StringInterpolationProtocol, Sendable {
    fileprivate var key = ""
    fileprivate var arguments: [StringLookup.Argument] = []
    /// How the literal reads if it has no translation.
    fileprivate var parts: [Translation.Part] = []

    /// Creates an empty literal.
    public init(literalCapacity: Int, interpolationCount: Int) {}

    /// Adds Markdown.
    public mutating func appendLiteral(_ literal: String) {
      key += literal.utf8.contains(UInt8(ascii: "%")) ? literal.replacing("%", with: "%%") : literal
      parts.append(.literal(literal))
    }

    /// Adds a value. Untranslated, it reads as Swift describes it.
    public mutating func appendInterpolation<Value>(_ value: Value) {
      let (specifier, argument) = Self.argument(for: value)
      append(argument, specifier: specifier, untranslated: .value(String(describing: value)))
    }

    /// Adds a number, in a `printf` format such as `%.2f`.
    public mutating func appendInterpolation(_ value: some Numeric & CVarArg, specifier: String) {
      append(
        Self.argument(for: value).argument, specifier: specifier,
        untranslated: .value(String(format: specifier, value)))
    }

    /// Adds the characters of an attributed string, and none of its attributes.
    public mutating func appendInterpolation(_ string: AttributedString) {
      appendInterpolation(String(string.characters))
    }

    /// Adds a value, in a format such as `.percent`. A locale set in the environment replaces the
    /// format's own.
    public mutating func appendInterpolation<Format: FormatStyle & Sendable>(
      _ input: Format.FormatInput, format: Format
    ) where Format.FormatInput: Sendable, Format.FormatOutput == String {
      appendInterpolation(Text(input, format: format))
    }

    /// Adds another text, which keeps its own style.
    public mutating func appendInterpolation(_ text: Text) {
      append(.text(text), specifier: "%@", untranslated: .argument(arguments.count))
    }

    /// Adds an image, which flows with the text.
    public mutating func appendInterpolation(_ image: Image) { appendInterpolation(Text(image)) }

    private mutating func append(
      _ argument: StringLookup.Argument, specifier: String, untranslated part: Translation.Part
    ) {
      key += specifier
      arguments.append(argument)
      parts.append(part)
    }

    private static func argument<Value>(for value: Value) -> (
      specifier: String, argument: StringLookup.Argument
    ) {
      if let integer = value as? any FixedWidthInteger {
        let size = integer.bitWidth > 32 ? "ll" : ""
        return (
          "%\(size)\(type(of: integer).isSigned ? "d" : "u")", .integer(Int(clamping: integer))
        )
      }
      if let number = value as? any BinaryFloatingPoint {
        return (value is Float ? "%f" : "%lf", .number(Double(number)))
      }
      return ("%@", .string(String(describing: value)))
    }
  }

  private var literal = StringInterpolation(literalCapacity: 0, interpolationCount: 0)

  /// Creates a key from a string, so that it is translated and read as Markdown.
  public init(_ value: String) { (literal.key, literal.parts) = (value, [.literal(value)]) }

  /// Creates a key from a literal.
  public init(stringLiteral value: String) { self.init(value) }

  /// Creates a key from a literal with values in it.
  public init(stringInterpolation: StringInterpolation) { literal = stringInterpolation }

  func content(table: String?) -> Text.Run.Content {
    .lookup(
      StringLookup(key: literal.key, table: table, arguments: literal.arguments),
      untranslated: literal.parts)
  }
}
