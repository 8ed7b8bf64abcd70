internal import CTypometerSystem
internal import Foundation

/// A sequence of glyphs in which a lookup substitutes one, or positions one by its context.
struct ContextRule: Sendable {
  enum Effect {
    /// It only keeps later rules from acting.
    case none
    case keepsLength
    /// It joins glyphs into one, or splits one.
    case changesLength
  }

  let sets: [GlyphSet]
  /// Which of the sets are the glyphs that it acts on. The others are their context.
  let input: Range<Int>
  let effect: Effect
}

/// Where the lookups that HarfBuzz applies to one script can do more than kern pairs of glyphs.
///
/// If no rule matches a text's nominal glyphs, no first substitution happens, and so none at all.
/// Each glyph's advance then depends only on itself and the next.
package final class LookupSummary: Sendable {
  /// The farthest that any rule looks from the glyph that it starts at.
  package let reach: Int

  /// The rules that can act first, and then the others.
  let list: RuleList

  private let first: RuleIndex
  /// All the rules that can match where there is no mark.
  private let withoutMarks: RuleIndex
  private let singleSubstitutions: [Int: [Int]]
  private let kerning: [KerningSubtable]
  /// By glyph: whether a substitution may replace it, when no mark follows it.
  private let isReplaceable: [Bool]
  /// Each two sets that are next to each other in some rule, of those that can match with no mark.
  private let neighbors: [(GlyphSet, GlyphSet)]

  fileprivate init(substitutions: LookupReader, positions: LookupReader, marks: Set<Int>) {
    let rules = substitutions.rules + positions.rules
    let all = rules + substitutions.otherRules + positions.otherRules
    let list = RuleList(all)
    self.list = list
    kerning = positions.kerning
    reach =
      rules.map { max($0.input.lowerBound, $0.sets.count - $0.input.lowerBound - 1) }.max() ?? 0
    first = RuleIndex(rules) { _ in true }
    withoutMarks = RuleIndex(all) { rule in
      !rule.sets.contains { $0.ranges.allSatisfy { $0.allSatisfy(marks.contains) } }
    }
    singleSubstitutions = Dictionary(
      substitutions.singles.map { ($0.old, [$0.new]) }, uniquingKeysWith: +)

    // A letter that only a following mark can change stays as it is before another letter, unless
    // some substitution turns a letter into a mark.
    let makesMarks = substitutions.replacements.contains {
      !marks.contains($0.old) && ($0.new.map(marks.contains) ?? true)
    }
    func isMarks(_ set: GlyphSet) -> Bool {
      !makesMarks && set.ranges.allSatisfy { $0.allSatisfy(marks.contains) }
    }
    var replaceable: Set<GlyphSet> = []
    for rule in substitutions.rules + substitutions.otherRules where rule.effect != .none {
      for position in rule.input
      where position + 1 == rule.sets.count || !isMarks(rule.sets[position + 1]) {
        replaceable.insert(rule.sets[position])
      }
    }
    var isReplaceable = [Bool](repeating: false, count: Int(UInt16.max) + 1)
    for glyph in replaceable.lazy.flatMap({ $0.ranges.joined() }) { isReplaceable[glyph] = true }
    self.isReplaceable = isReplaceable

    // By the numbers of the two sets.
    var pairs: Set<Int> = []
    let areMarks = list.sets.map(isMarks)
    for rule in list.rules {
      for place in rule.start..<rule.start + rule.count - 1 {
        let (first, second) = (list.setNumbers[place], list.setNumbers[place + 1])
        if !areMarks[first], !areMarks[second] { pairs.insert(first * list.sets.count + second) }
      }
    }
    neighbors = pairs.map { (list.sets[$0 / list.sets.count], list.sets[$0 % list.sets.count]) }
  }

  /// The indices in `list` of the rules that can act first at a glyph.
  func firstRules(startingAt glyph: Int) -> [Int] { first.rules(startingAt: glyph) }

  func rulesWithoutMarks(startingAtAnyOf glyphs: [Int]) -> [Int] {
    Set(glyphs.flatMap(withoutMarks.rules)).sorted()
  }

  /// A glyph, and all that single substitutions can turn it into.
  func variants(of glyph: Int) -> [Int] {
    var (found, seen, next) = ([glyph], Set([glyph]), 0)
    while next < found.count {
      found += singleSubstitutions[found[next], default: []].filter { seen.insert($0).inserted }
      next += 1
    }
    return found
  }

  /// Whether two letters side by side, with no mark after either, stay as they are, and no rule
  /// reaches from one to the other. What is on one side then shapes the same without the other.
  package func separates(_ first: Int, _ second: Int) -> Bool {
    max(first, second) < isReplaceable.count && !isReplaceable[first] && !isReplaceable[second]
      && !neighbors.indices.contains {
        neighbors[$0].0.contains(first) && neighbors[$0].1.contains(second)
      }
  }

  /// Where the adjustments of the pairs that start with `glyph` are.
  package func kerning(after glyph: Int) -> [KerningRow] {
    kerning.compactMap { $0.row(of: glyph) }
  }
}

