extension RangeMeasurer {
  /// Places lines across their box, and returns the box's width.
  func align(_ lines: inout [Line], proposal: Double) -> Double {
    let (alignment, platform) = (text.format.options.alignment, text.format.platform)
    var widest = 0.0
    for index in lines.indices {
      if alignment == .justified, proposal.isFinite { lines[index].justify(to: proposal, in: text) }
      let countsSpaces = platform.countsSpacesAtWraps || lines[index].ending.endsParagraph
      widest = max(widest, countsSpaces ? widthWithSpaces(of: lines[index]) : lines[index].width)
    }
    let width = text.format.boxWidth(widestLine: widest, proposal: proposal)

    for index in lines.indices {
      let spare = width - lines[index].width - lines[index].stretch
      let isRightToLeft = text.isRightToLeft(at: lines[index].start)
      lines[index].x = alignment.offset(spare: spare, isRightToLeft: isRightToLeft)
    }
    return width
  }
}

extension TextFormat {
  func boxWidth(widestLine: Double, proposal: Double) -> Double {
    let fillsProposal = options.alignment == .justified && proposal.isFinite
    let width = fillsProposal ? proposal : min(widestLine, proposal)
    return platform.pixels?.roundingUp(width) ?? width
  }
}

extension TextOptions.Alignment {
  /// How far from the left something sits that leaves `spare` of its room unfilled.
  package func offset(spare: Double, isRightToLeft: Bool) -> Double {
    self == .center ? spare / 2 : (self == .trailing) != isRightToLeft ? spare : 0
  }
}

extension ShapedText {
  /// The direction of the paragraph that holds a grapheme.
  @inline(__always)
  func isRightToLeft(at grapheme: Int) -> Bool {
    analysis.run(at: grapheme)?.isInRightToLeftParagraph ?? (format.options.direction == .rtl)
  }
}

extension Line {
  /// Widens a line that ends at a wrap until it fills `width`, if it has gaps to widen.
  mutating func justify(to width: Double, in text: ShapedText) {
    guard ending.isWrap, self.width < width, !stretchableGaps(in: text).isEmpty else { return }
    stretch = width - self.width
  }

  /// How much of its point size each grapheme may give up. Assumed: no recording shows Apple's.
  private static let greatestTightening = 0.05

  /// Narrows the line to `width`, if that takes no more than tightening may, and says if it did.
  mutating func tighten(to width: Double, in text: ShapedText) -> Bool {
    let sizes = text.analysis.runs(overlapping: content).reduce(0.0) { total, run in
      total + Double(tightenableGaps(in: run, of: text).count)
        * text.format.spans[Int(run.format)].size
    }
    guard self.width - width <= sizes * Self.greatestTightening + fitTolerance else { return false }
    stretch = min(0, width - self.width)
    return true
  }

  /// The shown graphemes among which `stretch` is shared equally.
  func adjustedGaps(in text: ShapedText) -> [Int] {
    stretch > 0
      ? stretchableGaps(in: text)
      : text.analysis.runs(overlapping: content).flatMap { tightenableGaps(in: $0, of: text) }
  }

  private func tightenableGaps(in run: Run, of text: ShapedText) -> [Int] {
    guard run.kind == .shaped else { return [] }
    return run.range.clamped(to: content).filter { text.analysis.graphemes[$0].takesTracking }
  }

  /// The shown graphemes that justification adds room after: the spaces or, in a line with none,
  /// each CJK grapheme that another follows.
  private func stretchableGaps(in source: ShapedText) -> [Int] {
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
