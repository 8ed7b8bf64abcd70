/// Something that a finger does. None is ever recognized.
public protocol Gesture {
  /// What the gesture would report.
  associatedtype Value
}

extension Gesture {
  /// This gesture.
  public func onChanged(_ action: @escaping (Value) -> Void) -> Self { self }

  /// This gesture.
  public func onEnded(_ action: @escaping (Value) -> Void) -> Self { self }
}

/// One tap or more.
public struct TapGesture: Gesture {
  /// Nothing.
  public typealias Value = Void

  /// Creates the gesture.
  public init(count: Int = 1) {}
}

/// A touch that is held.
public struct LongPressGesture: Gesture {
  /// Whether it has been held for long enough.
  public typealias Value = Bool

  /// Creates the gesture.
  public init(minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10) {}
}

/// A touch that moves.
public struct DragGesture: Gesture {
  /// How far a drag has got.
  public struct Value: Equatable, Sendable {
    /// Where it started.
    public let startLocation: CGPoint
    /// Where it is.
    public let location: CGPoint
    /// How far it has moved.
    public let translation: CGSize
    /// How far it would move if it ended now.
    public let predictedEndTranslation: CGSize
  }

  /// Creates the gesture.
  public init(minimumDistance: CGFloat = 10) {}
}

extension View {
  /// Changes nothing.
  public func gesture(_ gesture: some Gesture) -> some View { self }

  /// Changes nothing.
  public func simultaneousGesture(_ gesture: some Gesture) -> some View { self }

  /// Changes nothing.
  public func highPriorityGesture(_ gesture: some Gesture) -> some View { self }

  /// Changes nothing.
  public func onTapGesture(count: Int = 1, perform action: @escaping () -> Void) -> some View {
    self
  }

  /// Changes nothing.
  public func onLongPressGesture(
    minimumDuration: Double = 0.5, perform action: @escaping () -> Void
  ) -> some View { self }

  /// Changes nothing.
  public func contentShape(_ shape: some Shape) -> some View { self }

  /// Changes nothing.
  public func allowsHitTesting(_ enabled: Bool) -> some View { self }

  /// Changes nothing.
  public func scrollDisabled(_ disabled: Bool) -> some View { self }
}
