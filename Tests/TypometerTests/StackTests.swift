import Testing
import Typometer

struct StackTests {
  @Test func theLeastFlexibleChildIsServedFirst() throws {
    let row = HStack(spacing: 0) {
      Rectangle().id("endless")
      Rectangle().frame(maxWidth: 80).id("up to 80")
      box(20, 10)
    }
    let result = try layOut(row, width: 300, height: 10)
    #expect(try [result["endless"].width, result["up to 80"].width] == [200, 80])
  }

  @Test func aHigherPriorityLeavesOnlyTheMinimumsOfTheRest() throws {
    let row = HStack(spacing: 10) {
      Rectangle().frame(minWidth: 30).id("low")
      Rectangle().layoutPriority(1).id("high")
    }
    #expect(
      try layOut(row, width: 200, height: 10).frames == [
        "low": rect(0, 0, 30, 10), "high": rect(40, 0, 160, 10),
      ])
  }

  @Test func aSpacerTakesWhatIsLeftAndNoDefaultGap() throws {
    let row = HStack {
      box(20, 10)
      Spacer(minLength: 5).id("spacer")
      box(20, 10)
    }
    #expect(try layOut(row, width: 100)["spacer"] == rect(20, 5, 60, 0))
    #expect(try layOut(row, width: 10).size == size(45, 10))
  }

  @Test func aDividerLiesAcrossTheNearestStackAndFillsIt() throws {
    let row = HStack {
      box(20, 30)
      Divider().padding(0).id("upright")
      ZStack { Divider() }.id("level")
    }
    #expect(try layOut(row, rules: .macos)["upright"] == rect(28, 0, 1, 30))
    #expect(try layOut(row)["level"].size == size(10, 1 / 3))
  }

  @Test func aStackOfOneChildIsThatChild() throws {
    let child = box(10, 10).alignmentGuide(.leading) { _ in 4 }
    #expect(try layOut(VStack { child }).dimensions[.leading] == 4)
    #expect(
      try layOut(VStack { ForEach(0..<2) { _ in child } }).dimensions[explicit: .leading] == nil)
  }

  @Test func negativeSpacingOverlaps() throws {
    #expect(
      try layOut(VStack(spacing: -4) { ForEach(0..<3) { _ in box(10, 10) } }).size == size(10, 22))
  }

  @Test func defaultSpacingAroundTextFollowsItsFont() throws {
    let column = VStack {
      box(10, 10).id("above")
      Text("A").font(.system(size: 20)).id("text")
      box(10, 10).id("below")
    }
    let result = try layOut(column)
    let (ascent, descent, capHeight) = (1950 / 102.4, 494 / 102.4, 1443 / 102.4)
    let margin = 8.0 / 3
    #expect(try isClose(result["text"].minY - result["above"].maxY, margin + descent))
    #expect(
      try isClose(result["below"].minY - result["text"].maxY, margin + ascent + descent - capHeight)
    )
  }

  @Test func aZStackIsSizedByItsHighestPriority() throws {
    let layers = ZStack(alignment: .bottomTrailing) {
      Color.clear.id("fill")
      box(40, 20).layoutPriority(1)
      box(50, 5).id("wide")
    }
    #expect(
      try layOut(layers, width: 300, height: 300).frames == [
        "fill": rect(0, 0, 40, 20), "wide": rect(-10, 15, 50, 5),
      ])
  }

  @Test func rightToLeftMirrorsAllButAnIslandOfLeftToRight() throws {
    let row = HStack(spacing: 0) {
      box(10, 10).id("first").offset(x: 2)
      HStack(spacing: 0) {
        box(10, 10).id("island")
        box(20, 10)
      }
      .environment(\.layoutDirection, .leftToRight)
    }
    let result = try layOut(row.environment(\.layoutDirection, .rightToLeft))
    #expect(result.frames.mapValues(\.minX) == ["first": 28, "island": 0])
  }

  @Test(arguments: [(100, "wide"), (99.9, "tall"), (1, "last")])
  func viewThatFitsShowsOnlyTheFirstThatFits(width: Double, shown: String) throws {
    let choice = ViewThatFits(in: .horizontal) {
      box(100, 10).id("wide")
      box(50, 500).id("tall")
      box(20, 10).id("last")
    }
    #expect(try Array(layOut(choice, width: width, height: 20).frames.keys) == [shown])
  }

  @Test func anInfiniteProposalGivesNoNaN() throws {
    let row = HStack {
      Rectangle().id("endless")
      box(10, 10).id("after")
    }
    let result = try layOut(row.frame(maxWidth: .infinity), width: .infinity, height: .infinity)
    #expect(try result["endless"].origin == .zero)
    #expect(try result["after"].origin.x == .infinity)
  }
}
