/// A subtable of pair adjustments, which is asked only whether it has one for a pair.
final class KerningSubtable: Sendable {
  typealias Unsupported = LayoutTable.Unsupported

  private let table: LayoutTable
  private let start: Int
  private let coverage: Coverage
  /// How many numbers an adjustment has.
  private let valueLength: Int
  /// Set if the subtable goes by classes, and not by lists of glyphs.
  private let classes: (first: GlyphClasses, second: GlyphClasses)?

  init(at start: Int, in table: LayoutTable) throws(Unsupported) {
    // An adjustment of the second glyph would also keep it from starting the next pair.
    guard try table.number(at: start + 6) == 0 else { throw Unsupported() }
    (self.table, self.start) = (table, start)
    coverage = try table.coverage(at: start + table.number(at: start + 2))
    valueLength = try table.number(at: start + 4).nonzeroBitCount
    classes =
      try table.number(at: start) == 1
      ? nil
      : (
        table.classes(at: table.number(at: start + 8), from: start),
        table.classes(at: table.number(at: start + 10), from: start)
      )
  }

  var rangeCount: Int {
    coverage.glyphs.ranges.count + (classes.map { $0.first.rangeCount + $0.second.rangeCount } ?? 0)
  }

  /// Nil if no pair here starts with `first`.
  func row(of first: Int) -> KerningRow? {
    coverage.index(of: first).map { KerningRow(subtable: self, index: classes?.first[first] ?? $0) }
  }

  /// `row` is the first glyph's class or, in a subtable of lists, its index in the coverage.
  fileprivate func mayAdjust(row: Int, _ second: Int) throws(Unsupported) -> Bool {
    guard let column = classes?.second[second] else {
      let pairs = start + (try table.number(at: start + 10 + 2 * row))
      for pair in 0..<(try table.number(at: pairs))
      where try table.number(at: pairs + 2 + 2 * pair * (1 + valueLength)) == second {
        return true
      }
      return false
    }
    let cell = row * (try table.number(at: start + 14)) + column
    for field in 0..<valueLength
    where try table.number(at: start + 16 + 2 * (cell * valueLength + field)) != 0 {
      return true
    }
    return false
  }
}

/// The pairs of one subtable that start with one glyph.
package struct KerningRow {
  fileprivate let subtable: KerningSubtable
  fileprivate let index: Int

  /// True too if the subtable is damaged.
  package func mayAdjust(before second: Int) -> Bool {
    (try? subtable.mayAdjust(row: index, second)) ?? true
  }
}
