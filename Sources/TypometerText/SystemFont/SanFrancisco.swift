/// What is known of Apple's system font, which may not be shipped.
enum SanFrancisco {
  /// The family that stands for it exactly, where a user has installed it.
  static let installedFamily = "SF Pro"

  static let unitsPerEm: Double = 2048
  static let capHeight: Double = 1443
  static let iOSMetrics = LineMetrics(ascent: 1950, descent: 494, lineGap: 0)
  static let macOSMetrics = LineMetrics(ascent: 1980, descent: 432, lineGap: 0)

  /// The points that the system adds after each character at `size`.
  static func automaticTracking(at size: Double) -> Double {
    size * tracking.value(at: size) / 1000
  }

  /// The optical size at which Inter is as far from text to display as San Francisco is at `size`.
  static func interOpticalSize(for size: Double) -> Double {
    14 + 18 * opticalBlend.value(at: size)
  }
}
