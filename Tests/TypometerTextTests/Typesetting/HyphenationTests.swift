import CTypometerHyphen
import CommandHarness
import Foundation
import Testing

@testable import TypometerText

@Suite struct HyphenationTests {
  let setter = Typesetter()

  private func prepare(_ text: String, _ language: String?, _ hyphens: TextOptions.Hyphens = .auto)
    throws(TypometerError) -> PreparedText
  {
    var options = TextOptions()
    options.hyphens = hyphens
    return try setter.prepare(
      text, attributes: TextAttributes(size: 20, language: language), options: options)
  }

  /// The text with `=` at each of the dictionary's breaks.
  private func marked(_ text: PreparedText) -> String {
    let analysis = setter.shaped(text).analysis
    var bytes = Array(text.text.utf8)
    for end in analysis.breaks.reversed() where end.kind == .hyphenation {
      bytes.insert(UInt8(ascii: "="), at: analysis.offset(of: Int(end.end)))
    }
    return String(decoding: bytes, as: UTF8.self)
  }

  @Test(arguments: [
    (
      "de", String.Encoding.isoLatin1,
      """
      donaudampfschifffahrtsgesellschaft überfahrt größenordnung straßenbahn hafenmeister fähre \
      abendsonne leuchtturmwärter zuckerbäcker idee wachstube rechtsschutzversicherung öffentlich
      """
    ),
    (
      "en", .utf8,
      "hyphenation typesetter harbor table a representative naïveté supercalifragilistic"
    ),
  ])
  func breaksAreLibhyphensOwn(language: String, encoding: String.Encoding, words: String) throws {
    let dictionary = try #require(hnj_hyphen_load("/usr/share/hyphen/hyph_\(language).dic"))
    defer { hnj_hyphen_free(dictionary) }
    let expected = try words.split(separator: " ").map { word in
      let bytes = try #require(word.data(using: encoding)).map(CChar.init(bitPattern:))
      var marks = [CChar](repeating: 0, count: bytes.count + 5)
      var spelled = [CChar](repeating: 0, count: 2 * bytes.count + 5)
      var respellings: UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>?
      var (positions, cuts): (UnsafeMutablePointer<Int32>?, UnsafeMutablePointer<Int32>?) = (
        nil, nil
      )
      hnj_hyphen_hyphenate3(
        dictionary, bytes + [0], Int32(bytes.count), &marks, &spelled, &respellings, &positions,
        &cuts, 2, 3, 0, 0)
      return try #require(
        String(bytes: spelled.prefix { $0 != 0 }.map(UInt8.init(bitPattern:)), encoding: encoding))
    }.joined(separator: " ")
    #expect(expected.count { $0 == "=" } > 10)
    #expect(try marked(prepare(words, language)) == expected)
    let decomposed = words.capitalized.decomposedStringWithCanonicalMapping
    #expect(try marked(prepare(decomposed, language)).lowercased() == expected)
  }

  @Test(arguments: [
    ("„HAFENMEISTER“, (Abendfähre)", "„HA=FEN=MEIS=TER“, (Abend=fähre)"),
    ("Hafen\u{AD}meister Hafenmeister", "Hafen\u{AD}meister Ha=fen=meis=ter"),
    ("Hafen-Meister 船 Hafen", "Ha=fen-Meis=ter 船 Ha=fen"),
  ])
  func wordsAreFoundAmongOtherCharacters(text: String, expected: String) throws {
    #expect(try marked(prepare(text, "de-AT")) == expected)
  }

  @Test func eachSpanUsesItsOwnDictionaryAndAWordMayCrossSpans() throws {
    var options = TextOptions()
    options.hyphens = .auto
    let spans = [
      TextSpan("Haf", attributes: TextAttributes(weight: .bold, language: "de")),
      TextSpan("enmeister ", attributes: TextAttributes(language: "de")),
      TextSpan(box: InlineBox(width: 5, height: 5)),
      TextSpan("hyphenation", attributes: TextAttributes(language: "en-US")),
    ]
    #expect(
      try marked(setter.prepare(spans: spans, options: options))
        == "Ha=fen=meis=ter \u{FFFC}hy=phen=ation")
    #expect(throws: TypometerError.self) {
      try setter.prepare(spans: spans + [TextSpan("x")], options: options)
    }
  }

  @Test func theHyphenMustFitAndIsNoBrokenWord() throws {
    let text = try prepare("Hafenmeister", "de")
    let room = try width("Hafenmeis-")
    let (wide, narrow) = (
      setter.measure(text, width: room), setter.measure(text, width: room - 0.01)
    )
    #expect(wide.texts == ["Hafenmeis-", "ter"] && wide.starts == [0, 9] && wide.width ~= room)
    #expect(narrow.texts == ["Hafen-", "meister"] && narrow.brokenWords == 0)
    #expect(try setter.minWidth(of: text) ~= width("meis-"))
    #expect(setter.measure(text, width: 20).brokenWords == 1)
    #expect(setter.glyphs(of: wide).lines[0].flatMap(\.glyphs).map(\.cluster).suffix(2) == [8, 8])
    #expect(setter.measure(try setter.resize(text, size: 10), width: 45).texts == narrow.texts)
  }

  @Test func noneIgnoresSoftHyphens() throws {
    let result = setter.measure(try prepare("im Hafen\u{AD}meister", nil, .none), width: 130)
    #expect(result.texts == ["im", "Hafen\u{AD}meister"])
  }

  @Test(arguments: [(nil, "hyphen-de"), ("tlh", "hyphen-tlh")] as [(String?, String)])
  func aMissingLanguageOrDictionaryNamesThePackage(language: String?, package: String) {
    let error = #expect(throws: TypometerError.self) { try prepare("Hafen", language) }
    #expect(error?.path == "hyphens" && error?.message.hasSuffix(package) == true)
  }

  private func hyphens(in word: String, dictionary: String) throws -> [Int] {
    let folder = try Folder(["hyph_fr_FR.dic": dictionary])
    defer { withExtendedLifetime(folder) {} }
    let marks = try DictionaryFolder(path: folder.path).dictionary(for: LanguageTag("fr-CA"))
      .hyphens(in: Array(word.unicodeScalars))
    return marks.indices.filter { marks[$0] }.map { $0 + 1 }
  }

  @Test(arguments: [
    ("UTF-8\n1é\n", [2, 3, 4, 5]), ("\u{FEFF}utf-8 \r\n\r\n% a note\r\n1é", [2, 3, 4, 5]),
    ("UTF-8\nLEFTHYPHENMIN 3\nRIGHTHYPHENMIN 4\n1é\n", [3, 4]), ("UTF-8\n1.é\n1é\n", [2, 3, 4, 5]),
  ])
  func aDictionaryIsReadAsItWasSaved(dictionary: String, breaks: [Int]) throws {
    #expect(try hyphens(in: "éééééééé", dictionary: dictionary) == breaks)
  }

  @Test func aBreakThatChangesTheSpellingIsLeftOut() throws {
    #expect(try hyphens(in: "schiffahrten", dictionary: "UTF-8\nf1f/ff=f,1,2\nr1t\n") == [9])
  }

  @Test(arguments: [
    ("", "it has no patterns"), ("UTF-8\n", "it has no patterns"),
    ("<html>\na1b\n", "its first line names no known encoding"),
    ("UTF-8\na1b\n\0\u{1}", "is not a pattern"), ("UTF-8\nf1f/ff=f,90,2\n", "is not a pattern"),
  ])
  func aDamagedDictionaryIsRefused(dictionary: String, cause: String) {
    let error = #expect(throws: TypometerError.self) {
      try hyphens(in: "abab", dictionary: dictionary)
    }
    #expect(error?.message.hasSuffix("\(cause); reinstall the package hyphen-fr") == true)
  }
}
