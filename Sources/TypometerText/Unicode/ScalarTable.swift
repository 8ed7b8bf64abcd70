/// A value for each scalar that has been given one, found by two array reads and no hashing.
///
/// Unicode itself bounds it: pages are made only for the blocks that texts touch.
struct ScalarTable<Value> {
  private static var pageSize: Int { 256 }

  /// Where each page starts in `values`. Pages not yet made share the first, which stays empty.
  private var pageStarts: [Int32] = []
  private var values = [Value?](repeating: nil, count: pageSize)

  subscript(scalar: UInt32) -> Value? {
    let (page, place) = Int(scalar).quotientAndRemainder(dividingBy: Self.pageSize)
    return page < pageStarts.count ? values[Int(pageStarts[page]) + place] : nil
  }

  /// Remembers `value`, and returns it.
  mutating func insert(_ value: Value, for scalar: UInt32) -> Value {
    let (page, place) = Int(scalar).quotientAndRemainder(dividingBy: Self.pageSize)
    pageStarts += repeatElement(0, count: max(0, page + 1 - pageStarts.count))
    if pageStarts[page] == 0 {
      pageStarts[page] = Int32(values.count)
      values += repeatElement(nil, count: Self.pageSize)
    }
    values[Int(pageStarts[page]) + place] = value
    return value
  }
}
