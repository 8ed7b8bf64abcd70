import Foundation
import SeededRandom
import Testing
import Typometer

@testable import TypometerTools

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
    #expect(strings[0].translations.map(\.language) == ["zh-CN"])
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

@Suite struct PropertyListTests {
  static let strings = """
    /* "b" = "in a comment";
       over two lines */
    "caf\\U00e9" = "Caf\\U00e9 \\"b\\";\\n";
    // "b" = "again";

    b = "⚓";
    """

  static let stringsdict = """
    <?xml version="1.0" encoding="UTF-8"?>
    <plist version="1.0"><dict>
      <!-- <key>b</key> -->
      <key>b</key>
      <dict>
        <key>NSStringLocalizedFormatKey</key><string>%#@b@</string>
        <key>b</key>
        <dict>
          <key>NSStringFormatSpecTypeKey</key><string>NSStringPluralRuleType</string>
          <key>NSStringFormatValueTypeKey</key><string>d</string>
          <key>other</key><string>%d buoys</string>
        </dict>
      </dict>
      <key>q &amp; a</key>
      <dict><key>NSStringDeviceSpecificRuleType</key><dict><key>mac</key>
        <dict><key>NSStringVariableWidthRuleType</key><dict><key>20</key><string>Help</string></dict></dict>
      </dict></dict>
    </dict></plist>
    """

  @Test(arguments: [
    Data(strings.utf8), Data(("\u{FEFF}" + strings).utf8),
    Data(strings.replacing("\n", with: "\r\n").utf8),
    ("\u{FEFF}" + strings).data(using: .utf16LittleEndian) ?? Data(),
    ("\u{FEFF}" + strings).data(using: .utf16BigEndian) ?? Data(),
  ])
  func stringsReadAlikeHoweverTheyAreSaved(data: Data) throws {
    let project = try Project()
    try project.write(data, to: "a.strings")
    let strings = try project.catalogs().strings
    #expect(strings.map(\.key) == ["b", "café"])
    #expect(strings.map(\.source.message) == [.format("⚓"), .format("Café \"b\";\n")])
    #expect(strings.map(\.source.line) == [6, 3])
  }

  @Test func keysAreFoundInEveryOldStyleSpelling() throws {
    let text = "{ 'a;' = 'b';\nc = { NSStringLocalizedFormatKey = d; e = f; };\n\"g\"; }"
    #expect(try Project(["a.strings": text]).catalogs().strings.map(\.source.line) == [1, 2, 3])
  }

  @Test func aBinaryListHasNoLines() throws {
    let project = try Project()
    let data = try PropertyListSerialization.data(
      fromPropertyList: ["a": "é"], format: .binary, options: 0)
    try project.write(data, to: "a.strings")
    let source = try #require(project.catalogs().strings.first?.source)
    #expect(source.message == .format("é") && source.line == nil)
  }

  @Test(
    arguments: [[], [0xEF, 0xBB, 0xBF], [0xFF, 0xFE], Array("/* none */\n".utf8)] as [[UInt8]])
  func anEmptyFileHasNoStrings(bytes: [UInt8]) throws {
    let project = try Project()
    try project.write(Data(bytes), to: "a.strings")
    let catalogs = try project.catalogs()
    #expect(catalogs.strings.isEmpty && catalogs.errors.isEmpty)
  }

  @Test func aStringsdictEntryBeatsTheStringsOne() throws {
    let project = try Project(["a.strings": Self.strings, "a.stringsdict": Self.stringsdict])
    let strings = try project.catalogs().strings
    #expect(strings.map(\.key) == ["b", "café", "q & a"])
    #expect(strings.map(\.source.line) == [4, 3, 14])
    let plural = Message.choice(.plural, ["other": .format("%d buoys")])
    #expect(
      strings[0].source.message
        == .substituting(.format("%#@b@"), ["b": .init(specifier: "d", message: plural)]))
    #expect(
      strings[2].source.message
        == .choice(.device, ["mac": .choice(.width, ["20": .format("Help")])]))
  }

  @Test func theSourceIsBaseThenEnglishThenTheKey() throws {
    let project = try Project([
      "Base.lproj/a.strings": "both = base; base = base;",
      "en.lproj/a.strings": "both = en; en = en;",
      "zh_CN.lproj/a.strings": "both = zh; key = zh;", "German.lproj/a.strings": "both = de;",
      ".build/de.lproj/a.strings": "hidden = de;", "de.lproj/other.strings": "both = de;",
    ])
    let strings = try project.catalogs().strings
    #expect(strings.map(\.key) == ["base", "both", "en", "key", "both"])
    #expect(
      strings.map(\.source.message) == ["base", "base", "en", "key", "both"].map(Message.format))
    #expect(strings[0].languages == ["en", "de", "zh-CN"])
    #expect(strings[1].languages == ["Base", "de", "en", "zh-CN"])
  }

  static let damagedLists: [(text: String, cause: String)] = [
    ("a = b;\n\nc = \"d;", "line 3"), ("a = ;", "line 1"), ("a = \"é\";", "neither UTF-8"),
    ("a = b;;\nc = d;", "stray character on or before line 2"), ("bplist00???", "damaged binary"),
    ("(a, b)", "holds no keys"), ("<plist>\n<dict>\n<kye>", "line 3"),
    ("a = (b);", "a: must be a string"), ("a = {b = c;};", "NSStringLocalizedFormatKey"),
    (String(repeating: "a = {", count: 99) + String(repeating: "};", count: 99), "limit"),
    ("<plist>" + String(repeating: "<array>", count: 100_000), "invalid"),
  ]

  @Test(arguments: damagedLists.indices) func aDamagedListIsNamedWithItsCause(index: Int) throws {
    let (text, cause) = Self.damagedLists[index]
    let project = try Project()
    try project.write(#require(text.data(using: .isoLatin1)), to: "a.strings")
    let error = project.relative(try #require(project.catalogs().errors.first))
    #expect(error.hasPrefix("a.strings: ") && error.contains(cause))
  }

  @Test(arguments: 0..<5) func aMutatedFileGivesStringsOrOneError(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let samples = [
      "a.strings": Self.strings, "b.stringsdict": Self.stringsdict,
      "c.xcstrings": StringCatalogTests.catalog,
    ]
    for (name, text) in samples.sorted(by: <) {
      let project = try Project()
      for _ in 0..<10 {
        var bytes = Array(text.utf8)
        let start = random.int(0...bytes.count - 1)
        let cut = start..<min(bytes.count, start + random.int(0...20))
        bytes.replaceSubrange(cut, with: [random.pick(Array("\"\\<>{}%/*\0é".utf8))])
        try project.write(Data(bytes), to: name)
        let catalogs = try project.catalogs()
        #expect(catalogs.errors.isEmpty || catalogs.strings.isEmpty)
        #expect(catalogs.errors.allSatisfy { project.relative($0).hasPrefix(name) })
      }
    }
  }
}
