import Typometer

/// Where a drawing's own points fall among an image's pixels.
struct Placement {
  /// The pixel position of the drawing's origin.
  let origin: Outline.Point
  /// Pixels for each of the drawing's units.
  let scale: Double

  func callAsFunction(_ point: Outline.Point) -> Outline.Point {
    Outline.Point(origin.x + point.x * scale, origin.y + point.y * scale)
  }

  /// The placement of a part that is drawn at `point`, in units `unit` long.
  func part(at point: Outline.Point, unit: Double = 1) -> Placement {
    Placement(origin: self(point), scale: scale * unit)
  }
}

extension Range<Int> {
  /// The pixels, of a row or column `length` long, that the stretch from `start` to `end` touches.
  init(touching start: Double, _ end: Double, within length: Int) {
    func pixel(_ position: Double) -> Int { Int(Swift.min(Double(length), Swift.max(0, position))) }
    let first = pixel(start.rounded(.down))
    self = first..<Swift.max(first, pixel(end.rounded(.up)))
  }
}
