internal import CTypometerSystem
internal import Foundation

/// A sequence of glyphs in which a lookup substitutes one, or positions one by its context.
package struct ContextRule: Sendable {
  let sets: [GlyphSet]
  /// How many of the sets come before the glyph that the rule starts at.
  let backtrack: Int

  /// Whether the rule can match where `next` follows the glyph that it starts at.
  package func allows(next: Int?) -> Bool {
    backtrack + 1 == sets.count || next.map(sets[backtrack + 1].contains) == true
  }

  /// `glyph` gives the glyph at a distance from the rule's start, or nil if there is none.
  @inline(__always)
  package func matches(glyph: (_ distance: Int) -> Int?) -> Bool {
    sets.indices.allSatisfy { glyph($0 - backtrack).map(sets[$0].contains) == true }
  }
}

/// Where the lookups that HarfBuzz applies to one script can do more than kern pairs of glyphs.
///
/// If no rule matches a text's nominal glyphs, no first substitution happens, and so none at all.
/// Each glyph's advance then depends only on itself and the next.
package final class LookupSummary: Sendable {
  private let rules: [ContextRule]
  /// Indices into `rules`: by glyph for those that start at just one, and then all the others.
  private let rulesByGlyph: [Int: [Int]]
  private let broadRules: [Int]
  private let isNamed: (bySubstitution: [Bool], byPositioning: [Bool])
  private let kerning: [KerningSubtable]

  fileprivate init(substitutions: LookupReader, positions: LookupReader) {
    rules = substitutions.rules + positions.rules
    isNamed = (substitutions.isNamed, positions.isNamed)
    kerning = positions.kerning
    var (byGlyph, broad) = ([Int: [Int]](), [Int]())
    for (index, rule) in rules.enumerated() {
      let starts = rule.sets[rule.backtrack].ranges
      if starts.count == 1, starts[0].count == 1 {
        byGlyph[starts[0].lowerBound, default: []].append(index)
      } else {
        broad.append(index)
      }
    }
    (rulesByGlyph, broadRules) = (byGlyph, broad)
  }

  package func rules(startingAt glyph: Int) -> [ContextRule] {
    guard isInAnyRule(glyph) else { return [] }
    let broad = broadRules.filter { rules[$0].sets[rules[$0].backtrack].contains(glyph) }
    return (rulesByGlyph[glyph, default: []] + broad).map { rules[$0] }
  }

  /// If false, no rule can reach across the glyph.
  package func isInAnyRule(_ glyph: Int) -> Bool {
    glyph > UInt16.max || isNamed.bySubstitution[glyph] || isNamed.byPositioning[glyph]
  }

  package func mayKern(_ first: Int, _ second: Int) -> Bool {
    kerning.contains { (try? $0.mayAdjust(first, second)) ?? true }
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
          LayoutTable(bytes: face.table(.positions)), isPositioning: true, lookups: positions))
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
    let set = hb_set_create()
    defer {
      hb_set_destroy(set)
      hb_shape_plan_destroy(plan)
    }
    hb_ot_shape_plan_collect_lookups(plan, table.rawValue, set)
    var (lookups, next) = ([Int](), hb_codepoint_t.max)
    while hb_set_next(set, &next) != 0 { lookups.append(Int(next)) }
    return lookups
  }
}
