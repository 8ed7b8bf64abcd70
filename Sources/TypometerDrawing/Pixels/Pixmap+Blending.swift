import Typometer

extension Pixmap {
  /// Lays a colour over the pixels of each span, as far as it covers them.
  mutating func blend(_ color: RGBAColor, over spans: [Rasterizer.Span]) {
    let source = color.components.premultiplied
    for span in spans {
      blend(source * Double(span.coverage), at: span.y * width + span.x, count: span.length)
    }
  }

  /// Lays a gradient over the pixels of each span, where `transform` turns its points into pixels.
  mutating func blend(
    _ gradient: AxialGradient, _ transform: PixelTransform, over spans: [Rasterizer.Span]
  ) {
    let (start, end) = (transform(gradient.start), transform(gradient.end))
    let (across, down) = (end.x - start.x, end.y - start.y)
    let steps = 1024.0
    let colors = (0...Int(steps)).map { gradient.components(at: Double($0) / steps).premultiplied }
    let stepsPerUnit = steps / (across * across + down * down)
    for span in spans {
      for x in span.x..<span.x + span.length {
        let along = (Double(x) + 0.5 - start.x) * across + (Double(span.y) + 0.5 - start.y) * down
        let step = along * stepsPerUnit
        let color = colors[step > 0 ? Int(min(step, steps).rounded()) : 0]
        blend(color * Double(span.coverage), at: span.y * width + x, count: 1)
      }
    }
  }

  /// Lays a layer's pixels over this image's, with its top left at `corner`. The spans are in the
  /// layer's coordinates.
  mutating func blend(
    _ layer: Pixmap, at corner: (x: Int, y: Int), opacity: Double, over spans: [Rasterizer.Span]
  ) {
    for span in spans {
      let share = opacity * Double(span.coverage) / 255
      let (from, to) = (span.y * layer.width, (corner.y + span.y) * width + corner.x)
      for x in span.x..<span.x + span.length where layer.bytes[(from + x) * 4 + 3] != 0 {
        blend(layer[from + x] * share, at: to + x, count: 1)
      }
    }
  }

  /// Lays an image over this one, stretched between two corners.
  mutating func blend(_ image: Pixmap, from start: Outline.Point, to end: Outline.Point) {
    let columns = Range(touching: start.x, end.x, within: width).map {
      (x: $0, weights: Self.weights(for: $0, start.x, end.x, sourceLength: image.width))
    }
    for y in Range(touching: start.y, end.y, within: height) {
      let rows = Self.weights(for: y, start.y, end.y, sourceLength: image.height)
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

  /// How much each source pixel gives to `pixel`, when the source reaches from `start` to `end`.
  /// This is a box filter at least one source pixel wide, so it averages when shrinking and
  /// interpolates when enlarging.
  private static func weights(for pixel: Int, _ start: Double, _ end: Double, sourceLength: Int)
    -> [(index: Int, weight: Double)]
  {
    let (position, length) = (Double(pixel), Double(sourceLength))
    let coverage = min(end, position + 1) - max(start, position)
    let (step, middle) = (length / (end - start), position + 0.5 - start)
    let low = max(0, min(length - 1, middle * step - max(1, step) / 2))
    let high = min(length, max(1, middle * step + max(1, step) / 2))
    guard coverage > 0, high > low else { return [] }
    return Range(touching: low, high, within: sourceLength).map { index in
      (index, (min(high, Double(index + 1)) - max(low, Double(index))) / (high - low) * coverage)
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

extension AxialGradient {
  fileprivate func components(at location: Double) -> SIMD4<Double> {
    let next = stops.dropFirst().firstIndex { $0.location >= location } ?? stops.count - 1
    let (from, to) = (stops[next - 1], stops[next])
    let length = to.location - from.location
    let share = length > 0 ? (location - from.location) / length : 0
    return from.color.components * (1 - share) + to.color.components * share
  }
}

extension RGBAColor {
  fileprivate var components: SIMD4<Double> { SIMD4(red, green, blue, opacity) }
}

extension SIMD4<Double> {
  fileprivate var premultiplied: Self { Self(x * w, y * w, z * w, w) }
}
