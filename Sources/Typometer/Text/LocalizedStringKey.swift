public import Foundation

/// A string literal in a `Text`. It is read as inline Markdown, but the values in it are not.
///
/// No translation is looked up: the key is what is shown.
public struct LocalizedStringKey: ExpressibleByStringInterpolation, Sendable {
  /// Collects a literal's parts.
  public struct StringInterpolation: StringInterpolationProtocol, Sendable {
    fileprivate var pieces: [MarkdownPiece] = []
    /// The texts that the placeholders in `pieces` stand for.
    fileprivate var embedded: [Unicode.Scalar: Text] = [:]

    /// Creates an empty literal.
    public init(literalCapacity: Int, interpolationCount: Int) {}

    /// Adds Markdown.
    public mutating func appendLiteral(_ literal: String) { pieces.append(.markup(literal)) }

    /// Adds a value, as Swift describes it.
    public mutating func appendInterpolation<Value>(_ value: Value) {
      pieces.append(.verbatim(String(describing: value)))
    }

    /// Adds a number, in a `printf` format such as `%.2f`.
    public mutating func appendInterpolation(_ value: some Numeric & CVarArg, specifier: String) {
      appendInterpolation(String(format: specifier, value))
    }

    /// Adds a value, in a format such as `.percent`.
    public mutating func appendInterpolation<Format: FormatStyle>(
      _ input: Format.FormatInput, format: Format
    ) where Format.FormatOutput == String {
      appendInterpolation(format.format(input))
    }

    /// Adds another text, which keeps its own style.
    public mutating func appendInterpolation(_ text: Text) {
      // Markup may open before the text and close after it, so a private-use character holds its
      // place while the whole is parsed.
      guard let placeholder = Unicode.Scalar(0xF0000 + embedded.count) else { return }
      embedded[placeholder] = text
      pieces.append(.verbatim(String(placeholder)))
    }

    /// Adds an image, which flows with the text.
    public mutating func appendInterpolation(_ image: Image) { appendInterpolation(Text(image)) }
  }

  private var parts = StringInterpolation(literalCapacity: 0, interpolationCount: 0)

  /// Creates a key from a string, so that it is read as Markdown although it is no literal.
  public init(_ value: String) { parts.appendLiteral(value) }

  /// Creates a key from a literal.
  public init(stringLiteral value: String) { self.init(value) }

  /// Creates a key from a literal with values in it.
  public init(stringInterpolation: StringInterpolation) { parts = stringInterpolation }

  var runs: [Text.Run] {
    let spans = TextSpan.parsing(markdown: parts.pieces)
    return parts.embedded.isEmpty ? Text(spans: spans).runs : spans.flatMap(fillingPlaceholders)
  }

  private func fillingPlaceholders(in span: TextSpan) -> [Text.Run] {
    var runs: [Text.Run] = []
    var rest = span.text.unicodeScalars[...]
    while let next = rest.first {
      if let text = parts.embedded[next] {
        runs += text.inheriting(span.attributes).runs
        rest.removeFirst()
      } else {
        let plain = rest.prefix { parts.embedded[$0] == nil }
        runs.append(Text.Run(span: TextSpan(String(plain), attributes: span.attributes)))
        rest = rest[plain.endIndex...]
      }
    }
    return runs
  }
}
