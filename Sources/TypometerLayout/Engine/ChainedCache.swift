/// Values by key for each of many owners, in one array. An entry is known by its index.
///
/// Nothing is evicted: with a few slots a node, nested stacks would take exponential time. Most
/// owners have only a few keys, and following a chain through those is quicker than hashing.
struct ChainedCache<Key: Hashable, Value> {
  private struct Entry {
    let key: Key
    var value: Value
    /// The owner's entry before this one, or -1.
    let previous: Int32
    let chainLength: Int32
  }

  private struct OwnedKey: Hashable {
    let owner: Int
    let key: Key
  }

  private static var longestChain: Int32 { 16 }

  private var entries: [Entry] = []
  /// By owner: the last entry of its chain, or -1.
  private var chains: [Int32] = []
  /// The entries that came after their owner's chain was full.
  private var overflow: [OwnedKey: Int] = [:]

  init(owners: Int = 0) { chains = Array(repeating: -1, count: owners) }

  subscript(index: Int) -> Value {
    get { entries[index].value }
    set { entries[index].value = newValue }
  }

  func key(at index: Int) -> Key { entries[index].key }

  mutating func reserveCapacity(_ count: Int) { entries.reserveCapacity(count) }

  func index(of key: Key, for owner: Int) -> Int? {
    guard owner < chains.count, chains[owner] >= 0 else { return nil }
    var next = Int(chains[owner])
    while next >= 0 {
      if entries[next].key == key { return next }
      next = Int(entries[next].previous)
    }
    let isFull = entries[Int(chains[owner])].chainLength == Self.longestChain
    return isFull ? overflow[OwnedKey(owner: owner, key: key)] : nil
  }

  mutating func add(_ value: Value, as key: Key, for owner: Int) -> Int {
    if owner >= chains.count { chains += repeatElement(-1, count: owner + 1 - chains.count) }
    let (index, last) = (entries.count, chains[owner])
    let length = last < 0 ? 1 : entries[Int(last)].chainLength + 1
    entries.append(Entry(key: key, value: value, previous: last, chainLength: length))
    if length <= Self.longestChain {
      chains[owner] = Int32(index)
    } else {
      overflow[OwnedKey(owner: owner, key: key)] = index
    }
    return index
  }
}
