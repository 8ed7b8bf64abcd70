import Typometer

extension Outline {
  /// A rectangle whose corners are quarter circles, as large as fit up to `cornerRadius`.
  init(_ area: TextRect, cornerRadius: Double = 0) {
    self.init(area, cornerRadii: Array(repeating: cornerRadius, count: 4))
  }

  /// The same, with a radius for each corner, clockwise from the top left.
  init(_ area: TextRect, cornerRadii: [Double]) {
    self.init(
      corners: area.corners, radii: cornerRadii.map { min($0, area.width / 2, area.height / 2) })
  }

  /// The band that runs along the inside of a rectangle's edge.
  init(border area: TextRect, width: Double, cornerRadius: Double) {
    self.init(area, cornerRadius: cornerRadius)
    guard min(area.width, area.height) > 2 * width else { return }
    self = cutting(Outline(area.expanded(by: -width), cornerRadius: cornerRadius - width))
  }

  /// This outline with a hole, which is one contour that runs the same way. Reversing it cuts it.
  func cutting(_ hole: Outline) -> Outline {
    guard let last = hole.segments.last else { return self }
    let reversed = zip(hole.segments, hole.segments.dropFirst()).reversed().map {
      before, segment -> Segment in
      switch segment {
      case .move, .line: .line(to: before.end)
      case .quadratic(let control, _): .quadratic(control, to: before.end)
      case .cubic(let first, let second, _): .cubic(second, first, to: before.end)
      }
    }
    return Outline(segments + [.move(to: last.end)] + reversed)
  }

  /// The ellipse that touches a rectangle's sides, clockwise from its right end.
  init(ellipseIn area: TextRect) {
    let (across, down) = (area.width / 2, area.height / 2)
    func point(_ x: Double, _ y: Double) -> Point {
      Point(area.x + across * (1 + x), area.y + down * (1 + y))
    }
    let arcs = [(1.0, 0.0), (0, 1), (-1, 0), (0, -1)].map { x, y -> Segment in
      .cubic(
        point(x - y * Self.kappa, y + x * Self.kappa),
        point(x * Self.kappa - y, y * Self.kappa + x),
        to: point(-y, x))
    }
    self.init([.move(to: point(1, 0))] + arcs)
  }

  /// How far along its tangents a cubic's control points lie, for a quarter of a unit circle.
  private static let kappa = 0.5523

  /// A polygon. Rounding is right only for corners that are right angles.
  init(corners: [Point], radii: [Double]? = nil) {
    let control = 1 - Self.kappa
    self.init()
    for (index, corner) in corners.enumerated() {
      let before = corners[(index + corners.count - 1) % corners.count]
      let after = corners[(index + 1) % corners.count]
      let radius = radii?[index] ?? 0
      let start = radius > 0 ? corner.moved(radius, toward: before) : corner
      segments.append(index == 0 ? .move(to: start) : .line(to: start))
      guard radius > 0 else { continue }
      segments.append(
        .cubic(
          corner.moved(radius * control, toward: before),
          corner.moved(radius * control, toward: after), to: corner.moved(radius, toward: after)))
    }
  }
}

extension Outline.Segment {
  var end: Outline.Point {
    switch self {
    case .move(let end), .line(let end), .quadratic(_, let end), .cubic(_, _, let end): end
    }
  }
}

extension Outline.Point {
  func distance(to other: Self) -> Double {
    let (across, down) = (other.x - x, other.y - y)
    return (across * across + down * down).squareRoot()
  }

  func moved(_ length: Double, toward other: Self) -> Self {
    let distance = distance(to: other)
    guard distance > 0 else { return self }
    return Self(x + (other.x - x) * length / distance, y + (other.y - y) * length / distance)
  }
}

extension TextRect {
  fileprivate var corners: [Outline.Point] {
    [.init(x, y), .init(maxX, y), .init(maxX, maxY), .init(x, maxY)]
  }
}

extension GlyphShape.Bitmap {
  /// Where the image lies, in font units.
  var area: TextRect {
    TextRect(
      x: topLeft.x, y: topLeft.y, width: Double(image.width) * unitsPerPixel,
      height: Double(image.height) * unitsPerPixel)
  }
}

extension RGBAColor {
  /// The colour of a glyph's layer, from `0xrrggbbaa`.
  init(rgba: UInt32) { self.init(hex: rgba >> 8, opacity: Double(rgba & 0xFF) / 255) }
}
