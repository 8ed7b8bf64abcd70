/// The outline of a shape within its frame.
package enum ShapeKind: Equatable, Sendable {
  case rectangle(cornerRadius: Double)
  /// Four radii, from the top leading corner through the top trailing one.
  case unevenRectangle([Double])
  case circle
  case ellipse
  case capsule
  case custom(CustomShape)

  init(cornerRadius: CGFloat) {
    self = cornerRadius == .infinity ? .capsule : .rectangle(cornerRadius: cornerRadius.native)
  }

  /// The outline of a view that is a shape; a rectangle for any other.
  init(of view: AnyView?) {
    switch view?.content {
    case .painted(.shape(let kind, _)): self = kind
    case .composite(let shape as any Shape): self = .custom(CustomShape(shape))
    default: self = .rectangle(cornerRadius: 0)
    }
  }
}

/// A view that fills an outline, in the foreground colour unless it is given one.
public protocol Shape: View {
  /// The outline in `rect`. It changes no frame, and only pictures ask for it.
  func path(in rect: CGRect) -> Path
}

/// A shape that can be inset, which here is every shape.
public typealias InsettableShape = Shape

/// A shape of any type.
public struct AnyShape: Shape, BuiltInView {
  /// The shape.
  public let body: AnyView

  /// Wraps `shape`.
  public init(_ shape: some Shape) { body = AnyView(shape) }

  init(body: AnyView) { self.body = body }
}

/// A rectangle that takes the size proposed to it.
public struct Rectangle: Shape, BuiltInView, Sendable {
  /// Creates a rectangle.
  public init() {}

  /// The shape.
  public var body: AnyView { AnyView(content: .painted(.shape(.rectangle(cornerRadius: 0)))) }
}

/// How corners curve. It changes no frame.
@nonexhaustive public enum RoundedCornerStyle: Sendable {
  /// As a quarter of a circle.
  case circular
  /// With no jump in curvature. Pictures show it as circular.
  case continuous
}

/// A rectangle with round corners that takes the size proposed to it.
public struct RoundedRectangle: Shape, BuiltInView, Sendable {
  private let cornerRadius: CGFloat

  /// Creates a rectangle whose corners have `cornerRadius`, or as much of it as fits.
  public init(cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) {
    self.cornerRadius = cornerRadius
  }

  /// The shape.
  public var body: AnyView {
    AnyView(content: .painted(.shape(ShapeKind(cornerRadius: cornerRadius))))
  }
}

/// A rectangle with a radius for each corner, that takes the size proposed to it.
public struct UnevenRoundedRectangle: Shape, BuiltInView, Sendable {
  private let radii: [CGFloat]

  /// Creates a rectangle whose corners have these radii, or as much of them as fits.
  public init(
    topLeadingRadius: CGFloat = 0, bottomLeadingRadius: CGFloat = 0,
    bottomTrailingRadius: CGFloat = 0, topTrailingRadius: CGFloat = 0,
    style: RoundedCornerStyle = .continuous
  ) { radii = [topLeadingRadius, topTrailingRadius, bottomTrailingRadius, bottomLeadingRadius] }

  /// The shape.
  public var body: AnyView {
    AnyView(content: .painted(.shape(.unevenRectangle(radii.map(\.native)))))
  }
}

/// An ellipse that takes the size proposed to it.
public struct Ellipse: Shape, BuiltInView, Sendable {
  /// Creates an ellipse.
  public init() {}

  /// The shape.
  public var body: AnyView { AnyView(content: .painted(.shape(.ellipse))) }
}

/// The largest circle within the size proposed to it.
public struct Circle: Shape, BuiltInView, Sendable {
  /// Creates a circle.
  public init() {}

  /// The shape.
  public var body: AnyView { AnyView(content: .painted(.shape(.circle))) }
}

/// A rectangle with fully round ends that takes the size proposed to it.
public struct Capsule: Shape, BuiltInView, Sendable {
  /// Creates a capsule.
  public init(style: RoundedCornerStyle = .continuous) {}

  /// The shape.
  public var body: AnyView { AnyView(content: .painted(.shape(.capsule))) }
}

extension Shape where Self == Rectangle {
  /// A rectangle.
  public static var rect: Rectangle { Rectangle() }
}

extension Shape where Self == RoundedRectangle {
  /// A rectangle with round corners.
  public static func rect(cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) -> Self {
    RoundedRectangle(cornerRadius: cornerRadius, style: style)
  }
}

extension Shape where Self == Circle {
  /// A circle.
  public static var circle: Circle { Circle() }
}

extension Shape where Self == Capsule {
  /// A capsule.
  public static var capsule: Capsule { Capsule() }
}

extension Shape where Self == Ellipse {
  /// An ellipse.
  public static var ellipse: Ellipse { Ellipse() }
}
