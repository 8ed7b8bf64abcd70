/// A summary's rules in flat arrays, with each distinct set of glyphs numbered once.
struct RuleList: Sendable {
  struct Rule {
    /// Where its sets' numbers start in `setNumbers`.
    let start: Int
    let count: Int
    let input: Range<Int>
    let acts: Bool
    let changesLength: Bool
  }

  private(set) var rules: [Rule] = []
  private(set) var setNumbers: [Int] = []
  private(set) var sets: [GlyphSet] = []

  init(_ all: [ContextRule]) {
    var numbers: [GlyphSet: Int] = [:]
    for rule in all {
      rules.append(
        Rule(
          start: setNumbers.count, count: rule.sets.count, input: rule.input,
          acts: rule.effect != .none, changesLength: rule.effect == .changesLength))
      for set in rule.sets {
        let number = numbers[set] ?? sets.count
        if number == sets.count {
          numbers[set] = number
          sets.append(set)
        }
        setNumbers.append(number)
      }
    }
  }
}

/// Tries a font's rules on a row of letters, which are numbered in the order they were added.
///
/// It remembers which sets each letter is in, so that trying a rule takes a few reads of an array.
package struct RuleMatcher {
  private enum Membership: UInt8 {
    case unknown, outside
    /// The letter's own glyph is not in the set, but one that it may turn into is.
    case byVariant
    case inside
  }

  private let summary: LookupSummary
  private let list: RuleList
  /// By letter: its glyph, then all that single substitutions can turn that into.
  private var variants: [[Int]] = []
  /// By letter: whether lookups see it, and every variant of it, as a glyph that none skips.
  private var isBase: [Bool] = []
  /// By letter: the rules that can act first at its glyph, and all that can start at a variant.
  /// Each is a range of `ruleIndices`.
  private var firstRules: [Range<Int>] = []
  private var possibleRules: [Range<Int>] = []
  private var ruleIndices: [Int] = []
  /// A row for each letter, with a column for each set.
  private var memberships: [Membership] = []

  package init(_ summary: LookupSummary) { (self.summary, list) = (summary, summary.list) }

  /// Adds the next letter. One with no glyph matches nothing.
  package mutating func addLetter(glyph: Int?, of face: Face) {
    let forms = glyph.map(summary.variants) ?? []
    variants.append(forms)
    isBase.append(glyph != nil && !forms.contains { face.isSkippable(UInt32($0)) })
    let start = ruleIndices.count
    ruleIndices += glyph.map(summary.firstRules) ?? []
    firstRules.append(start..<ruleIndices.count)
    let middle = ruleIndices.count
    ruleIndices += summary.rulesWithoutMarks(startingAtAnyOf: forms)
    possibleRules.append(middle..<ruleIndices.count)
    memberships += repeatElement(.unknown, count: list.sets.count)
  }

  /// Whether any rule can act first at `letter` where `next` follows it.
  package mutating func mayAct(at letter: Int, before next: Int) -> Bool {
    for entry in firstRules[letter] {
      let rule = list.rules[ruleIndices[entry]]
      let following = rule.input.lowerBound + 1
      if following == rule.count || membership(of: next, in: rule.start + following) == .inside {
        return true
      }
    }
    return false
  }

  /// Whether any rule acts first at `position`, on the letters' own glyphs.
  package mutating func acts(at position: Int, in letters: [Int]) -> Bool {
    for entry in firstRules[letters[position]]
    where matches(list.rules[ruleIndices[entry]], letters, at: position, allowingVariants: false) {
      return true
    }
    return false
  }

  /// For the place before each letter of a whole run, whether no rule can reach across it, nor
  /// change the glyph on either side, whatever has been substituted by then.
  ///
  /// That is known while each letter stays one glyph. Nil if a rule may join or split some.
  package mutating func cuts(in letters: [Int]) -> [Bool]? {
    guard letters.allSatisfy({ isBase[$0] }) else { return nil }
    var cuts = [Bool](repeating: true, count: letters.count + 1)
    for position in letters.indices {
      for entry in possibleRules[letters[position]] {
        let rule = list.rules[ruleIndices[entry]]
        guard matches(rule, letters, at: position, allowingVariants: true) else { continue }
        guard !rule.changesLength else { return nil }
        let start = position - rule.input.lowerBound
        for place in start + 1..<start + rule.count { cuts[place] = false }
        if rule.acts { (cuts[position], cuts[position + rule.input.count]) = (false, false) }
      }
    }
    return cuts
  }

  @inline(__always)
  private mutating func matches(
    _ rule: RuleList.Rule, _ letters: [Int], at position: Int, allowingVariants: Bool
  ) -> Bool {
    let start = position - rule.input.lowerBound
    guard start >= 0, start + rule.count <= letters.count else { return false }
    // The letter at `position` is known to match, since its rules are the ones tried.
    for offset in 0..<rule.count where offset != rule.input.lowerBound {
      let found = membership(of: letters[start + offset], in: rule.start + offset)
      guard found == .inside || allowingVariants && found == .byVariant else { return false }
    }
    return true
  }

  /// `place` is an index into the list's set numbers.
  @inline(__always)
  private mutating func membership(of letter: Int, in place: Int) -> Membership {
    let set = list.setNumbers[place]
    let known = memberships[letter * list.sets.count + set]
    return known == .unknown ? learn(letter, set: set) : known
  }

  @inline(never)
  private mutating func learn(_ letter: Int, set: Int) -> Membership {
    let first = variants[letter].firstIndex(where: list.sets[set].contains)
    let membership: Membership = first == nil ? .outside : first == 0 ? .inside : .byVariant
    memberships[letter * list.sets.count + set] = membership
    return membership
  }
}
