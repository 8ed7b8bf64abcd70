/// Reads from `GSUB` or `GPOS` where each lookup can apply.
///
/// The layouts are those of https://learn.microsoft.com/typography/opentype/spec/gsub and `gpos`.
struct LookupReader {
  typealias Unsupported = LayoutTable.Unsupported

  private enum Kind {
    case single, multiple, cursive
    case ligature, context, chainedContext, reverseChained
    case pair
    /// Moves marks, or changes one glyph's advance in the same way wherever it stands.
    case contextFree
  }

  /// The most numbers and glyphs to read. Subtables can share their parts, so a small file could
  /// otherwise take any time.
  private static let workLimit = 4_000_000
  private static let ignoreBaseGlyphs = 0x2

  /// The sequences in which a lookup substitutes a glyph, or positions one by its context.
  private(set) var rules: [ContextRule] = []
  private(set) var kerning: [KerningSubtable] = []
  /// The rules that cannot act first: those that only stop others, and those of nested lookups.
  private(set) var otherRules: [ContextRule] = []
  /// The first glyph that goes into each substitution, and the first that comes out, if any does.
  private(set) var replacements: [(old: Int, new: Int?)] = []
  /// Those of them that put one glyph in the place of one.
  private(set) var singles: [(old: Int, new: Int)] = []

  private let table: LayoutTable
  private let isPositioning: Bool
  private var nestedLookups: [Int] = []
  private var isReadingNested = false
  private var coverages: [Int: GlyphSet] = [:]
  private var work = 0

  init(_ table: LayoutTable, isPositioning: Bool, lookups: [Int]) throws(Unsupported) {
    (self.table, self.isPositioning) = (table, isPositioning)
    for lookup in lookups { try readLookup(lookup) }
    isReadingNested = true
    var seen = Set(lookups)
    while let lookup = nestedLookups.popLast() {
      if seen.insert(lookup).inserted { try readLookup(lookup) }
    }
  }

  private mutating func readLookup(_ index: Int) throws(Unsupported) {
    let list = try table.number(at: 8)
    let lookup = list + (try table.number(at: list + 2 + 2 * index))
    let (type, flags) = (try table.number(at: lookup), try table.number(at: lookup + 2))
    let extensionType = isPositioning ? 9 : 7
    for (_, start) in try links(at: lookup + 4, from: lookup) {
      var (type, subtable) = (type, start)
      if type == extensionType {
        type = try table.number(at: start + 2)
        subtable += try table.number(at: start + 4) << 16 | table.number(at: start + 6)
      }
      let kind = try kind(ofType: type)
      // Such a lookup would reach across letters that it does not name.
      guard kind == .contextFree || flags & Self.ignoreBaseGlyphs == 0 else { throw Unsupported() }
      try readSubtable(at: subtable, kind: kind)
    }
  }

  /// Alternate substitution is left out, because `rand` makes it depend on all that came before.
  private func kind(ofType type: Int) throws(Unsupported) -> Kind {
    switch (isPositioning, type) {
    case (false, 1): .single
    case (false, 2): .multiple
    case (true, 3): .cursive
    case (false, 4): .ligature
    case (false, 5), (true, 7): .context
    case (false, 6), (true, 8): .chainedContext
    case (false, 8): .reverseChained
    case (true, 2): .pair
    case (true, 1), (true, 4...6): .contextFree
    default: throw Unsupported()
    }
  }

  private mutating func readSubtable(at start: Int, kind: Kind) throws(Unsupported) {
    switch (kind, try table.number(at: start)) {
    case (.contextFree, _): break
    case (.single, 1...2), (.multiple, 1): try readSubstitutions(at: start, kind: kind)
    case (.cursive, 1):
      let covered = try coverage(at: table.number(at: start + 2), from: start)
      add([covered, covered], input: 0..<2)
    case (.ligature, 1): try readLigatures(at: start)
    case (.reverseChained, 1): try readReverseRule(at: start)
    case (.context, 1), (.chainedContext, 1): try readGlyphRules(at: start, kind: kind)
    case (.context, 2), (.chainedContext, 2): try readClassRules(at: start, kind: kind)
    case (.context, 3), (.chainedContext, 3):
      try readRule(at: start + 2, kind: kind, first: nil) { reader, _, link throws(Unsupported) in
        try reader.coverage(at: link, from: start)
      }
    case (.pair, 1...2):
      let subtable = try KerningSubtable(at: start, in: table)
      try spend(subtable.rangeCount)
      if !isReadingNested { kerning.append(subtable) }
    default: throw Unsupported()
    }
  }

