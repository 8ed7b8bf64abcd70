import CTypometerSystem
import Typometer

/// Finds how much of each pixel an outline covers, with FreeType's anti-aliasing rasterizer.
final class Rasterizer {
  /// Neighbouring pixels in a row that are equally covered.
  struct Span {
    let x: Int
    let y: Int
    let length: Int
    let coverage: UInt8
  }

  /// FreeType's spans have 16-bit coordinates, so an image is covered tile by tile.
  private static let tileSide = 1 << 14
  /// FreeType refuses points over 2^18 pixels away. Only rectangles and straight rules reach so
  /// far, and pulling their corners in changes nothing inside the tile.
  private static let reach = Double(1 << 17)

  private let library: FT_Library

  init() throws(TypometerError) {
    var opened: FT_Library?
    guard FT_Init_FreeType(&opened) == 0, let opened else {
      throw TypometerError(message: "cannot draw: FreeType did not start")
    }
    library = opened
  }

  deinit { FT_Done_FreeType(library) }

  /// The spans that lie in an image of the given size, where `transform` turns points into pixels.
  func spans(of outline: Outline, _ transform: PixelTransform, width: Int, height: Int) -> [Span] {
    let contours = Contours(outline, transform)
    let columns = Self.tiles(touching: contours.points.map(\.x), within: width)
    let rows = Self.tiles(touching: contours.points.map(\.y), within: height)
    return rows.flatMap { rows in columns.flatMap { spans(of: contours, columns: $0, rows: rows) } }
  }

  private static func tiles(touching positions: [Double], within length: Int) -> [Range<Int>] {
    guard let least = positions.min(), let greatest = positions.max() else { return [] }
    let pixels = Range(touching: least, greatest, within: length)
    return stride(from: pixels.lowerBound, to: pixels.upperBound, by: tileSide).map {
      $0..<min($0 + tileSide, pixels.upperBound)
    }
  }

  private func spans(of contours: Contours, columns: Range<Int>, rows: Range<Int>) -> [Span] {
    var outline = FT_Outline()
    // This fails for an outline with more points than FreeType counts, which no sound glyph has.
    guard
      FT_Outline_New(
        library, FT_UInt(contours.points.count), FT_Int(contours.ends.count), &outline) == 0
    else { return [] }
    defer { FT_Outline_Done(library, &outline) }

    func fixed(_ position: Double, from start: Int) -> FT_Pos {
      FT_Pos((min(Self.reach, max(-Self.reach, position - Double(start))) * 64).rounded())
    }
    for (index, point) in contours.points.enumerated() {
      outline.points[index] = FT_Vector(
        x: fixed(point.x, from: columns.lowerBound), y: fixed(point.y, from: rows.lowerBound))
      outline.tags[index] = numericCast(contours.tags[index])
    }
    for (index, end) in contours.ends.enumerated() { outline.contours[index] = numericCast(end) }

    var found: [Span] = []
    withUnsafeMutablePointer(to: &found) { list in
      var parameters = FT_Raster_Params()
      parameters.flags = FT_RASTER_FLAG_AA | FT_RASTER_FLAG_DIRECT | FT_RASTER_FLAG_CLIP
      parameters.clip_box = FT_BBox(xMin: 0, yMin: 0, xMax: columns.count, yMax: rows.count)
      parameters.user = UnsafeMutableRawPointer(list)
      parameters.gray_spans = { y, count, spans, list in
        for span in UnsafeBufferPointer(start: spans, count: Int(count)) {
          list?.assumingMemoryBound(to: [Span].self).pointee.append(
            Span(x: Int(span.x), y: Int(y), length: Int(span.len), coverage: span.coverage))
        }
      }
      FT_Outline_Render(library, &outline, &parameters)
    }
    return found.map {
      Span(
        x: $0.x + columns.lowerBound, y: $0.y + rows.lowerBound, length: $0.length,
        coverage: $0.coverage)
    }
  }
}

/// An outline as FreeType lists it, in pixels.
private struct Contours {
  private(set) var points: [Outline.Point] = []
  private(set) var tags: [Int32] = []
  /// The index of each contour's last point.
  private(set) var ends: [Int] = []

  init(_ outline: Outline, _ transform: PixelTransform) {
    func add(_ point: Outline.Point, as tag: Int32 = FT_CURVE_TAG_ON) {
      points.append(transform(point))
      tags.append(tag)
    }
    for segment in outline.segments {
      switch segment {
      case .move(let start):
        if !points.isEmpty { ends.append(points.count - 1) }
        add(start)
      case .line(let end):
        add(end)
      case .quadratic(let control, let end):
        add(control, as: FT_CURVE_TAG_CONIC)
        add(end)
      case .cubic(let first, let second, let end):
        add(first, as: FT_CURVE_TAG_CUBIC)
        add(second, as: FT_CURVE_TAG_CUBIC)
        add(end)
      }
    }
    ends.append(points.count - 1)
  }
}

/// Where a drawing's own points fall among an image's pixels.
struct PixelTransform {
  /// The pixel position of the drawing's origin.
  let origin: Outline.Point
  /// Pixels for each of the drawing's units.
  let scale: Double

  func callAsFunction(_ point: Outline.Point) -> Outline.Point {
    Outline.Point(origin.x + point.x * scale, origin.y + point.y * scale)
  }

  /// The transform of a part that is drawn at `point`, in units `unit` long.
  func moved(to point: Outline.Point, unit: Double = 1) -> PixelTransform {
    PixelTransform(origin: self(point), scale: scale * unit)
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
