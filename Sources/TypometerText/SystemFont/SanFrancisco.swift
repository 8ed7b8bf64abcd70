/// What is known of Apple's system font, which may not be shipped.
enum SanFrancisco {
  /// The family that stands for it exactly, where a user has installed it.
  static let installedFamily = "SF Pro"

  // Recorded at every weight by iamcgn/swiftui-web (58494ca2) and Vercantez/openuikit (48ee4627).
  static let unitsPerEm: Double = 2048
  static let capHeight: Double = 1443
  static let iOSMetrics = LineMetrics(ascent: 1950, descent: 494, lineGap: 0)
  static let macOSMetrics = LineMetrics(ascent: 1980, descent: 432, lineGap: 0)

  /// Of every character in the monospaced design.
  static let monospacedAdvance: Double = 1266
  /// How much wider Cyrillic is than Inter's, once that is scaled. Fitted to 28 recorded labels.
  static let cyrillicScale = 1.015
  /// The part of a tall line that is above the baseline (iamcgn/swiftui-web, 195ea07a).
  static let tallAscentShare = 0.756

  /// The points that the system adds after each character at `size`.
  static func automaticTracking(at size: Double) -> Double {
    size * tracking.value(at: size) / 1000
  }

  /// The optical size at which Inter is as far from text to display as San Francisco is at `size`.
  static func interOpticalSize(for size: Double) -> Double {
    // Inter's `opsz` axis runs from 14 to 32.
    14 + 18 * opticalBlend.value(at: size)
  }
}

/// Straight lines between points, level beyond the first and the last.
struct PiecewiseLinear {
  private let points: [(x: Double, y: Double)]

  /// `points` are in order of x.
  init(_ points: [(x: Double, y: Double)]) { self.points = points }

  func value(at x: Double) -> Double {
    guard let next = points.firstIndex(where: { $0.x >= x }) else { return points.last?.y ?? 0 }
    guard next > 0 else { return points[0].y }
    let (from, to) = (points[next - 1], points[next])
    return from.y + (to.y - from.y) * (x - from.x) / (to.x - from.x)
  }
}
