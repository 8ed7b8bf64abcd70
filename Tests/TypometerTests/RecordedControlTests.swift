import Testing
import Typometer

/// Frames that SwiftUI gave on iOS 26 and 27 and macOS 26, as recorded by MarcoDotIO/Ycode,
/// iamcgn/swiftui-web and Vercantez/openuikit. `docs/controls.md` names the recordings.
struct RecordedControlTests {
  @Test func button() throws {
    try check(
      Button("Tap") {}.buttonStyle(.plain).id("view"),
      Recording(within: 0.34, frames: ["view": Frame(width: 27.67, height: 20.33)]),
      Recording(width: 0, height: 0, frames: ["view": Frame(width: 0, height: 0)]),
      Recording(
        width: .infinity, height: .infinity, within: 0.34,
        frames: ["view": Frame(width: 27.67, height: 20.33)]),
      Recording(width: 100, within: 0.34, frames: ["view": Frame(width: 27.67, height: 20.33)]),
      Recording(height: 100, within: 0.34, frames: ["view": Frame(width: 27.67, height: 20.33)]),
      Recording(
        width: 100, height: 100, within: 0.34, frames: ["view": Frame(width: 27.67, height: 20.33)]),
      Recording(
        width: 300, height: 500, within: 0.34, frames: ["view": Frame(width: 27.67, height: 20.33)])
    )
    try check(
      Button("Tap") {}.buttonStyle(.borderedProminent).id("view"),
      Recording(within: 0.34, frames: ["view": Frame(width: 51.67, height: 34.33)]),
      Recording(width: 0, height: 0, frames: ["view": Frame(width: 24, height: 14)]),
      Recording(
        width: .infinity, height: .infinity, within: 0.34,
        frames: ["view": Frame(width: 51.67, height: 34.33)]),
      Recording(width: 100, within: 0.34, frames: ["view": Frame(width: 51.67, height: 34.33)]),
      Recording(height: 100, within: 0.34, frames: ["view": Frame(width: 51.67, height: 34.33)]),
      Recording(
        width: 100, height: 100, within: 0.34, frames: ["view": Frame(width: 51.67, height: 34.33)]),
      Recording(
        width: 300, height: 500, within: 0.34, frames: ["view": Frame(width: 51.67, height: 34.33)])
    )
    try check(
      Button("Tap") {}.buttonStyle(.glass).id("view"),
      Recording(within: 0.34, frames: ["view": Frame(width: 51.67, height: 34.33)]),
      Recording(width: 0, height: 0, frames: ["view": Frame(width: 24, height: 14)]),
      Recording(
        width: .infinity, height: .infinity, within: 0.34,
        frames: ["view": Frame(width: 51.67, height: 34.33)]),
      Recording(width: 100, within: 0.34, frames: ["view": Frame(width: 51.67, height: 34.33)]),
      Recording(height: 100, within: 0.34, frames: ["view": Frame(width: 51.67, height: 34.33)]),
      Recording(
        width: 100, height: 100, within: 0.34, frames: ["view": Frame(width: 51.67, height: 34.33)]),
      Recording(
        width: 300, height: 500, within: 0.34, frames: ["view": Frame(width: 51.67, height: 34.33)])
    )
    try check(
      VStack(alignment: .leading, spacing: 12) {
        Button("OK") {}.id("plain")
        Button("Bordered") {}.buttonStyle(.bordered).id("bordered")
        Button("Prominent") {}.buttonStyle(.borderedProminent).id("prominent")
        Button("Borderless") {}.buttonStyle(.borderless).id("borderless")
        Button("Disabled") {}.buttonStyle(.bordered).id("other")
        Button("Delete", role: .destructive) {}.id("destructive")
        HStack(alignment: .firstTextBaseline, spacing: 8) {
          Button("OK") {}.id("rowButton")
          Text("Hg").id("rowText")
        }.id("row")
      },
      Recording(
        scale: 2, width: 320, height: 320, within: 0.51,
        frames: [
          "plain": Frame(x: 0, y: 0, width: 23.5), "bordered": Frame(x: 0, width: 95),
          "prominent": Frame(x: 0, width: 102), "borderless": Frame(x: 0, width: 81.5),
          "other": Frame(x: 0, width: 90.5), "destructive": Frame(x: 0, width: 49.5),
          "rowButton": Frame(x: 0, width: 23.5), "rowText": Frame(x: 31.5, width: 22.5),
          "row": Frame(x: 0, width: 54),
        ]))
    try check(
      HStack(alignment: .firstTextBaseline, spacing: 8) {
        Button("Mini") {}.buttonStyle(.bordered).controlSize(.mini).id("mini")
        Button("Small") {}.buttonStyle(.bordered).controlSize(.small).id("small")
        Button("Regular") {}.buttonStyle(.bordered).id("regular")
      },
      Recording(
        scale: 2, width: 320, height: 520,
        frames: [
          "mini": Frame(x: 0, width: 48.5), "small": Frame(x: 56.5, width: 57.5),
          "regular": Frame(x: 122, y: 0, width: 82),
        ]))
    try check(
      Button("Large") {}.buttonStyle(.bordered).controlSize(.large).id("view"),
      Recording(scale: 2, width: 320, height: 520, frames: ["view": Frame(width: 83.5)]))
    try check(
      Button("Delete", role: .destructive) {}.buttonStyle(.borderedProminent).id("view"),
      Recording(scale: 2, width: 320, height: 520, frames: ["view": Frame(width: 73.5)]))
    try check(
      Button("Plain") {}.buttonStyle(.plain).id("view"),
      Recording(scale: 2, width: 320, height: 520, frames: ["view": Frame(width: 36.5)]))
    try check(
      Button("Mini") {}.buttonStyle(.borderedProminent).controlSize(.mini).id("view"),
      Recording(scale: 2, width: 320, height: 520, frames: ["view": Frame(width: 48.5)]))
    try check(
      VStack(alignment: .leading, spacing: 12) {
        Menu("Options") { Button("Item") {} }.id("a")
        Menu("Plain") { Button("Item") {} }.id("b")
        Menu("Hidden") { Button("Item") {} }.id("c")
        Menu("Off") { Button("Item") {} }.id("d")
        HStack(alignment: .firstTextBaseline, spacing: 8) {
          Text("Hg").id("text")
          Menu("Options") { Button("Item") {} }.id("menu")
        }
      },
      Recording(
        scale: 2, width: 320, height: 300, within: 1.01,
        frames: [
          "a": Frame(x: 0, y: 0, width: 60), "b": Frame(x: 0, width: 36.5),
          "c": Frame(x: 0, width: 55), "d": Frame(x: 0, width: 24.5),
          "text": Frame(x: 0, width: 22.5), "menu": Frame(x: 30.5, width: 60),
        ]))
  }

