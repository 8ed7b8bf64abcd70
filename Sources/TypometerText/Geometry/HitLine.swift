/// The carets and grapheme cells of one line.
struct HitLine: Sendable {
  struct Caret {
    let offset: Int
    let x: Double
  }

  /// The room that one grapheme takes. Those in a ligature share its width equally.
  struct Cell {
    let offsets: Range<Int>
    let left: Double
    let right: Double
    let level: UInt8

    var isRightToLeft: Bool { !level.isMultiple(of: 2) }
    var leading: Double { isRightToLeft ? right : left }
    var trailing: Double { isRightToLeft ? left : right }

    /// The position at one of its sides, which leans toward the grapheme.
    func position(atRight: Bool) -> TextPosition {
      atRight == isRightToLeft
        ? TextPosition(offset: offsets.lowerBound)
        : TextPosition(offset: offsets.upperBound, affinity: .upstream)
    }
  }

  let top: Double
  let bottom: Double
  /// With the trailing spaces and the newline.
  let offsets: Range<Int>
  let isRightToLeft: Bool
  /// Whether its paragraph goes on in the next line.
  let wraps: Bool
  /// One for each offset, in order; never empty.
  let carets: [Caret]
  /// What a caret can cross, from left to right: the shown graphemes and the trailing spaces.
  let steps: [Cell]
  /// The shown graphemes, from left to right.
  private let cells: [Cell]
  /// What a selection covers of a line that shows nothing.
  private let blank: Range<Double>

  /// `runs` are from left to right. No caret goes outside `bounds`.
  init(_ line: PlacedLine, runs: [PlacedRun], measurer: RangeMeasurer, bounds: ClosedRange<Double>)
  {
    func inside(_ x: Double) -> Double { min(max(x, bounds.lowerBound), bounds.upperBound) }
    let (analysis, broken) = (measurer.text.analysis, line.broken)
    let isRightToLeft = measurer.text.isRightToLeft(at: broken.start)
    (top, bottom) = (line.baseline - line.ascent, line.baseline + line.descent)
    (offsets, wraps) = (analysis.offsets(of: broken.start..<broken.end), broken.ending.isWrap)
    self.isRightToLeft = isRightToLeft
    cells = runs.flatMap { placed in
      placed.cells.map { cell in
        let shown = placed.text.analysis.offsets(of: cell.grapheme..<cell.grapheme + 1)
        let start = line.sourceOffset(of: shown.lowerBound)
        return Cell(
          offsets: start..<line.sourceOffset(of: shown.upperBound), left: cell.left,
          right: cell.left + cell.width, level: placed.run.level)
      }
    }

    /// A cell at the paragraph's level, between two distances from where the line's reading starts.
    func cell(_ graphemes: Range<Int>, from near: Double, to far: Double) -> Cell {
      let (left, right) = isRightToLeft ? (line.width - far, line.width - near) : (near, far)
      return Cell(
        offsets: analysis.offsets(of: graphemes), left: inside(line.x + left),
        right: inside(line.x + right), level: isRightToLeft ? 1 : 0)
    }
    let start = cell(broken.start..<broken.start, from: 0, to: 0)
    let end = cell(broken.contentEnd..<broken.contentEnd, from: line.width, to: line.width)
    let logical = [start] + cells.sorted { $0.offsets.lowerBound < $1.offsets.lowerBound } + [end]

    // Trailing spaces hang past the line. The offset after the last one at a wrap is the next line's.
    var pen = broken.width
    let spaces = (broken.contentEnd..<broken.spacesEnd).dropLast(wraps ? 1 : 0).map { space in
      let before = pen
      pen = measurer.estimate(from: pen, across: space..<space + 1, upTo: .infinity)
      return cell(space..<space + 1, from: before + line.stretch, to: pen + line.stretch)
    }
    carets =
      zip(logical, logical.dropFirst()).map { before, after in
        Caret(
          offset: after.offsets.lowerBound,
          x: inside(before.level < after.level ? before.trailing : after.leading))
      } + spaces.map { Caret(offset: $0.offsets.upperBound, x: $0.trailing) }
    let shown = cells.filter { !$0.offsets.isEmpty }.map {
      Cell(offsets: $0.offsets, left: inside($0.left), right: inside($0.right), level: $0.level)
    }
    steps = isRightToLeft ? spaces.reversed() + shown : shown + spaces

    let space = measurer.text.fonts[Int(analysis.run(at: broken.start)?.format ?? 0)].spaceWidth
    let left = min(inside(line.x - (isRightToLeft ? space : 0)), max(0, bounds.upperBound - space))
    blank = left..<left + max(0, space)
  }

