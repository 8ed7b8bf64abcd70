/// Breaks a paragraph again at the least width that keeps its line count.
struct Balancer {
  /// In points. Two sets of breaks closer in width than this look the same.
  private static let precision = 1.0 / 1024

  let ruler: Ruler

  func balance(_ greedy: [Line], firstBreak: Int, width: Double) -> [Line] {
    guard let last = greedy.last else { return greedy }
    let mostBrokenWords = greedy.brokenWords(in: greedy.indices)
    // Spaces that end the paragraph count toward the box, which must not grow.
    let boxWidth = max(widest(greedy), ruler.widthWithSpaces(of: last)) + fitTolerance

    var best = greedy
    var (tooNarrow, enough) = (0.0, min(width, widest(greedy)))
    while enough - tooNarrow > max(Self.precision, enough.ulp * 4) {
      let trial = (tooNarrow + enough) / 2
      let lines = lines(like: greedy, firstBreak: firstBreak, width: trial)
      if let last = lines.last, last.ending.endsParagraph, lines.count == greedy.count,
        lines.brokenWords(in: lines.indices) <= mostBrokenWords,
        max(widest(lines), ruler.widthWithSpaces(of: last)) <= boxWidth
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
    let breaker = LineBreaker(ruler: ruler, width: width)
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
