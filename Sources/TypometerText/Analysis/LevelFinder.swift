/// Gives each grapheme its bidi level and its paragraph's.
struct LevelFinder {
  /// Ends a line but not a paragraph, so the direction carries across it.
  private static let lineSeparator: UInt32 = 0x2028

  private let resolver = BidiResolver()
  private var levels: [UInt8] = []

  /// Goes paragraph by paragraph, because ICU's search among many paragraphs is linear.
  mutating func assignLevels(
    to details: inout [GraphemeDetail], of graphemes: [Grapheme], text: Span<UInt8>,
    units: [UInt16], direction: TextOptions.Direction
  ) {
    func unitCount(of range: Range<Int>) -> Int {
      let bytes = Int(graphemes[range.lowerBound].offset)..<Int(graphemes[range.upperBound].offset)
      return text.extracting(bytes).utf16Count
    }
    levels.removeAll(keepingCapacity: true)
    levels.append(contentsOf: repeatElement(0, count: units.count))

    var (start, unit) = (0, 0)
    while start < details.count {
      let newline = (start..<details.count).first {
        graphemes[$0].kind == .newline && details[$0].firstScalar != Self.lineSeparator
      }
      let paragraph = start..<(newline.map { $0 + 1 } ?? details.count)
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
