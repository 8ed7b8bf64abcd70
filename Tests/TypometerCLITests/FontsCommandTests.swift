import CommandHarness
import Foundation
import SeededRandom
import Testing
import Typometer
import TypometerIO

struct FontsCommandTests {
  private let fonts = FontLibrary()

  private func answer(_ arguments: String) throws -> JSONValue {
    try #require(shell("typometer \(arguments) --json").answers.first)
  }

  private func number(_ value: JSONValue?) throws -> Double { try #require(value).asNumber() }

  /// A folder with Liberation Serif as `font.ttf`, and as Debian's tools pack it in `web/`.
  private func webFont(_ suffix: String) throws -> Folder {
    let folder = try Folder()
    try folder.write(fonts.data(of: fonts.describe("Liberation Serif").identity), to: "font.ttf")
    let tool = suffix == "woff" ? "sfnt2woff" : "woff2_compress"
    try #require(folder.shell("\(tool) font.ttf && mkdir web && mv font.\(suffix) web").status == 0)
    return folder
  }

  @Test(arguments: ["woff", "woff2"])
  func aWebFontWorksWhereverItsOriginalDoes(suffix: String) throws {
    let folder = try webFont(suffix)
    func drawn(_ flags: String) throws -> Outcome {
      try folder.shell("typometer measure 'AVA office' --plain --svg - \(flags)")
    }
    let original = try drawn("--font font.ttf")
    #expect(try original.status == 0 && original != drawn(""))
    #expect(try drawn("--font web/font.\(suffix)") == original)
    #expect(try drawn("--font 'Liberation Serif' --font-dir web --no-system-fonts") == original)
    let embedded = try folder.shell(
      "typometer measure Hi --plain --font web/font.\(suffix) --pdf a.pdf && pdffonts a.pdf")
    #expect(embedded.output.contains("+LiberationSerif-Regular"))

    _ = try folder.shell("mv font.ttf web/z.ttf")
    let both = try FontLibrary(directories: [folder.path + "/web"])
    #expect(try both.describe("Liberation Serif").identity.file?.hasSuffix("z.ttf") == true)
  }

  @Test(arguments: ["woff", "woff2"])
  func aDamagedWebFontIsRefusedByName(suffix: String) throws {
    let (folder, name) = (try webFont(suffix), "web/font.\(suffix)")
    let path = "\(folder.path)/\(name)"
    let whole = try Data(contentsOf: URL(filePath: path))
    func cause(_ bytes: Data) throws -> Substring? {
      try folder.write(bytes, to: name)
      return refusal { try FontLibrary(directories: [folder.path + "/web"]) }?
        .trimmingPrefix("cannot read font \(quoted(path)): ")
    }
    #expect(try cause(whole.prefix(whole.count / 2)) == "it is damaged")
    #expect(try cause(whole.prefix(4)) == "it is damaged")
    #expect(
      try cause(whole.prefix(16) + [0x7F] + whole.dropFirst(17))
        == "unpacked, it is over the limit of 268435456 bytes")
    var random = SeededRandom(seed: 1)
    for _ in 0..<30 {
      var damaged = whole
      damaged[Int.random(in: 20..<400, using: &random)] = .random(in: 0...255, using: &random)
      #expect(try cause(damaged)?.hasPrefix("it is") != false)
    }
  }

