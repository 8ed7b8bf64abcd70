/// A value for each scalar that has been given one, found by array reads and no hashing.
///
/// Unicode itself bounds it: pages are made only for the blocks that texts touch.
struct ScalarTable<Value> {
  private static var pageSize: Int { 256 }

  /// Where each page starts in `values`; 0 for the first page, and for any not yet made.
  private var pageStarts: [Int32] = []
  private var values = [Value?](repeating: nil, count: pageSize)

  @inline(__always)
  subscript(scalar: UInt32) -> Value? {
    // Latin-1 is most of most texts, and takes one read.
    if scalar < Self.pageSize { return values[Int(scalar)] }
    let (page, place) = (Int(scalar) / Self.pageSize, Int(scalar) % Self.pageSize)
    guard page < pageStarts.count, pageStarts[page] != 0 else { return nil }
    return values[Int(pageStarts[page]) + place]
  }

  /// Remembers `value`, and returns it.
  @inline(never)
  mutating func insert(_ value: Value, for scalar: UInt32) -> Value {
    let (page, place) = (Int(scalar) / Self.pageSize, Int(scalar) % Self.pageSize)
    pageStarts += repeatElement(0, count: max(0, page + 1 - pageStarts.count))
    if page > 0, pageStarts[page] == 0 {
      pageStarts[page] = Int32(values.count)
      values += repeatElement(nil, count: Self.pageSize)
    }
    values[Int(pageStarts[page]) + place] = value
    return value
  }
}
