extension Array {
  /// The first index from which every element satisfies `predicate`, found by bisection.
  @inlinable package func partitionIndex(where predicate: (Element) -> Bool) -> Int {
    indices.partitionIndex { predicate(self[$0]) }
  }
}

extension Range<Int> {
  /// The first value from which `predicate` holds, or the upper bound if there is none.
  @inlinable package func partitionIndex(where predicate: (Int) -> Bool) -> Int {
    var (low, high) = (lowerBound, upperBound)
    while low < high {
      let middle = low + (high - low) / 2
      if predicate(middle) { high = middle } else { low = middle + 1 }
    }
    return low
  }
}
