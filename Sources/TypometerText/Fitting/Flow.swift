/// The lines of a text that a proposal has room for, stacked, before any ellipsis.
struct Flow: ~Copyable {
  let ruler: Ruler
  private var lines: [Line] = []
  /// Whether lines were left out.
  private(set) var overflows = false
  private var stack: LineStack
  private let width: Double

  init(ruler: Ruler, width: Double, height: Double) {
    self.ruler = ruler
    self.width = width
    stack = LineStack(maxHeight: height)
    breakLines()
    restack()
  }

  /// Rebuilds the last line around an ellipsis.
  mutating func truncate() {
    var count: Int
    // The new line may use a taller font and no longer fit; then the one above takes its turn.
    repeat {
      count = lines.count
      lines[count - 1] = Truncator(ruler: ruler, width: width).rebuild(lines[count - 1])
      restack()
    } while lines.count < count
  }

  /// Aligns the lines and reports them. A hidden text has a size and baselines of 0.
  consuming func measurement(of source: PreparedText, isHidden: Bool) -> TextMeasurement {
    let boxWidth = ruler.align(&lines, proposal: width)
    if isHidden { for index in lines.indices { lines[index].baseline = 0 } }
    return TextMeasurement(
      width: boxWidth, height: isHidden ? 0 : stack.height, isTruncated: overflows, source: source,
      fitted: ruler.text, placedLines: lines)
  }

  /// Breaks the text into lines, up to the line limit.
  private mutating func breakLines() {
    let format = ruler.text.format
    let lineLimit = format.options.lineLimit ?? .max
    let breaker = LineBreaker(ruler: ruler, width: width)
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
      if start == ruler.text.analysis.count, !format.conventions.finalNewlineStartsLine { return }
      if lines.count == lineLimit { break }
    }
    overflows = true
  }

  /// Improves on the greedy breaks of the latest paragraph, which has several lines.
  private mutating func refine(_ paragraph: (firstLine: Int, firstBreak: Int), breaker: LineBreaker)
  {
    let (format, first) = (ruler.text.format, paragraph.firstLine)
    if format.options.wrap == .balance {
      let balanced = Balancer(ruler: ruler).balance(
        Array(lines[first...]), firstBreak: paragraph.firstBreak, width: width)
      lines.replaceSubrange(first..., with: balanced)
    } else if format.conventions.avoidsLoneLastWord, lines.count == first + 2 {
      var (upper, lower) = (lines[first], lines[first + 1])
      breaker.avoidLoneLastWord(&upper, &lower)
      (lines[first], lines[first + 1]) = (upper, lower)
    }
  }

  private mutating func restack() {
    let count = lines.count
    stack.stack(&lines, of: ruler.text)
    if lines.count < count { overflows = true }
  }

  /// A guess that usually saves growing `lines`.
  private var expectedLineCount: Int {
    let count = ruler.text.analysis.count
    let filled = ruler.text.positions.width(of: 0..<count) / width * 1.25
    return filled >= 0.75 ? Int(min(filled + 2, Double(count))) : 1
  }
}
