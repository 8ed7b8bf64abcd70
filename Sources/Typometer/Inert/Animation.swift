/// How a change is animated. No layout depends on it.
public struct Animation: Sendable {
  /// The standard animation.
  public static let `default` = Animation()

  /// A steady animation.
  public static let linear = Animation()

  /// A steady animation, lasting `duration` seconds.
  public static func linear(duration: Double) -> Animation { Animation() }

  /// An animation that starts slowly.
  public static let easeIn = Animation()

  /// An animation that starts slowly, lasting `duration` seconds.
  public static func easeIn(duration: Double) -> Animation { Animation() }

  /// An animation that ends slowly.
  public static let easeOut = Animation()

  /// An animation that ends slowly, lasting `duration` seconds.
  public static func easeOut(duration: Double) -> Animation { Animation() }

  /// An animation that starts and ends slowly.
  public static let easeInOut = Animation()

  /// An animation that starts and ends slowly, lasting `duration` seconds.
  public static func easeInOut(duration: Double) -> Animation { Animation() }

  /// A spring.
  public static let spring = Animation()

  /// A spring with no bounce.
  public static let smooth = Animation()

  /// A spring with a little bounce.
  public static let snappy = Animation()

  /// A spring with more bounce.
  public static let bouncy = Animation()

  /// A spring of a given stiffness and damping.
  public static func spring(response: Double = 0.5, dampingFraction: Double = 0.825) -> Animation {
    Animation()
  }

  /// A spring of a given length and bounce.
  public static func spring(duration: Double, bounce: Double = 0) -> Animation { Animation() }

  /// This animation, starting later.
  public func delay(_ delay: Double) -> Animation { self }

  /// This animation, at another speed.
  public func speed(_ speed: Double) -> Animation { self }

  /// This animation, without end.
  public func repeatForever(autoreverses: Bool = true) -> Animation { self }
}

/// Runs `body`.
public func withAnimation<Result>(_ animation: Animation? = .default, _ body: () throws -> Result)
  rethrows -> Result
{
  try body()
}

/// How a view comes and goes. No layout depends on it.
public struct AnyTransition: Sendable {
  /// At once.
  public static let identity = AnyTransition()
  /// By fading.
  public static let opacity = AnyTransition()
  /// By growing and shrinking.
  public static let scale = AnyTransition()
  /// In from one side and out by the other.
  public static let slide = AnyTransition()

  /// By way of `edge`.
  public static func move(edge: Edge) -> AnyTransition { AnyTransition() }

  /// One way in, and another out.
  public static func asymmetric(insertion: AnyTransition, removal: AnyTransition) -> AnyTransition {
    insertion
  }

  /// This transition together with `other`.
  public func combined(with other: AnyTransition) -> AnyTransition { self }
}

/// How a view's content changes. No layout depends on it.
public struct ContentTransition: Sendable {
  /// At once.
  public static let identity = ContentTransition()
  /// By fading.
  public static let opacity = ContentTransition()

  /// By rolling its digits.
  public static func numericText(countsDown: Bool = false) -> ContentTransition { .identity }
}

/// A property that names a set of views whose geometry is matched while they animate.
@propertyWrapper public struct Namespace: Sendable {
  /// The name of a set.
  public struct ID: Hashable, Sendable {}

  /// The name.
  public let wrappedValue = ID()

  /// Creates a set.
  public init() {}
}

extension View {
  /// Changes nothing.
  public func animation(_ animation: Animation?, value: some Equatable) -> some View { self }

  /// Changes nothing.
  public func transition(_ transition: AnyTransition) -> some View { self }

  /// Changes nothing.
  public func contentTransition(_ transition: ContentTransition) -> some View { self }

  /// Changes nothing.
  public func matchedGeometryEffect(id: some Hashable, in namespace: Namespace.ID) -> some View {
    self
  }
}
