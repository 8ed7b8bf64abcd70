/// The plain characters met so far in one face, and what its lookups can do to each two of them.
///
/// None of that depends on a variation, so the sizes and weights of a variable font share one.
struct Alphabet {
  /// A character's row and column. They are numbered as they come, so common ones lie together.
  typealias Letter = Int

  /// A letter before a certain other.
  struct Pair {
    /// The number, and `isCertain` in the lowest bit. It is 0 only until the pair is examined.
    fileprivate var bits: UInt32 = 0

    /// Where a `PairTable` keeps its advance. Pairs that are not kerned have their first letter's.
    var number: Int { Int(bits >> 1) }
    /// Whether that advance holds without a look at the characters around.
    var isCertain: Bool { bits & 1 != 0 }
  }

  /// Stands for every character that the font does not map to one glyph that no lookup skips.
  static var unknown: Letter { 0 }
  static var endOfRun: Letter { 1 }
  /// More than any language uses. Later characters are `unknown`.
  private static var mostLetters: Int { 512 }

  private let face: Face
  private let summary: LookupSummary
  private var matcher: RuleMatcher
  private var letters = ScalarTable<Int16>()
  /// By letter. The glyph is negative for the two letters that have none.
  private var scalars: [UInt16] = [0, 0]
  private var glyphs = [-1, -1]
  private var isDigit = [false, false]
  private var kerning: [[KerningRow]] = [[], []]
  /// A square, by first and second letter.
  private var pairs = [Pair](repeating: Pair(), count: 136 * 136)
  /// Not a power of two, or the rows would start in the same few sets of the processor's cache.
  private var side = 136
  /// The scalars of the pairs that may be kerned, whose numbers follow those of the letters.
  private var kernedPairs: [(first: UInt16, second: UInt16)] = []
  /// What the summary has said of whether two letters are apart.
  private var separations = BoundedCache<Int, Bool>(capacity: 4096)
  /// The letters that rules are being tried on.
  private var window: [Letter] = []
  /// A text is mostly taken through several sizes in a row, and has the same cuts in each.
  private var latestCuts: (letters: [Letter], cuts: [Bool]?) = ([], nil)

  init(of face: Face, summary: LookupSummary) {
    (self.face, self.summary, matcher) = (face, summary, RuleMatcher(summary))
    for _ in glyphs { matcher.addLetter(glyph: nil, of: face) }
  }

  @inline(__always)
  mutating func letter(_ grapheme: Grapheme) -> Letter {
    Letter(letters[UInt32(grapheme.plainScalar)] ?? addLetter(grapheme.plainScalar))
  }

  @inline(__always)
  mutating func pair(_ first: Letter, _ second: Letter) -> Pair {
    let known = pairs[first &* side &+ second]
    return known.bits != 0 ? known : examine(first, second)
  }

  /// What to shape to learn the advance of `pair`.
  func scalars(of pair: Pair) -> [UInt16] {
    guard pair.number >= Self.mostLetters else { return [scalars[pair.number]] }
    let (first, second) = kernedPairs[pair.number - Self.mostLetters]
    return [first, second]
  }

  /// Whether the advance of the grapheme at `index` in `range` may differ from its pair's.
  @inline(never)
  mutating func needsShaping(at index: Int, in range: Range<Int>, of graphemes: [Grapheme]) -> Bool
  {
    guard letter(graphemes[index]) != Self.unknown,
      index + 1 == range.upperBound || letter(graphemes[index + 1]) != Self.unknown
    else { return true }
    let around = range.clamped(to: index - summary.reach..<index + summary.reach + 1)
    fillWindow(with: around, of: graphemes)
    return matcher.acts(at: index - around.lowerBound, in: window)
  }

  /// For the place before each grapheme of `range`, whether it is a cut among these very letters.
  /// Nil if the rules that they may meet are too tangled to tell.
  ///
  /// This finds cuts that `isCut` cannot, where a rule reaches over any few letters, as Inter's do
  /// between brackets.
  mutating func cuts(in range: Range<Int>, of graphemes: [Grapheme]) -> [Bool]? {
    fillWindow(with: range, of: graphemes)
    if window != latestCuts.letters {
      latestCuts.cuts = matcher.cuts(in: window)
      swap(&latestCuts.letters, &window)
    }
    return latestCuts.cuts
  }

  /// Whether no rule reaches across the place before `index`, which is inside `range`, nor changes
  /// the glyph on either side. A stretch to shape may start or end there.
  mutating func isCut(before index: Int, in range: Range<Int>, of graphemes: [Grapheme]) -> Bool {
    let (before, after) = (letter(graphemes[index - 1]), letter(graphemes[index]))
    // The summary holds only for glyphs that no mark follows.
    guard before != Self.unknown, after != Self.unknown,
      index + 1 == range.upperBound || letter(graphemes[index + 1]) != Self.unknown
    else { return false }
    // HarfBuzz makes a fraction of the digits on both sides of U+2044, whatever the rules say.
    guard !isDigit[before], !isDigit[after] else { return false }
    let key = before * Self.mostLetters + after
    return separations[key]
      ?? separations.insert(summary.separates(glyphs[before], glyphs[after]), for: key)
  }

  private mutating func fillWindow(with range: Range<Int>, of graphemes: [Grapheme]) {
    var window = window.take()
    window.append(addingCapacity: range.count) { window in
      for index in range { window.append(letter(graphemes[index])) }
    }
    self.window = window
  }

  @inline(never)
  private mutating func examine(_ first: Letter, _ second: Letter) -> Pair {
    // A pair with an unknown letter is always shaped, so any number but 0 will do.
    var (number, isCertain) = (Self.endOfRun, false)
    if first != Self.unknown, second != Self.unknown {
      (number, isCertain) = (first, !matcher.mayAct(at: first, before: second))
      if second != Self.endOfRun,
        kerning[first].contains(where: { $0.mayAdjust(before: glyphs[second]) })
      {
        number = Self.mostLetters + kernedPairs.count
        kernedPairs.append((scalars[first], scalars[second]))
      }
    }
    let pair = Pair(bits: UInt32(number << 1 | (isCertain ? 1 : 0)))
    pairs[first * side + second] = pair
    return pair
  }

  @inline(never)
  private mutating func addLetter(_ scalar: UInt16) -> Int16 {
    let fractionSlash = 0x2044
    guard scalar != 0, scalar != fractionSlash, glyphs.count < Self.mostLetters,
      let glyph = face.glyph(for: UInt32(scalar)), !face.isSkippable(glyph)
    else { return letters.insert(Int16(Self.unknown), for: UInt32(scalar)) }
    if glyphs.count == side { doubleSide() }
    scalars.append(scalar)
    glyphs.append(Int(glyph))
    kerning.append(summary.kerning(after: Int(glyph)))
    isDigit.append(Unicode.Scalar(scalar)?.properties.generalCategory == .decimalNumber)
    matcher.addLetter(glyph: Int(glyph), of: face)
    return letters.insert(Int16(glyphs.count - 1), for: UInt32(scalar))
  }

  private mutating func doubleSide() {
    var larger = [Pair](repeating: Pair(), count: 4 * pairs.count)
    for row in 0..<side {
      larger.replaceSubrange(
        2 * row * side..<(2 * row + 1) * side, with: pairs[row * side..<(row + 1) * side])
    }
    (pairs, side) = (larger, 2 * side)
  }
}
