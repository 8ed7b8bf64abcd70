/// A dictionary that starts afresh when it is full.
///
/// Real work either fits or streams past, so tracking what was used last would cost more on
/// every hit than it could save.
@usableFromInline package struct BoundedCache<Key: Hashable, Value> {
  @usableFromInline let capacity: Int
  @usableFromInline var entries: [Key: Value] = [:]

  package init(capacity: Int) { self.capacity = capacity }

  @inlinable package subscript(key: Key) -> Value? { entries[key] }

  /// Remembers `value`, and returns it.
  @inlinable package mutating func insert(_ value: Value, for key: Key) -> Value {
    if entries.count >= capacity { entries.removeAll(keepingCapacity: true) }
    entries[key] = value
    return value
  }
}
