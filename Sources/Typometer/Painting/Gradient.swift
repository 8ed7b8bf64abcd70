/// Colours along a line. As a style it runs from top to bottom.
public struct Gradient: ShapeStyle, BuiltInStyle, Hashable {
  /// A colour, and where it lies.
  public struct Stop: Hashable, Sendable {
    /// The colour.
    public var color: Color
    /// From 0 to 1.
    public var location: CGFloat

    /// Creates a stop.
    public init(color: Color, location: CGFloat) { (self.color, self.location) = (color, location) }
  }

  /// The stops.
  public var stops: [Stop]

  /// Creates a gradient from stops.
  public init(stops: [Stop]) { self.stops = stops }

  /// Creates a gradient of evenly spaced colours.
  public init(colors: [Color]) {
    stops = colors.enumerated().map {
      Stop(color: $1, location: CGFloat($0) / CGFloat(max(1, colors.count - 1)))
    }
  }

  var paint: Paint { paint(from: .top, to: .bottom) }

  fileprivate func paint(from start: UnitPoint, to end: UnitPoint) -> Paint {
    let stops = stops.map { ColorStop(color: $0.color.components, location: $0.location.native) }
      .sorted { $0.location < $1.location }
    guard !stops.isEmpty else { return Paint(RGBAColor(.clear)) }
    return Paint(.linearGradient(stops, start: start, end: end))
  }
}

/// A gradient between two points of a shape. As a view, it takes the size proposed to it.
public struct LinearGradient: View, BuiltInView, ShapeStyle, BuiltInStyle {
  let paint: Paint

  /// Creates a gradient from `startPoint` to `endPoint`.
  public init(gradient: Gradient, startPoint: UnitPoint, endPoint: UnitPoint) {
    paint = gradient.paint(from: startPoint, to: endPoint)
  }

  /// Creates a gradient of evenly spaced colours.
  public init(colors: [Color], startPoint: UnitPoint, endPoint: UnitPoint) {
    self.init(gradient: Gradient(colors: colors), startPoint: startPoint, endPoint: endPoint)
  }

  /// Creates a gradient from stops.
  public init(stops: [Gradient.Stop], startPoint: UnitPoint, endPoint: UnitPoint) {
    self.init(gradient: Gradient(stops: stops), startPoint: startPoint, endPoint: endPoint)
  }

  /// A rectangle of this gradient.
  public var body: AnyView { AnyView(filledWith: paint) }
}

extension ShapeStyle where Self == LinearGradient {
  /// A gradient of evenly spaced colours.
  public static func linearGradient(colors: [Color], startPoint: UnitPoint, endPoint: UnitPoint)
    -> LinearGradient
  { LinearGradient(colors: colors, startPoint: startPoint, endPoint: endPoint) }
}

/// A gradient outward from a point. Pictures show it as the mean of its colours.
public struct RadialGradient: View, BuiltInView, ShapeStyle, BuiltInStyle {
  let paint: Paint

  /// Creates a gradient between two circles.
  public init(gradient: Gradient, center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat) {
    paint = Paint(gradient.paint.color ?? RGBAColor(.clear))
  }

  /// Creates a gradient of evenly spaced colours.
  public init(colors: [Color], center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat) {
    self.init(
      gradient: Gradient(colors: colors), center: center, startRadius: startRadius,
      endRadius: endRadius)
  }

  /// A rectangle of this gradient.
  public var body: AnyView { AnyView(filledWith: paint) }
}

extension Color {
  /// A gentle gradient of this colour, lighter at the top.
  public var gradient: Gradient {
    func lighter(_ level: Double) -> Double { level + (1 - level) * 0.25 }
    let top = Color(
      red: lighter(components.red), green: lighter(components.green),
      blue: lighter(components.blue), opacity: components.opacity)
    return Gradient(colors: [top, self])
  }
}