  @Test(arguments: ["sans-serif", "Serif", "monospace"])
  func aGenericNameIsFontconfigsChoice(name: String) throws {
    let expected = try shell(
      "fc-match --format '%{family[0]}' '\(name.replacing("-", with: "\\-")):lang=en'")
    #expect(try fonts.describe(name).identity.family == expected.output)
    #expect(try answer("fonts \(name) --weight bold")["style"] == .string("Bold"))
    #expect(
      try shell("typometer fonts \(name) --no-system-fonts")
        == .refusal(
          "\"\(name.lowercased())\" stands for an installed font, and none is in use; name a family"
        ))
  }

  @Test(arguments: [
    ("--weight 650", "Weight 650"), ("--weight 650 --italic", "Weight 650 Italic"),
    ("--variations wght=412.5", "Weight 412.5"), ("--weight 700 --size 30", "Bold"),
  ])
  func aFontBetweenNamedWeightsSaysItsWeight(flags: String, style: String) throws {
    #expect(try answer("measure a \(flags)")["fonts"]?.elements.first?["style"] == .string(style))
  }

  @Test(arguments: ["Inter", "Lato", "Roboto", "Liberation Sans"])
  func eachOfTheRulesReadsTheSetThatIsNamedForIt(name: String) throws {
    let sets = try #require(answer("fonts '\(name)' --size 1000")["lineMetrics"])
    for rules in TextRules.allCases {
      let readers = ["hhea", "typo", "windows"].compactMap { sets[$0] }.filter {
        $0["rules"]?.elements.contains(.string(rules.rawValue)) == true
      }
      try #require(readers.count == 1)
      let text = try answer("measure a --font '\(name)' --size 1000 --rules \(rules.rawValue)")
      let (ascent, gap) = (try number(readers[0]["ascent"]), try number(readers[0]["lineGap"]))
      #expect((ascent - 1...ascent + gap / 2 + 1).contains(try number(text["firstBaseline"])))
    }
  }

  @Test func aFamilyListsItsStylesAndACollectionItsFaces() throws {
    #expect(
      try answer("fonts 'Liberation Sans'")["styles"]
        == JSONValue(parsing: #"["Regular", "Italic", "Bold", "Bold Italic"]"#))
    let korean = try answer("fonts 'Noto Sans CJK KR'")
    let faces = try #require(korean["faces"]).elements
    #expect(
      try faces.count > 1 && faces[Int(number(korean["index"]))]["family"] == korean["family"])
    #expect(
      try answer("fonts Inter")["instances"]?.elements.last
        == JSONValue(
          parsing: """
            {"style": "Black", "postScriptName": "InterVariable-Black",
             "variations": {"opsz": 14, "wght": 900}}
            """))
    #expect(
      try shell("typometer fonts Inter Lato --json").answers.map { $0["family"] } == [
        .string("Inter"), .string("Lato"),
      ])
  }

  @Test(arguments: [("Lato", "Liberation Sans"), ("Inter", "Liberation Serif")])
  func aMatchedFallbackTakesTheSameRoomOnOtherProse(target: String, fallback: String) throws {
    let rule = try answer("fonts '\(target)' --match '\(fallback)'")
    func measure(_ font: String, size: Double) throws -> JSONValue {
      try answer("measure --file Benchmarks/Corpus/prose.txt --font '\(font)' --size \(size)")
    }
    let size = 16 * (try number(rule["sizeAdjust"]))
    let (wanted, got) = (try measure(target, size: 16), try measure(fallback, size: size))
    #expect(try abs(number(got["width"]) / number(wanted["width"]) - 1) < 0.01)
    let line = try #require(wanted["lines"]?.elements.first)
    #expect(try abs(number(rule["ascentOverride"]) * size - number(line["ascent"])) < 0.01)
    #expect(try abs(number(rule["descentOverride"]) * size - number(line["descent"])) < 0.01)
  }

  @Test(arguments: [
    ("--size 12", "--size needs the name of a font"),
    ("Inter --size 0", "--size: must be above 0 and at most 10000, not 0"),
    ("Inter --match Latto", #"--match: unknown font "Latto"; did you mean "Lato"?"#),
    (
      "Inter --match 'Noto Color Emoji'",
      #""Noto Color Emoji" cannot set English text, by whose widths fonts are matched"#
    ),
  ])
  func aBadRequestIsRefused(arguments: String, message: String) throws {
    #expect(try shell("typometer fonts \(arguments)") == .refusal(message))
  }
}
