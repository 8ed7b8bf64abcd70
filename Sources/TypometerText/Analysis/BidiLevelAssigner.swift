/// Gives each grapheme its bidi level and its paragraph's.
struct BidiLevelAssigner {
  /// The paragraph separators of UAX #9. U+2028 is not one, so a direction carries across it.
  private static func endsParagraph(_ scalar: UInt32) -> Bool {
    switch scalar {
    case 0x0A, 0x0D, 0x1C...0x1E, 0x85, 0x2029: true
    default: false
    }
  }

  private let resolver = BidiResolver()
  private var levels: [UInt8] = []

  /// Goes paragraph by paragraph, because ICU's search among many paragraphs is linear.
  mutating func assignLevels(
    to details: inout [GraphemeDetail], of graphemes: [Grapheme], text: Span<UInt8>,
    units: [UInt16], direction: TextOptions.Direction
  ) {
    func unitCount(of range: Range<Int>) -> Int {
      text.extracting(graphemes.bytes(of: range)).utf16Count
    }
    levels.removeAll(keepingCapacity: true)
    levels.append(contentsOf: repeatElement(0, count: units.count))

    var (start, unit) = (0, 0)
    while start < details.count {
      let last = (start..<details.count).first { Self.endsParagraph(details[$0].firstScalar) }
      let paragraph = start..<(last.map { $0 + 1 } ?? details.count)
      let paragraphLevel = resolver.resolve(
        unit..<unit + unitCount(of: paragraph), of: units, direction: direction, into: &levels)
      for index in paragraph {
        details[index].level = levels[unit]
        details[index].paragraphLevel = paragraphLevel
        unit += unitCount(of: index..<index + 1)
      }
      start = paragraph.upperBound
    }
  }
}
