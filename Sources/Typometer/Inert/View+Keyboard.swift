/// The keyboard for a field.
@nonexhaustive public enum KeyboardType: Sendable {
  /// The keyboards that fields most often ask for.
  case `default`, asciiCapable, decimalPad, emailAddress, numberPad, numbersAndPunctuation, phonePad
}

/// Which letters the keyboard makes capitals.
@nonexhaustive public enum TextInputAutocapitalization: Sendable {
  /// None, the first of each word or sentence, or all.
  case never, words, sentences, characters
}

/// What a field expects, so that the system can fill it in.
@nonexhaustive public enum TextContentType: Sendable {
  /// The kinds that fields most often name.
  case name, username, password, newPassword, oneTimeCode, emailAddress, telephoneNumber
}

/// The word on the return key.
@nonexhaustive public enum SubmitLabel: Sendable {
  /// The words that SwiftUI has.
  case `continue`, done, go, join, next, `return`, route, search, send
}

/// When scrolling puts the keyboard away.
@nonexhaustive public enum ScrollDismissesKeyboardMode: Sendable {
  /// As the system chooses, at once, as the finger moves, or never.
  case automatic, immediately, interactively, never
}

/// Whether text can be selected.
@nonexhaustive public enum TextSelectability: Sendable {
  /// It can, or it cannot.
  case enabled, disabled
}

/// A key that presses a button.
@nonexhaustive public enum KeyboardShortcut: Sendable {
  /// Return, or Escape.
  case defaultAction, cancelAction
}

/// A property that tells which field has the focus, which none ever has.
@propertyWrapper public struct FocusState<Value: Hashable> {
  /// What `focused` takes.
  public typealias Binding = Typometer.Binding<Value>

  private let value: Value

  /// Creates a property that is false.
  public init() where Value == Bool { value = false }

  /// Creates a property that is nil.
  public init<Field: Hashable>() where Value == Field? { value = nil }

  /// False or nil. Setting it does nothing.
  public var wrappedValue: Value {
    get { value }
    nonmutating set {}
  }

  /// A binding to the value.
  public var projectedValue: Binding { .constant(value) }
}

extension View {
  /// Changes nothing.
  public func focused(_ condition: Binding<Bool>) -> some View { self }

  /// Changes nothing.
  public func focused<Value: Hashable>(_ binding: Binding<Value>, equals value: Value) -> some View
  { self }

  /// Changes nothing.
  public func focusable(_ isFocusable: Bool = true) -> some View { self }

  /// Changes nothing.
  public func keyboardShortcut(_ shortcut: KeyboardShortcut?) -> some View { self }

  /// Changes nothing.
  public func onSubmit(_ action: @escaping () -> Void) -> some View { self }

  /// Changes nothing.
  public func submitLabel(_ submitLabel: SubmitLabel) -> some View { self }

  /// Changes nothing.
  public func keyboardType(_ type: KeyboardType) -> some View { self }

  /// Changes nothing.
  public func textContentType(_ textContentType: TextContentType?) -> some View { self }

  /// Changes nothing.
  public func textInputAutocapitalization(_ autocapitalization: TextInputAutocapitalization?)
    -> some View
  { self }

  /// Changes nothing.
  public func autocorrectionDisabled(_ disable: Bool = true) -> some View { self }

  /// Changes nothing.
  public func disableAutocorrection(_ disable: Bool?) -> some View { self }

  /// Changes nothing.
  public func scrollDismissesKeyboard(_ mode: ScrollDismissesKeyboardMode) -> some View { self }

  /// Changes nothing.
  public func textSelection(_ selectability: TextSelectability) -> some View { self }
}
