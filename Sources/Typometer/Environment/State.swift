/// A property of a view that keeps its first value, since no action is ever run.
@propertyWrapper public struct State<Value> {
  private let value: Value

  /// Creates state that holds `wrappedValue`.
  public init(wrappedValue: Value) { value = wrappedValue }

  /// Creates state that holds `initialValue`.
  public init(initialValue: Value) { value = initialValue }

  /// Creates state that holds nil.
  public init() where Value: ExpressibleByNilLiteral { value = nil }

  /// The value. Setting it does nothing.
  public var wrappedValue: Value {
    get { value }
    nonmutating set {}
  }

  /// A binding to the value.
  public var projectedValue: Binding<Value> { .constant(value) }
}

/// A value that a control shows. Nothing ever changes it.
@propertyWrapper @dynamicMemberLookup public struct Binding<Value> {
  private let read: () -> Value

  /// Creates a binding that reads its value with `get`. `set` is never called.
  public init(get: @escaping () -> Value, set: @escaping (Value) -> Void) { read = get }

  /// A binding to `value`.
  public static func constant(_ value: Value) -> Binding { Binding(get: { value }, set: { _ in }) }

  /// The value. Setting it does nothing.
  public var wrappedValue: Value {
    get { read() }
    nonmutating set {}
  }

  /// This binding.
  public var projectedValue: Binding { self }

  /// A binding to a property of the value.
  public subscript<Member>(dynamicMember keyPath: WritableKeyPath<Value, Member>) -> Binding<Member>
  {
    .constant(read()[keyPath: keyPath])
  }
}

/// A light or a dark appearance. It changes no frame.
public enum ColorScheme: Sendable {
  /// Dark on light.
  case light
  /// Light on dark.
  case dark
}

/// How much room a screen has along one axis.
public enum UserInterfaceSizeClass: Sendable {
  /// As across an iPhone.
  case compact
  /// As across an iPad.
  case regular
}

private struct SystemSettings: EnvironmentKey {
  static let defaultValue = SystemSettings()

  var isEnabled = true
  var colorScheme = ColorScheme.light
  var horizontalSizeClass: UserInterfaceSizeClass? = .compact
}

extension EnvironmentValues {
  /// False inside `disabled(true)`.
  public var isEnabled: Bool {
    get { self[SystemSettings.self].isEnabled }
    set { self[SystemSettings.self].isEnabled = newValue }
  }

  /// Light, unless it is set.
  public var colorScheme: ColorScheme {
    get { self[SystemSettings.self].colorScheme }
    set { self[SystemSettings.self].colorScheme = newValue }
  }

  /// Compact, unless it is set or the layout is on an iPad's screen.
  public var horizontalSizeClass: UserInterfaceSizeClass? {
    get { self[SystemSettings.self].horizontalSizeClass }
    set { self[SystemSettings.self].horizontalSizeClass = newValue }
  }

  /// An action that does nothing.
  public var dismiss: () -> Void { {} }
}
