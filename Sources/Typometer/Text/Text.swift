public import Foundation

/// Text to lay out: in the system font's `body` style, unless it or a view around it sets a font.
public struct Text: View, BuiltInView, Sendable {
  /// Which part of a line gives way to the ellipsis.
  public typealias TruncationMode = TextOptions.Truncation

  /// A change of letter case.
  @nonexhaustive public enum Case: Sendable {
    /// All capitals.
    case uppercase
    /// No capitals.
    case lowercase
  }

  /// A stretch of a text, with what has been set on it so far. The first setting wins.
  struct Run {
    var span: TextSpan
    /// An image that takes the span's place.
    var image: Image?
    var font: Font?
  }

  private(set) var runs: [Run]
  /// A change to the environment for this text alone, which is how a scene's text has its keys.
  package var settings: (@Sendable (inout EnvironmentValues) -> Void)?

  /// Creates text from a string literal, which is read as inline Markdown.
  public init(_ key: LocalizedStringKey, comment: StaticString? = nil) { runs = key.runs }

  /// Creates text from a string that is not a literal, which is shown as it is.
  @_disfavoredOverload public init(_ content: some StringProtocol) {
    self.init(verbatim: String(content))
  }

  /// Creates text that is shown as it is.
  public init(verbatim content: String) { self.init(spans: [TextSpan(content)]) }

  /// Creates text from a value, such as a price or a date, and the format to show it in.
  public init<Format: FormatStyle>(_ input: Format.FormatInput, format: Format)
  where Format.FormatOutput == String {
    self.init(verbatim: format.format(input))
  }

  /// Creates text that is an image, to join to other text with `+`.
  public init(_ image: Image) { runs = [Run(span: TextSpan(""), image: image)] }

  package init(spans: [TextSpan]) { runs = spans.map { Run(span: $0) } }

  /// The text.
  public var body: AnyView { AnyView(content: .text(self)) }

  /// One text after the other, wrapped as a whole, with each part keeping its own style.
  public static func + (lhs: Text, rhs: Text) -> Text {
    var joined = lhs
    joined.runs += rhs.runs
    return joined
  }
}

extension Text {
  /// This text in `font`, wherever it has none yet.
  public func font(_ font: Font?) -> Text { changingRuns { $0.font = $0.font ?? font } }

  /// This text in `weight`, whatever its font's.
  public func fontWeight(_ weight: Font.Weight?) -> Text { adding { $0.weight = weight } }

  /// This text in bold; unchanged if `isActive` is false.
  public func bold(_ isActive: Bool = true) -> Text { fontWeight(isActive ? .bold : nil) }

  /// This text in italic; unchanged if `isActive` is false.
  public func italic(_ isActive: Bool = true) -> Text {
    adding { $0.italic = isActive ? true : nil }
  }

  /// This text with digits that are all as wide as each other.
  public func monospacedDigit() -> Text { adding { $0.useTabularDigits() } }

  /// This text with `tracking` points after each character.
  public func tracking(_ tracking: CGFloat) -> Text { adding { $0.tracking = tracking.native } }

  /// This text raised by `baselineOffset` points.
  public func baselineOffset(_ baselineOffset: CGFloat) -> Text {
    adding { $0.baselineOffset = baselineOffset.native }
  }

  /// This text in `color`, which only pictures show.
  public func foregroundStyle(_ color: Color) -> Text { foregroundColor(color) }

  /// This text in `color`, which only pictures show.
  public func foregroundColor(_ color: Color?) -> Text { adding { $0.color = color?.components } }

  private func adding(_ set: (inout TextAttributes) -> Void) -> Text {
    var attributes = TextAttributes()
    set(&attributes)
    return inheriting(attributes)
  }

  func inheriting(_ attributes: TextAttributes) -> Text {
    changingRuns { $0.span.attributes = $0.span.attributes.inheriting(from: attributes) }
  }

  private func changingRuns(_ change: (inout Run) -> Void) -> Text {
    var text = self
    for index in runs.indices { change(&text.runs[index]) }
    return text
  }
}
