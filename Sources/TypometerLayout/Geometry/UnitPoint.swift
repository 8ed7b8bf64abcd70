/// A point in a view, as fractions of its width and height.
public struct UnitPoint: Hashable, Sendable {
  /// 0 at the leading edge and 1 at the trailing edge.
  public var x: CGFloat
  /// 0 at the top and 1 at the bottom.
  public var y: CGFloat

  /// Creates the origin.
  public init() { self.init(x: 0, y: 0) }

  /// Creates a point from its fractions.
  public init(x: CGFloat, y: CGFloat) {
    self.x = x
    self.y = y
  }

  /// The origin, which is the top leading corner.
  public static let zero = topLeading
  /// The top leading corner.
  public static let topLeading = UnitPoint(x: 0, y: 0)
  /// The middle of the top edge.
  public static let top = UnitPoint(x: 0.5, y: 0)
  /// The top trailing corner.
  public static let topTrailing = UnitPoint(x: 1, y: 0)
  /// The middle of the leading edge.
  public static let leading = UnitPoint(x: 0, y: 0.5)
  /// The centre.
  public static let center = UnitPoint(x: 0.5, y: 0.5)
  /// The middle of the trailing edge.
  public static let trailing = UnitPoint(x: 1, y: 0.5)
  /// The bottom leading corner.
  public static let bottomLeading = UnitPoint(x: 0, y: 1)
  /// The middle of the bottom edge.
  public static let bottom = UnitPoint(x: 0.5, y: 1)
  /// The bottom trailing corner.
  public static let bottomTrailing = UnitPoint(x: 1, y: 1)

  subscript(axis: Axis) -> Double { Double(axis == .horizontal ? x : y) }
}
