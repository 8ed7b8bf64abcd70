/// A column of a `LazyVGrid`, or a row of a `LazyHGrid`.
public struct GridItem: Sendable {
  /// How long a track is across its grid.
  @nonexhaustive public enum Size: Sendable {
    /// One track of this length.
    case fixed(CGFloat)
    /// One track that takes an equal share of the room, within bounds.
    case flexible(minimum: CGFloat = 10, maximum: CGFloat = .infinity)
    /// As many tracks as fit in an equal share of the room.
    case adaptive(minimum: CGFloat, maximum: CGFloat = .infinity)
  }

  /// How long the track is.
  public var size: Size
  /// The gap after the track; 8 if nil.
  public var spacing: CGFloat?
  /// Where a view sits in its cell; in the centre if nil.
  public var alignment: Alignment?

  /// Creates an item.
  public init(_ size: Size = .flexible(), spacing: CGFloat? = nil, alignment: Alignment? = nil) {
    self.size = size
    self.spacing = spacing
    self.alignment = alignment
  }
}
