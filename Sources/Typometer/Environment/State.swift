/// A property of a view that keeps its first value, since no action is ever run.
@propertyWrapper public struct State<Value> {
  private let value: Value

  /// Creates state that holds `wrappedValue`.
  public init(wrappedValue: Value) { value = wrappedValue }

  /// Creates state that holds `initialValue`.
  public init(initialValue: Value) { value = initialValue }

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

  /// Creates the binding that a closure's `$item` parameter stands for.
  public init(projectedValue: Binding) { self = projectedValue }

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

extension Binding {
  /// This binding.
  public func animation(_ animation: Animation? = .default) -> Binding { self }
}

extension Binding: Identifiable where Value: Identifiable {
  /// The value's identity.
  public var id: Value.ID { wrappedValue.id }
}

// Lets `ForEach` and `List` take a binding to an array, and give a binding to each element.
extension Binding: Sequence, Collection, BidirectionalCollection, RandomAccessCollection
where Value: MutableCollection & RandomAccessCollection {
  /// A binding to one element of the value.
  public typealias Element = Binding<Value.Element>
  /// A position in the value.
  public typealias Index = Value.Index

  /// The position of the first element.
  public var startIndex: Value.Index { wrappedValue.startIndex }
  /// The position after the last element.
  public var endIndex: Value.Index { wrappedValue.endIndex }

  /// The next position.
  public func index(after index: Value.Index) -> Value.Index { wrappedValue.index(after: index) }

  /// The previous position.
  public func index(before index: Value.Index) -> Value.Index { wrappedValue.index(before: index) }

  /// The position at `distance` from `index`.
  public func index(_ index: Value.Index, offsetBy distance: Int) -> Value.Index {
    wrappedValue.index(index, offsetBy: distance)
  }

  /// A binding to an element.
  public subscript(position: Value.Index) -> Binding<Value.Element> {
    .constant(wrappedValue[position])
  }
}

/// A model that a view owns, as a plain value.
public typealias StateObject = State
/// A model that a view is given, as a plain value.
public typealias ObservedObject = State
/// A model that a view makes bindings to, as a plain value.
public typealias Bindable = State

/// A model. Nothing observes it.
public protocol ObservableObject: AnyObject {}

/// A property of a model, which is stored as any other is.
@propertyWrapper public struct Published<Value> {
  /// The value.
  public var wrappedValue: Value

  /// Creates a property that holds `wrappedValue`.
  public init(wrappedValue: Value) { self.wrappedValue = wrappedValue }
}

/// A setting that has its default, since none is ever stored.
public typealias AppStorage = State

extension State {
  // In the type itself, this would become every property's default, optional or not.
  /// Creates state that holds nil.
  public init() where Value: ExpressibleByNilLiteral { self.init(wrappedValue: nil) }

  /// Creates the setting of an `AppStorage`, which holds `wrappedValue`.
  public init(wrappedValue: Value, _ key: String) { self.init(wrappedValue: wrappedValue) }
}
