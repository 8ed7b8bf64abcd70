extension RangeMeasurer {
  /// Places lines across their slots, or across their box if there are none. Returns its width.
  func align(_ lines: inout [PlacedLine], in slots: [Slot], proposal: Double) -> Double {
    let (alignment, platform) = (text.format.options.alignment, text.format.platform)
    func slot(_ index: Int) -> Slot { slots.isEmpty ? Slot(x: 0, width: proposal) : slots[index] }
    var widest = 0.0
    for index in lines.indices {
      let (line, slot) = (lines[index].broken, slot(index))
      if alignment == .justified, slot.width.isFinite {
        lines[index].justify(to: slot.width, in: text)
      }
      let countsSpaces = platform.countsSpacesAtWraps || line.ending.endsParagraph
      widest = max(widest, slot.x + (countsSpaces ? widthWithSpaces(of: line) : line.width))
    }
    let width = text.format.boxWidth(widestLine: widest, proposal: proposal)

    for index in lines.indices {
      let slot = slot(index)
      let spare = (slots.isEmpty ? width : min(slot.width, width - slot.x)) - lines[index].width
      let isRightToLeft = text.isRightToLeft(at: lines[index].broken.start)
      lines[index].x = slot.x + alignment.offset(spare: spare, isRightToLeft: isRightToLeft)
    }
    return width
  }
}

extension TextFormat {
  func boxWidth(widestLine: Double, proposal: Double) -> Double {
    // Exclusions are placed in the proposal, so the box must start where it does.
    let fillsProposal = options.alignment == .justified || !options.exclusions.isEmpty
    let width = fillsProposal && proposal.isFinite ? proposal : min(widestLine, proposal)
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

extension PlacedLine {
  /// Widens a line that ends at a wrap until it fills `width`, if it has gaps to widen.
  mutating func justify(to width: Double, in text: ShapedText) {
    guard broken.ending.isWrap, broken.width < width, !stretchableGaps(in: text).isEmpty else {
      return
    }
    stretch = width - broken.width
  }

  /// How much of its point size each grapheme may give up. Assumed: no recording shows Apple's.
  private static let greatestTightening = 0.05

  /// `line` narrowed to `width`; nil if that takes more than tightening may.
  init?(_ line: BrokenLine, tightenedTo width: Double, in text: ShapedText) {
    let sizes = text.analysis.runs(overlapping: line.content).reduce(0.0) { total, run in
      total + Double(text.tightenableGaps(in: run, on: line).count)
        * text.format.spans[Int(run.format)].size
    }
    var line = line
    line.excess = max(0, line.width - width)
    guard line.excess <= sizes * Self.greatestTightening + fitTolerance else { return nil }
    self.init(line)
    isTightened = true
  }

  /// The shown graphemes among which `stretch` is shared.
  func adjustedGaps(in text: ShapedText) -> [Int] {
    guard isTightened else { return stretchableGaps(in: text) }
    return text.analysis.runs(overlapping: broken.content).flatMap {
      text.tightenableGaps(in: $0, on: broken)
    }
  }

  /// The shown graphemes that justification adds room after: the spaces or, in a line with none,
  /// each CJK grapheme that another follows.
  private func stretchableGaps(in source: ShapedText) -> [Int] {
    let (text, range) = shown(in: source)
    let spaces = range.filter(text.analysis.isWordSpace)
    guard spaces.isEmpty else { return spaces }
    func isCJK(_ index: Int) -> Bool {
      ScalarTraits(of: text.analysis.firstScalar(of: index)).flags
        .intersection([.wide, .emojiByDefault]) == .wide
    }
    return range.dropLast().filter { isCJK($0) && isCJK($0 + 1) }
  }
}

extension ShapedText {
  fileprivate func tightenableGaps(in run: Run, on line: BrokenLine) -> [Int] {
    guard run.kind == .shaped else { return [] }
    return run.range.clamped(to: line.content).filter { analysis.graphemes[$0].takesTracking }
  }
}