  @Test func label() throws {
    try check(
      Label("Title", systemImage: "star").id("view"),
      Recording(within: 0.34, frames: ["view": Frame(width: 63, height: 20.99)]),
      Recording(
        width: 0, height: 0, within: 0.68, frames: ["view": Frame(width: 30, height: 20.67)]),
      Recording(
        width: .infinity, height: .infinity, within: 0.34,
        frames: ["view": Frame(width: 63, height: 20.99)]),
      Recording(width: 100, within: 0.34, frames: ["view": Frame(width: 63, height: 20.99)]),
      Recording(height: 100, within: 0.34, frames: ["view": Frame(width: 63, height: 20.99)]),
      Recording(
        width: 100, height: 100, within: 0.34, frames: ["view": Frame(width: 63, height: 20.99)]),
      Recording(
        width: 300, height: 500, within: 0.34, frames: ["view": Frame(width: 63, height: 20.99)]))
    try check(
      Label {
        Text("Wi-Fi").id("title")
      } icon: {
        Image(systemName: "wifi").id("icon")
      }.id("label"),
      Recording(
        scale: 2, width: 320, height: 300,
        frames: [
          "icon": Frame(x: 0, width: 22.5, height: 16), "title": Frame(x: 30.5, y: 0, width: 40.5),
          "label": Frame(x: 0, y: 0, width: 71),
        ]))
    try check(
      Label {
        Text("Bluetooth").id("title")
      } icon: {
        Image(systemName: "gear").id("icon")
      }.font(.title).id("label"),
      Recording(
        scale: 2, width: 320, height: 300, within: 1.01,
        frames: [
          "icon": Frame(x: 0, width: 35.5, height: 34), "title": Frame(x: 43.5, width: 116.5),
          "label": Frame(x: 0, y: 0, width: 160),
        ]))
    try check(
      Label("Wi-Fi", systemImage: "wifi").labelStyle(.iconOnly).id("view"),
      Recording(scale: 2, width: 320, height: 300, frames: ["view": Frame(width: 22.5, height: 16)])
    )
    try check(
      Label("Wi-Fi", systemImage: "wifi").labelStyle(.titleOnly).id("view"),
      Recording(scale: 2, width: 320, height: 300, frames: ["view": Frame(width: 40.5)]))
  }

  @Test func labeledContent() throws {
    try check(
      LabeledContent("Label", value: "Value").font(.caption).id("row"),
      Recording(width: 393, frames: ["row": Frame(x: 0, y: 0, width: 393, height: 14.333)]))
  }

  @Test func lazyContainers() throws {
    try check(
      LazyVGrid(columns: [GridItem(.flexible()), GridItem(.flexible())]) {
        Rectangle().frame(height: 20).id("c0")
        Rectangle().frame(height: 20).id("c1")
        Rectangle().frame(height: 20).id("c2")
        Rectangle().frame(height: 20).id("c3")
      }.id("view"),
      Recording(frames: ["view": Frame(width: 28, height: 48)]),
      Recording(width: 0, height: 0, frames: ["view": Frame(width: 28, height: 48)]),
      Recording(width: .infinity, height: .infinity, frames: ["view": Frame(width: 0, height: 0)]),
      Recording(width: 100, frames: ["view": Frame(width: 100, height: 48)]),
      Recording(height: 100, frames: ["view": Frame(width: 28, height: 48)]),
      Recording(width: 100, height: 100, frames: ["view": Frame(width: 100, height: 48)]),
      Recording(
        width: 300, height: 500,
        frames: [
          "view": Frame(width: 300, height: 48), "c0": Frame(x: 0, y: 0, width: 146, height: 20),
          "c1": Frame(x: 154, y: 0, width: 146, height: 20),
          "c2": Frame(x: 0, y: 28, width: 146, height: 20),
          "c3": Frame(x: 154, y: 28, width: 146, height: 20),
        ]))
    try check(
      LazyVGrid(columns: [GridItem(.fixed(50)), GridItem(.fixed(70))]) {
        Rectangle().frame(height: 20).id("c0")
        Rectangle().frame(height: 20).id("c1")
        Rectangle().frame(height: 20).id("c2")
        Rectangle().frame(height: 20).id("c3")
      }.id("view"),
      Recording(frames: ["view": Frame(width: 128, height: 48)]),
      Recording(width: 0, height: 0, frames: ["view": Frame(width: 128, height: 48)]),
      Recording(width: .infinity, height: .infinity, frames: ["view": Frame(width: 0, height: 0)]),
      Recording(width: 100, frames: ["view": Frame(width: 128, height: 48)]),
      Recording(height: 100, frames: ["view": Frame(width: 128, height: 48)]),
      Recording(width: 100, height: 100, frames: ["view": Frame(width: 128, height: 48)]),
      Recording(
        width: 300, height: 500,
        frames: [
          "view": Frame(width: 300, height: 48), "c0": Frame(x: 86, y: 0, width: 50, height: 20),
          "c1": Frame(x: 144, y: 0, width: 70, height: 20),
          "c2": Frame(x: 86, y: 28, width: 50, height: 20),
          "c3": Frame(x: 144, y: 28, width: 70, height: 20),
        ]))
    try check(
      LazyVGrid(
        columns: [
          GridItem(.fixed(60)), GridItem(.flexible()),
          GridItem(.flexible(minimum: 20, maximum: 80)),
        ], spacing: 4
      ) {
        Rectangle().frame(height: 20).id("c0")
        Rectangle().frame(height: 20).id("c1")
        Rectangle().frame(height: 20).id("c2")
        Rectangle().frame(height: 20).id("c3")
        Rectangle().frame(height: 20).id("c4")
        Rectangle().frame(height: 20).id("c5")
      }.id("grid"),
      Recording(
        rules: .macos, scale: 2, width: 280,
        frames: [
          "grid": Frame(x: 0, y: 0, width: 280, height: 44),
          "c0": Frame(x: 11, y: 0, width: 60, height: 20),
          "c1": Frame(x: 79, y: 0, width: 102, height: 20),
          "c2": Frame(x: 189, y: 0, width: 80, height: 20),
          "c3": Frame(x: 11, y: 24, width: 60, height: 20),
          "c4": Frame(x: 79, y: 24, width: 102, height: 20),
          "c5": Frame(x: 189, y: 24, width: 80, height: 20),
        ]))
    try check(
      HStack(alignment: .top, spacing: 20) {
        LazyVStack(alignment: .leading, spacing: 6) {
          Text("Alpha").id("alpha")
          Rectangle().frame(width: 60, height: 20).id("red")
          Text("Beta").id("beta")
        }.id("first")
        LazyVStack(spacing: 0) {
          Section {
            Rectangle().frame(width: 50, height: 20).id("green")
            Rectangle().frame(width: 50, height: 20)
          } header: {
            Text("Header").id("header")
          }
        }.id("second")
        LazyHStack(alignment: .bottom, spacing: 4) {
          Rectangle().frame(width: 20, height: 30).id("orange")
          Text("Hi").id("hi")
        }.id("third")
      }.font(.system(size: 13)),
      Recording(
        rules: .macos, scale: 2, width: 320, height: 240,
        frames: [
          "alpha": Frame(x: 0, y: 0, width: 34.5, height: 16),
          "beta": Frame(x: 0, y: 48, width: 28, height: 16),
          "red": Frame(x: 0, y: 22, width: 60, height: 20),
          "green": Frame(x: 177.25, y: 16, width: 50, height: 20),
          "header": Frame(x: 180, y: 0, width: 44.5, height: 16),
          "hi": Frame(x: 307, y: 224, width: 13, height: 16),
          "orange": Frame(x: 283, y: 210, width: 20, height: 30),
          "first": Frame(x: 0, y: 0, width: 121.5, height: 64),
          "second": Frame(x: 141.5, y: 0, width: 121.5, height: 56),
          "third": Frame(x: 283, y: 0, width: 37, height: 240),
        ]))
  }

