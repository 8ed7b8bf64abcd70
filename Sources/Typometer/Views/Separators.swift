/// Room that stretches along the stack around it.
public struct Spacer: View, BuiltInView {
  /// The room.
  public let body: AnyView

  /// Creates a spacer that is at least `minLength` long, or else 8.
  public init(minLength: CGFloat? = nil) {
    body = AnyView(content: .leaf(.spacer(minLength: minLength?.native)))
  }
}

/// A thin line across the stack around it.
public struct Divider: View, BuiltInView {
  /// Creates a divider.
  public init() {}

  /// The line.
  public var body: AnyView { AnyView(content: .painted(.divider(color: nil))) }
}
