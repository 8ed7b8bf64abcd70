extension Limits {
  /// The lines of one text. A text with more is truncated, which bounds the memory that it takes.
  package static let textLines = 2_000_000
}

/// Lines in their places, and the size of their box.
struct LineBlock {
  var lines: [PlacedLine]
  let width: Double
  var height: Double
  let proposedWidth: Double
}

extension Label {
  /// Whether it is sure to be set on one line.
  @inline(__always)
  func fits(in proposal: Double, format: TextFormat) -> Bool {
    width <= proposal + fitTolerance && format.options.exclusions.isEmpty
  }

  /// The label on one line, just as `LineFitter` would set it.
  func line(inBoxOfWidth boxWidth: Double, format: TextFormat) -> PlacedLine {
    let end = graphemeCount
    var line = PlacedLine(
      BrokenLine(
        start: 0, contentEnd: end, end: end, nextBreak: 0, ending: .endOfText, width: width))
    line.x = format.options.alignment.offset(spare: boxWidth - width, isRightToLeft: false)
    line.set(atBottomOf: format.oneLineStack)
    return line
  }
}

/// Breaks a text into the lines that a proposal has room for, and stacks them.
struct LineFitter: ~Copyable {
  private typealias Cursor = Column<RangeMeasurer>.Cursor

  /// Whether lines were left out.
  private(set) var overflows = false
  private let column: Column<RangeMeasurer>
  private let maxHeight: Double
  private var lines: [PlacedLine] = []
  /// One for each line if there are exclusions, and otherwise none.
  private var slots: [Slot] = []
  private var height: Double = 0

  init(measurer: RangeMeasurer, width: Double, height: Double) {
    let format = measurer.text.format
    column = Column(measurer: measurer, width: width, exclusions: format.options.exclusions)
    // Text may use all the room that it reserves.
    maxHeight = format.reservedLines > 0 ? .infinity : height
    breakLines()
    stackLines()
    if overflows, format.options.allowsTightening { tighten() }
  }

  var measurer: RangeMeasurer { column.measurer }

  private var lastLineRoom: Double { slots.last?.width ?? column.width }

  /// Rebuilds the last line around an ellipsis.
  mutating func truncate() {
    var count: Int
    // The new line may use a taller font and no longer fit; then the line above is truncated.
    repeat {
      count = lines.count
      lines[count - 1] = Truncator(measurer: measurer, width: lastLineRoom)
        .rebuild(lines[count - 1].broken)
      stackLines()
    } while lines.count < count
  }

  /// Aligns the lines, and returns them with the size of their box.
  consuming func finish() -> LineBlock {
    let width = measurer.align(&lines, in: slots, proposal: column.width)
    return LineBlock(lines: lines, width: width, height: height, proposedWidth: column.width)
  }

  /// Breaks the text into lines, up to the line limit.
  private mutating func breakLines() {
    let format = measurer.text.format
    let limit = min(format.options.lineLimit ?? .max, Limits.textLines)
    lines.reserveCapacity(min(limit, expectedLineCount))
    var cursor = Cursor(stack: column.hasExclusions ? format.emptyStack : nil)
    repeat {
      if format.options.wrap == .optimal {
        var breaker = OptimalBreaker(
          column: column, shrinksSpaces: format.options.alignment == .justified)
        lines += breaker.lines(at: &cursor, limit: limit - lines.count).map(measurer.placed)
      } else {
        fillParagraph(at: &cursor, limit: limit)
      }
      if lines[lines.count - 1].broken.ending == .endOfText { return }
      if cursor.start == measurer.text.analysis.count, !format.platform.finalNewlineStartsLine {
        return
      }
    } while lines.count < limit
    overflows = true
  }

