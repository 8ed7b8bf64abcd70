import Testing
import Typometer

private struct German: StringTable {
  func translation(of lookup: StringLookup, language: String?) -> Translation? {
    guard language == "de" else { return nil }
    switch (lookup.key, lookup.arguments.first) {
    case ("Save", _): return Translation(parts: [.literal(lookup.table ?? "Speichern")])
    case ("Cancel", _): return Translation(parts: [.literal("Abbrechen")])
    case ("%lld boats", .integer(let count)):
      return Translation(
        parts: [.value("\(count)"), .literal(" Boote")], variant: ["plural": "other"],
        entry: "boats")
    case ("Hello %@", _):
      return Translation(parts: [.literal("**"), .argument(0), .literal("**!")])
    default: return nil
    }
  }
}

private enum IsCompact: EnvironmentKey { static let defaultValue = false }

extension EnvironmentValues {
  fileprivate var isCompact: Bool {
    get { self[IsCompact.self] }
    set { self[IsCompact.self] = newValue }
  }
}

private struct Gap: View {
  @Environment(\.isCompact) private var isCompact

  var body: some View { box(isCompact ? 4 : 12, 1) }
}

struct TranslationTests {
  private func inGerman(_ view: some View) throws -> PlacedText {
    try #require(makeTypesetter().layout(view, language: "de", strings: German()).placedTexts.first)
  }

  @Test func literalsMakeSwiftUIsKeys() throws {
    let (count, name, share) = (3, "Ada", 0.5)
    let texts = [
      Text("\(count) boats"), Text("\(name): 100%"), Text("100%"), Text("\(share) \(Int32(1))"),
      Text("\(share, specifier: "%.1f") \(Text("a"))"),
    ]
    let keys = try texts.map { try inGerman($0).lookups[0].key }
    #expect(keys == ["%lld boats", "%@: 100%%", "100%", "%lf %d", "%.1f %@"])
  }

  @Test func aTextTellsWhatItLookedUp() throws {
    let text = try inGerman(Text("\(3) boats"))
    #expect(text.string == "3 Boote" && text.lookups[0].variant == ["plural": "other"])
    #expect(text.lookups[0].entry == "boats")
    #expect(try inGerman(Text("Save", tableName: "Other")).string == "Other")
    #expect(try inGerman(Text(verbatim: "Save")).string == "Save")
  }

  @Test func anInterpolatedTextIsTranslatedAndTakesTheMarkupAroundIt() throws {
    let text = try inGerman(Text("Hello \(Text("Save"))"))
    let same = try inGerman(Text("**Speichern**!"))
    #expect(text.string == "Speichern!" && text.frame == same.frame)
  }

  @Test func privateUseCharactersStayText() throws {
    let icon = "\u{F0000}"
    let text = try inGerman(Text("\u{F0001}\(icon)\(Text("a"))\(1, format: .number)"))
    #expect(text.string == "\u{F0001}\u{F0000}a1")
  }

  @Test func labelsInARowAreTranslatedTogether() throws {
    let row = HStack {
      Text("Save")
      Text("Cancel")
    }.lineLimit(1)
    let faults = try makeTypesetter().faults(
      in: row, width: 150, typeSizes: [.large], languages: ["en", "de"], strings: German())
    #expect(!faults.isEmpty && faults.allSatisfy { $0.language == "de" })
  }

  @Test func aLanguageSetsTheDirection() throws {
    let row = HStack(spacing: 0) {
      box(10, 10).id("first")
      box(20, 10)
    }
    #expect(try makeTypesetter().layout(row, language: "ar")["first"].minX == 20)
  }

  @Test func anAppHasItsOwnEnvironmentKeys() throws {
    #expect(try layOut(Gap()).size.width == 12)
    #expect(try layOut(Gap().environment(\.isCompact, true)).size.width == 4)
  }
}