  @Test func list() throws {
    try check(
      List {
        Text("A").id("a")
        Text("B").id("b")
      }.id("view"),
      Recording(frames: ["view": Frame(width: 0, height: 0)]),
      Recording(
        width: 300, height: 500,
        frames: [
          "view": Frame(width: 300, height: 500), "a": Frame(y: 50.83, width: 11.33, height: 20.33),
          "b": Frame(y: 102.83, width: 11, height: 20.33),
        ]))
    try check(
      List {
        Text("A").id("a")
        Text("B").id("b")
      }.listStyle(.plain).id("view"),
      Recording(
        width: 300, height: 500,
        frames: [
          "view": Frame(width: 300, height: 500), "a": Frame(y: 15.83, width: 11.33, height: 20.33),
          "b": Frame(y: 67.83, width: 11, height: 20.33),
        ]))
    try check(
      Form { Toggle(isOn: .constant(true)) { Text("On") }.id("t") }.id("view"),
      Recording(
        width: 300, height: 500,
        frames: ["view": Frame(width: 300, height: 500), "t": Frame(y: 50.83, height: 20.33)]))
    try check(
      List {
        Rectangle().frame(height: 97.333).id("a")
        Rectangle().frame(height: 77).id("b")
      }.listStyle(.plain),
      Recording(
        width: 393, height: 705,
        frames: [
          "a": Frame(x: 16, y: 15, width: 361, height: 97.333),
          "b": Frame(x: 16, y: 142.333, width: 361, height: 77),
        ]))
    try check(
      List {
        Text("Apple").id("row1")
        Text("Banana").id("row2")
        Section {
          Text("Cherry").id("row3")
        } header: {
          Text("Fruit")
        }
      }.listStyle(.plain).id("list"),
      Recording(
        scale: 2, width: 320, height: 300, within: 0.51,
        frames: [
          "list": Frame(x: 0, y: 0, width: 320, height: 300),
          "row1": Frame(x: 16, y: 15.75, width: 44.5), "row2": Frame(x: 16, width: 57),
          "row3": Frame(x: 16, width: 52),
        ]))
    try check(
      List {
        Section {
          Text("Apple").id("row1")
        } header: {
          Text("Fruit").id("header")
        } footer: {
          Text("Banana").id("footer")
        }
        Section {
          Text("Cherry").id("row3")
        } footer: {
          Text("Apple").id("footer2")
        }
      },
      Recording(
        scale: 2, width: 320, height: 400, within: 0.51,
        frames: [
          "header": Frame(x: 32, y: 10, width: 37), "row1": Frame(x: 32, width: 44.5),
          "footer": Frame(x: 32, width: 45), "row3": Frame(x: 32, width: 52),
          "footer2": Frame(x: 32, width: 35),
        ]))
  }

  @Test func navigation() throws {
    try check(
      NavigationStack { Rectangle().id("content").navigationTitle("Settings") },
      Recording(
        scale: 2, width: 375, height: 667, frames: ["content": Frame(x: 0, y: 116, width: 375)]),
      Recording(
        scale: 2, typeSize: .xxxLarge, width: 375, height: 667,
        frames: ["content": Frame(x: 0, y: 118, width: 375)]),
      Recording(
        scale: 2, typeSize: .accessibility2, width: 375, height: 667,
        frames: ["content": Frame(x: 0, y: 125.5, width: 375)]))
    try check(
      NavigationStack {
        List {
          NavigationLink {
            EmptyView()
          } label: {
            Text("Detail")
          }.id("link")
          Text("Row").id("row")
        }.id("list").navigationTitle("Settings")
      }.id("nav"),
      Recording(
        scale: 2, width: 320, height: 480,
        frames: [
          "nav": Frame(x: 0, y: 0, width: 320, height: 480), "list": Frame(x: 0, width: 320),
          "link": Frame(x: 32, width: 256), "row": Frame(x: 32, width: 32.5),
        ]))
    try check(
      NavigationStack {
        List { Text("Row").id("row") }.id("list").navigationTitle("Settings")
          .navigationBarTitleDisplayMode(.inline)
      }.id("nav"),
      Recording(
        scale: 2, width: 320, height: 300,
        frames: [
          "nav": Frame(x: 0, y: 0, width: 320, height: 300),
          "list": Frame(x: 0, y: 64, width: 320, height: 236),
          "row": Frame(x: 32, y: 114.75, width: 32.5),
        ]))
    try check(
      VStack(spacing: 8) {
        NavigationStack { Text("Small").id("text") }.id("nav")
        Text("Row").id("row")
      },
      Recording(
        scale: 2, width: 320, height: 300,
        frames: [
          "nav": Frame(x: 0, y: 0, width: 320), "text": Frame(x: 139.25, width: 41.5),
          "row": Frame(x: 143.75, width: 32.5),
        ]))
  }

