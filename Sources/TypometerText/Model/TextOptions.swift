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
    /// Leave the least space over, as a sum of squares, on all of a paragraph's lines but its last.
    case optimal
  }

  /// Where a word may break with a hyphen.
  @nonexhaustive public enum Hyphens: String, CaseIterable, Sendable {
    /// At soft hyphens.
    case manual
    /// Also where the dictionary of the text's language allows.
    case auto
    /// Nowhere.
    case none
  }

  /// Where Chinese, Japanese and Korean break, as in CSS.
  @nonexhaustive public enum WordBreak: String, CaseIterable, Sendable {
    /// Between most characters.
    case normal
    /// Not between letters or digits.
    case keepAll
    /// Between Japanese phrases.
    case phrase
  }

  /// Where the box starts and ends vertically.
  @nonexhaustive public enum Trim: String, CaseIterable, Sendable {
    /// At the edges of the first and last line boxes.
    case none
    /// At the first line's cap height and the last baseline.
    case capHeight
  }

  /// The reader's text size. Only text with a style scales with it.
  public var typeSize: TypeSize
  /// A cap on `typeSize`.
  public var maxTypeSize: TypeSize?
  /// The most lines to show.
  public var lineLimit: Int?
  /// Whether the box is always `lineLimit` lines tall.
  public var reservesSpace: Bool
  /// Which part of the last line gives way when the text does not fit.
  public var truncation: Truncation
  /// How far the text may shrink before it is truncated: above 0, and at most 1.
  public var minimumScaleFactor: Double
  /// Points added between lines.
  public var lineSpacing: Double
  /// A fixed height for every line, in place of the fonts' own.
  public var lineHeight: Double?
  /// Where each line sits in the box.
  public var alignment: Alignment
  /// The base direction of paragraphs.
  public var direction: Direction
  /// How breaks are chosen.
  public var wrap: Wrap
  /// Where the box starts and ends vertically.
  public var trim: Trim
  /// Whose line metrics and rounding to follow.
  public var rules: TextRules
  /// Pixels per point; nil for the default of the rules.
  public var scale: Double?
  /// Whether the letters of a text that would be truncated may first move closer together.
  public var allowsTightening = false
  /// Whether `system` styles have the taller lines of a device that is set up for Thai or Arabic.
  public var tallLines = false
  /// Where a word may break with a hyphen.
  public var hyphens = Hyphens.manual
  /// Where Chinese, Japanese and Korean break.
  public var wordBreak = WordBreak.normal
  /// Rectangles that the text flows round, from the top left of the proposal.
  public var exclusions: [TextRect] = []
  /// Each baseline moves down to a multiple of this many points, and the height goes up to one.
  public var baselineGrid: Double?

  /// Creates options that are the defaults but for those given.
  public init(
    rules: TextRules = .exact, scale: Double? = nil, typeSize: TypeSize = .large,
    maxTypeSize: TypeSize? = nil, lineLimit: Int? = nil, reservesSpace: Bool = false,
    truncation: Truncation = .tail, minimumScaleFactor: Double = 1, lineSpacing: Double = 0,
    lineHeight: Double? = nil, alignment: Alignment = .leading, direction: Direction = .auto,
    wrap: Wrap = .greedy, trim: Trim = .none
  ) {
    self.rules = rules
    self.scale = scale
    self.typeSize = typeSize
    self.maxTypeSize = maxTypeSize
    self.lineLimit = lineLimit
    self.reservesSpace = reservesSpace
    self.truncation = truncation
    self.minimumScaleFactor = minimumScaleFactor
    self.lineSpacing = lineSpacing
    self.lineHeight = lineHeight
    self.alignment = alignment
    self.direction = direction
    self.wrap = wrap
    self.trim = trim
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
    try Limits.baselineGrid.check(baselineGrid, at: "baselineGrid")
    guard exclusions.count <= Limits.exclusions else {
      throw TypometerError(
        kind: .limitExceeded, path: "exclusions",
        message: "has \(exclusions.count) entries, over the limit of \(Limits.exclusions)")
    }
    for (index, area) in exclusions.enumerated() {
      try Limits.signedLength.check(area.x, at: "exclusions[\(index)].x")
      try Limits.signedLength.check(area.y, at: "exclusions[\(index)].y")
      try Limits.proposal.check(area.width, at: "exclusions[\(index)].width")
      try Limits.length.check(area.height, at: "exclusions[\(index)].height")
    }
  }
}

/// Whose line metrics and rounding to follow.
@nonexhaustive public enum TextRules: String, CaseIterable, Sendable {
  /// The font's own numbers, with nothing rounded.
  case exact
  /// SwiftUI on iOS.
  case ios
  /// SwiftUI on macOS.
  case macos
  /// Chromium, with `line-height: normal`.
  case css

  /// The pixels per point that apply unless a scale is given.
  var defaultScale: Double {
    switch self {
    case .ios: 3
    case .macos: 2
    case .exact, .css: 1
    }
  }
}
