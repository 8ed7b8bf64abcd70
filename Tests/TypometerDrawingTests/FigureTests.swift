import Foundation
import Testing
import Typometer

@testable import TypometerDrawing

struct FigureTests {
  private var studio = Studio(isPlain: false)

  @Test func theBaselinesAndTheProposalAreDrawnWhereTheyAre() throws {
    let request = #"{"text": "Lines cast off at dawn", "width": 70}"#
    let (text, picture) = (try studio.answer(request).measurement, try studio.picture(request))
    #expect(text.lines.count == 3)
    #expect(
      Set(picture.lines(in: Theme.baseline).map(\.y)) == [text.firstBaseline, text.lastBaseline])
    #expect(Set(picture.lines(in: Theme.rule).filter { $0.width == 0 }.map(\.x)) == [0, 70])
  }

  @Test(arguments: [
    ("leading", "ltr", 0.0), ("center", "ltr", 0.5), ("trailing", "ltr", 1), ("leading", "rtl", 1),
  ])
  func aBoxSitsInItsProposalByItsAlignment(alignment: String, direction: String, share: Double)
    throws
  {
    let request =
      #"{"text": "a", "width": 200, "alignment": "\#(alignment)", "direction": "\#(direction)"}"#
    let spare = 200 - (try studio.answer(request).measurement.width)
    #expect(try studio.picture(request).lines(in: Theme.baseline).map(\.x).min() == spare * share)
  }

  @Test(arguments: ["1e9", #""infinity""#])
  func aProposalFarPastTheTextIsLeftOut(width: String) throws {
    let picture = try studio.picture(#"{"text": "a", "width": \#(width), "height": \#(width)}"#)
    #expect(picture.bounds == (try studio.picture(#"{"text": "a"}"#).bounds))
  }

  @Test mutating func theGridCountsFromTheTopOfTheBox() throws {
    studio.options.grid = 8
    #expect(try studio.picture(#"{"text": "a"}"#).lines(in: Theme.grid).map(\.y) == [0, 8, 16])
  }

  @Test func aStacksGuideIsDrawnThroughIt() throws {
    let row = HStack(alignment: .lastTextBaseline) {
      Text("49").font(.largeTitle)
      Text("a\nb").font(.footnote)
    }
    let result = try studio.typesetter.layout(row)
    let line = try #require(studio.picture(of: row).lines(in: Theme.color(ofSeries: 0)).first)
    #expect(line.y == result.dimensions[.lastTextBaseline].native && line.height == 0)
    #expect(line.x < 0 && line.maxX > result.size.width)
  }

  @Test func labelsDoNotCollide() throws {
    let tiny = #"{"text": "a\nb", "size": 2, "width": 5, "height": 6, "id": "7"}"#
    #expect(try !studio.picture(tiny, tiny).hasOverlappingWords)

    let request = try studio.request(#"{"text": "Harbour", "style": "caption2", "width": 50}"#)
    let sizes = try studio.typesetter.answersAtEveryTypeSize(request)
    #expect(try !studio.illustrator.specimen(of: sizes.map(TextSample.init)).hasOverlappingWords)

    let dot = Circle().frame(width: 2, height: 2)
    let crowded = ZStack(alignment: .topLeading) {
      ZStack(alignment: .bottomTrailing) {
        dot
        dot
      }
      ZStack {
        dot
        dot
      }
    }
    #expect(try !studio.picture(of: crowded).hasOverlappingWords)
  }

  @Test func aChartPlotsValuesOnItsAxisAndSkipsGaps() throws {
    let names = TypeSize.allCases.map(\.rawValue)
    let chart = LineChart(
      title: "<Time>", xLabels: names, series: [("a", [0, 50, 100, .nan, 100])])
    let picture = try LineChart.picture(of: [chart], columns: 2)
    let lines = picture.lines(in: Theme.color(ofSeries: 0))
    #expect(lines.map { [$0.maxY, $0.y] } == [[150, 75], [75, 0]])
    #expect(!picture.hasOverlappingWords)
    let empty = LineChart(title: "", xLabels: [], series: [])
    #expect(try Elements(LineChart.svg(of: [chart, chart, empty])).characters.contains("<Time>"))
  }

  @Test(
    arguments: [
      ([3, 87], [0, 20, 40, 60, 80, 100]), ([-3, 4], [-4, -2, 0, 2, 4]), ([0], [0, 1]),
      ([], [0, 1]),
    ] as [([Double], [Double])])
  func anAxisHasRoundTicks(values: [Double], ticks: [Double]) {
    #expect(ValueAxis(holding: values).ticks == ticks)
  }
}
