/// A reusable series of modifiers.
public protocol ViewModifier {
  /// The view being modified.
  typealias Content = AnyView
  /// The type of the result.
  associatedtype Body: View

  /// `content`, modified.
  @ViewBuilder func body(content: Content) -> Body
}

extension View {
  /// This view, put through `modifier`.
  public func modifier(_ modifier: some ViewModifier) -> some View {
    AnyView(content: .modified(AnyView(self), by: modifier))
  }
}
