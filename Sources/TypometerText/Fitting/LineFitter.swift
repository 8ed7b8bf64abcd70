extension Limits {
  /// The lines of one text. A text with more is truncated, which bounds the memory that it takes.
  package static let textLines = 2_000_000
}

/// Lines in their places, and the size of their box.
struct LineBlock {
  var lines: [Line]
  let width: Double
  var height: Double
}

extension LineBlock {
  /// A label on one line, just as `LineFitter` would set it. Nil if it does not fit on one.
  @inline(__always)
  init?(_ label: Label, format: TextFormat, width proposal: Double) {
    guard label.width <= proposal + fitTolerance else { return nil }
    let (end, font) = (label.graphemeCount, format.firstFont)
    width = format.boxWidth(widestLine: label.width, proposal: proposal)
    var line = Line(
      start: 0, contentEnd: end, end: end, nextBreak: 0, ending: .endOfText, width: label.width)
    line.x = format.options.alignment.offset(spare: width - label.width, isRightToLeft: false)
    lines = [line]
    var stack = LineStack(maxHeight: .infinity)
    stack.stack(&lines, format: format) { _ in
      font.extent
    } capHeight: { _ in
      font.capHeight + font.baselineOffset
    }
    height = stack.height
  }
}

/// Breaks a text into the lines that a proposal has room for, and stacks them.
struct LineFitter: ~Copyable {
  let measurer: RangeMeasurer
  private var lines: [Line] = []
  /// Whether lines were left out.
  private(set) var overflows = false
  private var stack: LineStack
  private let width: Double

  init(measurer: RangeMeasurer, width: Double, height: Double) {
    self.measurer = measurer
    self.width = width
    stack = LineStack(maxHeight: height)
    breakLines()
    restack()
    if overflows, measurer.text.format.options.allowsTightening { tighten() }
  }

  /// Rebuilds the last line around an ellipsis.
  mutating func truncate() {
    var count: Int
    // The new line may use a taller font and no longer fit; then the line above is truncated.
    repeat {
      count = lines.count
      lines[count - 1] = Truncator(measurer: measurer, width: width).rebuild(lines[count - 1])
      restack()
    } while lines.count < count
  }

  /// Aligns the lines, and returns them with the size of their box.
  consuming func finish() -> LineBlock {
    let boxWidth = measurer.align(&lines, proposal: width)
    return LineBlock(lines: lines, width: boxWidth, height: stack.height)
  }

  /// Breaks the text into lines, up to the line limit.
  private mutating func breakLines() {
    let format = measurer.text.format
    let lineLimit = min(format.options.lineLimit ?? .max, Limits.textLines)
    let breaker = LineBreaker(measurer: measurer, width: width)
    lines.reserveCapacity(min(lineLimit, expectedLineCount))
    var (start, nextBreak) = (0, 0)
    var paragraph = (firstLine: 0, firstBreak: 0)
    while true {
      let line = breaker.line(from: start, firstBreak: nextBreak)
      let ending = line.ending
      (start, nextBreak) = (line.end, line.nextBreak)
      lines.append(consume line)
      if ending.endsParagraph {
        if lines.count > paragraph.firstLine + 1 { refine(paragraph, breaker: breaker) }
        paragraph = (lines.count, nextBreak)
      }
      if ending == .endOfText { return }
      if start == measurer.text.analysis.count, !format.platform.finalNewlineStartsLine { return }
      if lines.count == lineLimit { break }
    }
    overflows = true
  }

  /// Improves on the greedy breaks of the latest paragraph, which has several lines.
  private mutating func refine(_ paragraph: (firstLine: Int, firstBreak: Int), breaker: LineBreaker)
  {
    let (format, first) = (measurer.text.format, paragraph.firstLine)
    if format.options.wrap == .balance {
      let balanced = Balancer(measurer: measurer).balance(
        Array(lines[first...]), firstBreak: paragraph.firstBreak, width: width)
      lines.replaceSubrange(first..., with: balanced)
    } else if format.platform.avoidsLoneLastWord, lines.count == first + 2 {
      var (upper, lower) = (lines[first], lines[first + 1])
      breaker.avoidLoneLastWord(&upper, &lower)
      (lines[first], lines[first + 1]) = (upper, lower)
    }
  }

  /// Keeps the rest of the text on the last line, if moving its letters closer makes it fit.
  private mutating func tighten() {
    let (text, last) = (measurer.text, lines[lines.count - 1])
    let breaks = text.analysis.breaks
    guard !breaks[last.ownBreak...].contains(where: { $0.kind == .newline }) else { return }
    var rest = LineBreaker(measurer: measurer, width: width)
      .line(from: last.start, toBreak: breaks.count - 1)
    guard rest.tighten(to: width, in: text) else { return }

    // The rest of the text may bring a taller font, and then the line no longer fits the height.
    var (tightened, restacked) = (lines.dropLast() + [rest] as [Line], stack)
    restacked.stack(&tightened, of: text)
    if tightened.count == lines.count { (lines, stack, overflows) = (tightened, restacked, false) }
  }

  private mutating func restack() {
    let count = lines.count
    stack.stack(&lines, of: measurer.text)
    if lines.count < count { overflows = true }
  }

  /// A guess that usually saves growing `lines`: they are taken to be four fifths full.
  private var expectedLineCount: Int {
    let count = measurer.text.analysis.count
    let filled = measurer.text.widths.width(of: 0..<count) / width * 1.25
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
