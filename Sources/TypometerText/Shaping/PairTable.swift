/// The advances of one font's plain characters in one script, by the character that follows each.
///
/// Each is learnt from HarfBuzz when first needed. They hold wherever none of the font's rules
/// matches, as `LookupSummary` explains; the rest of a text must be shaped.
struct PairTable {
  /// What is known of a character before a certain other.
  struct Pair: Equatable {
    var advance = Advance.none
    /// Whether a line can start at the second character.
    var isSafeBetween = true
    /// Whether `advance` holds without a look at the characters around.
    var isCertain = false
  }

  /// A character's row and column. They are numbered as they come, so common ones lie together.
  typealias Letter = Int
  /// Stands for every character that the font does not map to one glyph that no lookup skips.
  static var unknown: Letter { 0 }
  static var endOfRun: Letter { 1 }
  /// More than any language uses. Later characters are `unknown`.
  private static var mostLetters: Int { 512 }

  private let font: ShapingFont
  private let script: UInt32
  private let summary: LookupSummary
  private var matcher: RuleMatcher
  private var letters = ScalarTable<Int16>()
  /// By letter. The glyph is negative for the two letters that have none.
  private var scalars: [UInt16] = [0, 0]
  private var glyphs = [-1, -1]
  private var isDigit = [false, false]
  /// A square of indices into `pairs`, by first and second letter; 0 until the pair is learnt.
  private var cells = [UInt16](repeating: 0, count: 160 * 160)
  /// Not a power of two, or the rows would start in the same few sets of the processor's cache.
  private var side = 160
  /// First, by letter, the one that its certain and unkerned pairs share; then all the others.
  private var pairs = [Pair](repeating: Pair(), count: mostLetters)
  /// The letters around the one whose rules are being tried.
  private var window: [Letter] = []

  /// Nil if the font's lookups are beyond what a summary can show.
  init?(font: ShapingFont, script: UInt32) {
    guard
      let summary = font.instance.lookupSummary(
        script: script, language: font.language, features: font.features)
    else { return nil }
    (self.font, self.script, self.summary) = (font, script, summary)
    matcher = RuleMatcher(summary)
    for _ in glyphs { matcher.addLetter(glyph: nil, of: font.instance.face) }
  }

  @inline(__always)
  mutating func letter(_ grapheme: Grapheme, shaper: inout RunShaper) -> Letter {
    Letter(
      letters[UInt32(grapheme.plainScalar)] ?? addLetter(grapheme.plainScalar, shaper: &shaper))
  }

  @inline(__always)
  mutating func pair(_ first: Letter, _ second: Letter, shaper: inout RunShaper) -> Pair {
    let index = cells[first &* side &+ second]
    return index != 0 ? pairs[Int(index)] : learn(first, second, shaper: &shaper)
  }

  /// Whether the advance of the grapheme at `index` in `range` may differ from its pair's.
  @inline(never)
  mutating func needsShaping(
    at index: Int, in range: Range<Int>, of graphemes: [Grapheme], shaper: inout RunShaper
  ) -> Bool {
    let first = letter(graphemes[index], shaper: &shaper)
    guard first != Self.unknown,
      index + 1 == range.upperBound || letter(graphemes[index + 1], shaper: &shaper) != Self.unknown
    else { return true }
    let around = range.clamped(to: index - summary.reach..<index + summary.reach + 1)
    var window = window.take()
    for position in around { window.append(letter(graphemes[position], shaper: &shaper)) }
    self.window = window
    return matcher.acts(at: index - around.lowerBound, in: window)
  }

  /// For the place before each grapheme of `range`, whether it is a cut among these very letters.
  /// Nil if the rules that they may meet are too tangled to tell.
  ///
  /// This finds cuts that `isCut` cannot, where a rule reaches over any few letters, as Inter's do
  /// between brackets.
  mutating func cuts(in range: Range<Int>, of graphemes: [Grapheme], shaper: inout RunShaper)
    -> [Bool]?
  {
    let letters = Array(reserving: range.count) { letters in
      for index in range { letters.append(letter(graphemes[index], shaper: &shaper)) }
    }
    return matcher.cuts(in: letters)
  }

