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

    var attribute: TextCase { self == .uppercase ? .uppercase : .lowercase }
  }

  /// A change of case that code makes to a string, before any `textCase` applies.
  package enum CaseChange: Sendable {
    case uppercase, lowercase, capitalized
  }

  typealias Setting = @Sendable (inout EnvironmentValues) -> Void

  /// A stretch of a text, with the modifiers that have been applied to it.
  struct Run {
    indirect enum Content {
      case span(TextSpan)
      case image(Image)
      /// Writes a value for the environment's locale, or in its format's own if there is none.
      case formatted(@Sendable (Locale?) -> String)
      /// A literal knows how it reads untranslated. Other lookups fill in their own format.
      case lookup(StringLookup, untranslated: [Translation.Part]?)
      /// Stands for text that is unknown.
      case sample(String)
    }

    let content: Content
    /// From the innermost, which wins, as a view's do.
    var settings: [Setting] = []
    var caseChange: CaseChange?
    var source: SourceLine?
    var doubts: [Doubt] = []
  }

  private(set) var runs: [Run]
  /// A change to the environment for this text alone, which is how a scene's text has its keys.
  package var settings: (@Sendable (inout EnvironmentValues) -> Void)?

  /// Creates text from a string literal, which is a key to translate and is read as Markdown.
  public init(_ key: LocalizedStringKey, comment: StaticString? = nil) {
    self.init(key.content(table: nil))
  }

  /// Creates text from a key in a table other than `Localizable`. The bundle is not used.
  public init(
    _ key: LocalizedStringKey, tableName: String?, bundle: Bundle? = nil,
    comment: StaticString? = nil
  ) {
    self.init(key.content(table: tableName))
  }

  /// Creates text from a key. The bundle is not used: the layout's strings serve for all.
  public init(_ key: LocalizedStringKey, bundle: Bundle?, comment: StaticString? = nil) {
    self.init(key)
  }

  /// Creates text from a string that is not a literal, which is shown as it is.
  @_disfavoredOverload public init(_ content: some StringProtocol) {
    self.init(verbatim: String(content))
  }

  /// Creates text that is shown as it is.
  public init(verbatim content: String) { self.init(.span(TextSpan(content))) }

  /// Creates text from a value, such as a price or a date, and the format to show it in.
  ///
  /// A locale set in the environment replaces the format's own.
  public init<Format: FormatStyle & Sendable>(_ input: Format.FormatInput, format: Format)
  where Format.FormatInput: Sendable, Format.FormatOutput == String {
    self.init(.formatted { ($0.map(format.locale) ?? format).format(input) })
  }

  /// Creates text that is an image, to join to other text with `+`.
  public init(_ image: Image) { self.init(Run.Content.image(image)) }

  package init(spans: [TextSpan]) { runs = spans.map { Run(content: .span($0)) } }

  package init(_ lookup: StringLookup) { self.init(.lookup(lookup, untranslated: nil)) }

  /// Stands for unknown text. It is not judged, and is empty where the environment `hidesUnknowns`.
  package init(sample: String) { self.init(.sample(sample)) }

  private init(_ content: Run.Content) { runs = [Run(content: content)] }

  /// The text.
  public var body: AnyView { AnyView(content: .text(self)) }

  /// One text after the other, wrapped as a whole, with each part keeping its own style.
  public static func + (lhs: Text, rhs: Text) -> Text {
    var joined = lhs
    joined.runs += rhs.runs
    return joined
  }

  /// This text, written at `line` wherever it has no line yet.
  package func source(_ line: SourceLine) -> Text { changingRuns { $0.source = $0.source ?? line } }

  package func doubting(_ doubt: Doubt) -> Text { changingRuns { $0.doubts.append(doubt) } }

  package func changingCase(_ change: CaseChange) -> Text {
    changingRuns { $0.caseChange = change }
  }

  func setting(_ setting: @escaping Setting) -> Text {
    changingRuns { $0.settings.append(setting) }
  }

  private func changingRuns(_ change: (inout Run) -> Void) -> Text {
    var text = self
    for index in runs.indices { change(&text.runs[index]) }
    return text
  }
}

extension Text {
  /// This text in `font`, wherever it has none yet; in `body` if that is nil.
  public func font(_ font: Font?) -> Text { setting { $0.font = font } }

  /// This text in `weight`, whatever its font's; in its font's if that is nil.
  public func fontWeight(_ weight: Font.Weight?) -> Text {
    setting { $0.attributes.weight = weight }
  }

  /// This text in a design of the system font.
  public func fontDesign(_ design: Font.Design?) -> Text {
    setting { $0.attributes.design = design }
  }

  /// This text in the monospaced design of the system font.
  public func monospaced(_ isActive: Bool = true) -> Text {
    fontDesign(isActive ? .monospaced : nil)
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

  /// This text with `kerning` points after each character, as with `tracking`.
  public func kerning(_ kerning: CGFloat) -> Text { tracking(kerning) }

  /// This text raised by `baselineOffset` points.
  public func baselineOffset(_ baselineOffset: CGFloat) -> Text {
    setting { $0.attributes.baselineOffset = baselineOffset.native }
  }
}
