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
  ///
  /// A locale set in the environment replaces the format's own.
  public init<Format: FormatStyle & Sendable>(_ input: Format.FormatInput, format: Format)
  where Format.FormatInput: Sendable, Format.FormatOutput == String {
    self.init("\(input, format: format)")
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
  /// This text in `font`, wherever it has none yet; in `body` if that is nil.
  public func font(_ font: Font?) -> Text { setting { $0.font = font } }

  /// This text in `weight`, whatever its font's; in its font's if that is nil.
  public func fontWeight(_ weight: Font.Weight?) -> Text {
    setting { $0.attributes.weight = weight }
  }

  /// This text in bold; or, if `isActive` is false, free of any `bold()` around it.
  public func bold(_ isActive: Bool = true) -> Text { setting { $0.setBold(isActive) } }

  /// This text in italic; or, if `isActive` is false, free of any `italic()` around it.
  public func italic(_ isActive: Bool = true) -> Text {
    setting { $0.attributes.italic = isActive ? true : nil }
  }

  /// This text with digits that are all as wide as each other.
  public func monospacedDigit() -> Text { setting { $0.attributes.useTabularDigits() } }

  /// This text with `tracking` points after each character.
  public func tracking(_ tracking: CGFloat) -> Text {
    setting { $0.attributes.tracking = tracking.native }
  }

  /// This text raised by `baselineOffset` points.
  public func baselineOffset(_ baselineOffset: CGFloat) -> Text {
    setting { $0.attributes.baselineOffset = baselineOffset.native }
  }

  /// This text in `color`, which only pictures show.
  public func foregroundStyle(_ color: Color) -> Text { foregroundColor(color) }

  /// This text in `color`, which only pictures show.
  public func foregroundColor(_ color: Color?) -> Text {
    setting { $0.attributes.color = color?.components }
  }

  func setting(_ setting: @escaping Setting) -> Text {
    var text = self
    for index in runs.indices { text.runs[index].settings.append(setting) }
    return text
  }
}
