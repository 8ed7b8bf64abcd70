/// A property of a view or a view modifier that reads a value from the environment.
@propertyWrapper public struct Environment<Value>: EnvironmentReader {
  let slot = EnvironmentSlot()
  private let keyPath: KeyPath<EnvironmentValues, Value>

  /// Creates a property that reads `keyPath`, such as `\.dynamicTypeSize`.
  public init(_ keyPath: KeyPath<EnvironmentValues, Value>) { self.keyPath = keyPath }

  /// The value where the view is.
  public var wrappedValue: Value { slot.values[keyPath: keyPath] }
}

/// A property of a view or a view modifier whose number scales with Dynamic Type.
@propertyWrapper public struct ScaledMetric<Value: BinaryFloatingPoint>: EnvironmentReader {
  let slot = EnvironmentSlot()
  private let baseValue: Value
  private let textStyle: Font.TextStyle

  /// Creates a metric that is `wrappedValue` at `large`, and scales as `textStyle` does.
  public init(wrappedValue: Value, relativeTo textStyle: Font.TextStyle = .body) {
    baseValue = wrappedValue
    self.textStyle = textStyle
  }

  /// The scaled value, on the nearest pixel.
  public var wrappedValue: Value {
    Value(textStyle.scaled(Double(baseValue), options: slot.values.options))
  }
}

/// A property wrapper that needs its view's environment.
protocol EnvironmentReader {
  var slot: EnvironmentSlot { get }
}

/// Where a property wrapper finds the environment. Reflection can reach a property but not set
/// it, hence a reference.
final class EnvironmentSlot {
  var values = EnvironmentValues()
}

/// The environment of one use of a view.
///
/// A view that is used twice has one set of slots, so whatever runs its closures later has to put
/// the right values back first.
struct EnvironmentBinding {
  private let slots: [EnvironmentSlot]
  private let values: EnvironmentValues

  /// Nil if `owner` reads nothing from the environment.
  init?(of owner: some Any, to values: EnvironmentValues) {
    slots = Mirror(reflecting: owner).children.compactMap {
      ($0.value as? any EnvironmentReader)?.slot
    }
    self.values = values
    if slots.isEmpty { return nil }
  }

  func install() {
    for slot in slots { slot.values = values }
  }
}
