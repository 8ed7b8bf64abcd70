extension Array {
  /// The first index from which every element satisfies `predicate`, found by bisection.
  func partitionIndex(where predicate: (Element) -> Bool) -> Int {
    indices.partitionIndex { predicate(self[$0]) }
  }
}

extension Range<Int> {
  /// The first value from which `predicate` holds, or the upper bound if there is none.
  func partitionIndex(where predicate: (Int) -> Bool) -> Int {
    var (low, high) = (lowerBound, upperBound)
    while low < high {
      let middle = low + (high - low) / 2
      if predicate(middle) { high = middle } else { low = middle + 1 }
    }
    return low
  }
}

extension Array {
  /// Like `init(capacity:initializingWith:)`, which is not specialised across modules and so looks
  /// up its storage's type on every call.
  @inline(__always)
  init(reserving capacity: Int, fill: (inout OutputSpan<Element>) -> Void) {
    self = []
    append(addingCapacity: capacity, initializingWith: fill)
  }
}

/// An object that equals only itself. As a cache key it stays alive, so its address is not reused.
protocol IdentityHashable: AnyObject, Hashable {}

extension IdentityHashable {
  static func == (lhs: Self, rhs: Self) -> Bool { lhs === rhs }
  func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
