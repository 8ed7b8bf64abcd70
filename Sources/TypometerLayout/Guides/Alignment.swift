/// A guide on each axis, which together mark a point.
public struct Alignment: Hashable, Sendable {
  /// The guide measured from the leading edge.
  public var horizontal: HorizontalAlignment
  /// The guide measured from the top.
  public var vertical: VerticalAlignment

  /// Creates an alignment from its two guides.
  public init(horizontal: HorizontalAlignment, vertical: VerticalAlignment) {
    self.horizontal = horizontal
    self.vertical = vertical
  }

  /// The top leading corner.
  public static let topLeading = Self(horizontal: .leading, vertical: .top)
  /// The middle of the top edge.
  public static let top = Self(horizontal: .center, vertical: .top)
  /// The top trailing corner.
  public static let topTrailing = Self(horizontal: .trailing, vertical: .top)
  /// The middle of the leading edge.
  public static let leading = Self(horizontal: .leading, vertical: .center)
  /// The centre.
  public static let center = Self(horizontal: .center, vertical: .center)
  /// The middle of the trailing edge.
  public static let trailing = Self(horizontal: .trailing, vertical: .center)
  /// The bottom leading corner.
  public static let bottomLeading = Self(horizontal: .leading, vertical: .bottom)
  /// The middle of the bottom edge.
  public static let bottom = Self(horizontal: .center, vertical: .bottom)
  /// The bottom trailing corner.
  public static let bottomTrailing = Self(horizontal: .trailing, vertical: .bottom)
  /// The leading end of the first baseline.
  public static let leadingFirstTextBaseline = Self(
    horizontal: .leading, vertical: .firstTextBaseline)
  /// The middle of the first baseline.
  public static let centerFirstTextBaseline = Self(
    horizontal: .center, vertical: .firstTextBaseline)
  /// The trailing end of the first baseline.
  public static let trailingFirstTextBaseline = Self(
    horizontal: .trailing, vertical: .firstTextBaseline)
  /// The leading end of the last baseline.
  public static let leadingLastTextBaseline = Self(
    horizontal: .leading, vertical: .lastTextBaseline)
  /// The middle of the last baseline.
  public static let centerLastTextBaseline = Self(horizontal: .center, vertical: .lastTextBaseline)
  /// The trailing end of the last baseline.
  public static let trailingLastTextBaseline = Self(
    horizontal: .trailing, vertical: .lastTextBaseline)

  package static let named: KeyValuePairs<String, Alignment> = [
    "topLeading": topLeading, "top": top, "topTrailing": topTrailing, "leading": leading,
    "center": center, "trailing": trailing, "bottomLeading": bottomLeading, "bottom": bottom,
    "bottomTrailing": bottomTrailing, "leadingFirstTextBaseline": leadingFirstTextBaseline,
    "centerFirstTextBaseline": centerFirstTextBaseline,
    "trailingFirstTextBaseline": trailingFirstTextBaseline,
    "leadingLastTextBaseline": leadingLastTextBaseline,
    "centerLastTextBaseline": centerLastTextBaseline,
    "trailingLastTextBaseline": trailingLastTextBaseline,
  ]

  package subscript(axis: Axis) -> Guide { axis == .horizontal ? horizontal.guide : vertical.guide }
}
