/// Chooses the breaks of a paragraph that cost least in all. Each line but the last costs the
/// square of the space that it leaves, and the penalty of its break.
///
/// This is the shortest path of Knuth and Plass, "Breaking paragraphs into lines" (1981). Lines are
/// judged by estimates with their edges corrected, and only the chosen ones are measured whole.
struct OptimalBreaker<Measurer: LineMeasuring> {
  typealias Cursor = Column<Measurer>.Cursor

  /// The cheapest way found to start a line at a break.
  private struct Node {
    let start: Int
    let firstBreak: Int
    let cost: Double
    /// The node that the line before starts at.
    let previous: Int
    let correction: Double
    /// The width of all the spaces between the first node and this one.
    let spacesBefore: Double
    /// An index into `obstructions`, while there is an exclusion to flow round.
    let obstruction: Int?
  }

  /// A way to reach the break in hand.
  private struct Arrival {
    let cost: Double
    let previous: Int
    var stack: LineStack?
  }

  // These two keep the time linear in the paragraph. What they leave out is far dearer than the
  // rest: a line hundreds of breaks short of full, or a path several lines longer than the best.
  private static var mostStartsTried: Int { 256 }
  private static var mostHeightsKept: Int { 8 }

  private let column: Column<Measurer>
  /// The part of its width that a space may give up.
  private let shrinkability: Double
  private var nodes: [Node] = []
  private var obstructions: [(stack: LineStack, opening: Slot)] = []
  /// No line can reach the break in hand from a node before this one.
  private var oldest = 0
  /// The cheapest for each height that a line can end at.
  private var arrivals: [Arrival] = []

  init(column: Column<Measurer>, shrinksSpaces: Bool) {
    self.column = column
    shrinkability = shrinksSpaces ? 1.0 / 3 : 0
  }

  private var measurer: Measurer { column.measurer }

  /// The lines of the paragraph at `cursor`, which moves past them. It stops at `limit` lines.
  mutating func lines(at cursor: inout Cursor, limit: Int = .max) -> [BrokenLine] {
    var lines: [BrokenLine] = []
    // A word that must be split divides the paragraph into parts that do not affect each other.
    while lines.count < limit, lines.last?.ending.endsParagraph != true {
      let greedy = column.greedyLine(at: cursor)
      let isForced = greedy.ending.endsParagraph || greedy.ending == .insideWord
      let chosen = isForced ? [] : cheapestBreaks(from: cursor)
      var agrees = true
      for index in chosen {
        // Where shaping a line whole belies its estimate, the rest of this part is greedy.
        let line = agrees ? fittedLine(at: cursor, toBreak: index) : nil
        agrees = line != nil
        guard cursor.firstBreak <= index, lines.count < limit else { continue }
        lines.append(line ?? column.greedyLine(at: cursor))
        column.advance(&cursor, past: lines[lines.count - 1])
      }
      if chosen.isEmpty {
        lines.append(greedy)
        column.advance(&cursor, past: greedy)
      }
    }
    return lines
  }

  /// The line to a break, if it fits once its spaces have shrunk as far as they may.
  private func fittedLine(at cursor: Cursor, toBreak index: Int) -> BrokenLine? {
    var line = measurer.line(from: cursor.start, toBreak: index)
    let room = column.room(
      for: line.start..<line.end, in: column.opening(at: cursor), below: cursor.stack)
    guard line.width > room + fitTolerance else { return line }
    line.excess = line.width - room
    let give = measurer.spaceWidth(in: line.content) * shrinkability
    return line.excess <= give + fitTolerance ? line : nil
  }