  /// The position at the side where the line's reading starts.
  var start: TextPosition {
    edge(atRight: isRightToLeft, preferring: TextPosition(offset: offsets.lowerBound))
  }

  /// The position at the side where the line's reading ends.
  var end: TextPosition {
    let offset = carets[carets.count - 1].offset
    let isShared = wraps && offset == offsets.upperBound
    return edge(
      atRight: !isRightToLeft,
      preferring: TextPosition(offset: offset, affinity: isShared ? .upstream : .downstream))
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

  /// The nearer side of the grapheme at `x`, or the line's end if `x` is past it.
  func position(nearest x: Double) -> TextPosition {
    guard let first = steps.first, let last = steps.last else { return start }
    if isRightToLeft ? x <= first.left : x >= last.right { return end }
    if isRightToLeft ? x >= last.right : x <= first.left { return start }
    let cell = steps.first { x < $0.right } ?? last
    return simplest(cell.position(atRight: x > (cell.left + cell.right) / 2))
  }

  /// How many of `steps` are to the left of a position.
  func place(of position: TextPosition) -> Int {
    if let index = step(at: position) {
      return index + (steps[index].isRightToLeft == isAfterStep(position, index) ? 0 : 1)
    }
    return (position.offset <= offsets.lowerBound) == isRightToLeft ? steps.count : 0
  }

  func x(of position: TextPosition) -> Double {
    guard let index = step(at: position) else {
      return carets[position.offset <= offsets.lowerBound ? 0 : carets.count - 1].x
    }
    return isAfterStep(position, index) ? steps[index].trailing : steps[index].leading
  }

  /// `position`, downstream wherever its affinity makes no difference.
  func simplest(_ position: TextPosition) -> TextPosition {
    let plain = TextPosition(offset: position.offset)
    let isOnLine = !wraps || position.offset < offsets.upperBound
    return isOnLine && place(of: plain) == place(of: position) ? plain : position
  }

  func rectangles(for range: Range<Int>) -> [TextRect] {
    guard !cells.isEmpty else {
      return offsets.overlaps(range)
        ? [rectangle(from: blank.lowerBound, to: blank.upperBound)] : []
    }
    return cells.split { !$0.offsets.overlaps(range) }.map { selected in
      rectangle(from: selected[selected.startIndex].left, to: selected[selected.endIndex - 1].right)
    }
  }

  func rectangle(from left: Double, to right: Double) -> TextRect {
    TextRect(x: left, y: top, width: right - left, height: bottom - top)
  }

  /// A line's first or last offset is not at its edge if the text there runs the other way.
  private func edge(atRight: Bool, preferring logical: TextPosition) -> TextPosition {
    guard let cell = atRight ? steps.last : steps.first,
      place(of: logical) != (atRight ? steps.count : 0)
    else { return logical }
    return simplest(cell.position(atRight: atRight))
  }

  /// The step that a position leans toward; nil at an end of the line, if it leans outward.
  private func step(at position: TextPosition) -> Int? {
    let before = steps.firstIndex { $0.offsets.upperBound == position.offset }
    return (position.affinity == .upstream ? before : nil)
      ?? steps.firstIndex { $0.offsets.contains(position.offset) }
  }

  private func isAfterStep(_ position: TextPosition, _ index: Int) -> Bool {
    position.offset == steps[index].offsets.upperBound
  }
}