  @Test func picker() throws {
    try check(
      Picker("", selection: .constant(0)) {
        Text("A").tag(0)
        Text("Bee").tag(1)
      }.pickerStyle(.segmented).id("view"),
      Recording(frames: ["view": Frame(height: 31)]),
      Recording(width: 0, height: 0, frames: ["view": Frame(width: 0, height: 31)]),
      Recording(
        width: .infinity, height: .infinity, frames: ["view": Frame(width: .infinity, height: 31)]),
      Recording(width: 100, frames: ["view": Frame(width: 100, height: 31)]),
      Recording(height: 100, frames: ["view": Frame(height: 31)]),
      Recording(width: 100, height: 100, frames: ["view": Frame(width: 100, height: 31)]),
      Recording(width: 300, height: 500, frames: ["view": Frame(width: 300, height: 31)]))
    try check(
      Picker("", selection: .constant(0)) {
        Text("3 months").tag(0)
        Text("6 months").tag(1)
        Text("12 months").tag(2)
        Text("24 months").tag(3)
      }.pickerStyle(.segmented).id("picker"),
      Recording(width: 393, frames: ["picker": Frame(x: 0, y: 0, width: 393, height: 31)]))
  }

  @Test func progress() throws {
    try check(
      ProgressView().id("view"),
      Recording(frames: ["view": Frame(width: 20, height: 20)]),
      Recording(width: 0, height: 0, frames: ["view": Frame(width: 20, height: 20)]),
      Recording(
        width: .infinity, height: .infinity, frames: ["view": Frame(width: 20, height: 20)]),
      Recording(width: 100, frames: ["view": Frame(width: 20, height: 20)]),
      Recording(height: 100, frames: ["view": Frame(width: 20, height: 20)]),
      Recording(width: 100, height: 100, frames: ["view": Frame(width: 20, height: 20)]),
      Recording(width: 300, height: 500, frames: ["view": Frame(width: 20, height: 20)]))
    try check(
      ProgressView(value: 0.5).id("view"),
      Recording(frames: ["view": Frame(width: 0, height: 4)]),
      Recording(width: 0, height: 0, frames: ["view": Frame(width: 0, height: 4)]),
      Recording(
        width: .infinity, height: .infinity, frames: ["view": Frame(width: .infinity, height: 4)]),
      Recording(width: 100, frames: ["view": Frame(width: 100, height: 4)]),
      Recording(height: 100, frames: ["view": Frame(width: 0, height: 4)]),
      Recording(width: 100, height: 100, frames: ["view": Frame(width: 100, height: 4)]),
      Recording(width: 300, height: 500, frames: ["view": Frame(width: 300, height: 4)]))
    try check(
      VStack(alignment: .leading, spacing: 12) {
        ProgressView(value: 0.5).id("bar")
        ProgressView().progressViewStyle(.linear).id("busy")
        ProgressView(value: 0.5) { Text("Volume") }.id("titled")
        ProgressView(value: 0.5).frame(width: 120).id("narrow")
        HStack(spacing: 12) {
          ProgressView().id("spinner")
          ProgressView(value: 0.5).progressViewStyle(.circular).id("ring")
          ProgressView { Text("Volume") }.id("captioned")
        }.id("row")
      },
      Recording(
        scale: 2, width: 320, height: 300,
        frames: [
          "bar": Frame(x: 0, y: 0, width: 320, height: 4),
          "busy": Frame(x: 0, y: 16, width: 320, height: 4),
          "titled": Frame(x: 0, y: 32, width: 320), "narrow": Frame(x: 0, width: 120, height: 4),
          "spinner": Frame(x: 0, width: 20, height: 20),
          "ring": Frame(x: 32, width: 20, height: 20), "captioned": Frame(x: 64, width: 57),
          "row": Frame(x: 0, width: 121),
        ]))
  }

  @Test func geometryReader() throws {
    try check(
      GeometryReader { _ in Text("Hi").id("t") }.id("view"),
      Recording(frames: ["view": Frame(width: 10, height: 10)]),
      Recording(width: 0, height: 0, frames: ["view": Frame(width: 0, height: 0)]),
      Recording(
        width: .infinity, height: .infinity,
        frames: ["view": Frame(width: .infinity, height: .infinity)]),
      Recording(width: 100, frames: ["view": Frame(width: 100, height: 10)]),
      Recording(height: 100, frames: ["view": Frame(width: 10, height: 100)]),
      Recording(width: 100, height: 100, frames: ["view": Frame(width: 100, height: 100)]),
      Recording(
        width: 300, height: 500,
        frames: [
          "view": Frame(width: 300, height: 500), "t": Frame(x: 0, y: 0, width: 16, height: 20.33),
        ]))
  }

