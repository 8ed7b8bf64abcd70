import Foundation
import SeededRandom
import Testing
import Typometer

@testable import TypometerAudit
@testable import TypometerCatalogs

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

  @Test(arguments: [
    ("a.strings", "\"é\" = x;\n\"e\u{301}\" = y;"),
    (
      "a.stringsdict",
      "<plist><dict><key>é</key><string>x</string>\n<key>e\u{301}</key><string>y</string></dict></plist>"
    ),
  ])
  func keysThatDifferOnlyInNormalizationStayApart(name: String, text: String) throws {
    let strings = try Project([name: text]).catalogs().strings
    #expect(strings.map(\.source.message) == [.format("y"), .format("x")])
    #expect(strings.map(\.source.line) == [2, 1])
  }

  @Test(
    arguments: [String.Encoding.utf8, .utf16LittleEndian, .utf16BigEndian],
    ["“Да” = “Нет”;", "\"c\" = \"d\";"])
  func aLastEntryThatFoundationWouldDropIsRefused(encoding: String.Encoding, entry: String) throws {
    let other: String.Encoding =
      entry.hasPrefix("“") ? encoding : encoding == .utf8 ? .utf16BigEndian : .utf8
    let project = try Project()
    let start = try #require("\u{FEFF}a = b;\n".data(using: encoding))
    try project.write(start + #require(entry.data(using: other)), to: "a.strings")
    #expect(try project.catalogs().errors.count == 1)
  }

  @Test func aRegionalEnglishServesWhereThereIsNoPlainOne() throws {
    let project = try Project(["en-GB.lproj/a.strings": "k = gb;", "de.lproj/a.strings": "k = de;"])
    #expect(try project.catalogs().strings.map(\.languages) == [["en-GB", "de"]])
  }

  @Test func keysAreFoundInEveryOldStyleSpelling() throws {
    let text = "{ 'a;' = 'b';\nc = { NSStringLocalizedFormatKey = d; e = f; };\n\"g\"; }"
    #expect(try Project(["a.strings": text]).catalogs().strings.map(\.source.line) == [1, 2, 3])
  }

  @Test func aBinaryStringsdictReadsAsItsXMLDoes() throws {
    let list = try PropertyListSerialization.propertyList(
      from: Data(Self.stringsdict.utf8), format: nil)
    let binary = try Project()
    try binary.write(
      PropertyListSerialization.data(fromPropertyList: list, format: .binary, options: 0),
      to: "a.stringsdict")
    let expected = try Project(["a.stringsdict": Self.stringsdict]).catalogs().strings
    #expect(try binary.catalogs().strings.map(\.source.message) == expected.map(\.source.message))
  }

  @Test func aBinaryListThatExpandsWithoutEndIsRefused() throws {
    // Ten keys, then twelve dictionaries, in each of which all ten refer to the object before it.
    let digits: [UInt8] = Array(0..<10)
    let keys: [[UInt8]] = digits.map { [0x51, 0x30 + $0] }
    let dictionaries: [[UInt8]] = (UInt8(9)..<21).map {
      [0xDA] + digits + repeatElement($0, count: 10)
    }
    var (bytes, offsets) = (Array("bplist00".utf8), [UInt8]())
    for object in keys + dictionaries {
      offsets += [UInt8(bytes.count / 256), UInt8(bytes.count % 256)]
      bytes += object
    }
    let trailer = [0x0201, 22, 21, bytes.count].flatMap {
      withUnsafeBytes(of: $0.bigEndian, Array.init)
    }
    let project = try Project()
    try project.write(Data(bytes + offsets + trailer), to: "a.strings")
    #expect(
      try project.catalogs().errors.first?.message.hasPrefix("expands past the limit") == true)
  }

  @Test func aDamagedBinaryListThatCrashesPropertyListSerializationIsRefused() throws {
    // Object 0 is a null, and the root a set that holds it.
    let trailer = [0x0101, 2, 1, 11].flatMap { withUnsafeBytes(of: $0.bigEndian, Array.init) }
    let project = try Project()
    try project.write(Data("bplist00".utf8) + [0x00, 0xC1, 0x00, 8, 9] + trailer, to: "a.strings")
    #expect(try project.catalogs().errors.first?.message.contains("binary") == true)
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

  @Test func aTableMayLieDeeperInItsLanguagesFolder() throws {
    let project = try Project([
      "en.lproj/Help/a.strings": "k = en;", "de.lproj/Help/a.strings": "k = de;",
      "de.lproj/a.strings": "j = de;",
    ])
    let strings = try project.catalogs().strings
    #expect(strings.map(\.source.message) == [.format("en"), .format("j")])
    #expect(strings.map(\.languages) == [["en", "de"], ["en", "de"]])
  }

  @Test func twoFilesForOneLanguageAreAnError() throws {
    let project = try Project([
      "pt-BR.lproj/a.strings": "k = a;", "pt_BR.lproj/a.strings": "k = b;",
    ])
    #expect(
      try project.catalogs().errors.map(project.relative) == [
        "pt_BR.lproj/a.strings: is for the same language and table as pt-BR.lproj/a.strings"
      ])
  }

  static let damagedLists: [(text: String, cause: String)] = [
    ("a = b;\n\nc = \"d;", "line 3"), ("a = ;", "line 1"), ("a = \"é\";", "neither UTF-8"),
    ("a = b;;\nc = d;", "stray character on line 1"), ("bplist00???", "binary"),
    ("a = b;\n/* c\nd = e;", "comment on line 2 never ends"),
    ("a = b\n\nc = d;", "a ; is missing on line 1"), ("a = b;\nc = d", "a ; is missing on line 2"),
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