/// Finds rules by the glyph that their input starts at.
private struct RuleIndex {
  /// Those that start at just one glyph, and then all the others.
  private var byGlyph: [Int: [Int]] = [:]
  private var broad: [(starts: GlyphSet, rule: Int)] = []

  init(_ rules: [ContextRule], where isIncluded: (ContextRule) -> Bool) {
    for (index, rule) in rules.enumerated() where isIncluded(rule) {
      let starts = rule.sets[rule.input.lowerBound]
      if starts.ranges.count == 1, starts.ranges[0].count == 1 {
        byGlyph[starts.ranges[0].lowerBound, default: []].append(index)
      } else {
        broad.append((starts, index))
      }
    }
  }

  func rules(startingAt glyph: Int) -> [Int] {
    byGlyph[glyph, default: []] + broad.filter { $0.starts.contains(glyph) }.map(\.rule)
  }
}

/// A face's summaries, by the lookups that they cover. Sizes and weights mostly share one.
final class LookupSummaryCache: @unchecked Sendable {
  private let lock = NSLock()
  private var summaries = BoundedCache<[[Int]], LookupSummary?>(capacity: 16)

  fileprivate func summary(substitutions: [Int], positions: [Int], of face: Face) -> LookupSummary?
  {
    func read() throws -> LookupSummary {
      LookupSummary(
        substitutions: try LookupReader(
          LayoutTable(bytes: face.table(.substitutions)), isPositioning: false,
          lookups: substitutions),
        positions: try LookupReader(
          LayoutTable(bytes: face.table(.positions)), isPositioning: true, lookups: positions),
        marks: face.marks)
    }
    let key = [substitutions, positions]
    return lock.withLock { summaries[key] ?? summaries.insert(try? read(), for: key) }
  }
}

extension FontInstance {
  /// The summary for left-to-right text of a script that needs no shaper of its own, and has no
  /// U+2044. Nil if the font may change advances in some way that the summary would not show.
  package func lookupSummary(script: UInt32, language: String?, features: [FontFeature])
    -> LookupSummary?
  {
    // HarfBuzz always plans for fractions, but applies them only around U+2044.
    let features = OpenTypeTag.fractions.map { FontFeature(tag: $0, value: 0) } + features
    func lookups(in table: OpenTypeTag, with features: [FontFeature]) -> [Int] {
      plannedLookups(in: table, script: script, language: language, features: features)
    }
    let positions = lookups(in: .positions, with: features)
    for table in OpenTypeTag.lookupAlternatives where face.hasTable(table) {
      // The old `kern` table, which moves both glyphs of a pair, is unused if `GPOS` kerns.
      guard table == .kerning,
        positions
          != lookups(in: .positions, with: features + [FontFeature(tag: .kerning, value: 0)])
      else { return nil }
    }
    return face.lookupSummaries.summary(
      substitutions: lookups(in: .substitutions, with: features), positions: positions, of: face)
  }

  private func plannedLookups(
    in table: OpenTypeTag, script: UInt32, language: String?, features: [FontFeature]
  ) -> [Int] {
    var properties = hb_segment_properties_t()
    properties.direction = HB_DIRECTION_LTR
    properties.script = script == 0 ? HB_SCRIPT_COMMON : hb_script_t(rawValue: script)
    properties.language = language.flatMap { hb_language_from_string($0, -1) }
    let settings = features.map {
      hb_feature_t(tag: $0.tag.rawValue, value: $0.value, start: 0, end: .max)
    }
    var axisCount: UInt32 = 0
    let coordinates = hb_font_get_var_coords_normalized(handle, &axisCount)
    let plan = hb_shape_plan_create_cached2(
      face.handle, &properties, settings, UInt32(settings.count), coordinates, axisCount, nil)
    defer { hb_shape_plan_destroy(plan) }
    return readSet { hb_ot_shape_plan_collect_lookups(plan, table.rawValue, $0) }
  }
}
