/// An angle.
public struct Angle: Hashable, Sendable {
  /// The angle in degrees.
  public var degrees: Double

  /// Creates an angle from degrees.
  public init(degrees: Double) { self.degrees = degrees }

  /// Creates an angle from radians.
  public init(radians: Double) { degrees = radians * 180 / .pi }

  /// No angle.
  public static let zero = Angle(degrees: 0)

  /// An angle from degrees.
  public static func degrees(_ degrees: Double) -> Angle { Angle(degrees: degrees) }

  /// An angle from radians.
  public static func radians(_ radians: Double) -> Angle { Angle(radians: radians) }
}

// Effects that change no frame, and that pictures leave out. They let an app's views compile.
extension View {
  /// This view, which pictures show unturned.
  public func rotationEffect(_ angle: Angle, anchor: UnitPoint = .center) -> some View { self }

  /// This view, which pictures show at its own size.
  public func scaleEffect(_ scale: CGFloat, anchor: UnitPoint = .center) -> some View { self }

  /// This view, which pictures show at its own size.
  public func scaleEffect(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center) -> some View
  {
    self
  }

  /// This view, which pictures show sharp.
  public func blur(radius: CGFloat, opaque: Bool = false) -> some View { self }

  /// This view, which pictures show in the order in which it is written.
  public func zIndex(_ value: Double) -> some View { self }
}

extension Table {
  static let undrawnEffects: [ModifierEntry] = [
    ("rotationEffect", ["_", "anchor"]), ("scaleEffect", ["_", "x", "y", "anchor"]),
    ("blur", ["radius", "opaque"]), ("zIndex", ["_"]),
  ].map { (name: String, labels: [String]) in
    .modifier(name, labels.map { Parameter($0, .ignored) }, inScenes: false) { view, _ in view }
  }
}
