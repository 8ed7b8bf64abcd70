import Testing
import Typometer

private struct BerthRow: View {
  var body: some View {
    HStack {
      Text("Harbour master").lineLimit(1).padding(4).id("name")
      Text("Open").fixedSize()
    }
  }
}

struct ResultTests {
  private func faults(_ view: some View, width: CGFloat? = nil, height: CGFloat? = nil) throws
    -> [Fault.Kind]
  {
    try layOut(view, width: width, height: height).faults.map(\.kind)
  }

  @Test func textsWithoutAnIDArePlacedToo() throws {
    let result = try layOut(BerthRow(), width: 120)
    #expect(result.placedTexts.map(\.string) == ["Harbour master", "Open"])
    #expect(result.placedTexts.map(\.faults) == [[.truncated], []])
  }

  @Test func aPlacedTextHasItsOwnFrameInsidePadding() throws {
    let result = try layOut(BerthRow())
    let text = try #require(result.placedTexts.first { $0.ids.contains("name") })
    #expect(try text.frame == result["name"].insetBy(dx: 4, dy: 4))
  }

  @Test func rowsMayRepeatAnID() throws {
    let result = try layOut(VStack { ForEach(0..<3) { _ in BerthRow() } })
    let named = try result.placedViews().filter { $0.ids == ["name"] }
    #expect(named.count == 3 && result.frames["name"] == named[0].frame)
    #expect(result.diagnostics.map(\.kind) == [.repeatedID])
  }

  @Test func descriptionsShowTheText() throws {
    let result = try layOut(Text("Harbour master").lineLimit(1).id("a"), width: 60)
    #expect("\(result.faults[0])".hasPrefix(#"truncated at large: "Harbour master", "#))
    #expect("\(result)".hasSuffix(#"…""#))
    #expect(try "\(result.placedViews()[0])".hasPrefix(#"text #a "Harbour master""#))
    #expect(Mirror(reflecting: result).children.isEmpty)
  }

  @Test func oneCallFindsTheFirstSizeThatFails() throws {
    let faults = try makeTypesetter().faults(in: BerthRow(), width: 200)
    let first = try #require(faults.first)
    #expect(first.kind == .truncated && first.typeSize > .large)
    #expect(faults.map(\.typeSize) == TypeSize.allCases.filter { $0 >= first.typeSize })
  }

  @Test func eachKindOfFaultIsFound() throws {
    #expect(try faults(Text("Harbourmaster"), width: 60) == [.brokenWord])
    #expect(
      try faults(Text("Harbour").lineLimit(1).minimumScaleFactor(0.5), width: 50) == [.shrunk])
    #expect(try faults(Text("Harbour").fixedSize(), width: 50) == [.overflow])
    #expect(
      try faults(
        Text("Harbour").fixedSize().environment(\.layoutDirection, .rightToLeft), width: 50) == [
          .overflow
        ])
  }

  @Test func aFixedFrameAllowsHalfThePointSize() throws {
    // A line of body text is 20.33 tall.
    #expect(try faults(Text("A").frame(height: 12)) == [])
    #expect(try faults(Text("A").frame(height: 11)) == [.overflow])
  }

  @Test func textThatNobodyReadsIsNotJudged() throws {
    let text = Text("Harbour master").lineLimit(1)
    let views: [any View] = [
      text.hidden(), text.redacted(reason: .placeholder), text.frame(height: 0),
    ]
    for view in views {
      let result = try layOut(AnyView(view), width: 40)
      #expect(result.placedTexts.map(\.isJudged) == [false] && result.faults.isEmpty)
    }
  }

  @Test func anEstimateMarksTheViewsAroundIt() throws {
    let view = HStack {
      Image(systemName: "star")
      Image(systemName: "sailboat.circle.fill")
    }
    #expect(try layOut(view).placedViews().map(\.isEstimated) == [true, false, true])
  }

  @Test func errorsHaveAKind() {
    let kinds = [Image("absent"), Spacer(minLength: .nan)].map { (view: any View) in
      #expect(throws: TypometerError.self) { try layOut(AnyView(view)) }?.kind
    }
    #expect(kinds == [.unknownImage, .outOfRange])
  }
}
