import Testing
import Typometer
import TypometerCatalogs

@Suite struct CatalogTableTests {
  private let project: Project
  private var table: CatalogTable

  init() throws {
    project = try Project([
      "App/Localizable.xcstrings": """
      {"sourceLanguage": "en", "strings": {"Go": {"localizations": {"de": {"stringUnit": {"value": "App"}}}},
       "Hi, %@": {}, "%lld boats": {"localizations": {"pl": {"variations": {"plural": {
        "one": {"stringUnit": {"value": "łódź"}}, "few": {"stringUnit": {"value": "%lld łodzie"}},
        "other": {"stringUnit": {"value": "%lld łodzi"}}}}}}}}}
      """,
      "App/Widget/de.lproj/Localizable.strings": "Go = Widget;",
      "de.lproj/Other.strings": "Go = Other;",
    ])
    table = CatalogTable(try project.catalogs())
  }

  private func parts(_ lookup: StringLookup, _ language: String) -> [Translation.Part]? {
    table.translation(of: lookup, language: language)?.parts
  }

  @Test func theNearerOfTwoTablesWithOneNameWins() {
    for (file, text) in [("App/Views/A.swift", "App"), ("App/Widget/B.swift", "Widget")] {
      let lookup = StringLookup(key: "Go", source: SourceLine(file: project.path(file), line: 1))
      #expect(parts(lookup, "de-AT") == [.literal(text)])
    }
    #expect(parts(StringLookup(key: "Go", table: "Other"), "de") == [.literal("Other")])
    #expect(parts(StringLookup(key: "Go", table: "None"), "de") == nil)
    #expect(parts(StringLookup(key: "Go"), "fr") == [.literal("Go")])
  }

  @Test func anUnknownArgumentMatchesAnySpecifier() {
    #expect(
      parts(StringLookup(key: "%@ boats", arguments: [.unknown]), "en") == [
        .value("128"), .literal(" boats"),
      ])
    #expect(parts(StringLookup(key: "%@ boats", arguments: [.string("a")]), "en") == nil)
    #expect(
      parts(StringLookup(key: "Hi, %@", arguments: [.unknown]), "en") == [
        .literal("Hi, "), .sample("Alexandra"),
      ])
  }

  @Test mutating func aCountChoosesItsFormAndAnUnknownOneTakesEachInTurn() throws {
    let unknown = StringLookup(key: "%lld boats", arguments: [.unknown])
    #expect(table.string(for: unknown)?.pluralForms(in: "pl") == ["few", "one", "other"])
    table.pluralForm = "few"
    #expect(parts(unknown, "pl") == [.value("124"), .literal(" łodzie")])
    #expect(
      parts(StringLookup(key: "%lld boats", arguments: [.integer(1)]), "pl") == [.literal("łódź")])
  }
}