  @Test func screen() throws {
    try check(
      VStack(alignment: .leading, spacing: 16) {
        Text("Settings").font(.largeTitle).bold().id("title")
        Toggle(isOn: .constant(true)) { Text("Wi-Fi") }.id("wifi")
        Toggle(isOn: .constant(true)) { Text("Bluetooth") }.id("bluetooth")
        VStack(alignment: .leading, spacing: 4) {
          Text("Volume").font(.subheadline).id("caption")
          Slider(value: .constant(0.5)).id("slider")
        }
        Stepper("Quantity: 3", value: .constant(1)).id("stepper")
        Picker("", selection: .constant(0)) {
          Text("Small").tag(0)
          Text("Medium").tag(1)
          Text("Large").tag(2)
        }.pickerStyle(.segmented).id("picker")
        TextField("Name", text: .constant("")).textFieldStyle(.roundedBorder).id("field")
        Button("Save") {}.buttonStyle(.borderedProminent).id("save")
      }.padding(),
      Recording(
        scale: 2, width: 320, height: 480, within: 1.01,
        frames: [
          "title": Frame(x: 16, y: 16, width: 133), "wifi": Frame(x: 16, width: 288),
          "bluetooth": Frame(x: 16, width: 288), "caption": Frame(x: 16, width: 51),
          "slider": Frame(x: 16, width: 288, height: 31),
          "stepper": Frame(x: 16, width: 288, height: 32),
          "picker": Frame(x: 16, width: 288, height: 31),
          "field": Frame(x: 16, width: 288, height: 34), "save": Frame(x: 16, width: 61),
        ]))
  }

  @Test func scroll() throws {
    try check(
      ScrollView(.horizontal) {
        HStack {
          Text("A").id("a")
          Rectangle().frame(width: 1000).id("c")
        }
      }.id("view"),
      Recording(frames: ["view": Frame(width: 1019.33, height: 20.33)]),
      Recording(width: 0, height: 0, frames: ["view": Frame(width: 0, height: 20.33)]),
      Recording(
        width: .infinity, height: .infinity,
        frames: ["view": Frame(width: .infinity, height: .infinity)]),
      Recording(width: 100, frames: ["view": Frame(width: 100, height: 20.33)]),
      Recording(height: 100, frames: ["view": Frame(width: 1019.33, height: 100)]),
      Recording(width: 100, height: 100, frames: ["view": Frame(width: 100, height: 100)]),
      Recording(
        width: 300, height: 500,
        frames: [
          "view": Frame(width: 300, height: 500),
          "c": Frame(x: 19.33, y: 0, width: 1000, height: 500),
          "a": Frame(x: 0, y: 239.83, width: 11.33, height: 20.33),
        ]))
    try check(
      HStack(alignment: .top, spacing: 20) {
        ScrollView {
          Text("Top").id("vTop")
          Rectangle().frame(width: 60, height: 30).id("vBox")
          Text("Bottom").id("vEnd")
        }.id("v")
        ScrollView(.horizontal) {
          Text("Top").id("hTop")
          Rectangle().frame(width: 60, height: 30).id("hBox")
          Text("Bottom").id("hEnd")
        }.id("h")
      }.font(.system(size: 13)),
      Recording(
        rules: .macos, scale: 2, width: 300, height: 200, within: 0.51,
        frames: [
          "v": Frame(x: 0, y: 0, width: 60, height: 200),
          "vTop": Frame(x: 18.75, y: 0, width: 22.5, height: 16),
          "vBox": Frame(x: 0, y: 24.151, width: 60, height: 30),
          "vEnd": Frame(x: 7.75, y: 58.893, width: 44.5, height: 16),
          "h": Frame(x: 80, y: 0, width: 220, height: 74.893),
          "hTop": Frame(x: 98.75, y: 0, width: 22.5, height: 16),
          "hBox": Frame(x: 80, y: 24.151, width: 60, height: 30),
          "hEnd": Frame(x: 87.75, y: 58.893, width: 44.5, height: 16),
        ]))
    try check(
      ScrollView { Rectangle().frame(width: 120, height: 60).id("c") }.id("view"),
      Recording(
        rules: .macos, scale: 2, width: 300, height: 200,
        frames: [
          "view": Frame(x: 0, y: 0, width: 120, height: 200),
          "c": Frame(x: 0, y: 0, width: 120, height: 60),
        ]))
    try check(
      ScrollView([.horizontal, .vertical]) { Rectangle().frame(width: 500, height: 400).id("c") }
        .id("view"),
      Recording(
        rules: .macos, scale: 2, width: 300, height: 200,
        frames: ["view": Frame(x: 0, y: 0, width: 300, height: 200)]))
    try check(
      ScrollView { Rectangle().frame(width: 400, height: 400) }.id("view"),
      Recording(
        rules: .macos, scale: 2, width: 300, height: 200,
        frames: ["view": Frame(x: 0, y: 0, width: 400, height: 200)]))
    try check(
      ScrollView {
        Text("Layout must wrap this sentence onto several lines inside a narrow frame.").id("c")
      }.id("view").font(.system(size: 13)),
      Recording(
        rules: .macos, scale: 2, width: 300, height: 200,
        frames: [
          "view": Frame(x: 0, y: 0, width: 274, height: 200),
          "c": Frame(x: 0, y: 0, width: 274, height: 32),
        ]))
    try check(
      ScrollView { Rectangle().frame(width: 120, height: 400).padding().id("c") }.id("view"),
      Recording(
        rules: .macos, scale: 2, width: 300, height: 200,
        frames: [
          "view": Frame(x: 0, y: 0, width: 152, height: 200),
          "c": Frame(x: 0, y: 0, width: 152, height: 432),
        ]))
    try check(
      VStack(spacing: 0) {
        Text("Header").id("a")
        ScrollView { Rectangle().frame(width: 120, height: 400) }.id("b")
        Text("Footer").id("c")
      }.font(.system(size: 13)),
      Recording(
        rules: .macos, scale: 2, width: 300, height: 200,
        frames: [
          "a": Frame(y: 0, height: 16), "b": Frame(y: 16, height: 168),
          "c": Frame(y: 184, height: 16),
        ]))
  }

  @Test func slider() throws {
    try check(
      Slider(value: .constant(0.5)).id("view"),
      Recording(frames: ["view": Frame(width: 0, height: 31)]),
      Recording(width: 0, height: 0, frames: ["view": Frame(width: 0, height: 31)]),
      Recording(
        width: .infinity, height: .infinity, frames: ["view": Frame(width: .infinity, height: 31)]),
      Recording(width: 100, frames: ["view": Frame(width: 100, height: 31)]),
      Recording(height: 100, frames: ["view": Frame(width: 0, height: 31)]),
      Recording(width: 100, height: 100, frames: ["view": Frame(width: 100, height: 31)]),
      Recording(width: 300, height: 500, frames: ["view": Frame(width: 300, height: 31)]))
  }

