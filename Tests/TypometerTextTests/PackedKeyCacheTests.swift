import Testing

@testable import TypometerText

@Suite struct PackedKeyCacheTests {
  @Test func keysThatShareASlotKeepTheirOwnValues() {
    var cache = PackedKeyCache<Int>()
    // Several times as many as there are slots, half of which differ only in their high bits.
    let low = (1...2000).map { UInt128($0) }
    let keys = low + low.map { $0 << 100 } + [0]
    for (index, key) in keys.enumerated() {
      #expect(cache.value(for: key) == nil)
      _ = cache.insert(index, for: key)
    }
    #expect(keys.map { cache.value(for: $0) } == Array(keys.indices))
  }
}
