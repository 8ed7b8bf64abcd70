import SeededRandom
import Testing
import Typometer

/// Writes a random view twice: as source, in one of the ways that apps do, and through the library.
struct RandomView {
  typealias Pair = (source: String, view: AnyView)

  private var random: SeededRandom
  private var declarations: [String] = []
  private var idCount = 0

  static func make(seed: Int) -> Pair {
    var writer = RandomView(random: SeededRandom(seed: seed))
    let (body, view) = writer.view(depth: 3)
    return (
      (["struct Screen: View { var body: some View {\n\(body)\n} }"] + writer.declarations).joined(
        separator: "\n"), view
    )
  }

  private mutating func declare(_ code: (String) -> String) -> String {
    let name = "N\(declarations.count)"
    declarations.append(code(name))
    return name
  }

  private mutating func length() -> (source: String, value: CGFloat) {
    let value = CGFloat(random.int(0...120)) / 2
    switch random.int(0...3) {
    case 0: return ("\(Int(value * 2)) / 2", value)
    case 1: return (declare { "enum \($0) { static let gap: CGFloat = \(value) }" } + ".gap", value)
    case 2:
      return (
        ".is" + declare { "extension CGFloat { static var is\($0): Self { max(\(value), -1) } }" },
        value
      )
    default: return ("\(value)", value)
    }
  }

  private mutating func view(depth: Int) -> Pair {
    var pair = depth > 0 && random.int(0...3) > 0 ? container(depth: depth - 1) : leaf()
    for _ in 0..<random.int(0...2) { pair = modified(pair, depth: depth) }
    idCount += 1
    pair = ("\(pair.source)\n.id(\"v\(idCount)\")", AnyView(pair.view.id("v\(idCount)")))
    switch random.int(0...6) {
    case 0:
      pair.source =
        declare { "struct \($0): View { var body: some View {\n\(pair.source) } }" } + "()"
    case 1:
      pair.source =
        "make"
        + declare {
          "@ViewBuilder func make\($0)(on: Bool = true) -> some View { if on {\n\(pair.source) } }"
        } + "()"
    case 2:
      let name = declare {
        "struct \($0)<C: View>: View { @ViewBuilder var content: () -> C; var body: some View { content() } }"
      }
      pair.source = "\(name) {\n\(pair.source) }"
    default: break
    }
    return pair
  }

  private mutating func leaf() -> Pair {
    let words = random.pick(["Fuel", "High water at the outer wall", "Wi-Fi"])
    let gap = length()
    return random.pick([
      ("Text(\"\(words)\")", AnyView(Text(verbatim: words))),
      (
        "Text(\"\(words)\").font(.title2.bold())",
        AnyView(Text(verbatim: words).font(.title2.bold()))
      ),
      ("Color.red", AnyView(Color.red)), ("Circle()", AnyView(Circle())),
      ("Divider()", AnyView(Divider())),
      ("Spacer(minLength: \(gap.source))", AnyView(Spacer(minLength: gap.value))),
      ("Image(systemName: \"star\")", AnyView(Image(systemName: "star"))),
      ("Label(\"\(words)\", systemImage: \"star\")", AnyView(Label(words, systemImage: "star"))),
      (
        "Button(\"\(words)\") {}.buttonStyle(.bordered)",
        AnyView(Button(words) {}.buttonStyle(.bordered))
      ),
      (
        "Toggle(\"\(words)\", isOn: .constant(true))", AnyView(Toggle(words, isOn: .constant(true)))
      ),
    ])
  }

  private mutating func container(depth: Int) -> Pair {
    let children = (0..<random.int(1...3)).map { _ in view(depth: depth) }
    let (code, content) = (
      "{\n\(children.map(\.source).joined(separator: "\n")) }",
      AnyView(grouping: children.map(\.view))
    )
    let gap = length()
    return random.pick([
      (
        "HStack(alignment: .firstTextBaseline) \(code)",
        AnyView(HStack(alignment: .firstTextBaseline) { content })
      ),
      ("HStack(spacing: \(gap.source)) \(code)", AnyView(HStack(spacing: gap.value) { content })),
      ("VStack(alignment: .trailing) \(code)", AnyView(VStack(alignment: .trailing) { content })),
      (
        "ZStack(alignment: .topLeading) \(code)",
        AnyView(ZStack(alignment: .topLeading) { content })
      ),
      ("Grid { GridRow \(code) }", AnyView(Grid { GridRow { content } })),
      ("ViewThatFits(in: .horizontal) \(code)", AnyView(ViewThatFits(in: .horizontal) { content })),
      ("ScrollView(.horizontal) \(code)", AnyView(ScrollView(.horizontal) { content })),
    ])
  }

  private mutating func modified(_ base: Pair, depth: Int) -> Pair {
    let (view, (code, value), layer) = (base.view, length(), leaf())
    var (call, result): Pair = random.pick([
      ("padding(\(code))", AnyView(view.padding(value))),
      ("padding([.top, .horizontal], \(code))", AnyView(view.padding([.top, .horizontal], value))),
      (
        "frame(width: \(code), alignment: .leading)",
        AnyView(view.frame(width: value, alignment: .leading))
      ),
      (
        "frame(maxWidth: .infinity, minHeight: \(code))",
        AnyView(view.frame(maxWidth: .infinity, minHeight: value))
      ),
      ("offset(y: \(code))", AnyView(view.offset(y: value))),
      ("fixedSize()", AnyView(view.fixedSize())),
      ("layoutPriority(1)", AnyView(view.layoutPriority(1))),
      ("lineLimit(1)", AnyView(view.lineLimit(1))),
      (
        "alignmentGuide(.firstTextBaseline) { $0[.bottom] - \(code) }",
        AnyView(view.alignmentGuide(.firstTextBaseline) { $0[.bottom] - value })
      ),
      (
        "overlay(alignment: .bottom) { \(layer.source) }",
        AnyView(view.overlay(alignment: .bottom) { layer.view })
      ),
    ])
    switch random.int(0...4) {
    case 0:
      call =
        "with" + declare { "extension View { func with\($0)() -> some View { \(call) } }" } + "()"
    case 1:
      let name = declare {
        "struct \($0): ViewModifier { func body(content: Content) -> some View { content.\(call) } }"
      }
      call = "modifier(\(name)())"
    default: break
    }
    return ("\(base.source)\n.\(call)", result)
  }
}

struct RandomViewTests {
  @Test(arguments: 0..<150) func sourceGivesTheFramesOfTheLibrary(seed: Int) throws {
    let (source, view) = RandomView.make(seed: seed)
    let (width, size) = ([nil, 120, 320][seed % 3], TypeSize.allCases[seed % 12])
    let expected = try Typesetter(fonts: fonts).layout(
      view.dynamicTypeSize(size), width: width.map { CGFloat($0) }, rules: .ios)
    let reading = try read(
      ["A.swift": source], view: "Screen", width: width.map(Double.init), at: size)
    #expect(reading.frames == expected.frames, "\(source)")
    #expect(reading.diagnostics.isEmpty, "\(source)")
  }
}
