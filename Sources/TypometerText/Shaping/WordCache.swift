/// The advances of short pieces of text, by their bytes and how they were shaped.
///
/// An open-addressed table over flat arrays: a hit allocates nothing and counts no references.
/// It starts afresh when full.
struct WordCache {
  /// Longer pieces seldom repeat, and bypass the cache.
  static let longestWord = 96

  struct Key: Equatable {
    private let font: Int
    private let script: UInt32
    private let isRightToLeft: Bool
    fileprivate let hash: UInt32

    @inline(__always)
    init(_ word: Span<UInt8>, run: Run, font: Int) {
      self.font = font
      script = run.script
      isRightToLeft = run.isRightToLeft
      // FNV-1a, which is quicker than SipHash on a few bytes. `longestProbe` bounds collisions.
      var hash = UInt32(truncatingIfNeeded: font) &* 0x9E37_79B1 ^ 0x811C_9DC5
      for offset in word.indices { hash = (hash ^ UInt32(word[offset])) &* 0x0100_0193 }
      self.hash = hash ^ hash >> 16
    }
  }

  private struct Entry {
    let key: Key
    let bytes: Range<Int32>
    let advances: Range<Int32>
  }

  private static let slotCount = 1 << 16
  private static let mostEntries = slotCount / 2
  private static let mostBytes = 1 << 19
  private static let longestProbe = 16

  /// One more than an index into `entries`; 0 is empty.
  private var slots = [UInt16](repeating: 0, count: slotCount)
  private var entries: [Entry] = []
  private var bytes: [UInt8] = []
  private var advances: [Advance] = []

  /// Appends the word's advances, one for each of its `count` graphemes, if they are known.
  @inline(__always)
  func append(_ word: Span<UInt8>, key: Key, count: Int, to result: inout OutputSpan<Advance>)
    -> Bool
  {
    for probe in 0..<Self.longestProbe {
      let slot = slots[Self.slot(of: key, probe: probe)]
      guard slot != 0 else { break }
      let entry = entries[Int(slot) - 1]
      if entry.key == key, entry.advances.count == count, spells(word, entry) {
        for index in entry.advances { result.append(advances[Int(index)]) }
        return true
      }
    }
    return false
  }

  mutating func insert(_ word: Span<UInt8>, key: Key, advances shaped: Span<Advance>) {
    if entries.count == Self.mostEntries || bytes.count > Self.mostBytes { self = WordCache() }
    let free = (0..<Self.longestProbe).first { slots[Self.slot(of: key, probe: $0)] == 0 }
    guard let free else { return }
    let (firstByte, firstAdvance) = (Int32(bytes.count), Int32(advances.count))
    bytes.append(addingCapacity: word.count) {
      for index in word.indices { $0.append(word[index]) }
    }
    advances.append(addingCapacity: shaped.count) {
      for index in shaped.indices { $0.append(shaped[index]) }
    }
    entries.append(
      Entry(
        key: key, bytes: firstByte..<Int32(bytes.count),
        advances: firstAdvance..<Int32(advances.count)))
    slots[Self.slot(of: key, probe: free)] = UInt16(entries.count)
  }

  private static func slot(of key: Key, probe: Int) -> Int { (Int(key.hash) + probe) % slotCount }

  private func spells(_ word: Span<UInt8>, _ entry: Entry) -> Bool {
    guard entry.bytes.count == word.count else { return false }
    let start = Int(entry.bytes.lowerBound)
    for offset in word.indices where bytes[start + offset] != word[offset] { return false }
    return true
  }
}
