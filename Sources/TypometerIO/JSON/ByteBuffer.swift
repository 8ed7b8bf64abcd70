/// Bytes that grow at the end. It owns its memory, because `Array.append` checks for sharing on
/// every call, which was most of the cost of an answer.
@usableFromInline struct ByteBuffer: ~Copyable {
  /// Room for a worker's usual share of answers, which costs nothing until it is touched.
  @usableFromInline
  var storage = UnsafeMutableRawBufferPointer.allocate(byteCount: 48 << 10, alignment: 1)
  @usableFromInline var count = 0

  // Swift 6.3 crashes on an inlinable owner of this type unless its `deinit` is inlinable too.
  @inlinable deinit { storage.deallocate() }

  var bytes: [UInt8] { Array(storage[..<count]) }

  @inlinable @inline(__always) mutating func append(_ ascii: Unicode.Scalar) {
    room(for: 1).storeBytes(of: UInt8(ascii: ascii), as: UInt8.self)
    count += 1
  }

  @inline(__always) mutating func append(_ bytes: UnsafeBufferPointer<UInt8>) {
    room(for: bytes.count).copyMemory(from: UnsafeRawBufferPointer(bytes))
    count += bytes.count
  }

  /// Returns whether it appended them. `refused` has an entry for each value of a byte.
  @inline(__always)
  mutating func append(_ bytes: UnsafeBufferPointer<UInt8>, unlessAnyIsIn refused: [Bool]) -> Bool {
    let room = room(for: bytes.count)
    for index in bytes.indices {
      guard !refused[Int(bytes[index])] else { return false }
      room[index] = bytes[index]
    }
    count += bytes.count
    return true
  }

  /// Appends `"name":`. Inlined, the copy has a known length and becomes a store or two.
  @inlinable @inline(__always) mutating func append(key name: StaticString) {
    let length = name.utf8CodeUnitCount
    let room = room(for: length + 3)
    room.baseAddress?.advanced(by: 1).copyMemory(from: name.utf8Start, byteCount: length)
    room[0] = UInt8(ascii: "\"")
    room[length + 1] = UInt8(ascii: "\"")
    room[length + 2] = UInt8(ascii: ":")
    count += length + 3
  }

  /// Appends bytes that are already in the buffer.
  mutating func appendCopy(of range: Range<Int>) {
    let room = room(for: range.count)
    room.copyMemory(from: UnsafeRawBufferPointer(rebasing: storage[..<count][range]))
    count += range.count
  }

  /// Copies all of the spelling's fixed bytes, which is quicker than just those in use.
  @inline(__always) mutating func append(_ spelling: Spelling) {
    room(for: Spelling.Bytes.scalarCount).storeBytes(of: spelling.bytes, as: Spelling.Bytes.self)
    count += spelling.count
  }

  mutating func removeAll(after keptCount: Int) { count = min(count, keptCount) }

  @inlinable @inline(__always)
  mutating func room(for extra: Int) -> UnsafeMutableRawBufferPointer {
    if storage.count - count < extra { grow(by: extra) }
    return UnsafeMutableRawBufferPointer(
      start: storage.baseAddress?.advanced(by: count), count: extra)
  }

  @usableFromInline @inline(never) mutating func grow(by extra: Int) {
    let larger = UnsafeMutableRawBufferPointer.allocate(
      byteCount: 2 * (count + extra), alignment: 1)
    larger.copyMemory(from: UnsafeRawBufferPointer(rebasing: storage[..<count]))
    storage.deallocate()
    storage = larger
  }
}

/// A number in ASCII, held without an allocation.
struct Spelling: Sendable {
  /// More than the longest `Double` or `Int` takes.
  typealias Bytes = SIMD32<UInt8>

  fileprivate var bytes = Bytes()
  fileprivate let count: Int

  init(_ text: String) {
    var text = text
    count = withUnsafeMutableBytes(of: &bytes) { bytes in
      text.withUTF8 { bytes.copyMemory(from: UnsafeRawBufferPointer($0)) }
      return text.utf8.count
    }
  }

  /// That of `thousandths` ÷ 1000, which is much quicker to find than a `description`.
  init(thousandths: UInt64) {
    var (digits, decimals) = (thousandths, 3)
    while decimals > 0, digits.isMultiple(of: 10) {
      (digits, decimals) = (digits / 10, decimals - 1)
    }
    let digitCount = sequence(first: digits) { $0 < 10 ? nil : $0 / 10 }.count { _ in true }
    count = decimals == 0 ? digitCount : max(digitCount, decimals + 1) + 1
    let point = decimals == 0 ? -1 : count - 1 - decimals
    withUnsafeMutableBytes(of: &bytes) { [count] bytes in
      for place in (0..<count).reversed() {
        bytes[place] = place == point ? UInt8(ascii: ".") : UInt8(ascii: "0") + UInt8(digits % 10)
        if place != point { digits /= 10 }
      }
    }
  }
}
