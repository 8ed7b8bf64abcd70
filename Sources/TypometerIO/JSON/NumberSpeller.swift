/// Spells finite numbers with every digit needed to read them back exactly.
///
/// Heights, baselines and widths come up again and again, in an answer and from one to the next,
/// so it remembers the last number seen in each of a few slots.
struct NumberSpeller: Sendable {
  private static var slotBits: UInt64 { 8 }

  private var slots = Array(
    repeating: (number: 0.0, spelling: Spelling("0")), count: 1 << slotBits)

  @inline(__always) mutating func spelling(of number: Double) -> Spelling {
    // Fibonacci hashing: round numbers differ only in their high bits.
    let slot = Int((number.bitPattern &* 0x9E37_79B9_7F4A_7C15) >> (64 - Self.slotBits))
    if slots[slot].number != number { slots[slot] = (number, Self.spell(number)) }
    return slots[slot].spelling
  }

  private static func spell(_ number: Double) -> Spelling {
    // Most fonts have 1,000 units to the em. No shorter spelling of so few digits reads back the same.
    let thousandths = (number * 1000).rounded()
    if (0..<1e13).contains(thousandths), thousandths / 1000 == number {
      return Spelling(thousandths: UInt64(thousandths))
    }
    return Spelling(Int(exactly: number)?.description ?? number.description)
  }
}
