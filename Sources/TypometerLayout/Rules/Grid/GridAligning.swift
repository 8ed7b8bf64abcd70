/// Positions a grid's cells in their slots, on one axis.
struct GridAligning {
  let grid: SizedView
  let cells: [GridCell]
  let tracks: GridTracks
  /// The grid's own guide on this axis.
  let guide: Guide

  private var axis: Axis { guide.axis }

  /// Sets one coordinate of every placement. They are in the order of `cells`.
  func position(_ placements: inout [Placement]) {
    let starts = tracks.starts
    var alignedCells = [[Int]](repeating: [], count: starts.count)
    var trackGuides = [Guide?](repeating: nil, count: starts.count)
    for (index, cell) in cells.enumerated() {
      let range = cell.tracks(axis)
      let track = range.lowerBound
      trackGuides[track] = trackGuides[track] ?? requestedGuide(of: cell)
      if range.count == 1, cell.traits.anchor == nil {
        alignedCells[track].append(index)
      } else {
        let length = grid.engine.size(of: placements[index].answer)[axis]
        placements[index].origin[axis] =
          starts[track] + position(ofLone: cell, length: length)
      }
    }
    for (track, members) in alignedCells.enumerated() where !members.isEmpty {
      let aligned = AlignedViews(
        members.map { placements[$0].answer }, on: trackGuides[track] ?? guide, in: grid.engine)
      let start =
        starts[track]
        + position(of: aligned.extent, in: tracks.slot(track..<track + 1), on: aligned.guide)
      for index in members {
        placements[index].origin[axis] =
          start + aligned.position(of: placements[index].answer, in: grid.engine)
      }
      grid.note(AlignmentLine(guide: aligned.guide, position: start + aligned.line))
    }
  }

  private func requestedGuide(of cell: GridCell) -> Guide? {
    axis == .horizontal ? cell.traits.columnAlignment?.guide : cell.traits.row?.alignment?.guide
  }

  /// Where in its slot a cell sits that is anchored or spans several tracks.
  private func position(ofLone cell: GridCell, length: Double) -> Double {
    let slot = tracks.slot(cell.tracks(axis))
    guard let anchor = cell.traits.anchor else { return position(of: length, in: slot, on: guide) }
    return slot.less(length).times(anchor[axis])
  }

  /// Where a plain box would sit in a frame.
  private func position(of length: Double, in slot: Double, on guide: Guide) -> Double {
    func plainValue(_ length: Double) -> Double {
      grid.node.plainValue(of: guide, in: Size { $0 == axis ? length : grid.size[$0] })
    }
    return plainValue(slot).less(plainValue(length))
  }
}
