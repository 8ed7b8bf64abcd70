public import Foundation

/// A string literal in a `Text`. It is read as inline Markdown, but the values in it are not.
///
/// No translation is looked up: the key is what is shown.
public struct LocalizedStringKey: ExpressibleByStringInterpolation, Sendable {
  /// Collects a literal's parts.
  public struct StringInterpolation: StringInterpolationProtocol, Sendable {
    fileprivate var pieces: [MarkdownPiece] = []
    // What the placeholders in `pieces` stand for.
    fileprivate var embedded: [Unicode.Scalar: Text] = [:]
    fileprivate var formatters: [Unicode.Scalar: Text.Formatter] = [:]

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

    /// Adds the characters of an attributed string, and none of its attributes.
    public mutating func appendInterpolation(_ string: AttributedString) {
      appendInterpolation(String(string.characters))
    }

    /// Adds a value, in a format such as `.percent`. A locale set in the environment replaces the
    /// format's own.
    public mutating func appendInterpolation<Format: FormatStyle & Sendable>(
      _ input: Format.FormatInput, format: Format
    ) where Format.FormatInput: Sendable, Format.FormatOutput == String {
      guard let placeholder = appendPlaceholder() else { return }
      formatters[placeholder] = { ($0.map(format.locale) ?? format).format(input) }
    }

    /// Adds another text, which keeps its own style.
    public mutating func appendInterpolation(_ text: Text) {
      guard let placeholder = appendPlaceholder() else { return }
      embedded[placeholder] = text
    }

    /// Adds an image, which flows with the text.
    public mutating func appendInterpolation(_ image: Image) { appendInterpolation(Text(image)) }

    /// Markup may open before a value and close after it, so a private-use character holds the
    /// value's place while the whole is parsed.
    private mutating func appendPlaceholder() -> Unicode.Scalar? {
      let placeholder = Unicode.Scalar(0xF0000 + embedded.count + formatters.count)
      if let placeholder { pieces.append(.verbatim(String(placeholder))) }
      return placeholder
    }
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
    return parts.embedded.isEmpty ? spans.map(run) : spans.flatMap(embeddingTexts)
  }

  private func run(of span: TextSpan) -> Text.Run {
    Text.Run(span: span, formatters: parts.formatters)
  }

  private func embeddingTexts(in span: TextSpan) -> [Text.Run] {
    var runs: [Text.Run] = []
    var rest = span.text.unicodeScalars[...]
    while let next = rest.first {
      if let text = parts.embedded[next] {
        runs +=
          text.setting { $0.attributes = span.attributes.inheriting(from: $0.attributes) }.runs
        rest.removeFirst()
      } else {
        let plain = rest.prefix { parts.embedded[$0] == nil }
        runs.append(run(of: TextSpan(String(plain), attributes: span.attributes)))
        rest = rest[plain.endIndex...]
      }
    }
    return runs
  }
}
