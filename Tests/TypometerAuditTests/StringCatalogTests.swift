import Testing
import Typometer

@testable import TypometerAudit
@testable import TypometerCatalogs

@Suite struct StringCatalogTests {
  static let catalog = """
    {
      "sourceLanguage" : "en",
      "strings" : {
        "Cast \\"off\\"" : {
          "comment" : "Not the key \\"strings\\" : {",
          "localizations" : {
            "zh_CN" : { "stringUnit" : { "state" : "needs_review", "value" : "解缆" } },
            "de" : { "stringSet" : { "values" : ["Leinen los"] } }
          }
        },
        "comment" : { "extractionState" : "stale", "shouldTranslate" : false, "newInXcode" : 1 },
        "strings" : { "localizations" : { "pl" : {
          "variations" : { "device" : { "other" : { "stringUnit" : { "value" : "%#@n@" } } } },
          "substitutions" : { "n" : { "argNum" : 2, "formatSpecifier" : "lld", "variations" : {
            "plural" : { "few" : { "stringUnit" : { "value" : "%arg liny" } } } } } }
        } } }
      },
      "version" : "1.1"
    }
    """

  @Test(arguments: [catalog, "\u{FEFF}" + catalog.replacing("\n", with: "\r\n") + "\r\n\r\n"])
  func readsKeysLinesAndLanguages(text: String) throws {
    let strings = try Project(["a.xcstrings": text]).catalogs().strings
    #expect(strings.map(\.key) == ["Cast \"off\"", "comment", "strings"])
    #expect(strings.map(\.source.line) == [4, 11, 12])
    #expect(strings[0].source.message == .format("Cast \"off\""))
    #expect(strings[0].translations.map(\.language) == ["de", "zh-CN"])
    #expect(strings[0].translations.map(\.message.isEmpty) == [true, false])
    #expect(strings[0].missingLanguages == ["pl"])
    #expect(strings.map(\.isStale) == [false, true, false])
    #expect(strings.map(\.shouldTranslate) == [true, false, true])

    let plural = Message.choice(.plural, ["few": .format("%arg liny")])
    #expect(
      strings[2].translations[0].message
        == .substituting(
          .choice(.device, ["other": .format("%#@n@")]),
          ["n": .init(position: 2, specifier: "lld", message: plural)]))
  }

  @Test(arguments: [
    ("[]", "must be an object, not a list"),
    (#"{"strings": {}}"#, #"needs the key "sourceLanguage""#),
    ("{\n\"a\" 1}", "line 2"),
    (
      catalog.replacing(#""de""#, with: #""zh-cn""#),
      #"strings.Cast "off": has one language under two spellings"#
    ),
    (
      #"{"sourceLanguage": "en", "strings": {"k": {"localizations": {"de": {"stringUnit": {"value": 1}}}}}}"#,
      "strings.k.localizations.de.stringUnit.value: must be a string, not 1"
    ),
    (
      #"{"sourceLanguage": "en", "strings": {"k": {"localizations": {"de": "#
        + String(repeating: #"{"variations": {"device": {"mac": "#, count: 20) + "{}"
        + String(repeating: "}}}", count: 21) + "}", "nested past the limit of 8"
    ),
  ])
  func aDamagedCatalogIsNamedWithItsCause(text: String, cause: String) throws {
    let project = try Project(["a.xcstrings": text, "b.xcstrings": Self.catalog])
    let catalogs = try project.catalogs()
    let error = project.relative(try #require(catalogs.errors.first))
    #expect(error.hasPrefix("a.xcstrings: ") && error.contains(cause))
    #expect(catalogs.strings.count == 3)
  }
}
