/// What a view tells its container, apart from its size.
package struct Traits {
  package var priority: Double = 0
  package var cell = GridCellTraits()
  package var layoutValues = LayoutValues()

  /// Throws an error if a number is out of range. The caller knows which modifier set it.
  package func validate() throws(TypometerError) {
    try Limits.priority.check(priority, at: "")
    try Limits.gridCellColumns.check(cell.columns.map(Double.init), at: "")
    try Limits.signedLength.check(cell.anchor?.x.native, at: "x")
    try Limits.signedLength.check(cell.anchor?.y.native, at: "y")
  }
}

/// How a view sits in a grid.
package struct GridCellTraits {
  /// A row, which is known by its identity: neighbouring cells that share one are in one row.
  package final class Row {
    let alignment: VerticalAlignment?

    package init(alignment: VerticalAlignment?) { self.alignment = alignment }
  }

  package var row: Row?
  package var columns: Int?
  package var anchor: UnitPoint?
  package var columnAlignment: HorizontalAlignment?
  package var unsizedAxes: Axis.Set = []
}
