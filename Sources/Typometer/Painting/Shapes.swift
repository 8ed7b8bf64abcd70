/// The outline of a shape within its frame.
package enum ShapeKind: Equatable, Sendable {
  case rectangle(cornerRadius: Double)
  case circle
  case capsule
}

/// A view that fills an outline, in the foreground colour unless it is given one.
///
/// Only the built-in shapes conform, since there are no paths.
public protocol Shape: View {}

extension Shape {
  /// This shape in `color`, which only pictures show.
  public func fill(_ color: Color) -> some View { foregroundStyle(color) }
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
    let kind: ShapeKind =
      cornerRadius == .infinity ? .capsule : .rectangle(cornerRadius: cornerRadius.native)
    return AnyView(content: .painted(.shape(kind)))
  }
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
