/// The glyphs of a measured text: all that a renderer needs to draw it.
public struct GlyphLayout: Sendable {
  /// For each line, its runs from left to right.
  public let lines: [[GlyphRun]]
  /// The rectangle that the glyphs paint; nil if they paint nothing.
  public let ink: TextRect?
}

/// Glyphs that share a font, a size and a colour.
public struct GlyphRun: Sendable {
  /// An index into the measurement's ``TextMeasurement/fonts``.
  public let fontIndex: Int
  /// The point size.
  public let size: Double
  /// The span's colour, if it has one.
  public let color: RGBAColor?
  /// The glyphs from left to right.
  public let glyphs: [Glyph]

  package let instance: FontInstance

  /// The value of each of the font's axes, by tag.
  public var variations: [String: Double] { instance.variations }
}

/// One glyph in its place.
public struct Glyph: Hashable, Sendable {
  /// The glyph's index in its font.
  public let id: Int
  /// The x of its origin in the text's box.
  public let x: Double
  /// The y of its origin, down from the top of the text's box.
  public let y: Double
  /// How far it moves the pen, with any tracking and justification.
  public let advance: Double
  /// The UTF-8 offset of the first character that it draws.
  public let cluster: Int
}
