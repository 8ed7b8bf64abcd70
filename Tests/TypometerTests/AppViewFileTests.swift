import Foundation
import Testing
import Typometer

// These views are written as an app would write them. That they compile is half of the test.

private final class Logbook: ObservableObject {
  struct Entry: Identifiable {
    let id: Int
    var note: String
  }

  @Published var boat = "Tern"
  @Published var entries = [Entry(id: 1, note: "Cast off"), Entry(id: 2, note: "Moored")]
}

private struct Pennant: Shape {
  func path(in rect: CGRect) -> Path {
    var path = Path()
    path.move(to: rect.origin)
    path.addQuadCurve(to: CGPoint(x: rect.maxX, y: rect.midY), control: CGPoint(x: rect.midX, y: 0))
    path.addLine(to: CGPoint(x: rect.minX, y: rect.maxY))
    path.closeSubpath()
    return path
  }
}

private struct EntryRow: View {
  @ObservedObject var logbook: Logbook
  let entry: Logbook.Entry
  @State private var shift = CGSize.zero
  @Namespace private var namespace

  private var drag: some Gesture {
    DragGesture().onChanged { shift = $0.translation }.onEnded { _ in
      withAnimation(.spring(response: 0.3).delay(0.1)) { shift = .zero }
    }
  }

  var body: some View {
    HStack {
      Pennant().fill(.red).frame(width: 20, height: 10).id("pennant \(entry.id)")
        .rotationEffect(.degrees(10)).zIndex(1).matchedGeometryEffect(id: entry.id, in: namespace)
      Text(entry.note).textSelection(.enabled)
      Image(systemName: "star").renderingMode(.template).symbolRenderingMode(.hierarchical)
    }
    .offset(shift).gesture(drag).transition(.move(edge: .top).combined(with: .opacity))
    .accessibilityElement(children: .combine).accessibilityAddTraits([.isButton, .isSelected])
    .accessibilityLabel("\(entry.note), \(logbook.entries.count, format: .number)")
  }
}

private struct LogbookView: View {
  private enum Field { case boat }

  @StateObject private var logbook = Logbook()
  @AppStorage("showsCrew") private var showsCrew = true
  @FocusState private var field: Field?
  @FocusState private var isWriting: Bool
  @State private var date = Date.distantPast
  @State private var isAsking = false
  @Environment(\.dismiss) private var dismiss

  var body: some View {
    ScrollViewReader { proxy in
      List {
        TextField("Boat", text: $logbook.boat).focused($field, equals: .boat)
          .textInputAutocapitalization(.words).submitLabel(.done).onSubmit { isWriting = true }
        ForEach(logbook.entries) { EntryRow(logbook: logbook, entry: $0) }
          .onDelete { _ in proxy.scrollTo(1, anchor: .top) }
        DisclosureGroup("Crew", isExpanded: $showsCrew) { Text("Alexandra") }
        DatePicker(
          "Sailed", selection: $date, in: ...Date.distantFuture, displayedComponents: .date)
        GroupBox("Notes") { TextEditor(text: $logbook.boat).focused($isWriting).frame(height: 40) }
        ShareLink("Send", item: logbook.boat)
      }
    }
    .navigationTitle("Logbook").toolbarTitleDisplayMode(.inline).toolbar { EditButton() }
    .alert("Leave \(logbook.boat)?", isPresented: $isAsking) {
      Button("Leave", role: .destructive) { dismiss() }
    }
    .sheet(isPresented: $isAsking) { Text("Sheet").presentationDetents([.medium, .height(200)]) }
  }
}

private struct LogbookPreviews: PreviewProvider {
  static var previews: some View { LogbookView().previewDisplayName("Logbook") }
}

private struct RoomyButtonStyle: PrimitiveButtonStyle {
  func makeBody(configuration: Configuration) -> some View { Button(configuration).padding(5) }
}

private struct MooringsView: View {
  @State private var entries = Logbook().entries
  @State private var selection: Int?
  @State private var path = NavigationPath()
  @State private var depth = 12
  @Environment(\.scenePhase) private var phase

  var body: some View {
    NavigationStack(path: $path) {
      List(selection: $selection) {
        ForEach($entries) { $entry in TextField("Note", text: $entry.note).deleteDisabled(true) }
        TextField("Depth", value: $depth.animation(), format: .number.grouping(.never))
        LabeledContent("Boats", value: 7, format: .number).contentTransition(.numericText())
        Picker(selection: $depth, label: Text("Draught")) { Text("Deep").tag(12) }
        Stepper("Fenders", onIncrement: { path.append(1) }, onDecrement: nil)
      }
      .navigationBarTitle("Moorings", displayMode: .inline)
      .navigationBarItems(trailing: Button("Add") {}.keyboardShortcut(.defaultAction))
      .toolbarBackground(.hidden, for: .navigationBar).scrollBounceBehavior(.basedOnSize)
      .searchable(
        text: .constant(""), placement: .navigationBarDrawer(displayMode: .always), prompt: "Find")
    }
    .disabled(phase != .active)
  }
}

struct AppViewFileTests {
  @Test func bindingsToElementsAndOlderFormsShowTheirValues() throws {
    let result = try makeTypesetter().layout(MooringsView(), on: .standard)
    #expect(
      result.placedTexts.map(\.string) == [
        "Moorings", "Add", "Find", "Cast off", "Moored", "12", "Boats", "7", "Draught", "Deep",
        "Fenders",
      ])
  }

  @Test func aPrimitiveStyleWrapsTheStyleAroundIt() throws {
    let button = Button(action: {}) { Image(size: size(10, 10)) }
    let styled = button.buttonStyle(RoomyButtonStyle()).buttonStyle(.bordered)
    #expect(try makeTypesetter().layout(styled, rules: .ios).size == size(44, 34))
  }

  @Test func hidingTheTabBarLeavesTheNavigationBar() throws {
    func texts(hiding bar: ToolbarPlacement) throws -> [String] {
      let view = Text("Quay").navigationTitle("Map").toolbar(.hidden, for: bar)
      return try makeTypesetter().layout(view, on: .standard).placedTexts.map(\.string)
    }
    #expect(try texts(hiding: .navigationBar) == ["Quay"])
    #expect(try texts(hiding: .tabBar) == ["Map", "Quay"])
  }

  @Test func aViewFileIsLaidOutWithItsFirstValues() throws {
    let result = try makeTypesetter().layout(LogbookPreviews.previews, on: .standard)
    #expect(
      result.placedTexts.filter(\.isJudged).map(\.string) == [
        "Logbook", "Cast off", "Moored", "Crew", "Alexandra", "Sailed", "Notes", "Send",
      ])
    #expect(try result["pennant 1"].size == size(20, 10))
    #expect(result.faults.isEmpty)
  }
}
