import Testing
import Typometer

struct ModifierTests {
  @Test(arguments: [
    (Alignment.topLeading, UnitPoint.topLeading), (.top, .top), (.topTrailing, .topTrailing),
    (.leading, .leading), (.center, .center), (.trailing, .trailing),
    (.bottomLeading, .bottomLeading), (.bottom, .bottom), (.bottomTrailing, .bottomTrailing),
    (.leadingFirstTextBaseline, .bottomLeading), (.centerFirstTextBaseline, .bottom),
    (.trailingFirstTextBaseline, .bottomTrailing), (.leadingLastTextBaseline, .bottomLeading),
    (.centerLastTextBaseline, .bottom), (.trailingLastTextBaseline, .bottomTrailing),
  ])
  func aFrameAlignsItsChild(alignment: Alignment, fraction: UnitPoint) throws {
    let result = try layOut(
      box(10, 10).id("child").frame(width: 110, height: 50, alignment: alignment))
    #expect(try result["child"] == rect(100 * fraction.x, 40 * fraction.y, 10, 10))
  }

  @Test func aFlexibleFrameFollowsTheProposalWithinItsBounds() throws {
    func width(_ view: some View, _ proposal: CGFloat?) throws -> CGFloat {
      try layOut(view, width: proposal).size.width
    }
    let child = box(20, 20)
    #expect(
      try [10, 60, 100, nil].map { try width(child.frame(minWidth: 5, maxWidth: 80), $0) } == [
        10, 60, 80, 20,
      ])
    #expect(try [-30, 10, 60].map { try width(child.frame(maxWidth: 80), $0) } == [20, 20, 60])
    #expect(try [10, 60].map { try width(child.frame(minWidth: 5), $0) } == [10, 20])
    #expect(try [nil, 60].map { try width(child.frame(idealWidth: 45), $0) } == [45, 20])
    #expect(try width(child.frame(minWidth: 50, maxWidth: 30), 100) == 50)
    #expect(try width(child.frame(width: -60), 100) == 0)
  }

  @Test func paddingTakesEverySwiftUIForm() throws {
    let child = box(10, 10).id("child")
    #expect(try layOut(child.padding()).size == size(42, 42))
    #expect(try layOut(child.padding(.horizontal, 8)).size == size(26, 10))
    #expect(try layOut(child.padding([.top, .trailing])).size == size(26, 26))
    #expect(
      try layOut(child.padding(Edge.Set(.bottom), 1).padding(.vertical, 2)).size == size(10, 15))
    #expect(try layOut(child.padding(-20)).size == size(0, 0))
    let insets = EdgeInsets(top: 1, leading: 2, bottom: 3, trailing: 4)
    #expect(try layOut(child.padding(insets))["child"] == rect(2, 1, 10, 10))
  }

  @Test func layersAreProposedTheBaseAndAddNothingToIt() throws {
    let view = box(40, 20)
      .background(Color.red)
      .background(.blue.opacity(0.5))
      .background(Color(white: 0.9), in: Capsule())
      .background {
        RoundedRectangle(cornerRadius: 4, style: .circular).fill(.secondary).id("back")
      }
      .overlay(.clear)
      .overlay(Circle().id("circle"), alignment: .trailing)
      .overlay(alignment: .topLeading) {
        Text("Aa").fixedSize()
        box(100, 100)
        box(10, 10).id("centred")
      }
    let result = try layOut(view)
    #expect(result.size == size(40, 20))
    #expect(
      result.frames == [
        "back": rect(0, 0, 40, 20), "circle": rect(20, 0, 20, 20), "centred": rect(45, 45, 10, 10),
      ])
    #expect(result.dimensions[explicit: .firstTextBaseline] == nil)
  }

  @Test func anOffsetMovesOnlyWhatItWraps() throws {
    let view = box(10, 10).alignmentGuide(.top) { _ in 1 }.id("inside").offset(size(3, 4)).id(
      "outside")
    let result = try layOut(view)
    #expect(result.frames == ["inside": rect(3, 4, 10, 10), "outside": rect(0, 0, 10, 10)])
    #expect(result.dimensions[.top] == 1)
  }

  @Test func aPositionFillsTheProposalAndCentresItsChild() throws {
    let result = try layOut(box(10, 20).id("child").position(CGPoint(x: 30, y: 40)), width: 100)
    #expect(result.size == size(100, 20))
    #expect(try result["child"] == rect(25, 30, 10, 20))
  }

  @Test func fixedSizeAndAspectRatioChangeTheProposal() throws {
    func answer(_ view: some View) throws -> CGSize {
      try layOut(view, width: 100, height: 100).size
    }
    let photo = Image(size: size(40, 20)).resizable()
    #expect(try answer(photo) == size(100, 100))
    #expect(try answer(photo.fixedSize(horizontal: false, vertical: true)) == size(100, 20))
    #expect(try answer(photo.scaledToFit()) == size(100, 50))
    #expect(try answer(photo.scaledToFill()) == size(200, 100))
    #expect(try answer(photo.aspectRatio(size(1, 4), contentMode: .fit)) == size(25, 100))
    #expect(try answer(Image(size: .zero).resizable().scaledToFit()) == size(100, 100))
  }

  @Test func anIdMayBeOfAnyTypeAndNamesAWholeGroup() throws {
    enum Part { case header }
    let column = VStack(spacing: 0) {
      box(10, 10).id(Part.header)
      Group {
        box(20, 10).id(7)
        box(30, 10)
      }
      .id("group")
    }
    let result = try layOut(column)
    #expect(result.frame(of: Part.header) == rect(10, 0, 10, 10))
    #expect(result.frame(of: 7) == result.frames["7"])
    #expect(try result["group"] == rect(0, 10, 30, 20))
  }
}