  /// Whether no rule reaches across the place before `index`, which is inside `range`, nor changes
  /// the glyph on either side. A stretch to shape may start or end there.
  mutating func isCut(
    before index: Int, in range: Range<Int>, of graphemes: [Grapheme], shaper: inout RunShaper
  ) -> Bool {
    let (before, after) = (
      letter(graphemes[index - 1], shaper: &shaper), letter(graphemes[index], shaper: &shaper)
    )
    // The summary holds only for glyphs that no mark follows.
    guard before != Self.unknown, after != Self.unknown,
      index + 1 == range.upperBound || letter(graphemes[index + 1], shaper: &shaper) != Self.unknown
    else { return false }
    // HarfBuzz makes a fraction of the digits on both sides of U+2044, whatever the rules say.
    return !isDigit[before] && !isDigit[after] && summary.separates(glyphs[before], glyphs[after])
  }

  @inline(never)
  private mutating func learn(_ first: Letter, _ second: Letter, shaper: inout RunShaper) -> Pair {
    var pair = Pair()
    if first != Self.unknown, second != Self.unknown {
      pair.advance = pairs[first].advance
      pair.isCertain = !matcher.mayAct(at: first, before: second)
      if second != Self.endOfRun, summary.mayKern(glyphs[first], glyphs[second]) {
        (pair.advance, pair.isSafeBetween) = shaper.firstAdvance(
          of: [scalars[first], scalars[second]], script: script, font: font)
      }
    }
    if pair.isCertain, pair == pairs[first] {
      cells[first * side + second] = UInt16(first)
      return pair
    }
    if pairs.count > UInt16.max {
      pairs.removeSubrange(Self.mostLetters...)
      cells = Array(repeating: 0, count: cells.count)
    }
    cells[first * side + second] = UInt16(pairs.count)
    pairs.append(pair)
    return pair
  }

  @inline(never)
  private mutating func addLetter(_ scalar: UInt16, shaper: inout RunShaper) -> Int16 {
    let (face, fractionSlash) = (font.instance.face, 0x2044)
    guard scalar != 0, scalar != fractionSlash, glyphs.count < Self.mostLetters,
      let glyph = face.glyph(for: UInt32(scalar)), !face.isSkippable(glyph)
    else { return letters.insert(Int16(Self.unknown), for: UInt32(scalar)) }
    if glyphs.count == side { doubleSide() }
    scalars.append(scalar)
    glyphs.append(Int(glyph))
    isDigit.append(Unicode.Scalar(scalar)?.properties.generalCategory == .decimalNumber)
    matcher.addLetter(glyph: Int(glyph), of: face)
    let (advance, _) = shaper.firstAdvance(of: [scalar], script: script, font: font)
    pairs[glyphs.count - 1] = Pair(advance: advance, isCertain: true)
    return letters.insert(Int16(glyphs.count - 1), for: UInt32(scalar))
  }

  private mutating func doubleSide() {
    var larger = [UInt16](repeating: 0, count: 4 * cells.count)
    for row in 0..<side {
      larger.replaceSubrange(
        2 * row * side..<(2 * row + 1) * side, with: cells[row * side..<(row + 1) * side])
    }
    (cells, side) = (larger, 2 * side)
  }
}

extension RunShaper {
  /// Shapes one or two plain scalars alone.
  fileprivate mutating func firstAdvance(of scalars: [UInt16], script: UInt32, font: ShapingFont)
    -> (Advance, isSafeAfter: Bool)
  {
    var text = ""
    for scalar in scalars { text.unicodeScalars.append(Unicode.Scalar(scalar) ?? " ") }
    let utf8 = text.utf8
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
