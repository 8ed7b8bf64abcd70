/// The settings that may change within a text. One that is nil is inherited, or else the default.
public struct TextAttributes: Hashable, Sendable {
  /// A family, a PostScript name, the path of a font file, or `system`; the bundled Inter if nil.
  public var font: String?
  /// Fonts tried in order, before the bundled and installed ones, for what `font` lacks.
  public var fallback: [String]?
  /// The point size. With `style` it is the size at `large`, and scales as that style does.
  public var size: Double?
  /// The Dynamic Type style, which supplies a size and a weight.
  public var style: TextStyle?
  /// The weight; that of the named face or the style if nil.
  public var weight: FontWeight? {
    didSet { isEmphasized = false }
  }
  /// Whether to use the family's italic; as the named face is if nil.
  public var italic: Bool?
  /// OpenType features by tag, such as `["tnum": 1]`.
  public var features: [String: Int]?
  /// Variation axes by tag, such as `["wdth": 80]`.
  public var variations: [String: Double]?
  /// Points added after each grapheme.
  public var tracking: Double?
  /// Points by which the text is raised.
  public var baselineOffset: Double?
  /// A BCP 47 tag, which steers shaping, line breaks and fallback.
  public var language: String?
  /// The colour, which is passed on to glyph runs and changes no measurement.
  public var color: RGBAColor?
  /// Whether a line runs under the text, at the font's own position and thickness.
  public var underline: Bool?
  /// Whether a line runs through the text, at the font's own position and thickness.
  public var strikethrough: Bool?
  /// The colours of those two lines, where they are not the text's.
  package var underlineColor: RGBAColor?
  package var strikethroughColor: RGBAColor?
  /// The variant of the `system` font. Other fonts ignore it.
  public var design: FontDesign?
  /// The letter case to show the text in, by the rules of its `language`.
  ///
  /// Offsets in a measurement count the changed text.
  public var textCase: TextCase?
  /// Whether the weight came from `emphasize()`.
  package private(set) var isEmphasized = false
  /// Whether `style` supplies no weight, as in SwiftUI's `Font.custom(_:size:relativeTo:)`.
  package var styleOnlyScales = false

  /// Creates attributes that set only those given.
  public init(
    font: String? = nil, fallback: [String]? = nil, size: Double? = nil, style: TextStyle? = nil,
    weight: FontWeight? = nil, italic: Bool? = nil, features: [String: Int]? = nil,
    variations: [String: Double]? = nil, tracking: Double? = nil, baselineOffset: Double? = nil,
    language: String? = nil, color: RGBAColor? = nil
  ) {
    self.font = font
    self.fallback = fallback
    self.size = size
    self.style = style
    self.weight = weight
    self.italic = italic
    self.features = features
    self.variations = variations
    self.tracking = tracking
    self.baselineOffset = baselineOffset
    self.language = language
    self.color = color
  }
}

/// A variant of the system font.
@nonexhaustive public enum FontDesign: String, CaseIterable, Sendable {
  /// San Francisco.
  case `default`
  /// SF Mono, whose characters all have one width.
  case monospaced
  /// SF Rounded.
  case rounded
  /// New York.
  case serif
}

/// A change of letter case.
@nonexhaustive public enum TextCase: String, CaseIterable, Sendable {
  /// Every letter becomes a capital.
  case uppercase
  /// Every letter becomes a small one.
  case lowercase
}

/// The attributes that only painting reads. A change of one ends no run.
struct Appearance: Equatable, Sendable {
  var color: RGBAColor?
  var underline: Bool?
  var strikethrough: Bool?
  var underlineColor: RGBAColor?
  var strikethroughColor: RGBAColor?

  func inheriting(from parent: Appearance) -> Appearance {
    Appearance(
      color: color ?? parent.color, underline: underline ?? parent.underline,
      strikethrough: strikethrough ?? parent.strikethrough,
      underlineColor: underlineColor ?? parent.underlineColor,
      strikethroughColor: strikethroughColor ?? parent.strikethroughColor)
  }
}

extension TextAttributes {
  var appearance: Appearance {
    get {
      Appearance(
        color: color, underline: underline, strikethrough: strikethrough,
        underlineColor: underlineColor, strikethroughColor: strikethroughColor)
    }
    set {
      (color, underline, strikethrough) = (
        newValue.color, newValue.underline, newValue.strikethrough
      )
      (underlineColor, strikethroughColor) = (newValue.underlineColor, newValue.strikethroughColor)
    }
  }

  /// The value of `font` that stands for San Francisco, in any letter case.
  package static let systemFont = "system"

  /// Sets the weight as SwiftUI's `bold()` does: to the emphasized weight of a `system` style, and
  /// to bold in any other font.
  package mutating func emphasize() {
    weight = .bold
    isEmphasized = true
  }

  /// These attributes, with `parent`'s wherever they set none.
  package func inheriting(from parent: TextAttributes) -> TextAttributes {
    var merged = parent
    merged.font = font ?? parent.font
    merged.fallback = fallback ?? parent.fallback
    merged.size = size ?? parent.size
    merged.style = style ?? parent.style
    if style != nil { merged.styleOnlyScales = styleOnlyScales }
    if weight != nil {
      merged.weight = weight
      merged.isEmphasized = isEmphasized
    }
    merged.italic = italic ?? parent.italic
    merged.features = features ?? parent.features
    merged.variations = variations ?? parent.variations
    merged.tracking = tracking ?? parent.tracking
    merged.baselineOffset = baselineOffset ?? parent.baselineOffset
    merged.language = language ?? parent.language
    merged.appearance = appearance.inheriting(from: parent.appearance)
    merged.design = design ?? parent.design
    merged.textCase = textCase ?? parent.textCase
    return merged
  }

  /// Throws an error whose path is the key of the first value out of range.
  package func validate() throws(TypometerError) {
    try Limits.pointSize.check(size, at: "size")
    try Limits.weight.check(weight?.value, at: "weight")
    try Limits.signedLength.check(tracking, at: "tracking")
    try Limits.signedLength.check(baselineOffset, at: "baselineOffset")
    try Self.check(count: fallback?.count, atMost: Limits.fallbackFonts, at: "fallback")
    try Self.check(features?.mapValues(Double.init), in: Limits.featureValue, at: "features")
    try Self.check(variations, in: Limits.signedLength, at: "variations")
  }

  private static func check(
    _ settings: [String: Double]?, in range: NumberRange, at key: String
  ) throws(TypometerError) {
    try check(count: settings?.count, atMost: Limits.fontSettings, at: key)
    for (tag, value) in (settings ?? [:]).sorted(by: <) {
      guard OpenTypeTag(tag) != nil else {
        throw TypometerError(
          path: key, message: "\(quoted(tag)) is not an OpenType tag, which has four characters")
      }
      try range.check(value, at: "\(key).\(tag)")
    }
  }

  private static func check(count: Int?, atMost limit: Int, at key: String) throws(TypometerError) {
    guard let count, count > limit else { return }
    throw TypometerError(
      kind: .limitExceeded, path: key, message: "has \(count) entries, over the limit of \(limit)")
  }
}
