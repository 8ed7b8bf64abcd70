/// Which face a font is, and where a renderer can load it from.
public struct FontIdentity: Hashable, Sendable {
  /// The family name, such as `Noto Sans`.
  public let family: String
  /// The name within the family, such as `Bold Italic`.
  public let style: String
  /// The path of the font file, or nil for the bundled Inter.
  public let file: String?
  /// The face's position in a collection; 0 in other files.
  public let index: Int
  let isItalic: Bool
}
