/// Fills one line at a time with as much as fits.
///
/// It finds how far the line could reach from the advances of the uncut text, which costs a
/// subtraction a word, and only then measures candidates as lines, from the longest back.
struct LineBreaker {
  let measurer: RangeMeasurer
  private let limit: Double

  init(measurer: RangeMeasurer, width: Double) {
    self.measurer = measurer
    limit = width + fitTolerance
  }

  var analysis: AnalyzedText { measurer.text.analysis }

  func fits(_ line: Line) -> Bool { line.width <= limit }

  func line(after previous: Line) -> Line {
    line(from: previous.end, firstBreak: previous.nextBreak)
  }

  /// The line that starts at a grapheme. `firstBreak` is the first break past it.
  func line(from start: Int, firstBreak: Int) -> Line {
    var candidate = reach(from: start, firstBreak: firstBreak)
    while candidate > firstBreak {
      candidate -= 1
      let line = line(from: start, toBreak: candidate)
      if fits(line) { return line }
    }
    return splitWord(from: start, beforeBreak: firstBreak)
  }

  /// The line from a grapheme to a break, whether or not it fits.
  @inline(__always)
  func line(from start: Int, toBreak index: Int) -> Line {
    let end = analysis.breaks[index]
    let ending: Line.Ending
    switch end.kind {
    case .wrap: ending = .wrap
    case .newline: ending = .newline
    case .endOfText: ending = .endOfText
    case .softHyphen: return hyphenatedLine(from: start, toBreak: index)
    }
    let contentEnd = max(start, Int(end.contentEnd))
    return Line(
      start: start, contentEnd: contentEnd, end: Int(end.end), nextBreak: index + 1, ending: ending,
      width: measurer.width(of: start..<contentEnd))
  }

  /// One past the last break that may fit.
  private func reach(from start: Int, firstBreak: Int) -> Int {
    let breaks = analysis.breaks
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
      && width <= limit + measurer.reshapingSlack(at: range.upperBound - 1)
  }

  private func hyphenatedLine(from start: Int, toBreak index: Int) -> Line {
    let end = Int(analysis.breaks[index].end)
    let displayText = DisplayText(
      start..<end, of: measurer.text, replacing: end - 1..<end, with: "-", setter: measurer.setter)
    return Line(
      start: start, contentEnd: end, end: end, nextBreak: index + 1, ending: .hyphen,
      width: measurer.width(of: displayText), displayText: displayText)
  }

  /// Splits a word that is too wide for the line: takes the graphemes that fit, and at least one.
  private func splitWord(from start: Int, beforeBreak index: Int) -> Line {
    let wordEnd = max(start, Int(analysis.breaks[index].contentEnd))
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
      let contentEnd = analysis.trimmedEnd(of: start..<end)
      let width = measurer.width(of: start..<contentEnd)
      guard width > limit, end > least else {
        return Line(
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
  private func overfullLine(from start: Int, toBreak index: Int) -> Line {
    let word = analysis.breaks[index]
    guard word.kind == .softHyphen else { return line(from: start, toBreak: index) }
    return Line(
      start: start, contentEnd: Int(word.end), end: Int(word.end), nextBreak: index + 1,
      ending: .wrap, width: measurer.width(of: start..<Int(word.end)))
  }

  private func isVisible(_ index: Int) -> Bool { analysis.graphemes[index].kind == .visible }
}
