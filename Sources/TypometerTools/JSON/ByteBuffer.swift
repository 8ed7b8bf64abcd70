/// Bytes that grow at the end. `Array.append` checks ownership and capacity on every call, which
/// was most of the cost of an answer, so here several pieces can go in under one check.
struct ByteBuffer: Sendable {
  /// The end of the buffer, with room that `ByteBuffer.append(atMost:_:)` has already made.
  struct Tail {
    fileprivate let room: UnsafeMutableRawBufferPointer
    fileprivate var count = 0

    @inline(__always) mutating func append(_ ascii: Unicode.Scalar) {
      room[count] = UInt8(ascii: ascii)
      count += 1
    }

    @inline(__always) mutating func append(_ bytes: UnsafeBufferPointer<UInt8>) {
      UnsafeMutableRawBufferPointer(rebasing: room[count...])
        .copyMemory(from: UnsafeRawBufferPointer(bytes))
      count += bytes.count
    }

    /// Needs room for `Spelling.capacity` bytes, since copying them all is quickest.
    @inline(__always) mutating func append(_ spelling: Spelling) {
      room.storeBytes(of: spelling.bytes, toByteOffset: count, as: Spelling.Bytes.self)
      count += spelling.count
    }
  }

  private var storage: [UInt8] = []
  private(set) var count = 0

  var bytes: [UInt8] { Array(storage[..<count]) }

  @inline(__always) mutating func append(atMost limit: Int, _ fill: (inout Tail) -> Void) {
    if storage.count - count < limit { grow(by: limit) }
    let start = count
    count += storage.withUnsafeMutableBytes { storage in
      var tail = Tail(room: UnsafeMutableRawBufferPointer(rebasing: storage[start..<start + limit]))
      fill(&tail)
      return tail.count
    }
  }

  mutating func removeAll(after keptCount: Int) { count = min(count, keptCount) }

  @inline(never) private mutating func grow(by extra: Int) {
    storage += repeatElement(0, count: max(extra, storage.count, 1024))
  }
}

/// A number in ASCII, held without an allocation.
struct Spelling: Sendable {
  typealias Bytes = SIMD32<UInt8>
  /// More than the longest `Double` or `Int` takes.
  static var capacity: Int { Bytes.scalarCount }

  fileprivate var bytes = Bytes()
  fileprivate let count: Int

  init(_ text: String) {
    var text = text
    count = withUnsafeMutableBytes(of: &bytes) { bytes in
      text.withUTF8 { bytes.copyMemory(from: UnsafeRawBufferPointer($0)) }
      return text.utf8.count
    }
  }
}
