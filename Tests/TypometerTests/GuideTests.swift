import Testing
import Typometer

private enum Quarter: AlignmentID {
  static func defaultValue(in d: ViewDimensions) -> CGFloat { d.width / 4 }
}

private enum Chicken: AlignmentID {
  static func defaultValue(in d: ViewDimensions) -> CGFloat { d[VerticalAlignment(Egg.self)] }
}

private enum Egg: AlignmentID {
  static func defaultValue(in d: ViewDimensions) -> CGFloat { d[VerticalAlignment(Chicken.self)] }
}

struct GuideTests {
  private let quarter = HorizontalAlignment(Quarter.self)
  private let chicken = VerticalAlignment(Chicken.self)

  @Test func guidesMadeFromOneTypeAreOneGuide() throws {
    #expect(quarter == HorizontalAlignment(Quarter.self))
    let result = try layOut(box(40, 10).alignmentGuide(VerticalAlignment(Quarter.self)) { _ in 3 })
    #expect(result.dimensions[VerticalAlignment(Quarter.self)] == 3)
    #expect(try result.value(of: quarter) == 10)
    #expect(result.dimensions[explicit: quarter] == nil)
  }

  @Test func modifiersPassUpExplicitGuidesPlusTheirChildsPosition() throws {
    let view = box(40, 10).alignmentGuide(quarter) { $0[quarter] + 1 }.padding(5).frame(width: 70)
    #expect(try layOut(view).dimensions[explicit: quarter] == 26)
  }

  @Test func aStackGrowsAroundARaisedChild() throws {
    let row = HStack(alignment: .top) {
      box(10, 10).alignmentGuide(.top) { $0[.bottom] }.id("raised")
      box(10, 10).id("other")
    }
    #expect(try layOut(row).frames.mapValues(\.minY) == ["raised": 0, "other": 10])
  }

  @Test func capHeightAndXHeightComeFromTheHighestText() throws {
    let row = HStack(alignment: .firstTextCapHeight) {
      box(10, 10).id("icon")
      VStack {
        Text("Harbour").font(.title).id("title")
        Text("dues")
      }
    }
    let result = try layOut(row, rules: .exact)
    let (title, baseline) = (try result.text("title"), try result.firstBaseline(of: "title"))
    #expect(try isClose(result["icon"].minY, baseline - title.capHeight))
    #expect(isClose(result.dimensions[.firstTextXHeight], baseline - title.xHeight))
    #expect(try layOut(box(10, 10)).dimensions[.firstTextXHeight] == 0)
  }

  @Test func aGuideCycleIsAnErrorWithAPath() {
    let row = HStack(alignment: chicken) {
      box(10, 10).alignmentGuide(chicken) { _ in 0 }
      box(10, 10)
    }
    #expect(
      refusal(row)
        == #"root.children[1]: the default of the guide "Chicken" depends on itself, in a cycle"#)
    let frame = box(1, 1).frame(
      height: 5, alignment: Alignment(horizontal: .center, vertical: chicken))
    #expect(refusal(frame)?.hasPrefix("root.modifiers[0].frame: the default") == true)
  }

  @Test func aGuideThatFailsAfterLayoutIsNaNAndSpoilsNoOther() throws {
    let result = try layOut(box(40, 10).alignmentGuide(.top) { _ in .nan })
    #expect(result.dimensions[chicken].isNaN)
    #expect(result.dimensions[explicit: .top]?.isNaN == true)
    #expect(result.dimensions[quarter] == 10)
    let error = #expect(throws: TypometerError.self) { try result.value(of: .top) }
    #expect(error?.description == #"root.modifiers[0].alignmentGuide: the guide "top" is NaN"#)
  }

  @Test func dimensionsOutliveTheirResult() throws {
    let dimensions = try layOut(
      box(16, 16).alignmentGuide(.firstTextBaseline) { $0.width }.padding(10)
    ).dimensions
    #expect(dimensions[.firstTextBaseline] == 26)
  }

  @Test func aFormulaThatIsNaNOnlyWhenProbedIsSound() throws {
    let row = HStack(alignment: .top) {
      Rectangle().alignmentGuide(.top) { $0.height - $0[.bottom] }
      Rectangle()
    }
    let column = VStack(spacing: 0) { ForEach(0..<2) { _ in row } }
    #expect(try layOut(column, width: 100, height: 100).size == size(100, 100))
  }
}
