/// One of the two dimensions of a layout.
public enum Axis: Int8, CaseIterable, CustomStringConvertible, Sendable {
  /// From leading to trailing.
  case horizontal
  /// From top to bottom.
  case vertical

  /// Either axis, both or neither.
  public struct Set: OptionSet, Hashable, Sendable {
    /// The bits that stand for the axes.
    public let rawValue: Int8

    /// Creates a set from its bits.
    public init(rawValue: Int8) { self.rawValue = rawValue }

    /// The horizontal axis alone.
    public static let horizontal = Set(rawValue: 1)
    /// The vertical axis alone.
    public static let vertical = Set(rawValue: 2)

    package init(_ axis: Axis) { self = axis == .horizontal ? .horizontal : .vertical }
  }

  /// `horizontal` or `vertical`.
  public var description: String { self == .horizontal ? "horizontal" : "vertical" }

  package var other: Axis { self == .horizontal ? .vertical : .horizontal }
}
