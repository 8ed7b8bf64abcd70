import Testing
import Typometer

private struct Wide: ButtonStyle {
  @Environment(\.isEnabled) private var isEnabled

  func makeBody(configuration: Configuration) -> some View {
    configuration.label.padding(isEnabled ? 10 : 0).frame(maxWidth: .infinity)
  }
}

private struct PaddedLabel: LabelStyle {
  func makeBody(configuration: Configuration) -> some View { Label(configuration).padding(5) }
}

private struct PaddedToggle: ToggleStyle {
  func makeBody(configuration: Configuration) -> some View { Toggle(configuration).padding(5) }
}

private struct PaddedLabeledContent: LabeledContentStyle {
  func makeBody(configuration: Configuration) -> some View {
    LabeledContent(configuration).padding(5)
  }
}

private struct Titled: ViewModifier {
  func body(content: Content) -> some View { content.navigationTitle("Berths") }
}

private struct Preferences: View {
  @State private var berth = "Outer pier"
  @State private var note: String?

  var body: some View {
    Picker("Berth", selection: $berth) {
      ForEach(["Quay", "Outer pier"], id: \.self) { Text($0) }
    }
    .onAppear { note = berth }.accessibilityLabel("Berth")
  }
}

struct ControlTests {
  private func strings(_ view: some View, width: CGFloat = 375) throws -> [String] {
    try layOut(view, width: width, height: 667).placedTexts.map(\.string)
  }

  private func frames(of kind: String, in result: LayoutResult) throws -> [CGRect] {
    try result.placedViews().filter { $0.kind == kind }.map(\.frame)
  }

  @Test func anAppsOwnButtonStyleReadsTheEnvironment() throws {
    let button = Button(action: {}, label: { box(20, 20) }).buttonStyle(Wide())
    #expect(try layOut(button, width: 200).size == size(200, 40))
    #expect(try layOut(button.disabled(true), width: 200).size == size(200, 20))
  }

  @Test func aStyleCanBuildOnTheOneAroundIt() throws {
    let controls = VStack(spacing: 0) {
      Label("Quay", systemImage: "star")
      Toggle("Quay", isOn: .constant(true))
      LabeledContent("Quay", value: "3")
    }
    let styled = controls.labelStyle(PaddedLabel()).toggleStyle(PaddedToggle()).labeledContentStyle(
      PaddedLabeledContent())
    #expect(try isClose(layOut(styled).size.height, layOut(controls).size.height + 30))
  }

  @Test func guidesPassThroughAButtonButNotAScrollView() throws {
    let baseline = try layOut(Text("A")).value(of: .firstTextBaseline)
    let button = Button("A") {}.buttonStyle(.bordered)
    #expect(try isClose(layOut(button).value(of: .firstTextBaseline), baseline + 7))
    #expect(try layOut(ScrollView { Text("A") }).dimensions[explicit: .firstTextBaseline] == nil)
    #expect(try layOut(Toggle("A", isOn: .constant(true))).value(of: .firstTextBaseline) == 0)
  }

  @Test func aPickerShowsItsSelectionAndInAListItsLabel() throws {
    #expect(try strings(Preferences()) == ["Outer pier"])
    #expect(try strings(Form { Preferences() }) == ["Berth", "Outer pier"])
    #expect(try strings(Preferences().pickerStyle(.segmented)) == ["Quay", "Outer pier"])
    let text = try layOut(Text("Outer pier")).size
    #expect(try isClose(layOut(Preferences()).size.width, text.width + 40))
  }

  @Test func aLabelInAListStartsItsTitleAtForty() throws {
    let result = try layOut(List { Label("Quay", systemImage: "star") }, width: 375, height: 667)
    #expect(isClose(result.placedTexts[0].frame.minX, 72))
    #expect(try frames(of: "row", in: result).map(\.height) == [52])
  }

  @Test func sectionsKeepTheirRecordedGaps() throws {
    let list = List {
      Section { Text("a") }
      Section(content: { Text("b") }, footer: { box(1, 10) })
      Section(content: { Text("c") }, header: { box(1, 10) })
      Section(content: { Text("d") }, header: { box(1, 10) })
    }
    let rows = try frames(of: "row", in: layOut(list, width: 375, height: 667))
    let gaps = zip(rows, rows.dropFirst()).map { ($1.minY - $0.maxY).rounded() }
    #expect(rows[0].minY == 35 && gaps == [35, 24 + 30, 18 + 30])
  }

  @Test func aValueGoesUnderItsLabelInAListWhenTheyDoNotFit() throws {
    let row = LabeledContent("Harbour master", value: "Alexandra Lindqvist")
    let wide = try layOut(List { row }, width: 400, height: 667).placedTexts.map(\.frame)
    let narrow = try layOut(List { row }, width: 300, height: 667).placedTexts.map(\.frame)
    #expect(wide[0].minY == wide[1].minY && isClose(wide[1].maxX, 400 - 32))
    #expect(narrow[1].minY > narrow[0].maxY && narrow[1].minX == 32)
  }

