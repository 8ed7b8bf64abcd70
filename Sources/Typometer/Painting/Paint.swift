/// What a `ShapeStyle` comes down to.
package struct Paint: Hashable, Sendable {
  package enum Source: Hashable, Sendable {
    case color(RGBAColor)
    /// Never without a stop.
    case linearGradient([ColorStop], start: UnitPoint, end: UnitPoint)
    // The environment supplies these two.
    case foreground
    case tint
  }

  package let source: Source
  package private(set) var opacity = 1.0

  package init(_ source: Source) { self.source = source }

  package init(_ color: RGBAColor) { self.init(.color(color)) }

  package init(_ style: some ShapeStyle) {
    self = (style as? any BuiltInStyle)?.paint ?? Paint(.foreground)
  }

  package func opacity(_ factor: Double) -> Paint {
    var paint = self
    paint.opacity *= factor
    return paint
  }

  /// One colour that stands for this paint, as text needs; nil if it is the environment's.
  package var color: RGBAColor? {
    switch source {
    case .color(let color): color.opacity(opacity)
    case .linearGradient(let stops, _, _): RGBAColor(meanOf: stops.map(\.color)).opacity(opacity)
    case .foreground, .tint: nil
    }
  }

  /// This paint with the environment's part filled in. The foreground stays if none is set.
  func resolved(in values: EnvironmentValues) -> Paint {
    switch source {
    case .color, .linearGradient: self
    case .foreground: values.foreground.opacity(opacity)
    case .tint: Paint(values.tint.components).opacity(opacity)
    }
  }
}

/// A colour, and where it lies along a gradient.
package struct ColorStop: Hashable, Sendable {
  package let color: RGBAColor
  /// From 0 to 1.
  package let location: Double

  package init(color: RGBAColor, location: Double) {
    (self.color, self.location) = (color, location > 0 ? min(location, 1) : 0)
  }
}

extension RGBAColor {
  package func opacity(_ factor: Double) -> RGBAColor {
    RGBAColor(red: red, green: green, blue: blue, opacity: opacity * factor)
  }

  /// Each colour counts as far as it is opaque.
  fileprivate init(meanOf colors: [RGBAColor]) {
    let total = colors.reduce(0) { $0 + $1.opacity }
    func mean(_ component: (RGBAColor) -> Double) -> Double {
      colors.reduce(0) { $0 + component($1) * $1.opacity } / total
    }
    self.init(
      red: mean(\.red), green: mean(\.green), blue: mean(\.blue),
      opacity: total / Double(colors.count))
  }
}

private enum ForegroundGradientKey: EnvironmentKey {
  static let defaultValue: Paint? = nil
}

private enum TintKey: EnvironmentKey {
  static let defaultValue = Color.accentColor
}

extension EnvironmentValues {
  /// What text and shapes are painted with. Text keeps it as one colour, among its attributes, and
  /// a gradient holds for as long as that colour is the gradient's own.
  var foreground: Paint {
    get {
      guard let color = attributes.color else { return Paint(.foreground) }
      return self[ForegroundGradientKey.self].flatMap { $0.color == color ? $0 : nil }
        ?? Paint(color)
    }
    set {
      let paint = newValue.resolved(in: self)
      attributes.color = paint.color
      if case .linearGradient = paint.source { self[ForegroundGradientKey.self] = paint }
    }
  }

  /// The colour of buttons, links and other controls.
  var tint: Color {
    get { self[TintKey.self] }
    set { self[TintKey.self] = newValue }
  }

  mutating func setTint(_ paint: Paint?) {
    if let color = paint?.resolved(in: self).color { tint = Color(components: color) }
  }
}
