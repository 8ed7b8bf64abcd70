import Testing
import Typometer

/// What a reader of source relies on to lay out views that it knows only in part.
struct UnknownTests {
  private func layout(
    _ view: some View, width: Double? = nil, _ adjust: (inout EnvironmentValues) -> Void = { _ in }
  ) throws -> LayoutResult {
    var values = EnvironmentValues()
    adjust(&values)
    return try makeTypesetter().layout(AnyView(view), proposal: Proposal(width: width), in: values)
  }

  private func line(_ number: Int) -> SourceLine { SourceLine(file: "Row.swift", line: number) }

  @Test func theInnermostSourceLineWins() throws {
    let view = VStack {
      Text("a")
      Text("b").padding().source(line(2))
      Text("c").source(line(3))
    }.source(line(1))
    #expect(try layout(view).placedTexts.map(\.source?.line) == [1, 2, 3])
  }

  @Test func unknownsCanBeHidden() throws {
    let view = HStack(spacing: 0) {
      AnyView(placeholder: "Avatar")
      Text(sample: "Alexandra")
      Text(StringLookup(key: "%@", arguments: [.unknown]))
    }
    let shown = try layout(view)
    #expect(shown.placedTexts.map(\.string) == ["Alexandra", "Alexandra"])
    #expect(shown.placedTexts.map(\.isJudged) == [false, true])
    #expect(try shown.placedViews()[0].restsOnUnknown)
    #expect(try layout(view) { $0.hidesUnknowns = true }.size.width == 0)
  }

  @Test func anUntranslatedLookupFillsInItsFormat() throws {
    let lookup = StringLookup(
      key: "k", arguments: [.integer(3), .number(0.25), .string("*x*")],
      defaultValue: "%3$@ %lld%% %.1f")
    #expect(try layout(Text(lookup).changingCase(.uppercase)).placedTexts[0].string == "*X* 3% 0.2")
  }

  @Test func aLenientLayoutGoesOnWithDoubts() throws {
    let view = VStack {
      Text("a").font(.custom("Absent", size: 20))
      Text("b").frame(width: .infinity)
      Text("c").minimumScaleFactor(0)
      Text("d")
      Image("absent")
    }
    let result = try layout(view) { $0.isLenient = true }
    #expect(result.placedTexts.map(\.doubts.count) == [1, 1, 1, 0])
    #expect(Set(result.diagnostics.map(\.kind)) == [.unknownFont, .unknownImage, .outOfRange])
  }

  @Test func narrowerTextFits() throws {
    let text = Text("Einstellungen").lineLimit(1)
    #expect(try layout(text, width: 95).faults.count == 1)
    #expect(try layout(text, width: 95) { $0.widthFactor = { _ in 1.2 } }.faults.isEmpty)
  }

  @Test func modifiersThatAddNoNodeAddNoNesting() throws {
    var view = AnyView(Text("a"))
    for level in 0..<15 {
      for _ in 0..<40 { view = AnyView(view.bold().source(line(level))) }
      let inner = view
      view = AnyView { _ in AnyView(VStack { inner }.padding(1)) }
    }
    #expect(try layout(view).placedTexts[0].frame.minX == 15)
  }
}
