/// The carets and grapheme cells of one line.
struct HitLine: Sendable {
  struct Caret {
    let offset: Int
    let x: Double
  }

  /// The room that one grapheme takes. Those in a ligature share its width equally.
  private struct Cell {
    let offsets: Range<Int>
    let left: Double
    let right: Double
    let level: UInt8

    var leading: Double { level.isMultiple(of: 2) ? left : right }
    var trailing: Double { level.isMultiple(of: 2) ? right : left }
  }

  let top: Double
  let bottom: Double
  /// In order of offset; never empty.
  let carets: [Caret]
  /// From left to right.
  private let cells: [Cell]

  /// `runs` are from left to right.
  init(_ line: Line, runs: [PlacedRun], measurer: RangeMeasurer) {
    top = line.baseline - line.ascent
    bottom = line.baseline + line.descent
    cells = runs.flatMap { placed in
      let cells = zip(placed.graphemes, zip(placed.lefts, placed.widths)).map { index, place in
        let shown = placed.text.analysis.offsets(of: index..<index + 1)
        return Cell(
          offsets: line.sourceOffset(
            of: shown.lowerBound)..<line.sourceOffset(of: shown.upperBound),
          left: place.0, right: place.0 + place.1, level: placed.run.level)
      }
      return placed.run.isRightToLeft ? cells.reversed() : cells
    }

    // The line's own ends count as empty cells at the paragraph's level.
    let analysis = measurer.text.analysis
    let isRightToLeft = measurer.text.isRightToLeft(at: line.start)
    let (left, right) = (line.x, line.x + line.width + line.stretch)
    func edge(at grapheme: Int, x: Double) -> Cell {
      let offset = analysis.offset(of: grapheme)
      return Cell(offsets: offset..<offset, left: x, right: x, level: isRightToLeft ? 1 : 0)
    }
    let end = edge(at: line.contentEnd, x: isRightToLeft ? left : right)
    let logical =
      [edge(at: line.start, x: isRightToLeft ? right : left)]
      + cells.sorted { $0.offsets.lowerBound < $1.offsets.lowerBound } + [end]
    var carets = zip(logical, logical.dropFirst()).map { before, after in
      Caret(
        offset: after.offsets.lowerBound,
        x: before.level < after.level ? before.trailing : after.leading)
    }

    // Trailing spaces hang past the line. The offset after the last one at a wrap is the next line's.
    var pen = line.width
    for space in (line.contentEnd..<line.spacesEnd).dropLast(line.ending.isWrap ? 1 : 0) {
      pen = measurer.estimate(from: pen, across: space..<space + 1, upTo: .infinity)
      let x = end.left + (pen - line.width) * (isRightToLeft ? -1 : 1)
      carets.append(Caret(offset: analysis.offset(of: space + 1), x: x))
    }
    self.carets = carets
  }

  /// If several carets share an x, the one with the lowest offset is chosen.
  func offset(nearest x: Double) -> Int {
    let (least, greatest) = carets.reduce((Double.infinity, -Double.infinity)) {
      (min($0.0, $1.x), max($0.1, $1.x))
    }
    let target = min(max(x, least), greatest)
    return carets.reduce(carets[0]) {
      abs($1.x - target) < abs($0.x - target) - fitTolerance ? $1 : $0
    }.offset
  }

  func rectangles(for range: Range<Int>) -> [TextRect] {
    cells.split { !$0.offsets.overlaps(range) }.map { selected in
      rectangle(from: selected[selected.startIndex].left, to: selected[selected.endIndex - 1].right)
    }
  }

  func rectangle(from left: Double, to right: Double) -> TextRect {
    TextRect(x: left, y: top, width: right - left, height: bottom - top)
  }
}
