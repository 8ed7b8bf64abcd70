import Testing

struct VariantTests {
  private func texts(_ body: String, _ declarations: String = "") throws -> [[String]] {
    try variants(
      of:
        "struct Screen: View { let model: Model; var body: some View { VStack { \(body) } } }\n\(declarations)"
    )
  }

  @Test func independentBranchesShareTheirVariants() throws {
    let body = (0..<20).map { "if model.f\($0) { Text(\"y\($0)\") } else { Text(\"n\($0)\") }" }
      .joined(separator: "\n")
    let variants = try texts(body)
    #expect(variants.count == 2)
    #expect(Set(variants.joined()).count == 40)
  }

  @Test func theFirstVariantShowsEveryOptionalView() throws {
    let body =
      #"if let a = model.a { Text("a") }; if !model.b { Text("b") }; if model.c != nil, !model.d.isEmpty { Text("c") }"#
    #expect(try texts(body).first == ["a", "b", "c"])
  }

  @Test func conditionsOnOneUnknownAgree() throws {
    let body = """
      if model.state == .idle { Text("idle") }
      switch model.state { case .idle: Text("resting"); case .busy: Text("busy"); default: Text("other") }
      if model.items.count > 0 { Text("some") }
      if model.items.isEmpty { Text("none") }
      """
    let variants = try texts(body)
    #expect(Set(variants.joined()) == ["idle", "resting", "busy", "other", "some", "none"])
    for shown in variants {
      #expect(shown.contains("idle") == shown.contains("resting"))
      #expect(shown.contains("some") != shown.contains("none"))
    }
  }

  @Test func armsInsideOtherArmsAreReached() throws {
    let body = """
      if model.a { Text("1") } else if model.b {
        if model.c { Text("2") } else { Text(model.page.title) }
      } else { Text("3") }
      """
    let declarations = """
      final class Base<State> { var page: State }
      typealias Model = Base<Page>
      enum Page { case x, y, z; var title: String { switch self { case .x: "x"; case .y: "y"; case .z: "z" } } }
      """
    #expect(try Set(texts(body, declarations).joined()) == ["1", "2", "3", "x", "y", "z"])
  }

  @Test func aSwitchOfAnyLengthIsTriedWhole() throws {
    let cases = (0..<80).map { "case .c\($0): Text(\"\($0)\")" }.joined(separator: "\n")
    #expect(try Set(texts("switch model.page {\n\(cases)\n}").joined()).count == 80)
  }

  @Test func anEnumFromElsewhereHasTheCasesThatTheAppNames() throws {
    let declarations =
      #"extension Tide { var title: String { switch self { case .ebb: "ebb"; case .flood: "flood" } } }"#
    #expect(
      try Set(texts("ForEach(Tide.allCases) { Text($0.title) }", declarations).joined())
        == ["ebb", "flood"])
  }

  @Test func containersCanTakeTheirContentApart() throws {
    let declarations = """
      struct Dashed: _VariadicView_UnaryViewRoot {
        func body(children: _VariadicView.Children) -> some View {
          ForEach(children) { $0; if $0.id != children.last?.id { Text("-") } }
        }
      }
      """
    let content = #"Text("a"); ForEach(["b", "c"], id: \.self) { Text($0) }"#
    #expect(
      try texts("_VariadicView.Tree(Dashed()) { \(content) }", declarations)
        == [["a", "-", "b", "-", "c"]])
    #expect(try texts("Group(subviews: Group { \(content) }) { $0[2]; $0[0] }") == [["c", "a"]])
  }

  @Test func aTypeOfAnotherModuleDoesNotHideSwiftUIs() throws {
    #expect(
      try texts(#"Group { Text("a") }"#, "public struct Group { public init() {} }") == [["a"]])
  }

  @Test func aPropertyDoesNotHideTheModifierOfItsName() throws {
    let declarations = #"struct Tag: View { let font: Font; var body: some View { Text("a") } }"#
    #expect(try texts("Tag(font: model.font).font(.title)", declarations) == [["a"]])
  }

  @Test func aValueIsShownAsItDescribesItself() throws {
    let declarations =
      #"enum Tide: CustomStringConvertible { case ebb; var description: String { "low" } }"#
    #expect(
      try texts(#"["at \(Tide.ebb)"].first.map(Text.init)"#, declarations) == [["at low"]])
  }

  @Test(arguments: [
    #"Text("a").tabItem { Image(systemName: "cart") }; Second().tabItem { Image(systemName: "gear") }"#,
    #"Tab { Text("a") }; Tab { Second() }"#, #"Text("a").tag(0); Second().tag(1)"#,
  ])
  func everyTabAndPageIsLaidOut(tabs: String) throws {
    let second = #"struct Second: View { var body: some View { Text(model.isOn ? "b" : "c") } }"#
    #expect(
      try Set(texts("TabView(selection: $tab) { \(tabs) }", second).joined()) == ["a", "b", "c"])
  }

  @Test func viewsThatOnlyPreviewsCanShowAreNoRoots() throws {
    let source = """
      struct Screen: View { var body: some View { Text("screen") } }
      private struct Host: View { var body: some View { Text("host") } }
      struct MockRow: View { var body: some View { Text("mock") } }
      #Preview { Host(); MockRow() }
      """
    #expect(try variants(of: source) == [["screen"]])
  }

  @Test func rootsAreUnusedViewsAndWhatIsPresented() throws {
    let source = """
      struct Screen: View { var body: some View {
        Row().sheet(isPresented: $on) { Text("sheet") }
        NavigationLink("link") { Text("destination") }
      } }
      struct Row: View { var body: some View { Text("row") } }
      struct Previewed: View { var body: some View { Text("previewed") } }
      #Preview { Previewed().frame(width: 1) }
      """
    #expect(
      try variants(of: source) == [["row", "link"], ["previewed"], ["sheet"], ["destination"]])
  }
}
