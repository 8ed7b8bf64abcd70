/// Fills one line at a time with as much as fits.
///
/// It finds how far the line could reach from the advances of the uncut text, which costs a
/// subtraction a word, and only then measures candidates as lines, from the longest back.
struct GreedyBreaker<Measurer: LineMeasuring> {
  let measurer: Measurer
  private let limit: Double

  init(measurer: Measurer, width: Double) {
    self.measurer = measurer
    limit = width + fitTolerance
  }

  func fits(_ line: BrokenLine) -> Bool { line.width <= limit }

  /// The line that starts at a grapheme. `firstBreak` is the first break past it.
  func line(from start: Int, firstBreak: Int) -> BrokenLine {
    var candidate = reach(from: start, firstBreak: firstBreak)
    while candidate > firstBreak {
      candidate -= 1
      let line = measurer.line(from: start, toBreak: candidate)
      if fits(line) { return line }
    }
    return splitWord(from: start, beforeBreak: firstBreak)
  }

  /// One past the last break that may fit.
  private func reach(from start: Int, firstBreak: Int) -> Int {
    let breaks = measurer.breaks
    var (x, position, index) = (0.0, start, firstBreak)
    while true {
      let next = breaks[index]
      let contentEnd = max(position, Int(next.contentEnd))
      x = measurer.estimate(from: x, across: position..<contentEnd, upTo: limit)
      if x > limit { return mayFit(start..<contentEnd, estimatedAt: x) ? index + 1 : index }
      if next.kind.endsParagraph { return index + 1 }
      (position, index) = (contentEnd, index + 1)
    }
  }

  /// Whether a range that is too wide in the uncut text could fit once it is shaped alone.
  private func mayFit(_ range: Range<Int>, estimatedAt width: Double) -> Bool {
    !measurer.cutsSafely(range)
      && width <= limit + measurer.em(at: range.upperBound - 1)
  }

  /// Splits a word that is too wide for the line: takes the graphemes that fit, and at least one.
  private func splitWord(from start: Int, beforeBreak index: Int) -> BrokenLine {
    let wordEnd = max(start, Int(measurer.breaks[index].contentEnd))
    // Spaces and invisible characters after a cut stay on the line before it.
    func cut(atOrAfter from: Int) -> Int? { (min(from, wordEnd)..<wordEnd).first(where: isVisible) }
    guard let least = cut(atOrAfter: start + 1) else {
      return overfullLine(from: start, toBreak: index)
    }
    func cut(before limit: Int) -> Int { (least..<limit).last(where: isVisible) ?? least }

    // The next line must get something visible, even if only the hyphen was too much for this one.
    var end =
      cut(atOrAfter: max(least, reach(from: start, within: wordEnd))) ?? cut(before: wordEnd)
    while true {
      let contentEnd = (start..<end).last { !measurer.kind(of: $0).hangs }.map { $0 + 1 } ?? start
      let width = measurer.width(of: start..<contentEnd)
      guard width > limit, end > least else {
        return BrokenLine(
          start: start, contentEnd: contentEnd, end: end, nextBreak: index, ending: .insideWord,
          width: width)
      }
      end = cut(before: end)
    }
  }

  /// One past the last grapheme of a word that may fit.
  private func reach(from start: Int, within wordEnd: Int) -> Int {
    var x = 0.0
    for index in start..<wordEnd {
      x = measurer.estimate(from: x, across: index..<index + 1, upTo: limit)
      if x > limit { return mayFit(start..<index + 1, estimatedAt: x) ? index + 1 : index }
    }
    return wordEnd
  }

  /// The last grapheme of a word, alone on a line that it may overflow. No hyphen fits beside it.
  private func overfullLine(from start: Int, toBreak index: Int) -> BrokenLine {
    let word = measurer.breaks[index]
    guard word.kind.showsHyphen else { return measurer.line(from: start, toBreak: index) }
    return BrokenLine(
      start: start, contentEnd: Int(word.end), end: Int(word.end), nextBreak: index + 1,
      ending: .wrap, width: measurer.width(of: start..<Int(word.end)))
  }

  private func isVisible(_ index: Int) -> Bool { measurer.kind(of: index) == .visible }
}

extension GreedyBreaker {
  /// Apple's rule for a paragraph of two lines whose second is one word: the word before comes
  /// down to join it, if that fits and evens the lines out.
  func avoidLoneLastWord(_ first: inout BrokenLine, _ second: inout BrokenLine, pixels: PixelGrid?)
  {
    func followsSpace(_ index: Int) -> Bool { measurer.kind(of: index - 1) == .space }
    guard first.ending == .wrap, followsSpace(first.end),
      !second.content.contains(where: { measurer.kind(of: $0).hangs })
    else { return }

    let inside = measurer.breaks.partitionIndex { $0.contentEnd > first.start }..<first.nextBreak
    guard
      let earlier = inside.dropLast().last(where: { followsSpace(Int(measurer.breaks[$0].end)) })
    else { return }
    let upper = measurer.line(from: first.start, toBreak: earlier)
    let lower = measurer.line(from: upper.end, toBreak: second.nextBreak - 1)
    guard fits(lower), abs(upper.width - lower.width) < abs(first.width - second.width) else {
      return
    }
    // Offered the narrower box, a word with a hyphen or a slash could send its first part back
    // up. Such a word stays where it is, so that a text keeps its lines at its own width.
    let box = max(measurer.widthWithSpaces(of: upper), measurer.widthWithSpaces(of: lower))
    let width = pixels?.roundingUp(box) ?? box
    let again = GreedyBreaker(measurer: measurer, width: width).line(
      from: first.start, firstBreak: inside.lowerBound)
    if again.end <= upper.end || again.end >= first.end { (first, second) = (upper, lower) }
  }
}
