/// A rectangle in points, measured from the top left of a text's box.
public struct TextRect: Hashable, Sendable {
  /// The left edge.
  public let x: Double
  /// The top edge.
  public let y: Double
  /// The width, never negative.
  public let width: Double
  /// The height, never negative.
  public let height: Double

  /// Creates a rectangle. A negative width or height reaches left or up from the point.
  public init(x: Double, y: Double, width: Double, height: Double) {
    self.x = min(x, x + width)
    self.y = min(y, y + height)
    self.width = abs(width)
    self.height = abs(height)
  }

  package var maxX: Double { x + width }
  package var maxY: Double { y + height }

  package func union(_ other: TextRect) -> TextRect {
    let (left, top) = (min(x, other.x), min(y, other.y))
    return TextRect(
      x: left, y: top, width: max(maxX, other.maxX) - left, height: max(maxY, other.maxY) - top)
  }
}
