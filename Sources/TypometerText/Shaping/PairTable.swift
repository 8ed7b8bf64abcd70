/// The advances of one font's plain characters in one script, by the character that follows each.
///
/// Each is learnt from HarfBuzz when first needed. They hold wherever none of the font's rules
/// matches, as `LookupSummary` explains; the rest of a text must be shaped.
struct PairTable {
  /// What is known of a character before a certain other.
  struct Pair {
    /// The two scalars, or 0 in an empty slot.
    fileprivate var key: UInt32 = 0
    var advance = Advance.none
    /// Whether a line can start at the second character.
    var isSafeBetween = true
    /// Whether `advance` holds without a look at the characters around.
    var isCertain = false
  }

  /// A character that the font maps to one glyph, which no lookup skips.
  private struct Letter {
    let glyph: Int
    let advance: Advance
    let rules: [ContextRule]
    /// Whether no rule reaches across it, so that a stretch to shape may start or end with it.
    let isBarrier: Bool
  }

  /// Stands for what follows the last character of a run. It is a noncharacter, and not plain.
  static var endOfRun: UInt16 { 0xFFFE }
  /// 768 KiB. A table that fills these starts afresh.
  private static var mostSlots: Int { 1 << 16 }

  let font: ShapingFont
  let script: UInt32
  private let summary: LookupSummary
  /// Indices into `letters`, or nil for a character that is always shaped.
  private var letterIndices = ScalarTable<Int32?>()
  private var letters: [Letter] = []
  /// Open-addressed, and never more than half full.
  private var pairs = [Pair](repeating: Pair(), count: 1 << 10)
  private var pairCount = 0

  /// Nil if the font's lookups are beyond what a summary can show.
  init?(font: ShapingFont, script: UInt32) {
    guard
      let summary = font.instance.lookupSummary(
        script: script, language: font.language, features: font.features)
    else { return nil }
    (self.font, self.script, self.summary) = (font, script, summary)
  }

  /// Each scalar is a grapheme's `plainScalar`, and the second may be `endOfRun`.
  @inline(__always)
  mutating func pair(_ first: UInt16, _ second: UInt16, shaper: inout RunShaper) -> Pair {
    let key = UInt32(first) << 16 | UInt32(second)
    let found = pairs[slot(for: key)]
    return found.key == key ? found : learn(first, second, key: key, shaper: &shaper)
  }

  /// Whether the advance of the grapheme at `index` in `range` may differ from its pair's.
  mutating func needsShaping(
    at index: Int, in range: Range<Int>, of graphemes: [Grapheme], shaper: inout RunShaper
  ) -> Bool {
    guard let first = letter(graphemes[index].plainScalar, shaper: &shaper),
      index + 1 == range.upperBound
        || letter(graphemes[index + 1].plainScalar, shaper: &shaper) != nil
    else { return true }
    let rules = letters[first].rules
    return rules.contains { rule in
      rule.matches { distance in
        guard range.contains(index + distance) else { return nil }
        return letter(graphemes[index + distance].plainScalar, shaper: &shaper)
          .map { letters[$0].glyph }
      }
    }
  }

  mutating func isBarrier(_ grapheme: Grapheme, shaper: inout RunShaper) -> Bool {
    letter(grapheme.plainScalar, shaper: &shaper).map { letters[$0].isBarrier } ?? false
  }

  @inline(__always)
  private func slot(for key: UInt32) -> Int {
    // Fibonacci hashing: the multiplier is 2³² over the golden ratio.
    let mask = pairs.count &- 1
    var slot = Int((key &* 0x9E37_79B9) >> 16) & mask
    while pairs[slot].key != key, pairs[slot].key != 0 { slot = (slot &+ 1) & mask }
    return slot
  }

  @inline(never)
  private mutating func learn(
    _ first: UInt16, _ second: UInt16, key: UInt32, shaper: inout RunShaper
  ) -> Pair {
    var pair = Pair(key: key)
    let next = letter(second, shaper: &shaper).map { letters[$0].glyph }
    if let index = letter(first, shaper: &shaper), next != nil || second == Self.endOfRun {
      pair.advance = letters[index].advance
      pair.isCertain = !letters[index].rules.contains { $0.allows(next: next) }
      if let next, summary.mayKern(letters[index].glyph, next) {
        (pair.advance, pair.isSafeBetween) = shaper.firstAdvance(
          of: [first, second], script: script, font: font)
      }
    }
    if 2 * pairCount >= pairs.count { grow() }
    pairs[slot(for: key)] = pair
    pairCount += 1
    return pair
  }

