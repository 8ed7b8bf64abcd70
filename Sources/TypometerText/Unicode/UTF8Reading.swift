extension Span<UInt8> {
  /// The scalar that starts at `offset`, and its length. The bytes are a `String`'s, so valid.
  @inline(__always)
  func scalar(at offset: Int) -> (value: UInt32, length: Int) {
    let lead = self[offset]
    guard lead >= 0x80 else { return (UInt32(lead), 1) }
    let length = (~lead).leadingZeroBitCount
    var value = UInt32(lead & (0x7F &>> length))
    for next in 1..<length { value = value << 6 | UInt32(self[offset + next] & 0x3F) }
    return (value, length)
  }

  /// The start of the scalar that `offset` falls in.
  func scalarStart(atOrBefore offset: Int) -> Int {
    var start = offset
    while UTF8.isContinuation(self[start]) { start -= 1 }
    return start
  }

  var utf16Count: Int {
    var count = 0
    for offset in indices where !UTF8.isContinuation(self[offset]) {
      count += self[offset] >= 0xF0 ? 2 : 1
    }
    return count
  }
}

extension String {
  /// The part between two UTF-8 offsets, which are on scalar boundaries.
  func slice(utf8 range: Range<Int>) -> String {
    guard range.count < utf8.count else { return self }
    let start = utf8.index(startIndex, offsetBy: range.lowerBound)
    return String(Substring(utf8[start..<utf8.index(start, offsetBy: range.count)]))
  }
}
