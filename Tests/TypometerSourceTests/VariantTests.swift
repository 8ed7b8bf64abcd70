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
