/// A key for a value that a view hands to the custom layout around it.
public protocol LayoutValueKey {
  /// The type of the value.
  associatedtype Value
  /// The value of a view that sets none.
  static var defaultValue: Value { get }
}

/// The layout values of one view. A view has few, so they are searched in turn.
package struct LayoutValues {
  private final class Entry<Key: LayoutValueKey> {
    let value: Key.Value

    init(_ value: Key.Value) { self.value = value }
  }

  private var entries: [AnyObject] = []

  package subscript<Key: LayoutValueKey>(key: Key.Type) -> Key.Value {
    get {
      for case let entry as Entry<Key> in entries.reversed() { return entry.value }
      return Key.defaultValue
    }
    set { entries.append(Entry<Key>(newValue)) }
  }
}