  /// The best breaks as far as the paragraph's end, or a word that fits on no line.
  private mutating func cheapestBreaks(from cursor: Cursor) -> [Int] {
    nodes.removeAll(keepingCapacity: true)
    obstructions.removeAll(keepingCapacity: true)
    oldest = 0
    addNode(at: cursor, cost: 0, previous: 0, spacesBefore: 0)

    let breaks = measurer.breaks
    var (index, position, spaces, best) = (cursor.firstBreak, cursor.start, 0.0, 0)
    func countSpaces(upTo end: Int32) {
      guard shrinkability > 0, end > position else { return }
      spaces += measurer.spaceWidth(in: position..<Int(end))
      position = Int(end)
    }
    while oldest < nodes.count {
      let opportunity = breaks[index]
      countSpaces(upTo: opportunity.contentEnd)
      findArrivals(at: opportunity, spacesBefore: spaces)
      countSpaces(upTo: opportunity.end)
      index += 1
      if !arrivals.isEmpty { best = nodes.count }
      for arrival in arrivals.prefix(Self.mostHeightsKept) {
        let stack = opportunity.kind.endsParagraph ? nil : arrival.stack
        addNode(
          at: Cursor(start: Int(opportunity.end), firstBreak: index, stack: stack),
          cost: arrival.cost, previous: arrival.previous, spacesBefore: spaces)
      }
      if opportunity.kind.endsParagraph { break }
    }

    var chosen: [Int] = []
    while best != 0 {
      chosen.append(nodes[best].firstBreak - 1)
      best = nodes[best].previous
    }
    return chosen.reversed()
  }

  private mutating func addNode(
    at cursor: Cursor, cost: Double, previous: Int, spacesBefore: Double
  ) {
    if let stack = cursor.stack { obstructions.append((stack, column.opening(at: cursor))) }
    nodes.append(
      Node(
        start: cursor.start, firstBreak: cursor.firstBreak, cost: cost, previous: previous,
        correction: measurer.correction(startingAt: cursor.start), spacesBefore: spacesBefore,
        obstruction: cursor.stack == nil ? nil : obstructions.count - 1))
  }

  /// Tries the lines that end at a break, from the longest, and leaves the best in `arrivals`.
  private mutating func findArrivals(at opportunity: BreakOpportunity, spacesBefore: Double) {
    arrivals.removeAll(keepingCapacity: true)
    let (contentEnd, isLast) = (Int(opportunity.contentEnd), opportunity.kind.endsParagraph)
    let em = measurer.em(at: contentEnd - 1)
    let (penalty, correction) = (
      opportunity.penalty * em * em, measurer.correction(endingAt: opportunity)
    )
    var (tried, clear) = (0, (cost: Double.infinity, previous: -1))
    for index in oldest..<nodes.count {
      let node = nodes[index]
      let content = node.start..<max(node.start, contentEnd)
      let give = max(0, spacesBefore - node.spacesBefore) * shrinkability
      let reach = column.width + give + em
      let estimate = measurer.estimate(from: 0, across: content, upTo: reach)
      guard estimate <= reach else {
        if index == oldest { oldest += 1 }
        continue
      }
      let width = content.isEmpty ? 0 : estimate + node.correction + correction
      let graphemes = node.start..<Int(opportunity.end)
      let obstruction = node.obstruction.map { obstructions[$0] }
      let room =
        obstruction.map { column.room(for: graphemes, in: $0.opening, below: $0.stack) }
        ?? column.width
      guard width - give <= room + fitTolerance else { continue }

      let cost = node.cost + (isLast ? 0 : (room - width) * (room - width) + penalty)
      if let obstruction,
        let stack = column.adding(graphemes, in: obstruction.opening, to: obstruction.stack)
      {
        keep(Arrival(cost: cost, previous: index, stack: stack))
      } else if cost < clear.cost {
        clear = (cost, index)
      }
      tried += 1
      if tried == Self.mostStartsTried, !isLast { break }
    }
    if clear.previous >= 0 { keep(Arrival(cost: clear.cost, previous: clear.previous)) }
  }

  /// Adds an arrival in order of cost, unless one at the same height is as cheap.
  private mutating func keep(_ arrival: Arrival) {
    func bottom(_ arrival: Arrival) -> Double {
      arrival.stack.map { $0.baseline + $0.last.descent } ?? .greatestFiniteMagnitude
    }
    if let rival = arrivals.firstIndex(where: { abs(bottom($0) - bottom(arrival)) < fitTolerance })
    {
      guard arrival.cost < arrivals[rival].cost else { return }
      arrivals.remove(at: rival)
    }
    arrivals.insert(arrival, at: arrivals.partitionIndex { $0.cost > arrival.cost })
  }
}
