import SeededRandom
import TypometerText

/// Words from which random texts are made.
enum Words {
  static let latin = [
    "AVATAR", "To", "office", "fifl", "Wave,", "a", "Y.", "(well-known)", "1:30", "L’été", "->",
    "Donaudampfschiff", "cre\u{300}me", "«f»", "3×4", "V", "“Tidy”", "A/B", "-", "r,",
  ]
  static let arabic = ["تغادر", "العبارة", "لا", "الله", "صباحًا", "في", "السابعة", "و", "عمل"]
  static let hebrew = ["שלום", "המעבורת", "בּוֹקֶר", "ו"]
  static let devanagari = ["किश्ती", "सुबह", "प्रस्थान", "है", "क्षत्रिय", "और", "र्कि", "द्वार"]
  static let unspaced = ["明日は雨です。", "船", "เรือออกจากท่า", "👨‍👩‍👧‍👦", "🇳🇴🇵🇹"]
  static let awkward = [
    "Ha\u{AD}fen\u{AD}mei\u{AD}ster", "a\u{200B}b", "12\u{A0}m", "x\ty", " ", "\n",
  ]

  static let mixedDirections = latin + arabic + hebrew + ["25", "3.5%"]
  static let all = mixedDirections + devanagari + unspaced + awkward
}

/// A random request and width.
struct Sample {
  let text: String
  var setup = Setup()
  let width: Double

  init(seed: Int, words: [String], rules: [TextRules] = TextRules.allCases) {
    var random = SeededRandom(seed: seed)
    text = random.text(of: words)
    setup.attributes.font = random.pick([nil, nil, "system", "Noto Sans", "DejaVu Sans", "Lato"])
    setup.attributes.size = random.pick([11.3, 14, 17, 24])
    setup.attributes.tracking = random.pick([nil, nil, nil, 0.7, -0.3])
    setup.options.rules = random.pick(rules)
    setup.options.direction = random.pick(TextOptions.Direction.allCases)
    setup.options.alignment = random.pick([.leading, .center, .trailing])
    width = random.pick([0, 30, 80, 160, 320]) * random.double(0.5...1.5)
  }

  func measure(with setter: Typesetter, width: Double? = nil) throws -> TextMeasurement {
    setter.measure(try setter.prepare(text, setup), width: width ?? self.width)
  }

  /// The UTF-8 offsets between graphemes, by Swift's own rules.
  var boundaries: [Int] { text.reduce(into: [0]) { $0.append($0[$0.count - 1] + $1.utf8.count) } }
}

extension SeededRandom {
  mutating func text(of words: [String]) -> String {
    (0..<int(1...12)).map { _ in pick(words) }.joined(separator: " ")
  }
}
