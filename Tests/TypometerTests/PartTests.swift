import Testing
import Typometer

/// Doubles every string, in any language but the source's.
private struct Doubling: StringTable {
  func translation(of lookup: StringLookup, language: String?) -> Translation? {
    language.map { _ in Translation(parts: [.literal(lookup.key + lookup.key)]) }
  }
}

private struct Column: View {
  var body: some View {
    ScrollView {
      Text("Tide warnings").font(.title)
      HStack {
        Text("Harbour master").lineLimit(1)
        Button("Call the office") {}.buttonStyle(.bordered)
      }
      Text("Outer pier").frame(minHeight: 44).overlay(Text("Quay"))
      ViewThatFits {
        Text("Boats at the pier").fixedSize()
        Text("Boats")
      }
      Text("A notice that stays on a line").fixedSize()
    }
    .navigationTitle("Berths and boats")
  }
}

struct PartTests {
  private func values(_ language: String?, at size: TypeSize = .large) -> EnvironmentValues {
    var values = EnvironmentValues()
    (values.options.rules, values.strings, values.dynamicTypeSize) = (.ios, Doubling(), size)
    values.setLanguage(language)
    return values
  }

  private func layout(_ view: some View, in values: EnvironmentValues) throws -> LayoutResult {
    try makeTypesetter().layout(AnyView(view), on: .standard, in: values, fillsScreen: nil)
  }

  @Test(arguments: [TypeSize.large, .accessibility3], ["de", "ar"])
  func partsLaidOutAgainFareAsInTheWholeLayout(size: TypeSize, language: String) throws {
    func outcomes(_ texts: [PlacedText]) -> [String] {
      texts.map { "\($0.measurement.lines.map(\.text)) \($0.faults.filter { $0 != .overflow })" }
        .sorted()
    }
    for view in [AnyView(SettingsView()), AnyView(Column())] {
      let parts = try layout(view, in: values(nil, at: size)).parts
      let again = try parts.flatMap {
        try $0.translated(by: values(language, at: size)).layOut().texts
      }
      let whole = try layout(view, in: values(language, at: size)).placedTexts
      #expect(parts.count > 5 && outcomes(again) == outcomes(whole))
      let overflowing = Set(whole.filter { $0.faults.contains(.overflow) }.map(\.string))
      let found = Set(again.filter { $0.faults.contains(.overflow) }.map(\.string))
      #expect(found.isSubset(of: overflowing) && found.isEmpty == overflowing.isEmpty)
    }
  }

  @Test func aRowHasOneFingerprintWhereverItIs() throws {
    let list = List {
      Text("Quay")
      Text("Pier")
      Text("Quay")
      Text("Quay").lineLimit(1)
    }
    let prints = try layout(list, in: values(nil)).parts.map(\.fingerprint)
    #expect(prints[0] == prints[2] && Set(prints).count == 3)
  }

  @Test func aDoubtedViewGivesUpItsRoomWhenUnknownsAreHidden() throws {
    let row = HStack {
      box(330, 10).doubting(Doubt(name: "avatarSize"))
      Text("Harbour").lineLimit(1)
    }
    var bare = values(nil)
    bare.hidesUnknowns = true
    let part = try #require(layout(row, in: values(nil)).parts.first)
    #expect(part.hasUnknowns && part.texts.map(\.faults) == [[.truncated]])
    #expect(try part.translated(by: bare).layOut().texts.map(\.faults) == [[]])
    #expect(try layout(row, in: bare).faults.isEmpty)
  }
}
