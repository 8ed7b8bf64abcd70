extension TextStyle {
  /// A length that grows with this style, as SwiftUI's `ScaledMetric` gives it.
  ///
  /// - Parameters:
  ///   - value: The length at the default type size.
  ///   - options: The type size and its cap, and the rules and scale that decide the rounding.
  /// - Returns: The scaled length, to the nearest pixel.
  public func scaled(_ value: Double, options: TextOptions) -> Double {
    let ramp = PlatformRules(options).typeRamp
    return options.pixelGrid.nearest(ramp.scale(value, like: self, at: options.effectiveTypeSize))
  }
}

extension TextAttributes {
  /// The size of `body` on iOS.
  private static let defaultSize: Double = 17

  package var usesSystemFont: Bool { font?.lowercased() == Self.systemFont }

  /// The size that text with these attributes is set at.
  package func pointSize(options: TextOptions) -> Double {
    guard let style else { return size ?? Self.defaultSize }
    if let step = systemStep(options: options) { return step.size }
    let ramp = PlatformRules(options).typeRamp
    let base = size ?? ramp.step(style, at: .large).size
    return max(1, ramp.scale(base, like: style, at: options.effectiveTypeSize).rounded())
  }

  /// The row of Apple's table that sets both size and leading. Only the system font with a style
  /// and no size has one.
  func systemStep(options: TextOptions) -> TypeRamp.Step? {
    guard let style, size == nil, usesSystemFont else { return nil }
    return PlatformRules(options).typeRamp.step(style, at: options.effectiveTypeSize)
  }
}
