import Testing
import Typometer

private struct Berth: Identifiable {
  let id: String
  let length: CGFloat
}

private struct Card<Content: View>: View {
  @ViewBuilder let content: Content

  var body: some View { VStack(spacing: 0) { content }.padding(1) }
}

extension Card where Content == EmptyView {
  init() { self.init {} }
}

extension Card where Content == Text? {
  init(title: String?) { self.init { if let title { Text(title) } } }
}

private struct Tail: ViewModifier {
  @ScaledMetric private var side = 20.0

  func body(content: Content) -> some View {
    HStack(spacing: 0) {
      content
      ForEach(0..<1) { _ in box(side, side) }
    }
  }
}

private struct Status: View {
  let code: Int
  var note: Text?

  var body: some View {
    marker
    note
    if code > 5 { box(1, 1).id("high") }
    if #available(macOS 14, *) { EmptyView() }
  }

  @ViewBuilder private var marker: some View {
    let side = CGFloat(code)
    switch code {
    case 0: EmptyView()
    case 1: Circle().id("one")
    case 2...: box(side, side).id("many")
    default: fatalError()
    }
  }
}

private struct Inset: ViewModifier {
  @ScaledMetric(relativeTo: .body) private var inset = 20.0

  func body(content: Content) -> some View { content.padding(.leading, inset) }
}

private struct Adaptive: View {
  @Environment(\.dynamicTypeSize) private var typeSize
  @ScaledMetric private var side: CGFloat = 20

  var body: some View {
    let layout =
      typeSize.isAccessibilitySize
      ? AnyLayout(VStackLayout(spacing: 0)) : AnyLayout(HStackLayout(spacing: 0))
    layout { ForEach(0..<2) { _ in box(side, side) } }
      .alignmentGuide(.top) { _ in side }
  }
}

struct BuilderTests {
  @Test func branchesAndOptionalsAddOnlyWhatTheyHold() throws {
    func shown(_ status: Status) throws -> [String] { try layOut(status).frames.keys.sorted() }
    #expect(try [0, 1, 9].map { try shown(Status(code: $0)) } == [[], ["one"], ["high", "many"]])
    #expect(try layOut(Status(code: 0)).size == .zero)
    #expect(try layOut(Status(code: 0, note: Text("Full"))).size == layOut(Text("Full")).size)
  }

  @Test func emptyAndOptionalBlocksKeepTheirTypes() throws {
    #expect(try layOut(Card()).size == size(2, 2))
    #expect(try layOut(Card(title: nil)).size == size(2, 2))
    #expect(try layOut(Card(title: "Full")).size == layOut(Text("Full").padding(1)).size)
  }

  @Test func oneModifierWithinItselfSeesEachEnvironmentInItsForEach() throws {
    let tail = Tail()
    let view = box(0, 0).modifier(tail).dynamicTypeSize(.large).modifier(tail)
    let result = try makeTypesetter().layout(
      view.dynamicTypeSize(.accessibility4), rules: .ios, scale: 2)
    #expect(result.size == size(71, 51))
  }

  @Test func forEachTakesARangeAKeyPathOrIdentifiableElements() throws {
    let berths = [
      Berth(id: "a", length: 10), Berth(id: "b", length: 20), Berth(id: "c", length: 40),
    ]
    let card = Card {
      ForEach(0..<2) { box(1, CGFloat($0)) }
      ForEach(berths.dropFirst()) { berth in box(1, berth.length) }
      ForEach(Array(berths.enumerated()), id: \.offset) { index, _ in box(1, CGFloat(index)) }
      ForEach(1...2, id: \.self) { AnyView(box(1, CGFloat($0) * 100)) }
    }
    #expect(try layOut(card).size == size(3, 366))
  }

  @Test func aModifierOnAGroupAppliesToEachView() throws {
    let row = HStack(spacing: 0) { Group { ForEach(0..<3) { _ in box(10, 10) } }.padding(1) }
    #expect(try layOut(row).size == size(36, 12))
  }

  @Test(arguments: [(DynamicTypeSize.xSmall, 17.5), (.xxxLarge, 26.5), (.accessibility4, 51)])
  func aScaledMetricFollowsTheTypeSize(typeSize: DynamicTypeSize, scaled: Double) throws {
    let view = box(0, 0).modifier(Inset()).dynamicTypeSize(typeSize)
    #expect(try makeTypesetter().layout(view, rules: .ios, scale: 2).size.width == scaled)
  }

  @Test func oneViewUsedTwiceSeesEachEnvironmentEvenInItsGuides() throws {
    let view = Adaptive()
    let row = HStack(alignment: .top, spacing: 0) {
      view.id("large")
      view.dynamicTypeSize(.accessibility4).id("huge")
    }
    let result = try makeTypesetter().layout(row, rules: .ios, scale: 2)
    #expect(result.frames == ["large": rect(0, 31, 40, 20), "huge": rect(40, 0, 51, 102)])
  }

  @Test func aRangeClampsTheTypeSize() throws {
    func pointSize(_ view: some View, at typeSize: DynamicTypeSize) throws -> Double {
      try layOut(view.dynamicTypeSize(typeSize)).text("text").size
    }
    let text = Text("A").id("text")
    #expect(
      try pointSize(text.dynamicTypeSize(...DynamicTypeSize.xxxLarge), at: .accessibility5) == 23)
    #expect(
      try pointSize(text.dynamicTypeSize(..<DynamicTypeSize.xxxLarge), at: .accessibility5) == 21)
    #expect(try pointSize(text.dynamicTypeSize(.large ... .xLarge), at: .xSmall) == 17)
    #expect(try pointSize(text.dynamicTypeSize(DynamicTypeSize.small...), at: .xLarge) == 19)
  }

  @Test func aViewCanReadItsDirectionScaleAndFont() throws {
    struct Hairline: View {
      @Environment(\.displayScale) var scale
      @Environment(\.layoutDirection) var direction
      @Environment(\.font) var font

      var body: some View { box(direction == .leftToRight && font == .title ? 1 : 2, 1 / scale) }
    }
    #expect(try layOut(Hairline().font(.title), rules: .macos).size == size(1, 0.5))
  }
}
