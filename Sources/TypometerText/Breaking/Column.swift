/// The stretch of a column that a line may use at its height.
struct Slot {
  let x: Double
  let width: Double
  /// The y that the line had to move down to; nil if it follows the line above.
  var top: Double?
}

/// The proposed width, less the rectangles that text flows round. It gives each line its width.
struct Column<Measurer: LineMeasuring> {
  /// Where the next line starts.
  struct Cursor {
    var start = 0
    /// The first break past `start`.
    var firstBreak = 0
    /// The lines so far; nil once no exclusion is beside or below them.
    var stack: LineStack?
  }

  /// Fills lines of the whole width.
  let breaker: GreedyBreaker<Measurer>
  let width: Double
  /// Those that cover some of the width, from left to right.
  private let exclusions: [TextRect]
  private let lowestEdge: Double

  @inline(__always)
  init(measurer: Measurer, width: Double, exclusions: [TextRect] = []) {
    breaker = GreedyBreaker(measurer: measurer, width: width)
    self.width = width
    guard !exclusions.isEmpty else {
      (self.exclusions, lowestEdge) = (exclusions, 0)
      return
    }
    self.exclusions = exclusions.filter { $0.height > 0 && max(0, $0.x) < min(width, $0.maxX) }
      .sorted { $0.x < $1.x }
    lowestEdge = self.exclusions.map(\.maxY).max() ?? 0
  }

  var measurer: Measurer { breaker.measurer }
  var hasExclusions: Bool { !exclusions.isEmpty }

  /// The longest line at `cursor` that fits, and is no wider than `limit`.
  @inline(__always)
  func greedyLine(at cursor: Cursor, atMost limit: Double = .infinity) -> BrokenLine {
    guard cursor.stack != nil || limit < width else {
      return breaker.line(from: cursor.start, firstBreak: cursor.firstBreak)
    }
    return narrowedLine(at: cursor, atMost: limit)
  }

  @inline(__always)
  func advance(_ cursor: inout Cursor, past line: BrokenLine) {
    (cursor.start, cursor.firstBreak) = (line.end, line.nextBreak)
    guard let stack = cursor.stack else { return }
    cursor.stack = adding(line.start..<line.end, in: slot(for: line, below: stack), to: stack)
  }

  /// The highest slot with room for the first word at `cursor`, where its line therefore goes.
  func opening(at cursor: Cursor) -> Slot {
    guard let stack = cursor.stack else { return Slot(x: 0, width: width) }
    let word = measurer.line(from: cursor.start, toBreak: cursor.firstBreak)
    let shortest =
      breaker.fits(word) ? word : breaker.line(from: cursor.start, firstBreak: cursor.firstBreak)
    return slot(for: shortest, below: stack)
  }

  /// The room at an opening for a line of these graphemes, whose fonts may be taller than its
  /// first word's and so meet another exclusion.
  func room(for range: Range<Int>, in opening: Slot, below stack: LineStack?) -> Double {
    guard var stack else { return width }
    stack.add(measurer.extent(of: range), capHeight: measurer.capHeight(of: range), at: opening.top)
    return widestStretch(beside: stack).slot.width
  }

  /// `stack` with a line of these graphemes in `slot`; nil if that passes the last exclusion.
  func adding(_ range: Range<Int>, in slot: Slot, to stack: LineStack) -> LineStack? {
    var stack = stack
    stack.add(measurer.extent(of: range), capHeight: measurer.capHeight(of: range), at: slot.top)
    return stack.baseline < lowestEdge ? stack : nil
  }

  /// The highest slot under the lines in `stack` that is wide enough, or else has the whole width.
  func slot(fitting required: Double, extent: LineExtent, capHeight: Double, below stack: LineStack)
    -> Slot
  {
    var top: Double?
    while true {
      var trial = stack
      trial.add(extent, capHeight: capHeight, at: top)
      let (slot, nextEdge) = widestStretch(beside: trial)
      guard let nextEdge, slot.width == 0 || required > slot.width + fitTolerance,
        nextEdge > top ?? -.infinity
      else { return Slot(x: slot.x, width: slot.width, top: top) }
      top = nextEdge
    }
  }

  private func slot(for line: BrokenLine, below stack: LineStack) -> Slot {
    let range = line.start..<line.end
    return slot(
      fitting: line.requiredWidth, extent: measurer.extent(of: range),
      capHeight: measurer.capHeight(of: range), below: stack)
  }

  private func narrowedLine(at cursor: Cursor, atMost limit: Double) -> BrokenLine {
    let opening = opening(at: cursor)
    var line = GreedyBreaker(measurer: measurer, width: min(opening.width, limit))
      .line(from: cursor.start, firstBreak: cursor.firstBreak)
    while line.ownBreak > cursor.firstBreak,
      line.width > room(for: line.start..<line.end, in: opening, below: cursor.stack) + fitTolerance
    {
      line = measurer.line(from: cursor.start, toBreak: line.ownBreak - 1)
    }
    return line
  }

  /// The widest free stretch at the height of the stack's last line, and the nearest bottom edge
  /// of what is in its way. Of two as wide, it takes the left.
  private func widestStretch(beside stack: LineStack) -> (slot: Slot, nextEdge: Double?) {
    let (top, bottom) = (stack.baseline - stack.last.ascent, stack.baseline + stack.last.descent)
    var (widest, left) = (Slot(x: 0, width: 0), 0.0)
    var nextEdge: Double?
    for area in exclusions where area.y < bottom - fitTolerance && area.maxY > top + fitTolerance {
      if area.x - left > widest.width { widest = Slot(x: left, width: area.x - left) }
      left = max(left, area.maxX)
      nextEdge = min(nextEdge ?? .infinity, area.maxY)
    }
    if width - left > widest.width { widest = Slot(x: left, width: width - left) }
    return (widest, nextEdge)
  }
}
