struct GridCell {
  let node: NodeRef
  let row: Int
  var columns: Range<Int>
  let traits: GridCellTraits

  /// The columns or the row that this cell covers.
  func tracks(_ axis: Axis) -> Range<Int> { axis == .horizontal ? columns : row..<row + 1 }
}

/// Which tracks each child of a grid covers, and the gaps between tracks. No proposal changes it.
struct GridPlan {
  private var rows: [[GridCell]] = []
  private var columnCount = 1

  var cells: [GridCell] { rows.flatMap { $0 } }

  /// Nil for a grid with no cells, or with more columns than the layout's allowance pays for.
  init?(of grid: NodeRef) {
    for child in grid.children { append(child) }
    var coveredColumns = 0
    for row in rows.indices {
      if rows[row][0].traits.row == nil { rows[row][0].columns = 0..<columnCount }
      coveredColumns += rows[row].last?.columns.upperBound ?? 0
    }
    guard !rows.isEmpty, grid.engine.spend(coveredColumns) else { return nil }
  }

  private mutating func append(_ child: NodeRef) {
    let traits = child.traits.cell
    if traits.row == nil || traits.row !== rows.last?.last?.traits.row { rows.append([]) }
    let row = rows.count - 1
    let start = rows[row].last?.columns.upperBound ?? 0
    let end = start + (traits.row == nil ? 1 : traits.columns ?? 1)
    rows[row].append(GridCell(node: child, row: row, columns: start..<end, traits: traits))
    columnCount = max(columnCount, end)
  }

  /// The gap before each column but the first.
  func columnGaps(given spacing: Double?) -> [Double] {
    var gaps = [Double?](repeating: nil, count: columnCount - 1)
    for row in rows {
      for (left, right) in zip(row, row.dropFirst()) {
        let gap = spacing ?? left.node.spacing.gap(to: right.node.spacing, along: .horizontal)
        let boundary = left.columns.upperBound - 1
        gaps[boundary] = max(gaps[boundary] ?? gap, gap)
      }
    }
    return gaps.map { $0 ?? 0 }
  }

  /// The gap before each row but the first.
  func rowGaps(given spacing: Double?) -> [Double] {
    zip(rows, rows.dropFirst()).map { spacing ?? Self.defaultGap(between: $0[...], and: $1[...]) }
  }

  /// Walks along two rows at once, meeting each pair of cells that share a column.
  private static func defaultGap(
    between upper: ArraySlice<GridCell>, and lower: ArraySlice<GridCell>
  )
    -> Double
  {
    var (upper, lower) = (upper, lower)
    var widest = -Double.infinity
    while let above = upper.first, let below = lower.first {
      widest = max(widest, above.node.spacing.gap(to: below.node.spacing, along: .vertical))
      if above.columns.upperBound <= below.columns.upperBound { upper.removeFirst() }
      if below.columns.upperBound <= above.columns.upperBound { lower.removeFirst() }
    }
    return widest
  }
}
