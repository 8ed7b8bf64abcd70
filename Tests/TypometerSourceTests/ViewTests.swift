import CommandHarness
import Foundation
import Testing
import Typometer
import TypometerSource

@testable import AlignmentExamples

struct ViewTests {
  @Test func theManualsExamplesReadAsTheyCompile() throws {
    let examples: [any View] = [
      Tides(), Moorings(), Departure(), Particulars(), Badges(), Raised(), Between(), Services(),
    ]
    for example in examples {
      let source = try String(
        contentsOfFile: "\(Folder.repository)/Examples/Alignment/\(type(of: example)).swift",
        encoding: .utf8)
      let reading = try read(["A.swift": source], width: 240)
      #expect(
        try reading.frames
          == Typesetter(fonts: fonts).layout(example, width: 240, rules: .ios).frames)
      #expect(reading.diagnostics.isEmpty)
    }
  }

  @Test(arguments: [
    ("Color.red.frame(width: side)", "@ScaledMetric var side = 22.0", "", 62.0),
    ("Color.red.frame(width: UIFontMetrics.default.scaledValue(for: 22))", "", "", 62),
    (
      "Color.red.frame(width: size >= .accessibility2 ? 7 : 9)",
      #"@Environment(\.dynamicTypeSize) var size"#, "", 7
    ),
    ("Color.red.frame(width: side)", #"@AppStorage("side") var side = 30.0"#, "", 30),
    ("Color.red.frame(width: UIDevice.current.userInterfaceIdiom == .pad ? 7 : 9)", "", "", 9),
    (
      #"Bar().environment(\.side, 12)"#, "",
      #"extension EnvironmentValues { @Entry var side: CGFloat = 5 }; struct Bar: View { @Environment(\.side) var side; var body: some View { Color.red.frame(width: side) } }"#,
      12
    ),
    (
      "Bar()", "",
      #"struct Key: EnvironmentKey { static let defaultValue: CGFloat = 5 }; extension EnvironmentValues { var side: CGFloat { get { self[Key.self] } set { self[Key.self] = newValue } } }; struct Bar: View { @Environment(\.side) var side; var body: some View { Color.red.frame(width: side) } }"#,
      5
    ),
    (
      "Color.red.if(true) { $0.frame(size: 8) }", "",
      "extension View { @ViewBuilder func `if`<V: View>(_ on: Bool, _ change: (Self) -> V) -> some View { if on { change(self) } else { self } }\nfunc frame(size: CGFloat) -> some View { frame(width: size, height: size) } }",
      8
    ),
    (
      "Card { Color.red.frame(width: 10) }", "",
      "struct Card<Content: View>: View { @ViewBuilder let content: Content; var body: some View { content.padding(.horizontal, 3) } }",
      16
    ),
    (
      "let layout = AnyLayout(HStackLayout(spacing: 1)); layout { ForEach(0..<3) { _ in Color.red.frame(width: 2) } }",
      "", "", 8
    ),
  ])
  func widthsAtTheLargestSize(body: String, members: String, declarations: String, width: Double)
    throws
  {
    let reading = try read(body: body, declarations, members: members, at: .accessibility5)
    #expect(reading.size.width == CGFloat(width))
    #expect(reading.diagnostics.isEmpty)
  }

  @Test func aPreviewShowsTheFirstTabAndOptionalStateAsNil() throws {
    let body =
      #"TabView { Tab("t", systemImage: "cart") { Text("a"); if let error { Text(error) } } }"#
    #expect(try read(body: body, members: "@State var error: String?").strings == ["a", "t"])
  }

  @Test func anUnknownFontIsReportedOnItsTextsLine() throws {
    let reading = try read(body: "VStack {\nText(\"a\").font(.custom(\"Nowhere\", size: 9)) }")
    #expect(reading.diagnostics.map { $0.hasPrefix("A.swift:2: ") } == [true])
  }

  @Test(arguments: ["ColorPicker", "DatePicker", "Picker", "Stepper", "Toggle"])
  func aHiddenLabelIsNotShown(control: String) throws {
    let body = "\(control)(\"label\")"
    #expect(try read(body: "List { \(body) }", width: 375).strings.contains("label"))
    #expect(
      try !read(body: "List { \(body).labelsHidden() }", width: 375).strings.contains("label"))
  }

  @Test func aReaderHandsItsSizeOn() throws {
    let reading = try read(
      body: #"GeometryReader { Color.red.frame(width: $0.size.width / 4).id("a") }"#, width: 200)
    #expect(reading.frames["a"]?.width == 50)
  }

  @Test(arguments: [
    ("Chart(points)", "", #"A.swift:1: a placeholder stands for "Chart""#),
    (#"Text("a").brand()"#, "", #"A.swift:1: could not work out ".brand""#),
    (#"Text("a").padding(Tokens.gap)"#, "", #"A.swift:1: could not work out "Tokens.gap""#),
    (#"Text("a").font(.brand)"#, "", #"A.swift:1: could not work out ".brand""#),
    (#"Button("a") {}.buttonStyle(.brand)"#, "", #"A.swift:1: could not work out ".brand""#),
    (#"Toggle("a", isMixed: true)"#, "", #"A.swift:1: could not work out "Toggle(isMixed:)""#),
    (
      #"Text("a").frame(width: width).onGeometryChange(for: CGFloat.self) { $0.size.width } action: { width = $0 }"#,
      "@State var width = 40.0", #"A.swift:1: could not work out "Screen.width""#
    ),
  ])
  func whatCannotBeReadIsReported(body: String, members: String, diagnostic: String) throws {
    #expect(try read(body: body, members: members).diagnostics == [diagnostic])
  }

  @Test func modifiersThatChangeNoFrameAreKnown() throws {
    let body =
      #"Text("a").opacity(x).shadow(radius: y).onAppear { go() }.disabled(z).foregroundStyle(Brand.ink).alert("b", isPresented: $on) {}"#
    #expect(try read(body: body).diagnostics.isEmpty)
  }

  private static let previews = """
    struct Row: View { let name: String; var body: some View { Text(name) } }
    #if DEBUG
    extension String { static let sample = "Ada" }
    #Preview("Short") { Row(name: .sample) }
    #endif
    struct Row_Previews: PreviewProvider { static var previews: some View { Row(name: "Grace"); Row(name: "Mary") } }
    """

  @Test(arguments: [
    (nil, "Ada"), ("Short", "Ada"), ("Row_Previews", "Grace"), ("Row", "Alexandra"),
  ])
  func previewsBringTheirData(name: String?, text: String) throws {
    #expect(try read(["A.swift": Self.previews], view: name).strings == [text])
  }

  @Test(arguments: [
    (
      "struct A: View { var body: some View { Spacer() } }\nstruct B: View { var body: some View { Spacer() } }",
      "A.swift: has no preview, so name one of its views: A, B"
    ),
    ("let a = 1", "A.swift: has no view and no preview"),
    ("struct A {\n  let = \n}", "A.swift:2: does not parse as Swift"),
  ])
  func aFileWithNothingToShowIsRefused(source: String, message: String) {
    #expect(refusal { try read(["A.swift": source]) } == message)
  }

  @Test func anImageHasTheSizeOfItsAsset() throws {
    let folder = try Folder([
      "harbour-logo.imageset/Contents.json":
        #"{"images": [{"scale": "1x"}, {"filename": "a.svg", "scale": "2x"}]}"#,
      "harbour-logo.imageset/a.svg": #"<svg viewBox="0 0 60 20"></svg>"#,
    ])
    let resources = Resources(assets: ["\(folder.path)/harbour-logo.imageset"])
    for image in ["Image(.harbourLogo)", #"Image("harbour-logo")"#] {
      #expect(try read(body: image, resources: resources).size == CGSize(width: 30, height: 10))
    }
  }
}
