import Typometer

extension Pixmap {
  /// Lays a colour over the pixels of each span, as far as it covers them.
  mutating func blend(_ color: RGBAColor, over spans: [Rasterizer.Span]) {
    for span in spans {
      let alpha = color.opacity * Double(span.coverage)
      let source = SIMD4(color.red * alpha, color.green * alpha, color.blue * alpha, alpha)
      blend(source, at: span.y * width + span.x, count: span.length)
    }
  }

  /// Lays an image over this one, where `place` says that its pixels fall.
  mutating func blend(_ image: Pixmap, place: Placement) {
    let end = place(Outline.Point(Double(image.width), Double(image.height)))
    let columns = Range(touching: place.origin.x, end.x, within: width).map {
      (x: $0, shares: Self.shares(at: Double($0) - place.origin.x, place.scale, image.width))
    }
    for y in Range(touching: place.origin.y, end.y, within: height) {
      let rows = Self.shares(at: Double(y) - place.origin.y, place.scale, image.height)
      for (x, columns) in columns {
        var sum = SIMD4<Double>()
        for row in rows {
          for column in columns {
            sum += image[row.index * image.width + column.index] * (row.weight * column.weight)
          }
        }
        blend(sum, at: y * width + x, count: 1)
      }
    }
  }

  /// How much each source pixel gives to the pixel that starts at `position`. A window at least
  /// one source pixel wide averages when shrinking, and interpolates when enlarging.
  private static func shares(
    at position: Double, _ scale: Double, _ length: Int
  ) -> [(index: Int, weight: Double)] {
    let window = max(1, 1 / scale)
    let start = (position + 0.5) / scale - window / 2
    return Range(touching: start, start + window, within: length).map { index in
      (index, (min(start + window, Double(index + 1)) - max(start, Double(index))) / window)
    }
  }

  private subscript(pixel: Int) -> SIMD4<Double> {
    let at = pixel * 4
    return SIMD4(
      Double(bytes[at]), Double(bytes[at + 1]), Double(bytes[at + 2]), Double(bytes[at + 3]))
  }

  /// `source` is premultiplied, with components from 0 to 255.
  private mutating func blend(_ source: SIMD4<Double>, at pixel: Int, count: Int) {
    func level(_ component: Double) -> Int { Int(min(255, max(0, component)).rounded()) }
    let (red, green, blue) = (level(source.x), level(source.y), level(source.z))
    let alpha = level(source.w)
    func over(_ level: Int, _ byte: inout UInt8) {
      byte = UInt8(truncatingIfNeeded: min(255, level + (Int(byte) * (255 - alpha) + 127) / 255))
    }
    var at = pixel * 4
    while at < (pixel + count) * 4 {
      over(red, &bytes[at])
      over(green, &bytes[at + 1])
      over(blue, &bytes[at + 2])
      over(alpha, &bytes[at + 3])
      at += 4
    }
  }
}
