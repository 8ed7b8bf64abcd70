import Testing
import Typometer

@Suite struct ValueTests {
  /// Compiles only while `Text` is `Sendable`, as it is in SwiftUI.
  static let title = Text("Harbour")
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

  @Test func spacingJoinsInPlace() {
    var joined = ViewSpacing()
    joined.formUnion(.zero, edges: .trailing)
    #expect(joined.distance(to: ViewSpacing(), along: .horizontal) == 0)
    #expect(joined.distance(to: ViewSpacing(), along: .vertical) == 8)
  }
}
