/// Closed contours, filled by the non-zero rule, with y downward.
package struct Outline: Hashable, Sendable {
  package struct Point: Hashable, Sendable {
    package var x: Double
    package var y: Double

    package init(_ x: Double, _ y: Double) { (self.x, self.y) = (x, y) }
  }

  package enum Segment: Hashable, Sendable {
    /// Closes the contour before it, and starts another.
    case move(to: Point)
    case line(to: Point)
    case quadratic(Point, to: Point)
    case cubic(Point, Point, to: Point)
  }

  package var segments: [Segment]

  package init(_ segments: [Segment] = []) { self.segments = segments }
}
