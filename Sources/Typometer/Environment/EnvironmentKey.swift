/// A key for a value of your own in the environment.
///
/// ```swift
/// enum IsCompact: EnvironmentKey { static let defaultValue = false }
/// extension EnvironmentValues {
///   var isCompact: Bool {
///     get { self[IsCompact.self] }
///     set { self[IsCompact.self] = newValue }
///   }
/// }
/// ```
public protocol EnvironmentKey {
  /// The type of the value.
  associatedtype Value
  /// The value where no view has set one.
  static var defaultValue: Value { get }
}

/// The values that have been set by key, newest first. Copies share their older entries.
///
/// The entries are immutable. As in SwiftUI, a caller's value need not be `Sendable`, and is only
/// read on the thread that lays its view out.
struct KeyedValues: @unchecked Sendable {
  private class Entry {
    final let key: ObjectIdentifier
    final let older: Entry?

    init(key: ObjectIdentifier, older: Entry?) {
      self.key = key
      self.older = older
    }
  }

  private final class TypedEntry<Value>: Entry {
    let value: Value

    init(_ value: Value, key: ObjectIdentifier, older: Entry?) {
      self.value = value
      super.init(key: key, older: older)
    }
  }

  private var newest: Entry?

  func value<Key: EnvironmentKey>(for key: Key.Type) -> Key.Value? {
    var next = newest
    while let entry = next, entry.key != ObjectIdentifier(key) { next = entry.older }
    guard let entry = next else { return nil }
    return (entry as? TypedEntry<Key.Value>)?.value
  }

  mutating func set<Key: EnvironmentKey>(_ value: Key.Value, for key: Key.Type) {
    newest = TypedEntry(value, key: ObjectIdentifier(key), older: newest)
  }
}
