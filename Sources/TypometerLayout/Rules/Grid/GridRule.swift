/// Rows of cells whose columns line up.
package final class GridRule: LayoutRule {
  let alignment: Alignment
  let horizontalSpacing: Double?
  let verticalSpacing: Double?

  package init(alignment: Alignment, horizontalSpacing: Double?, verticalSpacing: Double?) {
    self.alignment = alignment
    self.horizontalSpacing = horizontalSpacing
    self.verticalSpacing = verticalSpacing
  }

  func size(of node: NodeRef, for proposal: Proposal) -> Size {
    sizing(node, for: proposal)?.size ?? .zero
  }

  func arrange(_ view: SizedView) {
    guard let sizing = sizing(view.node, for: view.proposal) else { return }
    var placements = sizing.cells.enumerated().map { index, cell in
      let slot = Size { sizing[$0].slot(cell.tracks($0)) }
      let child = sizing.answers[index]?.size == slot ? sizing.answers[index] : nil
      return Placement(answer: (child ?? cell.node.sized(Proposal(slot))).answer, origin: .zero)
    }
    for axis in Axis.allCases {
      GridAligning(grid: view, cells: sizing.cells, tracks: sizing[axis], guide: alignment[axis])
        .position(&placements)
    }
    placements.forEach(view.engine.place)
  }

  private func sizing(_ node: NodeRef, for proposal: Proposal) -> GridSizing? {
    guard let plan = GridPlan(of: node) else { return nil }
    let sizing = GridSizing(
      cells: plan.cells,
      columns: GridTracks(gaps: plan.columnGaps(given: horizontalSpacing), offered: proposal.width),
      rows: GridTracks(gaps: plan.rowGaps(given: verticalSpacing), offered: proposal.height))
    sizing.measureCells(for: proposal)
    return sizing
  }
}
