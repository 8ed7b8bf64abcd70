/// Whether a part of the interface is shown.
public enum Visibility: String, CaseIterable, Sendable {
  /// As the system chooses, always, or never.
  case automatic, visible, hidden
}

/// A height at which a sheet rests.
@nonexhaustive public enum PresentationDetent: Hashable, Sendable {
  /// Half of the screen, or all of it.
  case medium, large
  /// A share of the screen.
  case fraction(CGFloat)
  /// A height in points.
  case height(CGFloat)
}

/// The views that Xcode shows beside a file. Lay `previews` out as any other view.
public protocol PreviewProvider {
  /// The type of the views.
  associatedtype Previews: View
  /// The views.
  @ViewBuilder static var previews: Previews { get }
}

/// How much room Xcode gives a preview.
@nonexhaustive public enum PreviewLayout: Sendable {
  /// A screen, or as much as the view likes.
  case device, sizeThatFits
}

// What is presented is no part of this view's layout. Lay a sheet out as a view of its own.
extension View {
  /// Changes nothing.
  public func sheet(
    isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil,
    @ViewBuilder content: @escaping () -> some View
  ) -> some View { self }

  /// Changes nothing.
  public func sheet<Item: Identifiable>(
    item: Binding<Item?>, onDismiss: (() -> Void)? = nil,
    @ViewBuilder content: @escaping (Item) -> some View
  ) -> some View { self }

  /// Changes nothing.
  public func fullScreenCover(
    isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil,
    @ViewBuilder content: @escaping () -> some View
  ) -> some View { self }

  /// Changes nothing.
  public func popover(isPresented: Binding<Bool>, @ViewBuilder content: @escaping () -> some View)
    -> some View
  { self }

  /// Changes nothing.
  public func presentationDetents(_ detents: Set<PresentationDetent>) -> some View { self }

  /// Changes nothing.
  public func presentationDragIndicator(_ visibility: Visibility) -> some View { self }

  /// Changes nothing.
  public func presentationBackground(_ style: some ShapeStyle) -> some View { self }

  /// Changes nothing.
  public func interactiveDismissDisabled(_ isDisabled: Bool = true) -> some View { self }

  /// Changes nothing.
  public func navigationDestination<Value: Hashable>(
    for type: Value.Type, @ViewBuilder destination: @escaping (Value) -> some View
  ) -> some View { self }

  /// Changes nothing.
  public func navigationDestination(
    isPresented: Binding<Bool>, @ViewBuilder destination: () -> some View
  ) -> some View { self }

  /// Changes nothing.
  public func alert(
    _ title: Text, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View,
    @ViewBuilder message: () -> some View = { EmptyView() }
  ) -> some View { self }

  /// Changes nothing.
  public func alert(
    _ title: LocalizedStringKey, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View,
    @ViewBuilder message: () -> some View = { EmptyView() }
  ) -> some View { self }

  /// Changes nothing.
  @_disfavoredOverload public func alert(
    _ title: some StringProtocol, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View,
    @ViewBuilder message: () -> some View = { EmptyView() }
  ) -> some View { self }

  /// Changes nothing.
  public func confirmationDialog(
    _ title: Text, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    @ViewBuilder actions: () -> some View, @ViewBuilder message: () -> some View = { EmptyView() }
  ) -> some View { self }

  /// Changes nothing.
  public func confirmationDialog(
    _ title: LocalizedStringKey, isPresented: Binding<Bool>,
    titleVisibility: Visibility = .automatic, @ViewBuilder actions: () -> some View,
    @ViewBuilder message: () -> some View = { EmptyView() }
  ) -> some View { self }

  /// Changes nothing.
  @_disfavoredOverload public func confirmationDialog(
    _ title: some StringProtocol, isPresented: Binding<Bool>,
    titleVisibility: Visibility = .automatic, @ViewBuilder actions: () -> some View,
    @ViewBuilder message: () -> some View = { EmptyView() }
  ) -> some View { self }

  /// Changes nothing.
  public func contextMenu(@ViewBuilder menuItems: () -> some View) -> some View { self }

  /// Changes nothing.
  public func swipeActions(
    edge: HorizontalEdge = .trailing, allowsFullSwipe: Bool = true,
    @ViewBuilder content: () -> some View
  ) -> some View { self }

  /// Changes nothing.
  public func previewDisplayName(_ value: String?) -> some View { self }

  /// Changes nothing.
  public func previewLayout(_ value: PreviewLayout) -> some View { self }
}