  /// Fills a paragraph's lines greedily, and then improves on them if it is whole.
  @inline(__always)
  private mutating func fillParagraph(at cursor: inout Cursor, limit: Int) {
    let (start, first, format) = (cursor, lines.count, measurer.text.format)
    var line: BrokenLine
    repeat {
      line = column.greedyLine(at: cursor)
      column.advance(&cursor, past: line)
      lines.append(measurer.placed(line))
    } while !line.ending.endsParagraph && lines.count < limit
    guard line.ending.endsParagraph, lines.count > first + 1 else { return }

    if format.options.wrap == .balance {
      let balanced = Balancer(column: column).balance(lines[first...].map(\.broken), at: start)
      lines.replaceSubrange(first..., with: balanced.map(measurer.placed))
      cursor = start
      for line in balanced { column.advance(&cursor, past: line) }
    } else if format.platform.avoidsLoneLastWord, lines.count == first + 2, start.stack == nil {
      var (upper, lower) = (lines[first].broken, line)
      column.breaker.avoidLoneLastWord(&upper, &lower, pixels: format.platform.pixels)
      (lines[first], lines[first + 1]) = (measurer.placed(upper), measurer.placed(lower))
    }
  }

  /// Keeps the rest of the text on the last line, if moving its letters closer makes it fit.
  private mutating func tighten() {
    let (last, count, breaks) = (lines[lines.count - 1], lines.count, measurer.breaks)
    guard !breaks[last.broken.ownBreak...].contains(where: { $0.kind == .newline }),
      let rest = PlacedLine(
        measurer.line(from: last.broken.start, toBreak: breaks.count - 1),
        tightenedTo: lastLineRoom, in: measurer.text)
    else { return }
    (lines[count - 1], overflows) = (rest, false)
    stackLines()
    // The rest of the text may bring a taller font, and then the line no longer fits the height.
    guard overflows else { return }
    lines.append(last)
    stackLines()
  }

  /// Gives each line its baseline, and drops those past the height. One line always stays.
  private mutating func stackLines() {
    let text = measurer.text
    var stack = text.format.emptyStack
    if column.hasExclusions { slots = [] }
    for index in lines.indices {
      let extent = text.extent(of: lines[index])
      func capHeight() -> Double { text.height(\.capHeight, of: lines[index]) }
      let slot =
        column.hasExclusions
        ? column.slot(
          fitting: lines[index].broken.requiredWidth, extent: extent, capHeight: capHeight(),
          below: stack) : nil
      var next = stack
      next.add(extent, capHeight: capHeight(), at: slot?.top)
      guard index == 0 || maxHeight == .infinity || next.height() <= maxHeight + fitTolerance else {
        lines.removeSubrange(index...)
        overflows = true
        break
      }
      stack = next
      lines[index].set(atBottomOf: stack)
      if let slot { slots.append(slot) }
    }
    height = stack.height(reserving: max(0, text.format.reservedLines - lines.count))
  }

  /// A guess that usually saves growing `lines`: they are taken to be four fifths full.
  private var expectedLineCount: Int {
    let count = measurer.text.analysis.count
    let filled = measurer.text.widths.width(of: 0..<count) / column.width * 1.25
    return filled >= 0.75 ? Int(min(filled + 2, Double(count))) : 1
  }
}

extension Typesetter {
  /// Sizes are tried in quarters of a point, as recorded on iOS 26 and macOS 26.
  private static let stepsPerPoint: Double = 4

  /// A text that overflows, at the largest size at which it does not, or else at the least size
  /// allowed.
  func shrink(_ text: ShapedText, width: Double, height: Double) -> ShapedText {
    let steps = text.format.size * Self.stepsPerPoint
    let least = max(1, Int((steps * text.format.options.minimumScaleFactor).rounded()))
    let current = Int((steps - fitTolerance).rounded(.up))
    guard least < current else { return text }

    func resized(to step: Int) -> ShapedText {
      resize(text, to: formats.resize(text.format, .pointSize(Double(step) / Self.stepsPerPoint)))
    }
    func overflows(_ text: ShapedText) -> Bool {
      LineFitter(measurer: RangeMeasurer(text: text, setter: self), width: width, height: height)
        .overflows
    }
    var best = resized(to: least)
    guard !overflows(best) else { return best }
    // Smaller text never needs more room, so bisection finds the size that stepping down would.
    _ = (least + 1..<current).partitionIndex { step in
      let trial = resized(to: step)
      guard !overflows(trial) else { return true }
      best = trial
      return false
    }
    return best
  }
}