  private mutating func grow() {
    let kept = pairs.count < Self.mostSlots ? pairs.filter { $0.key != 0 } : []
    pairs = Array(repeating: Pair(), count: min(4 * pairs.count, Self.mostSlots))
    pairCount = kept.count
    for pair in kept { pairs[slot(for: pair.key)] = pair }
  }

  /// The index in `letters` of a character that the table can handle.
  @inline(__always)
  private mutating func letter(_ scalar: UInt16, shaper: inout RunShaper) -> Int? {
    let index =
      letterIndices[UInt32(scalar)]
      ?? letterIndices.insert(addLetter(scalar, shaper: &shaper), for: UInt32(scalar))
    return index.map(Int.init)
  }

  private mutating func addLetter(_ scalar: UInt16, shaper: inout RunShaper) -> Int32? {
    // HarfBuzz makes a fraction of the digits on both sides of U+2044, whatever the rules say.
    let (face, fractionSlash) = (font.instance.face, 0x2044)
    guard scalar != 0, scalar != Self.endOfRun, scalar != fractionSlash,
      let glyph = face.glyph(for: UInt32(scalar)), !face.isSkippable(glyph)
    else { return nil }
    let isDigit = Unicode.Scalar(scalar)?.properties.generalCategory == .decimalNumber
    letters.append(
      Letter(
        glyph: Int(glyph), advance: shaper.firstAdvance(of: [scalar], script: script, font: font).0,
        rules: summary.rules(startingAt: Int(glyph)),
        isBarrier: !isDigit && !summary.isInAnyRule(Int(glyph))))
    return Int32(letters.count - 1)
  }
}

extension RunShaper {
  /// Shapes one or two plain scalars alone.
  fileprivate mutating func firstAdvance(of scalars: [UInt16], script: UInt32, font: ShapingFont)
    -> (Advance, isSafeAfter: Bool)
  {
    let utf8 = String(decoding: scalars, as: UTF16.self).utf8
    let bytes = 0..<utf8.count
    shape(bytes, context: bytes, of: utf8.span, run: Run(plain: 0..<0, script: script), font: font)
    return (
      Advance(units: glyphs.first?.advance ?? 0, isSafeToBreakBefore: true),
      glyphs.last?.isSafeToBreak ?? true
    )
  }
}

/// A typesetter's pair tables.
struct PairTables {
  private struct Key: Hashable {
    let font: Int
    let script: UInt32
  }

  final class Entry {
    fileprivate let font: Int
    fileprivate let script: UInt32
    /// The graphemes shaped without a table; nil once making one has been tried.
    fileprivate var graphemesShaped: Int? = 0
    var table: PairTable?

    var isPending: Bool { graphemesShaped != nil }

    fileprivate init(font: Int, script: UInt32) { (self.font, self.script) = (font, script) }
  }

  /// How many graphemes of a font are shaped before it gets a table. Learning costs about what
  /// shaping these does, and would not pay for a font that is used once, as a trial size is.
  var threshold = 256

  private var entries = BoundedCache<Key, Entry>(capacity: 128)
  /// Searched first, since comparing a few is quicker than hashing. Twelve type sizes fit.
  private var recent: [Entry] = []

  /// The entry for a left-to-right run of a plain script. It may have no table.
  @inline(__always)
  mutating func entry(for run: Run, count: Int, font: ShapingFont) -> Entry {
    let found = recent.lastIndex { $0.font == font.serial && $0.script == run.script }
    let entry = found.map { recent[$0] } ?? load(Key(font: font.serial, script: run.script))
    if let shaped = entry.graphemesShaped {
      entry.graphemesShaped = shaped + count
      if shaped + count > threshold {
        (entry.table, entry.graphemesShaped) = (PairTable(font: font, script: run.script), nil)
      }
    }
    return entry
  }

  private mutating func load(_ key: Key) -> Entry {
    let entry = entries[key] ?? entries.insert(Entry(font: key.font, script: key.script), for: key)
    if recent.count == 24 { recent.removeFirst() }
    recent.append(entry)
    return entry
  }
}
