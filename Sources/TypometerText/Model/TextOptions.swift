/// The settings that apply to a whole text: how it scales, wraps, fits and rounds.
public struct TextOptions: Hashable, Sendable {
  /// Which part of a line gives way to the ellipsis.
  @nonexhaustive public enum Truncation: String, CaseIterable, Sendable {
    /// The start.
    case head
    /// The middle.
    case middle
    /// The end.
    case tail
  }

  /// Where each line sits in the text's box.
  @nonexhaustive public enum Alignment: String, CaseIterable, Sendable {
    /// At the edge where the paragraph's reading starts.
    case leading
    /// In the middle.
    case center
    /// At the edge where the paragraph's reading ends.
    case trailing
    /// Stretched to the proposed width where it wraps, and otherwise leading.
    case justified
  }

  /// The base direction of paragraphs.
  @nonexhaustive public enum Direction: String, CaseIterable, Sendable {
    /// Left to right.
    case ltr
    /// Right to left.
    case rtl
    /// That of each paragraph's first strong character.
    case auto
  }

  /// How breaks are chosen.
  @nonexhaustive public enum Wrap: String, CaseIterable, Sendable {
    /// Fill each line in turn.
    case greedy
    /// Keep the greedy line count, at the least width that gives it.
    case balance
  }

  /// Where the box starts and ends vertically.
  @nonexhaustive public enum Trim: String, CaseIterable, Sendable {
    /// At the edges of the first and last line boxes.
    case none
    /// At the first line's cap height and the last baseline.
    case capHeight
  }

  /// The reader's text size. Only text with a style scales with it.
  public var typeSize: TypeSize = .large
  /// A cap on `typeSize`.
  public var maxTypeSize: TypeSize?
  /// The most lines to show.
  public var lineLimit: Int?
  /// Whether the box is always `lineLimit` lines tall.
  public var reservesSpace = false
  /// Which part of the last line gives way when the text does not fit.
  public var truncation: Truncation = .tail
  /// How far the text may shrink before it is truncated: above 0, and at most 1.
  public var minimumScaleFactor: Double = 1
  /// Points added between lines.
  public var lineSpacing: Double = 0
  /// A fixed height for every line, in place of the fonts' own.
  public var lineHeight: Double?
  /// Where each line sits in the box.
  public var alignment: Alignment = .leading
  /// The base direction of paragraphs.
  public var direction: Direction = .auto
  /// How breaks are chosen.
  public var wrap: Wrap = .greedy
  /// Where the box starts and ends vertically.
  public var trim: Trim = .none
  /// Whose line metrics and rounding to follow.
  public var rules: TextRules
  /// Pixels per point; nil for the default of the rules.
  public var scale: Double?

  /// Creates options that are the defaults but for those given.
  public init(rules: TextRules = .exact, typeSize: TypeSize = .large, lineLimit: Int? = nil) {
    self.rules = rules
    self.typeSize = typeSize
    self.lineLimit = lineLimit
  }
}

extension TextOptions {
  /// `typeSize` under its cap.
  package var effectiveTypeSize: TypeSize { min(typeSize, maxTypeSize ?? typeSize) }

  package var pixelGrid: PixelGrid { PixelGrid(scale: scale ?? rules.defaultScale) }

  /// Throws an error whose path is the key of the first number out of range.
  package func validate() throws(TypometerError) {
    try Limits.lineLimit.check(lineLimit.map(Double.init), at: "lineLimit")
    try Limits.scaleFactor.check(minimumScaleFactor, at: "minimumScaleFactor")
    try Limits.signedLength.check(lineSpacing, at: "lineSpacing")
    try Limits.positiveLength.check(lineHeight, at: "lineHeight")
    try Limits.pixelScale.check(scale, at: "scale")
  }
}
