// The modifiers in this folder change no frame. They are here so that an app's view files compile,
// and their closures are never run.

public import Foundation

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
  ) -> some View { self }

  /// Changes nothing.
  public func onChange<Value: Equatable>(of value: Value, perform action: @escaping (Value) -> Void)
    -> some View
  { self }

  /// Changes nothing.
  public func onOpenURL(perform action: @escaping (URL) -> Void) -> some View { self }

  /// Changes nothing.
  public func deleteDisabled(_ isDisabled: Bool) -> some View { self }

  /// Changes nothing.
  public func moveDisabled(_ isDisabled: Bool) -> some View { self }

  /// Sets `isEnabled` for the views inside, and changes no frame.
  public func disabled(_ disabled: Bool) -> some View {
    transformingEnvironment { if disabled { $0.isEnabled = false } }
  }
}

extension ForEach {
  /// Changes nothing.
  public func onDelete(perform action: ((IndexSet) -> Void)?) -> ForEach { self }

  /// Changes nothing.
  public func onMove(perform action: ((IndexSet, Int) -> Void)?) -> ForEach { self }
}
