/// Measures a grid's cells, the least flexible first, and grows its tracks to hold them.
final class GridSizing {
  /// Cells of equal rank are measured as one group, and lower ranks first.
  private typealias Rank = (negatedPriority: Double, infiniteAxes: Int, growth: Double)

  let cells: [GridCell]
  /// Each cell's answer to what it was offered.
  private(set) var answers: [SizedView?]
  private let columns: GridTracks
  private let rows: GridTracks

  init(cells: [GridCell], columns: GridTracks, rows: GridTracks) {
    self.cells = cells
    self.columns = columns
    self.rows = rows
    answers = Array(repeating: nil, count: cells.count)
  }

  subscript(axis: Axis) -> GridTracks { axis == .horizontal ? columns : rows }

  var size: Size { Size { self[$0].slot(self[$0].indices) } }

  func measureCells(for proposal: Proposal) {
    let ranks = cells.map { Self.rank(of: $0.node, for: proposal) }
    let order = cells.indices.sorted { ranks[$0] < ranks[$1] }
    forEachAxis(of: order[...]) { $0.addCell(covering: $1) }
    for peers in order[...].runs(where: { ranks[$0].negatedPriority == ranks[$1].negatedPriority })
    {
      forEachAxis(of: peers) { $0.openCell(covering: $1) }
      for group in peers.runs(where: { ranks[$0] == ranks[$1] }) {
        measure(group, isHighestPriority: peers.startIndex == 0)
      }
    }
  }

  private func measure(_ group: ArraySlice<Int>, isHighestPriority: Bool) {
    for axis in Axis.allCases { self[axis].divideRoom(isHighestPriority: isHighestPriority) }
    for index in group {
      let answer = cells[index].node.sized(offer(to: cells[index]))
      answers[index] = answer
      growSingleTracks(of: cells[index], toFit: answer.size)
    }
    forEachAxis(of: group) { $0.closeCell(covering: $1) }
    for index in group {
      columns.grow(span: cells[index].columns, toFit: answers[index]?.size.width ?? 0)
    }
  }

  private func offer(to cell: GridCell) -> Proposal {
    Proposal {
      self[$0].offer(
        toCellCovering: cell.tracks($0), isUnsized: cell.traits.unsizedAxes.contains(Axis.Set($0)))
    }
  }

  private func growSingleTracks(of cell: GridCell, toFit size: Size) {
    for axis in Axis.allCases {
      self[axis].grow(singleCellCovering: cell.tracks(axis), toFit: size[axis])
    }
  }

  private func forEachAxis(of indices: ArraySlice<Int>, _ body: (GridTracks, Range<Int>) -> Void) {
    for index in indices {
      body(columns, cells[index].tracks(.horizontal))
      body(rows, cells[index].tracks(.vertical))
    }
  }

  private static func rank(of node: NodeRef, for proposal: Proposal) -> Rank {
    guard proposal != Proposal() else { return (0, 0, 0) }
    let least = node.sized(Proposal(width: 0, height: 0)).size
    let greatest = node.sized(Proposal(width: .infinity, height: .infinity)).size
    let growths = Axis.allCases.filter { proposal[$0] != nil }.map { greatest[$0].less(least[$0]) }
    return (
      -node.priority, growths.count(where: \.isInfinite), growths.filter(\.isFinite).reduce(0, +)
    )
  }
}

extension ArraySlice<Int> {
  /// The longest stretches whose neighbouring elements belong together.
  fileprivate func runs(where belongTogether: (Int, Int) -> Bool) -> [ArraySlice<Int>] {
    let starts = indices.filter { $0 == startIndex || !belongTogether(self[$0 - 1], self[$0]) }
    return zip(starts, starts.dropFirst() + [endIndex]).map { self[$0..<$1] }
  }
}
