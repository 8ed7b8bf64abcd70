/// Breaks a paragraph again at the least width that keeps its line count.
struct Balancer {
  /// In points. Two sets of breaks closer in width than this look the same.
  private static let precision = 1.0 / 1024

  let measurer: RangeMeasurer

  func balance(_ greedy: [Line], firstBreak: Int, width: Double) -> [Line] {
    guard let last = greedy.last else { return greedy }
    let mostBrokenWords = greedy.brokenWords(in: greedy.indices)
    // Spaces that end the paragraph count toward the box, which must not grow.
    let boxWidth = max(widest(greedy), measurer.widthWithSpaces(of: last)) + fitTolerance

    var best = greedy
    var (tooNarrow, enough) = (0.0, min(width, widest(greedy)))
    while enough - tooNarrow > max(Self.precision, enough.ulp * 4) {
      let trial = (tooNarrow + enough) / 2
      let lines = lines(like: greedy, firstBreak: firstBreak, width: trial)
      if let last = lines.last, last.ending.endsParagraph, lines.count == greedy.count,
        lines.brokenWords(in: lines.indices) <= mostBrokenWords,
        max(widest(lines), measurer.widthWithSpaces(of: last)) <= boxWidth
      {
        // Any width down to the widest line gives these same breaks.
        (best, enough) = (lines, min(trial, widest(lines)))
      } else {
        tooNarrow = trial
      }
    }
    return best
  }

  /// The paragraph's lines at `width`, but no more than `greedy` has.
  private func lines(like greedy: [Line], firstBreak: Int, width: Double) -> [Line] {
    let breaker = LineBreaker(measurer: measurer, width: width)
    var line = breaker.line(from: greedy[0].start, firstBreak: firstBreak)
    var lines = [line]
    while !line.ending.endsParagraph, lines.count < greedy.count {
      line = breaker.line(after: line)
      lines.append(line)
    }
    return lines
  }

  private func widest(_ lines: [Line]) -> Double { lines.reduce(0) { max($0, $1.width) } }
}

extension LineBreaker {
  /// Apple's rule for a paragraph of two lines whose second is one word: the word before comes
  /// down to join it, if that fits and evens the lines out.
  func avoidLoneLastWord(_ first: inout Line, _ second: inout Line) {
    func followsSpace(_ index: Int) -> Bool { analysis.graphemes[index - 1].kind == .space }
    guard first.ending == .wrap, followsSpace(first.end),
      !second.content.contains(where: { analysis.graphemes[$0].kind.hangs })
    else { return }

    let inside = analysis.breaks.partitionIndex { $0.contentEnd > first.start }..<first.nextBreak
    guard
      let earlier = inside.dropLast().last(where: { followsSpace(Int(analysis.breaks[$0].end)) })
    else { return }
    let upper = line(from: first.start, toBreak: earlier)
    let lower = line(from: upper.end, toBreak: second.nextBreak - 1)
    guard fits(lower), abs(upper.width - lower.width) < abs(first.width - second.width) else {
      return
    }
    // Offered the narrower box, a word with a hyphen or a slash could send its first part back
    // up. Such a word stays where it is, so that a text keeps its lines at its own width.
    let box = max(measurer.widthWithSpaces(of: upper), measurer.widthWithSpaces(of: lower))
    let width = measurer.text.format.platform.pixels?.roundingUp(box) ?? box
    let again = LineBreaker(measurer: measurer, width: width).line(
      from: first.start, firstBreak: inside.lowerBound)
    if again.end <= upper.end || again.end >= first.end { (first, second) = (upper, lower) }
  }
}
