/// A bounded cache for keys that are a few packed characters.
///
/// A dictionary's SipHash costs several times what the rest of such a search does, so the latest
/// entries are also kept in slots that one multiplication finds.
struct PackedKeyCache<Value> {
  private static var slotBits: UInt64 { 9 }

  /// Empty until the first entry, since many caches never get one.
  private var slots: [(key: UInt128, value: Value)] = []
  private var entries = BoundedCache<UInt128, Value>(capacity: 8192)

  @inline(__always)
  mutating func value(for key: UInt128) -> Value? {
    guard !slots.isEmpty else { return nil }
    let slot = Self.slot(of: key)
    if slots[slot].key != key {
      guard let value = entries[key] else { return nil }
      slots[slot] = (key, value)
    }
    return slots[slot].value
  }

  /// Remembers `value` for a key that has none yet, and returns it.
  mutating func insert(_ value: Value, for key: UInt128) -> Value {
    if slots.isEmpty { slots = Array(repeating: (key, value), count: 1 << Self.slotBits) }
    slots[Self.slot(of: key)] = (key, value)
    return entries.insert(value, for: key)
  }

  /// Fibonacci hashing.
  @inline(__always)
  private static func slot(of key: UInt128) -> Int {
    let folded = UInt64(truncatingIfNeeded: key) &+ UInt64(truncatingIfNeeded: key >> 64) &* 31
    return Int((folded &* 0x9E37_79B9_7F4A_7C15) >> (64 - slotBits))
  }
}
