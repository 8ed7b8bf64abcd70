/// Breaks a paragraph again at the least width that keeps its line count.
struct Balancer<Measurer: LineMeasuring> {
  typealias Cursor = Column<Measurer>.Cursor

  /// In points. Two sets of breaks closer in width than this look the same.
  private static var precision: Double { 1.0 / 1024 }

  let column: Column<Measurer>

  /// `greedy` is the whole paragraph that starts at `cursor`.
  func balance(_ greedy: [BrokenLine], at cursor: Cursor) -> [BrokenLine] {
    guard let last = greedy.last else { return greedy }
    let measurer = column.measurer
    let mostBrokenWords = measurer.breaks.brokenWords(in: greedy)
    // Spaces that end the paragraph count toward the box, which must not grow.
    let boxWidth = max(widest(greedy), measurer.widthWithSpaces(of: last)) + fitTolerance

    var best = greedy
    var (tooNarrow, enough) = (0.0, min(column.width, widest(greedy)))
    while enough - tooNarrow > max(Self.precision, enough.ulp * 4) {
      let trial = (tooNarrow + enough) / 2
      let lines = lines(at: cursor, width: trial, limit: greedy.count)
      if let last = lines.last, last.ending.endsParagraph, lines.count == greedy.count,
        measurer.breaks.brokenWords(in: lines) <= mostBrokenWords,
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

  /// The paragraph's lines at `width`, but no more than `limit` of them.
  private func lines(at cursor: Cursor, width: Double, limit: Int) -> [BrokenLine] {
    var (lines, cursor) = ([BrokenLine](), cursor)
    while lines.count < limit, lines.last?.ending.endsParagraph != true {
      let line = column.greedyLine(at: cursor, atMost: width)
      column.advance(&cursor, past: line)
      lines.append(line)
    }
    return lines
  }

  private func widest(_ lines: [BrokenLine]) -> Double { lines.reduce(0) { max($0, $1.width) } }
}
