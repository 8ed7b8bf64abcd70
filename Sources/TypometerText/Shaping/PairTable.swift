/// The advances of one font's plain characters in one script, by the character that follows each.
///
/// Each is learnt from HarfBuzz when first needed. They hold wherever none of the font's rules
/// matches, as `LookupSummary` explains; the rest of a text must be shaped.
struct PairTable {
  /// A NaN, which no advance is.
  private static var unlearnt: Advance { Advance(bitPattern: .max) }

  private let font: ShapingFont
  private let script: UInt32
  /// By the pair's number.
  private var advances: [Advance] = []

  init(font: ShapingFont, script: UInt32) { (self.font, self.script) = (font, script) }

  /// The advance of a pair's first letter, and whether a line can start at its second.
  @inline(__always)
  mutating func advance(
    of pair: Alphabet.Pair, in alphabet: inout Alphabet, shaper: inout RunShaper
  )
    -> (advance: Advance, isSafeAfter: Bool)
  {
    var known = pair.number < advances.count ? advances[pair.number] : Self.unlearnt
    if known == Self.unlearnt {
      known = learn(alphabet.scalars(of: pair), as: pair.number, shaper: &shaper)
    }
    return (known, known.isSafeToBreakBefore)
  }

  /// Shapes one or two scalars alone. The flag of the advance that it keeps is that of the last.
  @inline(never)
  private mutating func learn(_ scalars: [UInt16], as number: Int, shaper: inout RunShaper)
    -> Advance
  {
    var text = ""
    for scalar in scalars { text.unicodeScalars.append(Unicode.Scalar(scalar) ?? " ") }
    let utf8 = text.utf8
    let (bytes, run) = (0..<utf8.count, Run(plain: 0..<0, script: script))
    shaper.shape(bytes, context: bytes, of: utf8.span, run: run, font: font)
    if number >= advances.count {
      advances += repeatElement(Self.unlearnt, count: number + 1 - advances.count)
    }
    advances[number] = Advance(
      units: shaper.glyphs.first?.advance ?? 0,
      isSafeToBreakBefore: scalars.count == 1 || shaper.glyphs.last?.isSafeToBreak ?? true)
    return advances[number]
  }
}

/// A typesetter's pair tables, and the alphabets that they share.
struct PairTables {
  // Nothing that changes a table or an alphabet comes back to either, so no access can overlap.
  final class SharedAlphabet {
    @exclusivity(unchecked) var value: Alphabet

    fileprivate init(_ value: Alphabet) { self.value = value }
  }

  final class Entry {
    /// The graphemes shaped without an alphabet; nil once finding one has been tried.
    @exclusivity(unchecked) fileprivate var graphemesShaped: Int? = 0
    @exclusivity(unchecked) var table: PairTable
    /// Nil until the font has been used enough, or if its lookups are beyond what a summary shows.
    @exclusivity(unchecked) fileprivate(set) var alphabet: SharedAlphabet?

    var isPending: Bool { graphemesShaped != nil }

    fileprivate init(_ table: PairTable) { self.table = table }
  }

  private struct Key: Hashable {
    let font: Int
    let script: UInt32
  }

  /// How many graphemes of a font are shaped before it uses a table. Learning costs about what
  /// shaping these does, and would not pay for a font that is used once, as a trial size is.
  var threshold = 256

  private var entries = BoundedCache<Key, Entry>(capacity: 1024)
  /// By the summary, which each keeps alive.
  private var alphabets = BoundedCache<ObjectIdentifier, SharedAlphabet>(capacity: 64)
  /// Searched first, since comparing a few is quicker than hashing. Twelve type sizes fit.
  private var recent: [(key: Key, entry: Entry)] = []

  /// The entry for a left-to-right run of a plain script. It may have no alphabet.
  @inline(__always)
  mutating func entry(for run: Run, count: Int, font: ShapingFont) -> Entry {
    let key = Key(font: font.serial, script: run.script)
    let found = recent.indices.last { recent[$0].key == key }
    let entry = found.map { recent[$0].entry } ?? load(key, font: font)
    if let shaped = entry.graphemesShaped {
      entry.graphemesShaped = shaped + count
      if shaped + count > threshold {
        (entry.alphabet, entry.graphemesShaped) = (alphabet(of: font, script: run.script), nil)
      }
    }
    return entry
  }

  private mutating func load(_ key: Key, font: ShapingFont) -> Entry {
    let entry =
      entries[key] ?? entries.insert(Entry(PairTable(font: font, script: key.script)), for: key)
    if recent.count == 24 { recent.removeFirst() }
    recent.append((key, entry))
    return entry
  }

  mutating func alphabet(of font: ShapingFont, script: UInt32) -> SharedAlphabet? {
    guard
      let summary = font.instance.lookupSummary(
        script: script, language: font.language, features: font.features)
    else { return nil }
    let key = ObjectIdentifier(summary)
    return alphabets[key]
      ?? alphabets.insert(
        SharedAlphabet(Alphabet(of: font.instance.face, summary: summary)), for: key)
  }
}
