/// The advances of short pieces of text, by their bytes and how they were shaped.
///
/// It is an open-addressed table of records in one array, each a key followed by its advances. A
/// hit then reads two places in memory, allocates nothing and counts no references. It starts
/// afresh when full.
struct WordCache {
  /// All that tells one piece from another, packed into 32-bit cells.
  struct Key {
    /// Four for the header, and the rest for the bytes.
    fileprivate var cells = InlineArray<29, UInt32>(repeating: 0)
    fileprivate var cellCount = 0
    fileprivate var hash: UInt64 = 0
    fileprivate let graphemeCount: Int

    /// `word` is no longer than `longestWord`.
    @inline(__always)
    init(_ word: Span<UInt8>, graphemeCount: Int, run: Run, font: Int) {
      self.graphemeCount = graphemeCount
      // The lengths come first, so that no comparison runs past the end of a shorter record.
      add(word.count | graphemeCount &<< 8 | (run.isRightToLeft ? 1 : 0) &<< 16)
      add(Int(run.script))
      add(font)
      add(font &>> 32)
      var offset = 0
      while offset + 4 <= word.count {
        add(
          Int(word[offset]) | Int(word[offset + 1]) << 8 | Int(word[offset + 2]) << 16
            | Int(word[offset + 3]) << 24)
        offset += 4
      }
      var rest = 0
      for offset in offset..<word.count { rest = rest &<< 8 | Int(word[offset]) }
      add(rest)
    }

    /// Adds the low 32 bits of `value`.
    @inline(__always)
    private mutating func add(_ value: Int) {
      let cell = UInt32(truncatingIfNeeded: value)
      cells[cellCount] = cell
      cellCount &+= 1
      // Quicker than SipHash on a few bytes. `longestProbe` bounds what collisions can cost.
      hash = (hash ^ UInt64(cell)) &* 0x9E37_79B9_7F4A_7C15
    }
  }

  /// In bytes. Longer pieces seldom repeat, and bypass the cache.
  static var longestWord: Int { 96 }

  private static var slotCount: Int { 1 << 16 }
  private static var longestProbe: Int { 16 }
  /// Records start at multiples of this many cells, which lets 16 bits address them all.
  private static var alignment: Int { 8 }
  private static var cellLimit: Int { slotCount * alignment }

  /// Where a record starts, over `alignment`. None starts at 0, which marks an empty slot.
  private var slots: [UInt16] = []
  private var cells: [UInt32] = []

  /// Appends a piece's advances, if they are known.
  @inline(__always)
  func append(_ key: Key, to result: inout OutputSpan<Advance>) -> Bool {
    guard !slots.isEmpty else { return false }
    // Subscripting the inline array itself would copy all of it for each cell.
    let wanted = key.cells.span
    for probe in 0..<Self.longestProbe {
      let start = Int(slots[Self.slot(of: key, probe: probe)]) * Self.alignment
      guard start != 0 else { break }
      var matched = 0
      while matched < key.cellCount, cells[start + matched] == wanted[matched] { matched += 1 }
      guard matched == key.cellCount else { continue }
      for index in 0..<key.graphemeCount {
        result.append(Advance(bitPattern: cells[start + matched + index]))
      }
      return true
    }
    return false
  }

  mutating func insert(_ advances: Span<Advance>, for key: Key) {
    let used = key.cellCount + advances.count
    let length = (used + Self.alignment - 1) / Self.alignment * Self.alignment
    if slots.isEmpty || cells.count + length > Self.cellLimit { startAfresh() }
    for probe in 0..<Self.longestProbe where slots[Self.slot(of: key, probe: probe)] == 0 {
      slots[Self.slot(of: key, probe: probe)] = UInt16(cells.count / Self.alignment)
      return cells.append(addingCapacity: length) { cells in
        let keyCells = key.cells.span
        for index in 0..<key.cellCount { cells.append(keyCells[index]) }
        for index in advances.indices { cells.append(advances[index].bitPattern) }
        cells.append(repeating: 0, count: length - used)
      }
    }
  }

  private mutating func startAfresh() {
    slots = Array(repeating: 0, count: Self.slotCount)
    cells = Array(repeating: 0, count: Self.alignment)
    // Room that is reserved costs nothing until it is touched, but growing would copy all of it.
    cells.reserveCapacity(Self.cellLimit)
  }

  @inline(__always)
  private static func slot(of key: Key, probe: Int) -> Int {
    (Int(key.hash >> 48) + probe) & (slotCount - 1)
  }
}
