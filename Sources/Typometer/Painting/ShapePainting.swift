/// The end of a line or a dash.
public enum CGLineCap: String, CaseIterable, Sendable {
  case butt, round, square
}

/// A corner of a line. Pictures show each as `miter`.
public enum CGLineJoin: Sendable {
  case miter, round, bevel
}

/// How a shape's edge is drawn.
public struct StrokeStyle: Hashable, Sendable {
  /// The line's width.
  public var lineWidth: CGFloat
  /// The ends of dashes and of a trimmed line. Pictures show `square` as `butt`.
  public var lineCap: CGLineCap
  /// The lengths of dashes and gaps in turn; empty for a solid line.
  public var dash: [CGFloat]
  /// How far into `dash` the line starts.
  public var dashPhase: CGFloat

  /// Creates a style.
  public init(
    lineWidth: CGFloat = 1, lineCap: CGLineCap = .butt, lineJoin: CGLineJoin = .miter,
    miterLimit: CGFloat = 10, dash: [CGFloat] = [], dashPhase: CGFloat = 0
  ) {
    (self.lineWidth, self.lineCap, self.dash, self.dashPhase) = (
      lineWidth, lineCap, dash, dashPhase
    )
  }
}

/// What the modifiers of a shape ask for. They reach the shape through the environment.
package struct ShapePainting: Sendable {
  /// A fill, or a stroke along the edge.
  package struct Pass: Sendable {
    package var paint: Paint
    package var stroke: StrokeStyle?
    /// Whether the stroke lies inside the edge, and not astride it.
    package var isInside = false
  }

  /// From back to front. With none, the shape is filled with the foreground.
  package var passes: [Pass] = []
  package var inset = 0.0
  /// The part of the edge that is stroked, as fractions of its length.
  package var trim = (start: 0.0, end: 1.0)

  func validate() throws(TypometerError) {
    try Limits.signedLength.check(inset, at: "inset")
    for stroke in passes.compactMap(\.stroke) {
      try Limits.length.check(stroke.lineWidth.native, at: "lineWidth")
      try Limits.signedLength.check(stroke.dashPhase.native, at: "dashPhase")
      for length in stroke.dash { try Limits.length.check(length.native, at: "dash") }
    }
  }
}

enum ShapePaintingKey: EnvironmentKey {
  static let defaultValue = ShapePainting()
}

extension View {
  /// This view, which is a shape, painted otherwise.
  func painting(_ change: @escaping (inout ShapePainting) -> Void) -> AnyShape {
    AnyShape(body: transformingEnvironment { change(&$0[ShapePaintingKey.self]) })
  }

  /// The environment passes from the last modifier to the first, so each pass goes behind.
  func painting(_ paint: Paint, stroke: StrokeStyle? = nil, isInside: Bool = false) -> AnyShape {
    painting { $0.passes.insert(.init(paint: paint, stroke: stroke, isInside: isInside), at: 0) }
  }
}

extension Shape {
  /// This shape in `color`.
  @_disfavoredOverload public func fill(_ color: Color) -> some View { painting(Paint(color)) }

  /// This shape, filled with `content`.
  public func fill(_ content: some ShapeStyle = .foreground) -> some Shape {
    painting(Paint(content))
  }

  /// A line along this shape's edge, half inside it and half outside.
  public func stroke(
    _ content: some ShapeStyle = .foreground, lineWidth: CGFloat = 1, antialiased: Bool = true
  ) -> some Shape { stroke(content, style: StrokeStyle(lineWidth: lineWidth)) }

  /// A line along this shape's edge, in `style`.
  public func stroke(
    _ content: some ShapeStyle = .foreground, style: StrokeStyle, antialiased: Bool = true
  ) -> some Shape { painting(Paint(content), stroke: style) }

  /// A line along the inside of this shape's edge.
  public func strokeBorder(
    _ content: some ShapeStyle = .foreground, lineWidth: CGFloat = 1, antialiased: Bool = true
  ) -> some Shape { strokeBorder(content, style: StrokeStyle(lineWidth: lineWidth)) }

  /// A line along the inside of this shape's edge, in `style`.
  public func strokeBorder(
    _ content: some ShapeStyle = .foreground, style: StrokeStyle, antialiased: Bool = true
  ) -> some Shape { painting(Paint(content), stroke: style, isInside: true) }

  /// This shape, smaller by `amount` on each side of the same frame.
  public func inset(by amount: CGFloat) -> some Shape { painting { $0.inset += amount.native } }

  /// The part of this shape's edge between two fractions of its length, to be stroked.
  public func trim(from startFraction: CGFloat = 0, to endFraction: CGFloat = 1) -> some Shape {
    painting { $0.trim = (startFraction.native, endFraction.native) }
  }
}
