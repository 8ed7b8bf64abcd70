import SeededRandom
import Testing
import Typometer

@testable import TypometerAudit
@testable import TypometerCatalogs

private func plural(_ forms: [String: String]) -> Message {
  .choice(.plural, forms.mapValues(Message.format))
}

private func expand(
  _ message: Message, in language: String = "en", arguments: SampleArguments = .init(),
  display: MessageExpander.Display = .init()
) throws -> [ExpandedMessage] {
  try MessageExpander(
    language: LocaleRules(language: language), arguments: arguments,
    display: display
  ).expansions(of: message)
}

extension ExpandedMessage {
  fileprivate var text: String { spans(readsMarkdown: false)[0].text }
}

@Suite struct MessageTests {
  @Test(arguments: [
    ("%@ %d %i %u %lld", "Alexandra 128 128 128 128"), ("%o %x %X", "200 80 80"),
    ("%f %.2f %.0f %g", "12.500000 12.50 12 12.5"), ("%05d|%5d|%-5d|%+d", "00128|  128|128  |+128"),
    ("%2$@ %1$lld %1$lld", "Alexandra 128 128"), ("%d%%", "128%"), ("50%% off", "50% off"),
    ("% @", "Alexandra"), ("%.*f", "12.50"), ("%C", "W"), ("%d% завершено", "128 авершено"),
    ("100%", "100"), ("%arg", "%arg"),
  ])
  func specifiersAreFilledIn(format: String, expected: String) throws {
    #expect(try expand(.format(format)).map(\.text) == [expected])
  }

  @Test func plainSpecifiersCountApartFromPositionalOnes() throws {
    let arguments = try expand(.format("%2$d %1$@ %@ %d %f"))[0].arguments.sorted()
    #expect(arguments.map { "\($0.position)\($0.type.rawValue)" } == ["1%@", "2%d", "3%f"])
  }

  @Test func numbersFollowTheLanguage() throws {
    let arguments = SampleArguments(integer: 12345)
    let texts = try ["de", "fa", "zxx"].map {
      try expand(.format("%d %.1f"), in: $0, arguments: arguments)[0].text
    }
    #expect(texts == ["12.345 12,5", "۱۲٬۳۴۵ ۱۲٫۵", "12,345 12.5"])
  }

  @Test(arguments: [
    ("en", ["one": "1", "other": "128", "zero": "0"]),
    ("pl", ["one": "1", "few": "124", "many": "128", "other": "128"]),
    ("ru", ["one": "131", "few": "124", "many": "128", "other": "128"]),
    ("es", ["one": "1", "many": "1.000.000", "other": "128"]),
    ("ar-EG", ["zero": "٠", "one": "١", "two": "٢", "few": "١١٠", "many": "١٢٨", "other": "١٠٢"]),
  ])
  func eachPluralFormGetsANumberThatShowsIt(language: String, expected: [String: String]) throws {
    let expansions = try expand(plural(expected.mapValues { _ in "%lld" }), in: language)
    let numbers = Dictionary(
      uniqueKeysWithValues: expansions.map { ($0.variant["plural"], $0.text) })
    #expect(numbers == Dictionary(uniqueKeysWithValues: expected.map { ($0, $1) }))
  }