  @Test func aTitleTravelsUpFromModifiersAndReaders() throws {
    let view = NavigationStack {
      GeometryReader { Text(verbatim: "\(Int($0.size.height))").modifier(Titled()) }
    }
    #expect(try strings(view) == ["Berths", "\(667 - 116)"])
  }

  @Test func anInlineTitleGivesWayToButtons() throws {
    func title(_ title: String) throws -> PlacedText {
      let view = Color.clear.navigationTitle(title).navigationBarTitleDisplayMode(.inline).toolbar {
        ToolbarItem(placement: .cancellationAction) { Button("Cancel") {} }
        ToolbarItem(placement: .confirmationAction) { Button("Save") {} }
      }
      return try makeTypesetter().layout(view, on: .standard).placedTexts[1]
    }
    #expect(try isClose(title("Berth").frame.midX, 187.5))
    #expect(try title("Berths on the outer pier").faults == [.truncated])
  }

  @Test func tabTitlesNeverScale() throws {
    let tabs = TabView {
      Text("a").tabItem { Label("Berths", systemImage: "star") }
      Tab("Tides", systemImage: "star") { Text("b") }
    }
    let texts = try layOut(tabs.dynamicTypeSize(.accessibility5), width: 375, height: 667)
      .placedTexts
    #expect(texts.map(\.string) == ["a", "Berths", "Tides"] && texts[1].measurement.size == 10)
    #expect(isClose(texts[2].frame.midX - texts[1].frame.midX, 86))
  }

  @Test func aScreenKeepsItsSafeAreaUnlessItIsIgnored() throws {
    let screen = try DeviceScreen(named: "iPhone-16")
    func frame(_ view: some View) throws -> CGRect {
      try makeTypesetter().layout(view, on: screen)["c"]
    }
    #expect(try frame(Color.red.id("c")) == rect(0, 59, 393, 759))
    #expect(try frame(Color.red.id("c").ignoresSafeArea()) == rect(0, 0, 393, 852))
    #expect(
      try frame(Color.red.id("c").safeAreaInset(edge: .top, spacing: 0) { box(1, 41) }).minY == 100)
  }

  @Test func screensAndWidgetsAreFoundByNameOrSize() throws {
    #expect(
      try DeviceScreen(named: "375x667").safeAreaInsets == DeviceScreen.standard.safeAreaInsets)
    #expect(DeviceScreen.standard.widget(.systemMedium)?.size == size(321, 148))
    #expect(
      try DeviceScreen(named: "iphone-se/systemsmall") == DeviceScreen.standard.widget(.systemSmall)
    )
    #expect(throws: TypometerError.self) { try DeviceScreen(named: "ipad/accessoryInline") }
    #expect(
      #expect(throws: TypometerError.self) { try DeviceScreen(named: "iphone16") }?.suggestion
        == "iphone-16")
  }

  @Test func textOverflowsAScreenUnlessItScrolls() throws {
    let column = ForEach(0..<40) { _ in Text("Berth") }
    func kinds(_ view: some View) throws -> Set<Fault.Kind> {
      Set(try makeTypesetter().faults(in: view, on: .standard, typeSizes: [.large]).map(\.kind))
    }
    #expect(try kinds(VStack { column }) == [.overflow])
    #expect(try kinds(ScrollView { column }) == [])
  }

  @Test func anAdaptiveGridFitsAsManyColumnsAsItCan() throws {
    let grid = LazyVGrid(columns: [GridItem(.adaptive(minimum: 90))]) {
      ForEach(0..<4) { Rectangle().frame(height: 10).id($0) }
    }
    let result = try layOut(grid, width: 316)
    #expect(try [result["2"], result["3"]] == [rect(216, 0, 100, 10), rect(0, 18, 100, 10)])
  }

  @Test func otherRulesDrawADiagnostic() throws {
    #expect(try layOut(Button("A") {}, rules: .exact).diagnostics.map(\.kind) == [.assumedMetrics])
    #expect(try layOut(Button("A") {}).diagnostics.isEmpty)
  }

  @Test func aResizableImageInAFixedFrameNeedsNoSize() throws {
    let image = Image(ImageResource(name: "boat")).resizable().scaledToFit()
    #expect(try layOut(image.frame(width: 30, height: 20)).size == size(30, 20))
    #expect(refusal(image.frame(width: 30)) != nil)
  }

  @Test func aRangeOfLinesReservesItsLeast() throws {
    let reserved = try layOut(Text("A").lineLimit(2, reservesSpace: true)).size
    #expect(try layOut(Text("A").lineLimit(2...3)).size == reserved)
    #expect(
      try layOut(Text("A\nB\nC\nD").lineLimit(2...3)).placedTexts[0].measurement.lines.count == 3)
  }

  @Test func doubtsStopAtAListUnlessTheyArePervasive() throws {
    let list = List { Text("a").doubting(Doubt(name: "inner")) }
      .doubting(Doubt(name: "outer")).doubting(Doubt(name: "branch", isPervasive: true))
    #expect(try layOut(list, width: 300).placedTexts[0].doubts.map(\.name) == ["inner", "branch"])
  }
}
