// These modifiers change no frame. They are here so that an app's view files compile, and their
// closures are never run.

/// How a change is animated. No layout depends on it.
public struct Animation: Sendable {
  /// The standard animation.
  public static let `default` = Animation()
  /// A steady animation.
  public static let linear = Animation()
  /// An animation that starts and ends slowly.
  public static let easeInOut = Animation()
  /// A springy animation.
  public static let spring = Animation()

  /// A steady animation that lasts `duration` seconds.
  public static func linear(duration: Double) -> Animation { Animation() }

  /// An animation that starts and ends slowly, and lasts `duration` seconds.
  public static func easeInOut(duration: Double) -> Animation { Animation() }
}

/// Runs `body`.
public func withAnimation<Result>(_ animation: Animation? = .default, _ body: () throws -> Result)
  rethrows -> Result
{
  try body()
}

/// Whether a part of the interface is shown.
public enum Visibility: String, CaseIterable, Sendable {
  /// As the system chooses, always, or never.
  case automatic, visible, hidden
}

/// How VoiceOver treats the views in a container.
public enum AccessibilityChildBehavior: Sendable {
  /// It skips them, reads each, or reads them as one.
  case ignore, contain, combine
}

/// What VoiceOver says that a view is.
public enum AccessibilityTraits: Sendable {
  /// The traits that views most often add.
  case isButton, isHeader, isImage, isLink, isSelected
}

/// The keyboard for a field.
public enum KeyboardType: Sendable {
  /// The keyboards that fields most often ask for.
  case `default`, asciiCapable, decimalPad, emailAddress, numberPad, phonePad
}

extension View {
  /// Changes nothing.
  public func onAppear(perform action: (() -> Void)? = nil) -> some View { self }

  /// Changes nothing.
  public func onDisappear(perform action: (() -> Void)? = nil) -> some View { self }

  /// Changes nothing.
  public func task(_ action: @escaping () async -> Void) -> some View { self }

  /// Changes nothing.
  public func task(id: some Equatable, _ action: @escaping () async -> Void) -> some View { self }

  /// Changes nothing.
  public func refreshable(action: @escaping () async -> Void) -> some View { self }

  /// Changes nothing.
  public func onChange<Value: Equatable>(
    of value: Value, initial: Bool = false, _ action: @escaping (Value, Value) -> Void
  ) -> some View { self }

  /// Changes nothing.
  public func onChange(
    of value: some Equatable, initial: Bool = false, _ action: @escaping () -> Void
  )
    -> some View
  { self }

  /// Changes nothing.
  public func onSubmit(_ action: @escaping () -> Void) -> some View { self }

  /// Changes nothing.
  public func onTapGesture(count: Int = 1, perform action: @escaping () -> Void) -> some View {
    self
  }

  /// Changes nothing.
  public func onLongPressGesture(
    minimumDuration: Double = 0.5, perform action: @escaping () -> Void
  )
    -> some View
  { self }

  /// Changes nothing.
  public func contentShape(_ shape: some Shape) -> some View { self }

  /// Changes nothing.
  public func allowsHitTesting(_ enabled: Bool) -> some View { self }

  /// Changes nothing.
  public func animation(_ animation: Animation?, value: some Equatable) -> some View { self }

  /// Changes nothing.
  public func keyboardType(_ type: KeyboardType) -> some View { self }

  /// Changes nothing.
  public func autocorrectionDisabled(_ disable: Bool = true) -> some View { self }

  /// Changes nothing.
  public func listRowSeparator(_ visibility: Visibility) -> some View { self }

  /// Changes nothing.
  public func listRowBackground(_ view: (some View)?) -> some View { self }

  /// Changes nothing.
  public func scrollContentBackground(_ visibility: Visibility) -> some View { self }

  /// Changes nothing.
  public func scrollIndicators(_ visibility: Visibility) -> some View { self }

  /// Changes nothing.
  public func underline(_ isActive: Bool = true, color: Color? = nil) -> some View { self }

  /// Changes nothing.
  public func strikethrough(_ isActive: Bool = true, color: Color? = nil) -> some View { self }

  /// Sets `isEnabled` for the views inside, and changes no frame.
  public func disabled(_ disabled: Bool) -> some View {
    transformingEnvironment { if disabled { $0.isEnabled = false } }
  }
}

extension Text {
  /// Changes nothing.
  public func underline(_ isActive: Bool = true, color: Color? = nil) -> Text { self }

  /// Changes nothing.
  public func strikethrough(_ isActive: Bool = true, color: Color? = nil) -> Text { self }
}

extension View {
  /// Changes nothing.
  public func accessibilityLabel(_ label: Text) -> some View { self }

  /// Changes nothing.
  public func accessibilityLabel(_ label: String) -> some View { self }

  /// Changes nothing.
  public func accessibilityHint(_ hint: Text) -> some View { self }

  /// Changes nothing.
  public func accessibilityHint(_ hint: String) -> some View { self }

  /// Changes nothing.
  public func accessibilityValue(_ value: Text) -> some View { self }

  /// Changes nothing.
  public func accessibilityValue(_ value: String) -> some View { self }

  /// Changes nothing.
  public func accessibilityIdentifier(_ identifier: String) -> some View { self }

  /// Changes nothing.
  public func accessibilityHidden(_ hidden: Bool) -> some View { self }

  /// Changes nothing.
  public func accessibilityAddTraits(_ traits: AccessibilityTraits) -> some View { self }

  /// Changes nothing.
  public func accessibilityElement(children: AccessibilityChildBehavior = .ignore) -> some View {
    self
  }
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
  public func navigationDestination<Value: Hashable>(
    for type: Value.Type, @ViewBuilder destination: @escaping (Value) -> some View
  ) -> some View { self }

  /// Changes nothing.
  public func alert(
    _ title: String, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View,
    @ViewBuilder message: () -> some View = { EmptyView() }
  ) -> some View { self }

  /// Changes nothing.
  public func confirmationDialog(
    _ title: String, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    @ViewBuilder actions: () -> some View, @ViewBuilder message: () -> some View = { EmptyView() }
  ) -> some View { self }

  /// Changes nothing.
  public func contextMenu(@ViewBuilder menuItems: () -> some View) -> some View { self }

  /// Changes nothing.
  public func swipeActions(
    edge: HorizontalEdge = .trailing, allowsFullSwipe: Bool = true,
    @ViewBuilder content: () -> some View
  ) -> some View { self }
}
