/// A platform's table of Dynamic Type sizes.
enum TypeRamp {
  /// One style at one type size.
  struct Step {
    let size: Double
    /// The distance between baselines.
    let leading: Double
    let weight: FontWeight
  }

  case iOS
  /// Has one size for each style, whatever the reader's setting.
  case macOS

  func step(_ style: TextStyle, at typeSize: TypeSize) -> Step {
    guard self == .iOS else { return Self.macOSRow(of: style) }
    let (sizes, leadings) = Self.iOSRows(of: style)
    return Step(
      size: sizes[typeSize.rank], leading: leadings[typeSize.rank],
      weight: Self.iOSWeight(of: style))
  }

  /// `value` scaled as `style` scales. Apple scales by the leading, not by the point size.
  func scale(_ value: Double, like style: TextStyle, at typeSize: TypeSize) -> Double {
    value * step(style, at: typeSize).leading / step(style, at: .large).leading
  }
}