  @Test func substitutionsAreCombined() throws {
    let message = Message.substituting(
      .format("%@: %#@boats@ at %#@piers@"),
      [
        "boats": .init(
          specifier: "lld", message: plural(["one": "a boat", "other": "%lld boats"])),
        "piers": .init(position: 3, message: plural(["one": "%arg pier", "other": "%arg piers"])),
      ])
    let expansions = try expand(message)
    #expect(
      expansions.map(\.text) == [
        "Alexandra: 128 boats at 128 piers", "Alexandra: a boat at 128 piers",
        "Alexandra: 128 boats at 1 pier", "Alexandra: a boat at 1 pier",
      ])
    #expect(expansions[1].variant == ["boats": "one", "piers": "other"])
    #expect(Set(expansions.map { $0.arguments.map(\.position).sorted() }) == [[1, 2, 3]])
  }

  @Test func substitutionsOfOneArgumentAgree() throws {
    let message = Message.substituting(
      .format("%1$d %1$#@noun@ %1$#@verb@"),
      [
        "noun": .init(message: plural(["one": "boat", "other": "boats"])),
        "verb": .init(message: plural(["one": "sails", "other": "sail"])),
      ])
    #expect(try expand(message).map(\.text) == ["128 boats sail", "1 boat sails"])
  }

  @Test func theLimitOnCombinationsStillShowsEveryForm() throws {
    let forms = ["zero", "one", "two", "few", "many", "other"]
    let names = ["a", "b", "c", "d", "e"]
    let choice = plural(Dictionary(uniqueKeysWithValues: forms.map { ($0, "%arg") }))
    let message = Message.substituting(
      .format(names.map { "%#@\($0)@" }.joined()),
      Dictionary(uniqueKeysWithValues: names.map { ($0, .init(message: choice)) }))
    let variants = try expand(message, in: "ar").map(\.variant)
    #expect(Set(variants).count == Limits.variants)
    for name in names { #expect(Set(variants.compactMap { $0[name] }) == Set(forms)) }
  }

  @Test func aSubstitutionUsedTwiceKeepsItsForm() throws {
    let forms = plural(["many": "many", "other": "other"])
    let message = Message.substituting(.format("%1$#@n@ %1$#@n@"), ["n": .init(message: forms)])
    #expect(try expand(message, in: "pl").map(\.text) == ["other other", "many many"])
  }

  @Test func aMessageThatSwellsPastTheLimitIsRefused() throws {
    let arguments = SampleArguments(string: String(repeating: "a", count: Limits.textBytes / 2))
    #expect(throws: TypometerError.self) { try expand(.format("%@%@%@"), arguments: arguments) }
  }

  @Test func brokenSubstitutionsAreFaults() throws {
    let circle = Message.substituting(
      .format("%#@a@"), ["a": .init(message: plural(["other": "%#@a@%#@a@"]))])
    #expect(try expand(circle)[0].fault?.contains("circle") == true)
    #expect(try expand(.format("%#@b@"))[0].fault == #"it has no substitution named "b""#)
  }

  @Test func theChosenDeviceElseOther() throws {
    let message = Message.choice(
      .device, ["mac": plural(["one": "Click it", "other": "Click %d"]), "other": .format("Tap")])
    let mac = try expand(message, display: .init(device: "mac"))
    #expect(mac.map(\.text) == ["Click 128", "Click it"])
    #expect(mac[1].variant == ["device": "mac", "plural": "one"])
    #expect(try expand(message, display: .init(device: "ipad")).map(\.text) == ["Tap"])
  }

  @Test(arguments: [(1, "Hi"), (19.9, "Hi"), (20, "Hello"), (.infinity, "Greetings")])
  func theWidestRuleThatTheWidthAllows(width: Double, expected: String) throws {
    let forms = ["5": "Hi", "20": "Hello", "100": "Greetings"].mapValues(Message.format)
    let expansions = try expand(.choice(.width, forms), display: .init(width: width))
    #expect(expansions.map(\.text) == [expected])
  }

  @Test func argumentsAreNotReadAsMarkdown() throws {
    let expansion = try expand(.format("Hi **%@**"), arguments: .init(string: "_a_"))[0]
    let spans = expansion.spans(readsMarkdown: true)
    #expect(spans.map(\.text) == ["Hi ", "_a_"])
    #expect(spans[1].attributes.weight == .bold && spans[1].attributes.italic == nil)
  }

  @Test(arguments: 0..<10) func doublingEveryPercentSignMakesAnyFormatText(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let pieces = ["%", "%", "@", "#", "$", "1", "99", ".", "ll", "d", "f", "arg", "-", " ", "é"]
    for _ in 0..<30 {
      let format = (0..<random.int(1...12)).map { _ in random.pick(pieces) }.joined()
      #expect(try expand(.format(format)).count == 1)
      #expect(FormatString(format.replacing("%", with: "%%")).parts == [.text(format)])
    }
  }
}