  private mutating func readSubstitutions(at start: Int, kind: Kind) throws(Unsupported) {
    let covered = try table.coverage(at: start + table.number(at: start + 2))
    // A nested one acts only on the input of the rule that calls it, but may lengthen that.
    if !isReadingNested || kind == .multiple {
      add([covered.glyphs], input: 0..<1, kind == .multiple ? .changesLength : .keepsLength)
    }
    let isByDelta = try table.number(at: start) == 1 && kind == .single
    for (index, glyph) in covered.indexedGlyphs {
      try spend(1)
      var new: Int? = try table.number(at: isByDelta ? start + 4 : start + 6 + 2 * index)
      if isByDelta, let delta = new { new = (glyph + delta) & 0xFFFF }
      if kind == .multiple, var sequence = new.map({ start + $0 }) {
        new = try list(at: &sequence).first
      }
      replacements.append((glyph, new))
      if kind == .single, let new { singles.append((glyph, new)) }
    }
  }

  private mutating func readLigatures(at start: Int) throws(Unsupported) {
    for (first, ligature) in try rulesByGlyph(at: start) {
      var position = ligature + 2
      let components = try [first] + list(at: &position, omitting: 1)
      add(components.map(GlyphSet.init), input: components.indices, .changesLength)
      replacements.append((first, try table.number(at: ligature)))
    }
  }

  private mutating func readReverseRule(at start: Int) throws(Unsupported) {
    var position = start + 4
    let (before, after) = (try list(at: &position), try list(at: &position))
    var sets: [GlyphSet] = []
    for link in try before.reversed() + [table.number(at: start + 2)] + after {
      sets.append(try coverage(at: link, from: start))
    }
    add(sets, input: before.count..<before.count + 1)
    for (old, new) in zip(sets[before.count].ranges.joined(), try list(at: &position)) {
      replacements.append((old, new))
      singles.append((old, new))
    }
  }

  private mutating func readGlyphRules(at start: Int, kind: Kind) throws(Unsupported) {
    for (first, rule) in try rulesByGlyph(at: start) {
      try readRule(at: rule, kind: kind, first: GlyphSet(first)) { GlyphSet($2) }
    }
  }

  private mutating func readClassRules(at start: Int, kind: Kind) throws(Unsupported) {
    // A chained subtable has classes for each of backtrack, input and lookahead.
    var (position, definitions) = (start + 4, [GlyphClasses]())
    for link in try table.numbers(at: &position, count: kind == .context ? 1 : 3) {
      definitions.append(try table.classes(at: link, from: start))
      try spend(definitions[definitions.count - 1].rangeCount)
    }
    var known: [[Int]: GlyphSet] = [:]
    func members(_ reader: inout Self, _ part: Int, _ value: Int) throws(Unsupported) -> GlyphSet {
      if let set = known[[part, value]] { return set }
      let classes = definitions[min(part, definitions.count - 1)]
      try reader.spend(classes.rangeCount)
      let set = try reader.counted(classes.members(of: value))
      known[[part, value]] = set
      return set
    }
    let covered = try coverage(at: table.number(at: start + 2), from: start)
    for (firstClass, ruleSet) in try links(at: position, from: start) {
      let first = firstClass == 0 ? covered : try members(&self, 1, firstClass)
      for (_, rule) in try links(at: ruleSet, from: ruleSet) {
        try readRule(at: rule, kind: kind, first: first, glyphs: members)
      }
    }
  }

