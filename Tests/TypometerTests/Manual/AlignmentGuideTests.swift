import CommandHarness
import Testing
import Typometer
import TypometerScenes

@testable import AlignmentExamples

struct AlignmentGuideTests {
  @Test func eachSceneGivesTheFramesOfItsSwift() throws {
    let examples: KeyValuePairs<String, any View> = [
      "1-baselines": Tides(), "2-image-baseline": Moorings(), "3-custom-guide": Departure(),
      "4-columns": Particulars(), "5-badge": Badges(), "6-offset": Raised(),
      "7-two-guides": Between(),
      "8-flow": Services(),
    ]
    for (name, view) in examples {
      let scene = try Scene(file: "\(Folder.repository)/Examples/alignment-\(name).json")
      let fromScene = try scene.layout(with: makeTypesetter())
      let fromSwift = try layOut(view, width: scene.request.width.map { CGFloat($0) })
      #expect(fromScene.frames.keys.sorted() == fromSwift.frames.keys.sorted(), "\(name)")
      for (id, frame) in fromSwift.frames {
        let other = try fromScene[id]
        let edges = [\CGRect.minX, \.minY, \.maxX, \.maxY]
        #expect(
          edges.allSatisfy { isClose(frame[keyPath: $0], other[keyPath: $0]) }, "\(name): \(id)")
      }
    }
  }

  /// The type sizes at which `error` is 0.
  private func alignedSizes(
    _ view: some View, width: CGFloat? = nil, error: (LayoutResult) throws -> CGFloat
  ) throws -> [DynamicTypeSize] {
    try DynamicTypeSize.allCases.filter {
      try isClose(error(layOut(view.dynamicTypeSize($0), width: width)), 0)
    }
  }

  /// Checks that `guided` is aligned at every size, and that `nudged`, given the offset that
  /// aligns it at `large`, is not aligned at the largest size.
  private func expectOnlyTheGuideHolds(
    _ guided: some View, width: CGFloat? = nil, error: (LayoutResult) throws -> CGFloat,
    @ViewBuilder nudged: (CGFloat) -> some View
  ) throws {
    #expect(try alignedSizes(guided, width: width, error: error) == DynamicTypeSize.allCases)
    let offset = try error(layOut(nudged(0), width: width))
    let sizes = try alignedSizes(nudged(offset), width: width, error: error)
    #expect(sizes.contains(.large) && !sizes.contains(.accessibility5), "\(sizes)")
  }

  @Test func textsShareTheirFirstOrLastBaseline() throws {
    #expect(try layOut(Tides(), width: 240).text("lowNote").lines.count == 2)
    try expectOnlyTheGuideHolds(Tides(), width: 240) {
      try $0.firstBaseline(of: "high") - $0.firstBaseline(of: "highNote")
    } nudged: { offset in
      HStack(alignment: .top) {
        Text("06:40").font(.largeTitle).id("high")
        Text("High water at the outer harbour wall").font(.footnote).id("highNote").offset(
          y: offset)
      }
    }
    try expectOnlyTheGuideHolds(Tides(), width: 240) {
      try $0.lastBaseline(of: "low") - $0.lastBaseline(of: "lowNote")
    } nudged: { offset in
      HStack(alignment: .bottom) {
        Text("12:55").font(.largeTitle).id("low")
        Text("Low water at the outer harbour wall").font(.footnote).id("lowNote").offset(y: offset)
      }
    }
  }

  @Test func anImageSitsOnTheBaselineByAFractionOfItsHeight() throws {
    let result = try layOut(Moorings())
    #expect(try isClose(result["standing"].maxY, result.firstBaseline(of: "label")))
    #expect(try result["lowered"].minY == result["standing"].minY + 6)
    try expectOnlyTheGuideHolds(Moorings()) {
      try $0.firstBaseline(of: "label") - ($0["lowered"].minY + 24)
    } nudged: { offset in
      HStack {
        Text("Moorings").font(.title).id("label")
        box(30, 30).id("lowered").offset(y: offset)
      }
    }
  }

  @Test func aDotFollowsATitleTwoStacksDeep() throws {
    try expectOnlyTheGuideHolds(Departure()) {
      try $0["title"].midY - $0["dot"].midY
    } nudged: { offset in
      HStack(alignment: .top) {
        box(10, 10).id("dot").offset(y: offset)
        VStack(alignment: .leading) {
          Text("PIER 4").font(.caption)
          Text("Evening ferry").font(.headline).id("title")
        }
      }
    }
  }

  @Test func valuesMeetInOneColumn() throws {
    let inGrid = try alignedSizes(Particulars()) {
      try $0["gridLength"].minX - $0["berth"].minX
        + abs($0["gridLength"].minX - $0["gridBerth"].minX)
    }
    #expect(inGrid == DynamicTypeSize.allCases)
    try expectOnlyTheGuideHolds(Particulars()) {
      try $0["length"].minX - $0["berth"].minX
    } nudged: { offset in
      VStack(alignment: .leading) {
        ForEach([("Berth", "berth", offset), ("Length overall", "length", 0)], id: \.0) {
          label, id, offset in
          HStack {
            Text(label)
            Text("12").id(id)
          }
          .offset(x: offset)
        }
      }
    }
  }

  @Test func aBadgeGrowsAZStackButNotAnOverlay() throws {
    #expect(
      try layOut(Badges()).frames == [
        "stacked": rect(0, 0, 70, 70), "stackedBadge": rect(50, 0, 20, 20),
        "overlaid": rect(110, 10, 60, 60), "overlaidBadge": rect(160, 0, 20, 20),
      ])
  }

  @Test func onlyTheGuideMovesTheNeighbour() throws {
    let result = try layOut(Raised())
    #expect(
      try ["offset", "unmoved", "guided", "pushed"].map { try result[$0].minY } == [-12, 0, 0, 12])
    #expect(try [result["offsetRow"].height, result["guideRow"].height] == [40, 52])
  }

  @Test func twoExplicitValuesAreAveraged() throws {
    let result = try layOut(Between())
    #expect(
      try [result["upper"].maxY, result["pointer"].midY, result["lower"].minY] == [20, 30, 40])
  }

  @Test func aFlowWrapsAtTheProposedWidth() throws {
    func rows(width: CGFloat?) throws -> Int {
      Set(try layOut(Services(), width: width).frames.values.map(\.minY)).count
    }
    #expect(try [nil, 240, 0].map(rows) == [1, 2, 5])
  }
}
