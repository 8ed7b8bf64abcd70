/// One side of a rectangle.
public enum Edge: Int8, CaseIterable, Sendable {
  /// The top.
  case top
  /// The side where reading starts.
  case leading
  /// The bottom.
  case bottom
  /// The side where reading ends.
  case trailing

  /// Any number of edges.
  public struct Set: OptionSet, Hashable, Sendable {
    /// The bits that stand for the edges.
    public let rawValue: Int8

    /// Creates a set from its bits.
    public init(rawValue: Int8) { self.rawValue = rawValue }

    /// Creates a set of one edge.
    public init(_ edge: Edge) { rawValue = 1 << edge.rawValue }

    /// The top edge.
    public static let top = Set(Edge.top)
    /// The leading edge.
    public static let leading = Set(Edge.leading)
    /// The bottom edge.
    public static let bottom = Set(Edge.bottom)
    /// The trailing edge.
    public static let trailing = Set(Edge.trailing)
    /// The leading and trailing edges.
    public static let horizontal: Set = [.leading, .trailing]
    /// The top and bottom edges.
    public static let vertical: Set = [.top, .bottom]
    /// All four edges.
    public static let all: Set = [.horizontal, .vertical]
  }
}

extension Axis {
  var startEdge: Edge.Set { self == .horizontal ? .leading : .top }
  var endEdge: Edge.Set { self == .horizontal ? .trailing : .bottom }
  var edges: Edge.Set { self == .horizontal ? .horizontal : .vertical }
}

/// A distance from each side of a rectangle.
public struct EdgeInsets: Hashable, Sendable {
  /// The distance from the top.
  public var top: CGFloat
  /// The distance from the leading side.
  public var leading: CGFloat
  /// The distance from the bottom.
  public var bottom: CGFloat
  /// The distance from the trailing side.
  public var trailing: CGFloat

  /// Creates insets, of which those not given are 0.
  public init(top: CGFloat = 0, leading: CGFloat = 0, bottom: CGFloat = 0, trailing: CGFloat = 0) {
    self.top = top
    self.leading = leading
    self.bottom = bottom
    self.trailing = trailing
  }
}
