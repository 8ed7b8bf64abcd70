extension Array {
  /// Like `init(capacity:initializingWith:)`, which is not specialised across modules and so looks
  /// up its storage's type on every call.
  @inline(__always)
  init(reserving capacity: Int, fill: (inout OutputSpan<Element>) -> Void) {
    self = []
    append(addingCapacity: capacity, initializingWith: fill)
  }

  /// Moves a scratch array's storage out, emptied, so that filling it needs no check of access.
  @inline(__always)
  mutating func take() -> [Element] {
    var taken: [Element] = []
    swap(&taken, &self)
    taken.removeAll(keepingCapacity: true)
    return taken
  }
}

/// An object that equals only itself. As a cache key it stays alive, so its address is not reused.
protocol IdentityHashable: AnyObject, Hashable {}

extension IdentityHashable {
  static func == (lhs: Self, rhs: Self) -> Bool { lhs === rhs }
  func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
