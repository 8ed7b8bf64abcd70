import Foundation

/// Lines and curves. As a view it takes the size proposed to it, and keeps its own coordinates.
public struct Path: Shape, BuiltInView, Equatable, Sendable {
  /// One run of joined segments, of which only the first is a move.
  package struct Contour: Equatable, Sendable {
    package var segments: [Outline.Segment]
    package var isClosed = false
  }

  package private(set) var contours: [Contour] = []
  /// Where the next segment starts; nil in an empty path.
  public private(set) var currentPoint: CGPoint?
  private var contourStart = CGPoint.zero

  /// Creates an empty path.
  public init() {}

  /// Creates a path from what `build` adds to an empty one.
  public init(_ build: (inout Path) -> Void) { build(&self) }

  /// Creates a rectangle.
  public init(_ rect: CGRect) { addRect(rect) }

  /// Creates the ellipse that touches the sides of `rect`.
  public init(ellipseIn rect: CGRect) { addEllipse(in: rect) }

  /// Creates a rectangle with round corners.
  public init(
    roundedRect rect: CGRect, cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous
  ) {
    addRoundedRect(rect, radii: Array(repeating: cornerRadius, count: 4))
  }

  /// The shape.
  public var body: AnyView { AnyView(content: .painted(.shape(.custom(CustomShape(self))))) }

  /// This path, whatever the frame.
  public func path(in rect: CGRect) -> Path { self }

  /// Starts a new subpath.
  public mutating func move(to end: CGPoint) {
    contours.append(Contour(segments: [.move(to: .init(end))]))
    (contourStart, currentPoint) = (end, end)
  }

  /// Adds a straight line.
  public mutating func addLine(to end: CGPoint) { add(.line(to: .init(end)), endingAt: end) }

  /// Adds a subpath through `lines`.
  public mutating func addLines(_ lines: [CGPoint]) {
    if let first = lines.first { move(to: first) }
    for point in lines.dropFirst() { addLine(to: point) }
  }

  /// Adds a quadratic Bézier curve.
  public mutating func addQuadCurve(to end: CGPoint, control: CGPoint) {
    add(.quadratic(.init(control), to: .init(end)), endingAt: end)
  }

  /// Adds a cubic Bézier curve.
  public mutating func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint) {
    add(.cubic(.init(control1), .init(control2), to: .init(end)), endingAt: end)
  }

  /// Adds a line to the start of an arc, and the arc. As in SwiftUI, `clockwise` means toward
  /// smaller angles, which on the screen is the other way round.
  public mutating func addArc(
    center: CGPoint, radius: CGFloat, startAngle: Angle, endAngle: Angle, clockwise: Bool
  ) {
    let difference = (endAngle.degrees - startAngle.degrees) * (clockwise ? -1 : 1)
    let sweep = difference >= 0 ? min(difference, 360) : 360 + fmod(difference, 360)
    addArc(
      center: center, radii: CGSize(width: radius, height: radius), from: startAngle.degrees,
      by: clockwise ? -sweep : sweep)
  }

  /// Adds a rectangle as a closed subpath.
  public mutating func addRect(_ rect: CGRect) { addRoundedRect(rect, radii: [0, 0, 0, 0]) }

  /// Adds the ellipse that touches the sides of `rect`, as a closed subpath.
  public mutating func addEllipse(in rect: CGRect) {
    move(to: CGPoint(x: rect.maxX, y: rect.midY))
    let radii = CGSize(width: rect.width / 2, height: rect.height / 2)
    addArc(center: CGPoint(x: rect.midX, y: rect.midY), radii: radii, from: 0, by: 360)
    closeSubpath()
  }

  /// Adds the subpaths of `path`.
  public mutating func addPath(_ path: Path) {
    guard path.currentPoint != nil else { return }
    contours += path.contours
    (contourStart, currentPoint) = (path.contourStart, path.currentPoint)
  }

  /// Joins the current subpath's end to its start.
  public mutating func closeSubpath() {
    guard !contours.isEmpty else { return }
    contours[contours.count - 1].isClosed = true
    currentPoint = contourStart
  }

  /// `radii` run clockwise from the top left.
  mutating func addRoundedRect(_ rect: CGRect, radii: [CGFloat]) {
    let corners: [(x: CGFloat, y: CGFloat)] = [(-1, -1), (1, -1), (1, 1), (-1, 1)]
    for (index, corner) in corners.enumerated() {
      let radius = max(0, min(radii[index], rect.width / 2, rect.height / 2))
      let center = CGPoint(
        x: rect.midX + corner.x * (rect.width / 2 - radius),
        y: rect.midY + corner.y * (rect.height / 2 - radius))
      if index == 0 { move(to: CGPoint(x: rect.minX, y: center.y)) }
      addArc(
        center: center, radii: CGSize(width: radius, height: radius),
        from: 180 + 90 * Double(index), by: 90)
    }
    closeSubpath()
  }

  /// Approximates each quarter of the arc by a cubic. Angles are in degrees.
  private mutating func addArc(center: CGPoint, radii: CGSize, from start: Double, by sweep: Double)
  {
    let step = sweep / 4 * .pi / 180
    let reach = 4 / 3 * tan(step / 4)
    func point(_ quarter: Double, alongTangent tangent: Double = 0) -> CGPoint {
      let angle = start * .pi / 180 + quarter * step
      return CGPoint(
        x: center.x.native + radii.width.native * (cos(angle) - tangent * sin(angle)),
        y: center.y.native + radii.height.native * (sin(angle) + tangent * cos(angle)))
    }
    addLine(to: point(0))
    for quarter in [0.0, 1, 2, 3] where radii != .zero {
      addCurve(
        to: point(quarter + 1), control1: point(quarter, alongTangent: reach),
        control2: point(quarter + 1, alongTangent: -reach))
    }
  }

  /// In an empty path, a segment only moves to its end.
  private mutating func add(_ segment: Outline.Segment, endingAt end: CGPoint) {
    guard let currentPoint else { return move(to: end) }
    if contours[contours.count - 1].isClosed { move(to: currentPoint) }
    contours[contours.count - 1].segments.append(segment)
    self.currentPoint = end
  }
}

extension Outline.Point {
  fileprivate init(_ point: CGPoint) { self.init(point.x.native, point.y.native) }
}

/// A caller's shape. As with any view, it is only used on the thread that lays it out and draws it.
package final class CustomShape: Equatable, @unchecked Sendable {
  package let shape: any Shape

  init(_ shape: any Shape) { self.shape = shape }

  package static func == (lhs: CustomShape, rhs: CustomShape) -> Bool { lhs === rhs }
}

extension Shape {
  /// A view that takes the size proposed to it, and fills its path.
  public var body: AnyView { AnyView(content: .painted(.shape(.custom(CustomShape(self))))) }

  /// The outline of a built-in shape, or else all of `rect`.
  public func path(in rect: CGRect) -> Path {
    guard Self.self is any BuiltInView.Type else { return Path(rect) }
    switch ShapeKind(of: AnyView(self)) {
    case .rectangle(let radius): return Path(roundedRect: rect, cornerRadius: radius)
    case .unevenRectangle(let radii):
      return Path { $0.addRoundedRect(rect, radii: radii.map { CGFloat($0) }) }
    case .capsule: return Path(roundedRect: rect, cornerRadius: .infinity)
    case .ellipse: return Path(ellipseIn: rect)
    case .circle:
      let side = min(rect.width, rect.height)
      return Path(
        ellipseIn: rect.insetBy(dx: (rect.width - side) / 2, dy: (rect.height - side) / 2))
    case .custom(let custom): return custom.shape.path(in: rect)
    }
  }
}
