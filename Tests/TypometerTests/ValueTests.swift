import Testing
import Typometer

@Suite struct ValueTests {
  /// These compile only while texts and shapes are `Sendable`, as they are in SwiftUI.
  static let title = Text("Harbour")
  static let pill = RoundedRectangle(cornerRadius: .infinity)
  let setter = Typesetter(fonts: FontLibrary())

  @Test func namedColoursAreDistinctButForTheirAliases() {
    let colors: [Color] = [
      .black, .blue, .brown, .clear, .cyan, .gray, .green, .indigo, .mint, .orange, .pink, .purple,
      .red, .teal, .white, .yellow, .secondary,
    ]
    #expect(Set(colors).count == colors.count)
    #expect(Color.primary == .black && Color.accentColor == .blue)
  }

  @Test func inactiveBoldAndItalicChangeNothing() throws {
    let column = VStack {
      Self.title.bold(false).italic(false).id("text")
      Group { Self.title }.bold(false).italic(false).id("view")
    }
    let result = try setter.layout(column.font(.custom("Inter", fixedSize: 17).bold().italic()))
    #expect(result.texts.values.map(\.fonts[0].style) == ["Bold Italic", "Bold Italic"])
  }

  @Test func builderTakesAnAvailabilityCheck() throws {
    let row = HStack { if #available(macOS 26, *) { Image(size: CGSize(width: 7, height: 9)) } }
    #expect(try setter.layout(row).size == CGSize(width: 7, height: 9))
  }

  @Test func shapesHaveTheirShorthands() throws {
    let view = box(30, 10).background(.red, in: .capsule).background(.red, in: .rect)
      .overlay(.red, in: .circle).overlay(.red, in: .rect(cornerRadius: 2))
      .background(Self.pill.id("pill"))
    #expect(try setter.layout(view).frames == ["pill": rect(0, 0, 30, 10)])
  }

  @Test func axesAndPointsAreAsInSwiftUI() {
    #expect(Axis.allCases.map { "\($0.rawValue) \($0)" } == ["0 horizontal", "1 vertical"])
    #expect(UnitPoint() == .topLeading)
  }

  @Test func spacingJoinsInPlace() {
    var joined = ViewSpacing()
    joined.formUnion(.zero, edges: .trailing)
    #expect(joined.distance(to: ViewSpacing(), along: .horizontal) == 0)
    #expect(joined.distance(to: ViewSpacing(), along: .vertical) == 8)
  }
}
