extension Line {
  /// Widens a line that ends at a wrap until it fills `width`, if it has gaps to widen.
  mutating func justify(to width: Double, in text: PreparedText) {
    guard ending.isWrap, self.width < width, !stretchableGaps(in: text).isEmpty else { return }
    stretch = width - self.width
  }

  /// The shown graphemes that justification adds room after: the spaces or, in a line with none,
  /// each CJK grapheme that another follows.
  func stretchableGaps(in source: PreparedText) -> [Int] {
    let (text, range) = shown(in: source)
    let (graphemes, utf8) = (text.analysis.graphemes, text.analysis.string.utf8)
    let bytes = utf8.span
    func scalar(_ index: Int) -> UInt32 { bytes.scalar(at: Int(graphemes[index].offset)).value }
    func isCJK(_ index: Int) -> Bool {
      ScalarTraits(of: scalar(index)).flags.intersection([.wide, .emojiByDefault]) == .wide
    }
    let noBreakSpace: UInt32 = 0xA0
    let spaces = range.filter { graphemes[$0].kind == .space || scalar($0) == noBreakSpace }
    return spaces.isEmpty ? range.dropLast().filter { isCJK($0) && isCJK($0 + 1) } : spaces
  }
}
