/// What a glyph paints, in font units from its origin, with y downward.
package enum GlyphShape: Sendable {
  /// Outlines from back to front. A plain glyph has one, and a blank or damaged glyph none.
  case layers([Layer])
  case bitmap(Bitmap)

  package struct Layer: Sendable {
    package let outline: Outline
    /// `0xrrggbbaa` from the font's palette; nil for the text's own colour.
    package let color: UInt32?
  }

  package struct Bitmap: Sendable {
    package let image: Pixmap
    package let topLeft: Outline.Point
    package let unitsPerPixel: Double
  }

}

/// Rows of sRGB pixels from the top: red, green, blue and alpha bytes, with alpha premultiplied.
package struct Pixmap: Sendable {
  package let width: Int
  package let height: Int
  package var bytes: [UInt8]

  /// Creates a clear image.
  package init(width: Int, height: Int) {
    (self.width, self.height) = (width, height)
    bytes = Array(repeating: 0, count: width * height * 4)
  }
}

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