  @Test func spacing() throws {
    try check(
      VStack {
        Text("A")
        Button("Tap") {}.id("lower")
      },
      Recording(frames: ["lower": Frame(y: 22.333)]))
    try check(
      VStack {
        Text("A")
        Toggle(isOn: .constant(true)) { Text("On") }.labelsHidden().id("lower")
      },
      Recording(frames: ["lower": Frame(y: 30.973)]))
    try check(
      VStack {
        Text("A").font(.caption)
        Image(systemName: "star").id("lower")
      },
      Recording(frames: ["lower": Frame(y: 14.333)]))
    try check(
      VStack {
        Text("A").font(.caption)
        Button("Tap") {}.id("lower")
      },
      Recording(frames: ["lower": Frame(y: 16.333)]))
    try check(
      VStack {
        Text("A").font(.caption)
        Toggle(isOn: .constant(true)) { Text("On") }.labelsHidden().id("lower")
      },
      Recording(frames: ["lower": Frame(y: 21.863)]))
    try check(
      VStack {
        Text("A").font(.caption)
        TextField("Placeholder", text: .constant("")).id("lower")
      },
      Recording(frames: ["lower": Frame(y: 21.863)]))
    try check(
      VStack {
        Image(systemName: "star")
        Text("A").font(.caption).id("lower")
      },
      Recording(within: 0.68, frames: ["lower": Frame(y: 20.667)]))
    try check(
      VStack {
        Image(systemName: "star")
        Image(systemName: "star").id("lower")
      },
      Recording(within: 0.68, frames: ["lower": Frame(y: 20.667)]))
    try check(
      VStack {
        Image(systemName: "star")
        Rectangle().frame(width: 10, height: 10).id("lower")
      },
      Recording(within: 0.68, frames: ["lower": Frame(y: 23.997)]))
    try check(
      VStack {
        Image(systemName: "star")
        Button("Tap") {}.id("lower")
      },
      Recording(within: 0.68, frames: ["lower": Frame(y: 20.667)]))
    try check(
      VStack {
        Image(systemName: "star")
        Toggle(isOn: .constant(true)) { Text("On") }.labelsHidden().id("lower")
      },
      Recording(within: 0.68, frames: ["lower": Frame(y: 23.997)]))
    try check(
      VStack {
        Image(systemName: "star")
        TextField("Placeholder", text: .constant("")).id("lower")
      },
      Recording(within: 0.68, frames: ["lower": Frame(y: 23.997)]))
    try check(
      VStack {
        Rectangle().frame(width: 10, height: 10)
        Image(systemName: "star").id("lower")
      },
      Recording(frames: ["lower": Frame(y: 12.33)]))
    try check(
      VStack {
        Rectangle().frame(width: 10, height: 10)
        Toggle(isOn: .constant(true)) { Text("On") }.labelsHidden().id("lower")
      },
      Recording(frames: ["lower": Frame(y: 18)]))
    try check(
      VStack {
        Button("Tap") {}
        Text("A").id("lower")
      },
      Recording(frames: ["lower": Frame(y: 22.333)]))
    try check(
      VStack {
        Button("Tap") {}
        Text("A").font(.caption).id("lower")
      },
      Recording(frames: ["lower": Frame(y: 22.333)]))
    try check(
      VStack {
        Button("Tap") {}
        Image(systemName: "star").id("lower")
      },
      Recording(frames: ["lower": Frame(y: 20.333)]))
    try check(
      VStack {
        Button("Tap") {}
        Rectangle().frame(width: 10, height: 10).id("lower")
      },
      Recording(frames: ["lower": Frame(y: 30.973)]))
    try check(
      VStack {
        Button("Tap") {}
        Button("Tap") {}.id("lower")
      },
      Recording(frames: ["lower": Frame(y: 22.333)]))
    try check(
      VStack {
        Button("Tap") {}
        TextField("Placeholder", text: .constant("")).id("lower")
      },
      Recording(frames: ["lower": Frame(y: 30.973)]))
    try check(
      VStack {
        Toggle(isOn: .constant(true)) { Text("On") }.labelsHidden()
        Text("A").id("lower")
      },
      Recording(frames: ["lower": Frame(y: 34.43)]))
    try check(
      VStack {
        Toggle(isOn: .constant(true)) { Text("On") }.labelsHidden()
        Text("A").font(.caption).id("lower")
      },
      Recording(frames: ["lower": Frame(y: 32.56)]))
    try check(
      VStack {
        Toggle(isOn: .constant(true)) { Text("On") }.labelsHidden()
        Toggle(isOn: .constant(true)) { Text("On") }.labelsHidden().id("lower")
      },
      Recording(frames: ["lower": Frame(y: 36)]))
    try check(
      VStack {
        Toggle(isOn: .constant(true)) { Text("On") }.labelsHidden()
        TextField("Placeholder", text: .constant("")).id("lower")
      },
      Recording(frames: ["lower": Frame(y: 36)]))
    try check(
      VStack {
        TextField("Placeholder", text: .constant(""))
        Text("A").font(.caption).id("lower")
      },
      Recording(frames: ["lower": Frame(y: 26.56)]))
    try check(
      VStack {
        TextField("Placeholder", text: .constant(""))
        Image(systemName: "star").id("lower")
      },
      Recording(frames: ["lower": Frame(y: 24.33)]))
    try check(
      VStack {
        TextField("Placeholder", text: .constant(""))
        Rectangle().frame(width: 10, height: 10).id("lower")
      },
      Recording(frames: ["lower": Frame(y: 30)]))
    try check(
      VStack {
        TextField("Placeholder", text: .constant(""))
        Toggle(isOn: .constant(true)) { Text("On") }.labelsHidden().id("lower")
      },
      Recording(frames: ["lower": Frame(y: 30)]))
    try check(
      VStack {
        TextField("Placeholder", text: .constant(""))
        TextField("Placeholder", text: .constant("")).id("lower")
      },
      Recording(frames: ["lower": Frame(y: 30)]))
    try check(
      VStack {
        Button("Bordered") {}.buttonStyle(.bordered).id("button")
        TextField("Placeholder", text: .constant("Hello")).id("field")
        TextField("Placeholder", text: .constant("Hello")).textFieldStyle(.roundedBorder).id(
          "rounded")
        Slider(value: .constant(0.5)).id("slider")
        Stepper("Quantity: 3", value: .constant(1)).id("stepper")
        Picker("", selection: .constant(0)) {
          Text("Small").tag(0)
          Text("Medium").tag(1)
        }.pickerStyle(.segmented).id("picker")
        Text("Hello").id("text")
      },
      Recording(
        scale: 2, width: 320, height: 480, within: 0.51,
        frames: [
          "button": Frame(x: 112.5, y: 0, width: 95), "field": Frame(x: 0, width: 320),
          "rounded": Frame(x: 0, width: 320, height: 34),
          "slider": Frame(x: 0, width: 320, height: 31),
          "stepper": Frame(x: 0, width: 320, height: 32),
          "picker": Frame(x: 0, width: 320, height: 31), "text": Frame(x: 140.5, width: 39),
        ]))
    try check(
      VStack {
        TextField("Placeholder", text: .constant("Hello")).textFieldStyle(.roundedBorder).id(
          "rounded")
        Slider(value: .constant(0.5)).id("slider")
        Stepper("Quantity: 3", value: .constant(1)).id("stepper")
        Picker("", selection: .constant(0)) {
          Text("Small").tag(0)
          Text("Medium").tag(1)
        }.pickerStyle(.segmented).id("picker")
      },
      Recording(
        scale: 2, width: 320, height: 480,
        frames: [
          "rounded": Frame(x: 0, y: 0, width: 320, height: 34),
          "slider": Frame(x: 0, y: 42, width: 320, height: 31),
          "stepper": Frame(x: 0, y: 81, width: 320, height: 32),
          "picker": Frame(x: 0, y: 121, width: 320, height: 31),
        ]))
  }