  /// Reads one contextual rule, which lists its first glyph only if `first` is nil. `glyphs` says
  /// what a number stands for in the backtrack (part 0), the input (1) or the lookahead (2).
  private mutating func readRule(
    at start: Int, kind: Kind, first: GlyphSet?,
    glyphs: (inout Self, _ part: Int, _ number: Int) throws(Unsupported) -> GlyphSet
  ) throws(Unsupported) {
    let omitted = first == nil ? 0 : 1
    var (position, parts): (Int, [[Int]]) = (start, [[], [], []])
    let actionCount: Int
    if kind == .chainedContext {
      parts[0] = try list(at: &position).reversed()
      parts[1] = try list(at: &position, omitting: omitted)
      parts[2] = try list(at: &position)
      actionCount = try table.numbers(at: &position, count: 1)[0]
    } else {
      let counts = try table.numbers(at: &position, count: 2)
      parts[1] = try table.numbers(at: &position, count: counts[0] - omitted)
      actionCount = counts[1]
    }
    // Each action is a position in the input, and the lookup to apply there.
    let actions = try table.numbers(at: &position, count: 2 * actionCount)
    nestedLookups += stride(from: 1, to: actions.count, by: 2).map { actions[$0] }
    try spend(position - start)

    var sets: [GlyphSet] = []
    for (part, numbers) in parts.enumerated() {
      if part == 1, let first { sets.append(first) }
      for number in numbers { sets.append(try glyphs(&self, part, number)) }
    }
    guard parts[1].count + omitted > 0 else { throw Unsupported() }
    let input = parts[0].count..<sets.count - parts[2].count
    add(sets, input: input, actionCount > 0 ? .keepsLength : .none)
  }

  // MARK: Lists

  /// The rules or ligatures of a subtable that keeps a list of them for each glyph that it covers.
  private mutating func rulesByGlyph(at start: Int) throws(Unsupported) -> [(glyph: Int, rule: Int)]
  {
    let covered = try table.coverage(at: start + table.number(at: start + 2)).indexedGlyphs
    try spend(covered.count)
    let lists = Dictionary(uniqueKeysWithValues: try links(at: start + 4, from: start))
    var rules: [(glyph: Int, rule: Int)] = []
    for (index, glyph) in covered {
      guard let list = lists[index] else { continue }
      rules += try links(at: list, from: list).map { (glyph, $0.target) }
    }
    return rules
  }

  /// Reads a count and that many numbers, less any that the format leaves out.
  private mutating func list(at position: inout Int, omitting omitted: Int = 0) throws(Unsupported)
    -> [Int]
  {
    let count = try table.numbers(at: &position, count: 1)[0]
    try spend(count + 1)
    return try table.numbers(at: &position, count: count - omitted)
  }

  /// A counted list of offsets from `base`, without those that are null.
  private mutating func links(at start: Int, from base: Int) throws(Unsupported)
    -> [(index: Int, target: Int)]
  {
    var position = start
    return try list(at: &position).enumerated().compactMap { $1 == 0 ? nil : ($0, base + $1) }
  }

  // MARK: Results

  private mutating func add(
    _ sets: [GlyphSet], input: Range<Int>, _ effect: ContextRule.Effect = .keepsLength
  ) {
    let rule = ContextRule(sets: sets, input: input, effect: effect)
    if isReadingNested || effect == .none { otherRules.append(rule) } else { rules.append(rule) }
  }

  private mutating func coverage(at link: Int, from base: Int) throws(Unsupported) -> GlyphSet {
    if let known = coverages[base + link] { return known }
    let glyphs = try counted(table.coverage(at: base + link).glyphs)
    coverages[base + link] = glyphs
    return glyphs
  }

  private mutating func counted(_ glyphs: GlyphSet) throws(Unsupported) -> GlyphSet {
    try spend(glyphs.ranges.reduce(0) { $0 + $1.count })
    return glyphs
  }

  private mutating func spend(_ amount: Int) throws(Unsupported) {
    work += amount
    if work > Self.workLimit { throw Unsupported() }
  }
}
