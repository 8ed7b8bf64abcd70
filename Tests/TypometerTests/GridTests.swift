import Testing
import Typometer

struct GridTests {
  @Test func columnsAreAsWideAsTheirWidestCell() throws {
    let grid = Grid(alignment: .topLeading, horizontalSpacing: 2, verticalSpacing: 3) {
      GridRow {
        box(10, 10).gridColumnAlignment(.trailing).padding(0).id("narrow")
        box(20, 20)
      }
      GridRow(alignment: .bottom) {
        box(30, 30)
        box(10, 10).id("low")
        box(5, 10).id("anchored").gridCellAnchor(.zero).gridCellAnchor(.center)
      }
    }
    let result = try layOut(grid)
    #expect(result.size == size(59, 53))
    #expect(
      result.frames == [
        "narrow": rect(20, 0, 10, 10), "low": rect(32, 43, 10, 10), "anchored": rect(54, 23, 5, 10),
      ])
  }

  @Test func flexibleCellsShareWhatRigidOnesLeave() throws {
    let grid = Grid(horizontalSpacing: 0) {
      GridRow {
        box(40, 10)
        Rectangle().id("a")
        Rectangle().id("b")
      }
    }
    #expect(
      try layOut(grid, width: 200, height: 30).frames == [
        "a": rect(40, 0, 80, 30), "b": rect(120, 0, 80, 30),
      ])
  }

  @Test func aWideSpanWidensItsColumnsEqually() throws {
    let grid = Grid(alignment: .leading, horizontalSpacing: 10) {
      GridRow {
        box(10, 10)
        box(10, 10).id("second")
      }
      GridRow { box(70, 10).gridCellColumns(2) }
    }
    #expect(try layOut(grid)["second"].minX == 40)
  }

  @Test func anUnsizedDividerSpansTheColumnsWithoutWideningThem() throws {
    func width(unsized axes: Axis.Set) throws -> CGFloat {
      let grid = Grid {
        GridRow { ForEach(0..<2) { _ in box(20, 10) } }
        GridRow {}
        Divider().gridCellUnsizedAxes(axes).id("divider")
      }
      return try layOut(grid, width: 300)["divider"].width
    }
    #expect(try [width(unsized: .horizontal), width(unsized: [])] == [48, 300])
  }

  @Test func gridModifiersDoNotShowThroughAStack() throws {
    let grid = Grid(horizontalSpacing: 0) {
      GridRow { ForEach(0..<2) { _ in box(20, 10) } }
      GridRow { HStack { box(10, 10).gridCellColumns(2).id("cell") } }
    }
    #expect(try layOut(grid)["cell"].minX == 5)
  }

  @Test func aModifierOnARowAppliesToEachCell() throws {
    let row = GridRow { ForEach(0..<2) { _ in box(20, 10) } }.padding(1).id("row")
    #expect(try layOut(Grid { row })["row"] == rect(0, 0, 52, 12))
  }
}