  @Test func stepper() throws {
    try check(
      Stepper("S", value: .constant(1)).id("view"),
      Recording(frames: ["view": Frame(width: 112.67, height: 32)]),
      Recording(width: 0, height: 0, frames: ["view": Frame(width: 102, height: 32)]),
      Recording(
        width: .infinity, height: .infinity, frames: ["view": Frame(width: .infinity, height: 32)]),
      Recording(width: 100, frames: ["view": Frame(width: 102, height: 32)]),
      Recording(height: 100, frames: ["view": Frame(width: 112.67, height: 32)]),
      Recording(width: 100, height: 100, frames: ["view": Frame(width: 102, height: 32)]),
      Recording(width: 300, height: 500, frames: ["view": Frame(width: 300, height: 32)]))
  }

  @Test func symbol() throws {
    try check(
      Image(systemName: "star.fill").id("view"),
      Recording(within: 0.68, frames: ["view": Frame(width: 22, height: 20.67)]),
      Recording(
        width: 0, height: 0, within: 0.68, frames: ["view": Frame(width: 22, height: 20.67)]),
      Recording(
        width: 300, height: 500, within: 0.68, frames: ["view": Frame(width: 22, height: 20.67)]))
    try check(
      Image(systemName: "star.fill").font(.largeTitle).id("view"),
      Recording(within: 0.34, frames: ["view": Frame(width: 44, height: 41.67)]))
    try check(
      HStack(alignment: .firstTextBaseline, spacing: 10) {
        Image(systemName: "checkmark.circle").id("icon")
        Text("Hg").font(.footnote).id("small")
        Text("Hg").font(.title).id("big")
      }.id("row"),
      Recording(
        width: 393, within: 0.34,
        frames: [
          "row": Frame(x: 0, y: 0, width: 93.333, height: 33.667),
          "icon": Frame(x: 0, y: 11, width: 19.667, height: 19),
          "small": Frame(x: 29.667, y: 14.333, width: 17.667, height: 15.667),
          "big": Frame(x: 57.334, y: 0, width: 36, height: 33.667),
        ]))
    try check(
      HStack(spacing: 12) {
        Image(systemName: "star").id("star")
        Image(systemName: "gear").id("gear")
        Image(systemName: "wifi").id("wifi")
        Image(systemName: "chevron.right").id("chevron")
        Text("Hello").id("text")
      },
      Recording(
        scale: 2, width: 320, height: 300,
        frames: [
          "star": Frame(x: 0, width: 22, height: 20),
          "gear": Frame(x: 34, width: 21.5, height: 20.5),
          "wifi": Frame(x: 67.5, width: 22.5, height: 16),
          "chevron": Frame(x: 102, width: 12.5, height: 16.5),
          "text": Frame(x: 126.5, y: 0, width: 39),
        ]))
    try check(
      Image(systemName: "star").font(.largeTitle).id("view"),
      Recording(
        scale: 2, width: 320, height: 300, within: 0.51,
        frames: ["view": Frame(width: 43.5, height: 40.5)]))
    try check(
      Image(systemName: "star").font(.footnote).id("view"),
      Recording(scale: 2, width: 320, height: 300, frames: ["view": Frame(width: 16.5, height: 16)])
    )
    try check(
      Image(systemName: "star").imageScale(.large).id("view"),
      Recording(
        scale: 2, width: 320, height: 300, within: 0.51,
        frames: ["view": Frame(width: 28, height: 27)]))
    try check(
      HStack(alignment: .firstTextBaseline, spacing: 8) {
        Image(systemName: "star").id("star")
        Text("Hello").id("text")
      },
      Recording(
        scale: 2, width: 320, height: 300,
        frames: ["star": Frame(x: 0, width: 22, height: 20), "text": Frame(x: 30, width: 39)]))
  }

  @Test func text() throws {
    try check(
      Text("Hello").bold().id("view"),
      Recording(frames: ["view": Frame(width: 41, height: 20.33)]))
  }

