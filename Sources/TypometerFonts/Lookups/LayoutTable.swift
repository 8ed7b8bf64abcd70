/// A set of glyphs, as sorted ranges that do not overlap.
struct GlyphSet: Hashable, Sendable {
  let ranges: [ClosedRange<Int>]

  /// The ends tell most sets apart, and a set may have thousands of ranges.
  func hash(into hasher: inout Hasher) {
    hasher.combine(ranges.first)
    hasher.combine(ranges.last)
  }

  func contains(_ glyph: Int) -> Bool { position(of: glyph) != nil }

  /// Which of the ranges holds `glyph`.
  func position(of glyph: Int) -> Int? {
    let position = ranges.partitionIndex { $0.upperBound >= glyph }
    return position < ranges.count && ranges[position].lowerBound <= glyph ? position : nil
  }
}

extension GlyphSet {
  init(_ glyph: Int) { self.init(ranges: [glyph...glyph]) }
}

/// An OpenType coverage table, which numbers its glyphs in order.
struct Coverage: Sendable {
  let glyphs: GlyphSet
  /// The index of the first glyph of each range.
  fileprivate let firstIndices: [Int]

  func index(of glyph: Int) -> Int? {
    glyphs.position(of: glyph).map { firstIndices[$0] + glyph - glyphs.ranges[$0].lowerBound }
  }

  var indexedGlyphs: [(index: Int, glyph: Int)] {
    zip(firstIndices, glyphs.ranges).flatMap { zip($0..., $1).map { ($0, $1) } }
  }
}

/// An OpenType class definition table. The glyphs that it leaves out are in class 0.
struct GlyphClasses: Sendable {
  fileprivate let glyphs: GlyphSet
  /// The class of each range.
  fileprivate let classes: [Int]

  subscript(glyph: Int) -> Int { glyphs.position(of: glyph).map { classes[$0] } ?? 0 }

  var rangeCount: Int { classes.count }

  func members(of wanted: Int) -> GlyphSet {
    let classified = zip(glyphs.ranges, classes).lazy.filter { $1 != 0 }
    guard wanted == 0 else { return GlyphSet(ranges: classified.filter { $1 == wanted }.map(\.0)) }
    let starts = [0] + classified.map { $0.0.upperBound + 1 }
    let ends = classified.map { $0.0.lowerBound } + [Int(UInt16.max) + 1]
    return GlyphSet(ranges: zip(starts, ends).filter(<).map { $0...$1 - 1 })
  }
}

/// The bytes of a `GSUB` or `GPOS` table, and the structures that the two share:
/// https://learn.microsoft.com/typography/opentype/spec/chapter2
struct LayoutTable: Sendable {
  /// The table is damaged, or holds something whose effect is not worked out here.
  struct Unsupported: Error {}

  private let bytes: [UInt8]

  init(bytes: [UInt8]) { self.bytes = bytes }

  /// The unsigned 16-bit number at a byte offset.
  func number(at offset: Int) throws(Unsupported) -> Int {
    guard offset + 1 < bytes.count else { throw Unsupported() }
    return Int(bytes[offset]) << 8 | Int(bytes[offset + 1])
  }

  /// Reads `count` numbers, and moves `offset` past them.
  func numbers(at offset: inout Int, count: Int) throws(Unsupported) -> [Int] {
    guard count >= 0, offset + 2 * count <= bytes.count else { throw Unsupported() }
    defer { offset += 2 * count }
    return stride(from: offset, to: offset + 2 * count, by: 2).map {
      Int(bytes[$0]) << 8 | Int(bytes[$0 + 1])
    }
  }

  func coverage(at offset: Int) throws(Unsupported) -> Coverage {
    let (glyphs, firstIndices) =
      try number(at: offset) == 1 ? listedGlyphs(at: offset + 2) : rangeRecords(at: offset)
    return Coverage(glyphs: glyphs, firstIndices: firstIndices)
  }

  /// The class definition at `link` from `base`. A null link is one with every glyph in class 0.
  func classes(at link: Int, from base: Int) throws(Unsupported) -> GlyphClasses {
    guard link != 0 else { return GlyphClasses(glyphs: GlyphSet(ranges: []), classes: []) }
    guard try number(at: base + link) == 1 else {
      let (glyphs, classes) = try rangeRecords(at: base + link)
      return GlyphClasses(glyphs: glyphs, classes: classes)
    }
    var position = base + link + 6
    let first = try number(at: position - 4)
    let classes = try numbers(at: &position, count: number(at: position - 2))
    return GlyphClasses(
      glyphs: try Self.set(classes.indices.map { (first + $0, first + $0) }), classes: classes)
  }

  private func listedGlyphs(at offset: Int) throws(Unsupported) -> (GlyphSet, values: [Int]) {
    var position = offset + 2
    let glyphs = try numbers(at: &position, count: number(at: offset))
    return (try Self.set(glyphs.map { ($0, $0) }), Array(glyphs.indices))
  }

  /// Format 2 of either table: a first glyph, a last glyph and a value for each range.
  private func rangeRecords(at offset: Int) throws(Unsupported) -> (GlyphSet, values: [Int]) {
    guard try number(at: offset) == 2 else { throw Unsupported() }
    var position = offset + 4
    let fields = try numbers(at: &position, count: 3 * number(at: offset + 2))
    let records = stride(from: 0, to: fields.count, by: 3)
    return (
      try Self.set(records.map { (fields[$0], fields[$0 + 1]) }), records.map { fields[$0 + 2] }
    )
  }

  /// What HarfBuzz finds in ranges that are out of order depends on how it searches.
  private static func set(_ bounds: [(first: Int, last: Int)]) throws(Unsupported) -> GlyphSet {
    guard bounds.allSatisfy({ $0.first <= $0.last && $0.last <= UInt16.max }),
      zip(bounds, bounds.dropFirst()).allSatisfy({ $0.last < $1.first })
    else { throw Unsupported() }
    return GlyphSet(ranges: bounds.map { $0.first...$0.last })
  }
}
