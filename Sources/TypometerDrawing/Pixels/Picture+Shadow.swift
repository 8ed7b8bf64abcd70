import Foundation
import Typometer

extension Picture {
  /// This picture over its shadow, blurred by a Gaussian whose standard deviation is `radius`.
  ///
  /// PDF cannot blur, so in every format the shadow is an image. A blur has no fine detail, and
  /// needs few pixels.
  func shadow(_ color: RGBAColor, radius: Double, offset: Point) throws(TypometerError) -> Picture {
    guard !marks.isEmpty, color.opacity > 0 else { return self }
    let area = bounds.expanded(by: 3 * radius).roundedOutward
    let mostPixels: Double = 1_000_000
    let scale = min(
      3 / max(1, radius), (mostPixels / (area.width * area.height)).squareRoot(),
      1e4 / max(area.width, area.height))
    var pixels = try Painter.paint(Canvas(self, viewBox: area, scale: scale))
    let alphas = stride(from: 3, to: pixels.bytes.count, by: 4).map { Double(pixels.bytes[$0]) }
    let across = Self.blurRowsIntoColumns(alphas, width: pixels.width, deviation: radius * scale)
    let blurred = Self.blurRowsIntoColumns(across, width: pixels.height, deviation: radius * scale)
    let tint = [color.red, color.green, color.blue, 1].map { $0 * color.opacity }
    for index in pixels.bytes.indices {
      pixels.bytes[index] = UInt8(min(255, blurred[index / 4] * tint[index % 4]).rounded())
    }
    let (width, height) = (Double(pixels.width) / scale, Double(pixels.height) / scale)
    var shadowed = Picture()
    shadowed.draw(
      Bitmap(pixels),
      in: TextRect(x: area.x, y: area.y, width: width, height: height).moved(by: offset))
    shadowed.draw(self)
    return shadowed
  }

  /// Blurs each row, and transposes the result. Doing so twice blurs both ways.
  private static func blurRowsIntoColumns(_ values: [Double], width: Int, deviation: Double)
    -> [Double]
  {
    let (reach, height) = (Int(3 * deviation), values.count / width)
    let bell = (-reach...reach).map { exp(-0.5 * pow(Double($0) / max(deviation, 0.1), 2)) }
    let total = bell.reduce(0, +)
    var result = values
    for index in values.indices {
      let (y, x) = index.quotientAndRemainder(dividingBy: width)
      var sum = 0.0
      for step in max(-reach, -x)...min(reach, width - 1 - x) {
        sum += values[index + step] * bell[step + reach]
      }
      result[x * height + y] = sum / total
    }
    return result
  }
}