  @Test func textField() throws {
    try check(
      TextField("Placeholder", text: .constant("")).id("view"),
      Recording(frames: ["view": Frame(width: 90, height: 22)]),
      Recording(width: 0, height: 0, frames: ["view": Frame(width: 0, height: 22)]),
      Recording(
        width: .infinity, height: .infinity, frames: ["view": Frame(width: .infinity, height: 22)]),
      Recording(width: 100, frames: ["view": Frame(width: 100, height: 22)]),
      Recording(height: 100, frames: ["view": Frame(width: 90, height: 22)]),
      Recording(width: 100, height: 100, frames: ["view": Frame(width: 100, height: 22)]),
      Recording(width: 300, height: 500, frames: ["view": Frame(width: 300, height: 22)]))
    try check(
      TextField("Placeholder", text: .constant("")).textFieldStyle(.roundedBorder).id("view"),
      Recording(frames: ["view": Frame(width: 118, height: 34)]),
      Recording(width: 0, height: 0, frames: ["view": Frame(width: 0, height: 34)]),
      Recording(
        width: .infinity, height: .infinity, frames: ["view": Frame(width: .infinity, height: 34)]),
      Recording(width: 100, frames: ["view": Frame(width: 100, height: 34)]),
      Recording(height: 100, frames: ["view": Frame(width: 118, height: 34)]),
      Recording(width: 100, height: 100, frames: ["view": Frame(width: 100, height: 34)]),
      Recording(width: 300, height: 500, frames: ["view": Frame(width: 300, height: 34)]))
    try check(
      SecureField("Password", text: .constant("")).id("view"),
      Recording(within: 0.68, frames: ["view": Frame(width: 73.33, height: 21)]),
      Recording(width: 0, height: 0, frames: ["view": Frame(width: 0, height: 21)]),
      Recording(
        width: .infinity, height: .infinity, frames: ["view": Frame(width: .infinity, height: 21)]),
      Recording(width: 100, frames: ["view": Frame(width: 100, height: 21)]),
      Recording(height: 100, within: 0.68, frames: ["view": Frame(width: 73.33, height: 21)]),
      Recording(width: 100, height: 100, frames: ["view": Frame(width: 100, height: 21)]),
      Recording(width: 300, height: 500, frames: ["view": Frame(width: 300, height: 21)]))
    try check(
      HStack(alignment: .firstTextBaseline) {
        TextField("Placeholder", text: .constant("")).id("field")
        Rectangle().frame(width: 10, height: 10).id("box")
      },
      Recording(frames: ["field": Frame(x: 0, y: 0, width: 90, height: 22), "box": Frame(y: 7.33)]))
    try check(
      TextField("Placeholder", text: .constant("Hello")).id("view"),
      Recording(scale: 2, width: 320, height: 240, frames: ["view": Frame(width: 320)]))
  }

  @Test func toggle() throws {
    try check(
      Toggle(isOn: .constant(true)) { Text("On") }.id("view"),
      Recording(frames: ["view": Frame(width: 91.33, height: 28)]),
      Recording(width: 0, height: 0, frames: ["view": Frame(width: 69, height: 28)]),
      Recording(
        width: .infinity, height: .infinity, frames: ["view": Frame(width: .infinity, height: 28)]),
      Recording(width: 100, frames: ["view": Frame(width: 100, height: 28)]),
      Recording(height: 100, frames: ["view": Frame(width: 91.33, height: 28)]),
      Recording(width: 100, height: 100, frames: ["view": Frame(width: 100, height: 28)]),
      Recording(width: 300, height: 500, frames: ["view": Frame(width: 300, height: 28)]))
    try check(
      Toggle(isOn: .constant(true)) { Text("On") }.labelsHidden().id("view"),
      Recording(frames: ["view": Frame(width: 61, height: 28)]),
      Recording(width: 0, height: 0, frames: ["view": Frame(width: 61, height: 28)]),
      Recording(
        width: .infinity, height: .infinity, frames: ["view": Frame(width: 61, height: 28)]),
      Recording(width: 100, frames: ["view": Frame(width: 61, height: 28)]),
      Recording(height: 100, frames: ["view": Frame(width: 61, height: 28)]),
      Recording(width: 100, height: 100, frames: ["view": Frame(width: 61, height: 28)]),
      Recording(width: 300, height: 500, frames: ["view": Frame(width: 61, height: 28)]))
    try check(
      VStack(alignment: .leading, spacing: 12) {
        Toggle(isOn: .constant(true)) { Text("Enabled") }.id("a")
        Toggle(isOn: .constant(true)) { Text("Enabled") }.id("b")
        Toggle(isOn: .constant(true)) { Text("Hg").id("label") }.id("c")
        HStack(alignment: .firstTextBaseline, spacing: 8) {
          Toggle(isOn: .constant(true)) { Text("Hg") }.id("toggle")
          Text("Hg").id("text")
        }.id("row")
        Toggle(isOn: .constant(true)) { Text("Enabled") }.labelsHidden().id("bare")
      },
      Recording(
        scale: 2, width: 320, height: 300,
        frames: [
          "a": Frame(x: 0, y: 0, width: 320), "b": Frame(x: 0, width: 320),
          "c": Frame(x: 0, width: 320), "label": Frame(x: 0, width: 22.5),
          "toggle": Frame(x: 0, width: 289.5), "text": Frame(x: 297.5, width: 22.5),
          "row": Frame(x: 0, width: 320), "bare": Frame(x: 0),
        ]))
  }
}

private struct Frame {
  var x: Double?
  var y: Double?
  var width: Double?
  var height: Double?
}

private struct Recording {
  var rules = TextRules.ios
  var scale: CGFloat = 3
  var typeSize = TypeSize.large
  var width: CGFloat?
  var height: CGFloat?
  var within = 0.011
  let frames: [String: Frame]
}

private func check(
  _ view: some View, _ recordings: Recording..., sourceLocation: SourceLocation = #_sourceLocation
) throws {
  for (index, recording) in recordings.enumerated() {
    let result = try makeTypesetter().layout(
      view.dynamicTypeSize(recording.typeSize), width: recording.width, height: recording.height,
      rules: recording.rules, scale: recording.scale)
    for (id, expected) in recording.frames {
      let frame = try result[id]
      let pairs = zip(
        [expected.x, expected.y, expected.width, expected.height],
        [frame.origin.x, frame.origin.y, frame.size.width, frame.size.height])
      let matches = pairs.allSatisfy { recorded, found in
        recorded.map { $0 == found || abs($0 - found) <= recording.within } ?? true
      }
      #expect(
        matches, "\(id) in recording \(index) is \(frame), not \(expected)",
        sourceLocation: sourceLocation)
    }
  }
}
