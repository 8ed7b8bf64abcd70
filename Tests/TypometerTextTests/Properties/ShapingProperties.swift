import SeededRandom
import Testing

@testable import TypometerFonts
@testable import TypometerText

/// Characters that kern, ligate, take contextual forms or join marks in common fonts.
private let provoking = [
  "AVATWYLPFJKTo.,", "ffifljt", "0123x:/⁄-+.", "(A)[H]{E}@*-:", "<->=!|", "  ", "\"'’“«»…–",
  "iıİjŀl·şţ", "ĳĲæÆßﬁ", "бгдптТУГА", "ΑΥΤάΐς", "\u{301}\u{323}\u{200D}\u{AD}\u{A0}\u{2011}",
].map { Array($0.unicodeScalars) }

extension SeededRandom {
  fileprivate mutating func provokingText(pieces: Int) -> String {
    var text = String.UnicodeScalarView()
    for _ in 0..<pieces {
      let group = pick(provoking)
      for _ in 0..<int(1...4) { text.append(pick(group)) }
    }
    return String(text)
  }

  fileprivate mutating func attributes(font: String) throws -> TextAttributes {
    let described = try sharedFonts.describe(font == "system" ? "Inter" : font)
    var attributes = TextAttributes(font: font, size: pick([12, 17, 22.5, 40]))
    attributes.language = pick([nil, nil, "tr", "ro", "ca", "nl", "sr", "bg", "vi", "pl"])
    attributes.tracking = pick([nil, nil, nil, 0.5])
    attributes.features = [:]
    for _ in 0..<pick([0, 0, 1, 3]) {
      attributes.features?[pick(described.features + ["kern", "liga"])] = pick([0, 1, 1, 1])
    }
    attributes.variations = [:]
    for axis in described.axes where pick([true, false]) {
      attributes.variations?[axis.tag] = double(axis.range)
    }
    return attributes
  }
}

@Suite struct ShapingProperties {
  private let quick = Typesetter.quick()
  private let thorough = Typesetter.thorough()

  @Test func tablesAndCachesEqualHarfBuzzInEveryFont() throws {
    let installed = FontDatabase(files: [], includesSystemFonts: true).entries
    #expect(installed.count > 100)
    var random = SeededRandom(seed: 1)
    for font in installed.map({ "\($0.file)#\($0.faceIndex)" }) {
      let attributes = try random.attributes(font: font)
      let texts = [Words.latin, Words.arabic, Words.devanagari].map { random.text(of: $0) }
      for half in texts + [random.provokingText(pieces: 20)] {
        // Twice over, so that the second half comes from what the first taught.
        let text = half + "  " + half
        #expect(
          try quick.units(text, attributes) == thorough.units(text, attributes), "\(font): \(text)")
      }
    }
  }

  /// Lines are compared too, since they rest on where the table says that a cut is safe.
  @Test(arguments: [
    "Inter", "InterVariableItalic", "system", "Noto Sans", "Noto Serif", "Roboto", "Lato",
    "DejaVu Sans",
  ])
  func tablesEqualHarfBuzzUnderAnySettings(font: String) throws {
    var random = SeededRandom(seed: 3)
    var withTable = 0
    for _ in 0..<25 {
      let attributes = try random.attributes(font: font)
      for _ in 0..<8 {
        let (text, width) = (random.provokingText(pieces: 12), random.double(10...200))
        func lines(_ setter: Typesetter) throws -> [Double] {
          setter.measure(try setter.prepare(text, attributes: attributes), width: width).lines.map(
            \.width)
        }
        #expect(try quick.units(text, attributes) == thorough.units(text, attributes), "\(text)")
        #expect(try lines(quick) ~= lines(thorough), "\(text)")
      }
      let shaping = try quick.prepare("", attributes: attributes).format.firstFont.shaping
      if quick.shaper.pairTables.alphabet(of: shaping, script: Script.latin) != nil {
        withTable += 1
      }
    }
    #expect(withTable > 12)
  }

  /// No marks and few ligatures, so that the cuts are those found among the letters themselves.
  @Test(arguments: ["Inter", "InterVariableItalic", "Cantarell", "Noto Sans", "Lato"])
  func stretchesBetweenBracketsEqualHarfBuzz(font: String) throws {
    var random = SeededRandom(seed: 5)
    let characters = Array("((()))[]{}--:*+@/<   AATVYabcdeorx1230")
    for round in 0..<12 {
      let attributes = round < 4 ? TextAttributes(font: font) : try random.attributes(font: font)
      for _ in 0..<40 {
        let text = String((0..<random.int(2...30)).map { _ in random.pick(characters) })
        let width = random.double(10...100)
        let lines = try [quick, thorough].map {
          $0.measure(try $0.prepare(text, attributes: attributes), width: width).lines.map(\.width)
        }
        #expect(try quick.units(text, attributes) == thorough.units(text, attributes), "\(text)")
        #expect(lines[0] ~= lines[1], "\(text)")
      }
    }
  }

  @Test func aBracketInInterCutsOutOnlyItsNeighbours() throws {
    let text = quick.shaped(try quick.prepare("French (Cameroon)"))
    let alphabet = quick.shaper.pairTables.alphabet(of: text.fonts[0].shaping, script: Script.latin)
    let cuts = try #require(alphabet).value.cuts(in: 0..<17, of: text.analysis.graphemes)
    #expect((1..<17).filter { cuts?[$0] != true } == [7, 8])
  }

  @Test func aDamagedLookupTableIsReadOrRefused() throws {
    let face = try sharedFonts.face(named: "Roboto", StyleRequest()).face
    var random = SeededRandom(seed: 4)
    var outcomes: Set<Bool> = []
    for (tag, isPositioning) in [(OpenTypeTag.substitutions, false), (.positions, true)] {
      for _ in 0..<60 {
        var bytes = face.table(tag)
        for _ in 0..<random.int(1...30) { bytes[random.int(0...2000)] = UInt8(random.int(0...255)) }
        let reader = try? LookupReader(
          LayoutTable(bytes: bytes), isPositioning: isPositioning,
          lookups: [0, 1, random.int(0...20)])
        for subtable in reader?.kerning ?? [] { _ = subtable.row(of: 37)?.mayAdjust(before: 58) }
        outcomes.insert(reader == nil)
      }
    }
    #expect(outcomes == [true, false])
  }

  @Test(arguments: ["Inter", "system", "Noto Sans", "Roboto"])
  func minWidthOfALabelIsThatOfItsFullAnalysis(font: String) throws {
    var random = SeededRandom(seed: 6)
    let characters = Array("    AVTYfiabcdeor12-/(),.—бα")
    var unanalysed = 0
    for _ in 0..<20 {
      let attributes = try random.attributes(font: font)
      for _ in 0..<20 {
        let text = String((0..<random.int(1...20)).map { _ in random.pick(characters) })
        let label = try quick.prepare(text, attributes: attributes)
        let width = quick.minWidth(of: label)
        if label.shaped.load() == nil { unanalysed += 1 }
        #expect(width == quick.minWidth(of: PreparedText(quick.shaped(label))), "\(text)")
      }
    }
    // The system font's tracking rules out the shortcut at most sizes.
    #expect(unanalysed > 40 || font == "system")
  }

  @Test func labelIsMeasuredAsIfAnalysedInFull() throws {
    var unanalysed = 0
    for seed in 0..<300 {
      var random = SeededRandom(seed: seed)
      let sample = Sample(seed: seed, words: Words.latin + ["Паром", "πλοίο"])
      var setup = sample.setup
      (setup.attributes.style, setup.attributes.baselineOffset) = (.body, random.pick([nil, 2]))
      setup.attributes.design = random.pick(FontDesign.allCases)
      setup.options.alignment = random.pick(TextOptions.Alignment.allCases)
      setup.options.trim = random.pick(TextOptions.Trim.allCases)
      setup.options.lineHeight = random.pick([nil, 31])
      setup.options.lineLimit = random.pick([nil, 1, 3])
      setup.options.reservesSpace = random.pick([true, false])
      let (width, typeSize) = (
        random.pick([nil, 2000, sample.width]), random.pick(TypeSize.allCases)
      )
      let results = try [quick, thorough].map {
        $0.measure($0.resize(try $0.prepare(sample.text, setup), typeSize: typeSize), width: width)
      }
      let numbers = results.map { box in
        [
          box.width, box.height, box.firstCapHeightLine, box.firstXHeightLine,
          box.widthErrorPercent,
        ]
          + box.lines.flatMap { [$0.x, $0.width, $0.baseline, $0.ascent, Double($0.range.count)] }
          + quick.glyphs(of: box).lines.joined().flatMap(\.glyphs).map(\.x)
      }
      #expect(numbers[0] == numbers[1], "seed \(seed)")
      #expect(results[0].texts == results[1].texts && results[0].fonts == results[1].fonts)
      if results[0].fitted == nil { unanalysed += 1 }
    }
    #expect(unanalysed > 40)
  }

  /// Each word is new, so all go to HarfBuzz in one batch. Some start with a mark or a joiner.
  @Test(arguments: [
    ("Noto Sans Arabic", 0x621...0x652), ("Noto Naskh Arabic", 0x621...0x652),
    ("Noto Sans Devanagari", 0x901...0x94D), ("Noto Sans Hebrew", 0x5B0...0x5EA),
    ("Noto Sans Thai", 0xE01...0xE4E), ("Noto Sans Myanmar", 0x1000...0x103E),
    ("Noto Sans CJK JP", 0x3001...0x30FF),
  ])
  func wordsShapedTogetherEqualHarfBuzz(font: String, block: ClosedRange<Int>) throws {
    let scalars = (block + [0x200C, 0x200D]).compactMap { Unicode.Scalar($0) }
      .filter { $0.properties.generalCategory != .unassigned }
    var random = SeededRandom(seed: 9)
    for _ in 0..<12 {
      let words = (0..<random.int(1...120)).map { _ in
        String(String.UnicodeScalarView((0..<random.int(1...6)).map { _ in random.pick(scalars) }))
      }
      let (text, attributes) = (words.joined(separator: " "), TextAttributes(font: font))
      let isSame = try quick.units(text, attributes) == thorough.units(text, attributes)
      #expect(isSame, "\(text)")
    }
  }

  /// A vowel sign after a virama is drawn on a dotted circle, however far off the last such sign is.
  @Test(arguments: 0...20)
  func aMisspeltWordIsAsWideAsItIsAlone(syllablesBetween: Int) throws {
    let attributes = TextAttributes(font: "Noto Sans Tamil")
    let words = ["ப\u{BCD}\u{BBE}", "த\u{BCD}\u{BBE}"].map {
      String(repeating: "க", count: syllablesBetween) + $0
    }
    let alone = try (words + [" "]).flatMap { try thorough.units($0, attributes) }
    let together = try quick.units(words.joined(separator: " "), attributes)
    #expect(together.reduce(0, +) == alone.reduce(0, +))
  }

  @Test func theSizesOfAVariableFontShareAnAlphabet() throws {
    let fonts = try [14, 28].map {
      try quick.prepare("", attributes: TextAttributes(size: $0)).format.firstFont.shaping
    }
    let alphabets = fonts.map { quick.shaper.pairTables.alphabet(of: $0, script: Script.latin) }
    #expect(fonts[0] !== fonts[1] && alphabets[0] != nil && alphabets[0] === alphabets[1])
  }

  @Test func aUsedTypesetterTruncatesAsANewOneDoes() throws {
    var truncated = 0
    for seed in 0..<80 {
      var sample = Sample(seed: seed, words: Words.mixedDirections)
      sample.setup.options.lineLimit = 1
      let (used, new) = (try sample.measure(with: quick), try sample.measure(with: Typesetter()))
      #expect(used.texts == new.texts && used.width ~= new.width, "seed \(seed)")
      if used.isTruncated { truncated += 1 }
    }
    #expect(truncated > 30)
  }

  @Test func fullWordCacheGivesTheSameAdvances() throws {
    let letters = Array("אבגדהוזחטיכלמנסעפצקרשת")
    let words = (0..<40_000).map { word in [1, 22, 484, 10_648].map { letters[word / $0 % 22] } }
    let text = String(words.joined(separator: " "))
    let attributes = TextAttributes(font: "Noto Sans Hebrew")
    let isSame = try quick.units(text, attributes) == thorough.units(text, attributes)
    #expect(isSame)
  }

  @Test func anAlphabetThatGrowsGivesTheSameAdvances() throws {
    let letters = (0x100...0x1BF).compactMap(Unicode.Scalar.init).map(String.init)
    let text = letters.flatMap { first in letters.map { first + $0 } }.joined()
    let isSame = try quick.units(text, TextAttributes()) == thorough.units(text, TextAttributes())
    #expect(isSame)
  }

  @Test(arguments: [("Inter", "AV To. "), ("Noto Naskh Arabic", "العبارة ")])
  func longRunIsShapedAsIfInOnePiece(font: String, unit: String) throws {
    func advances(_ count: Int) throws -> [Advance] {
      let text = try thorough.prepare(String(repeating: unit, count: count), font: font)
      return thorough.shaped(text).advances
    }
    let period = Array(try advances(3)[unit.count..<2 * unit.count])
    let middle = try advances(500)[unit.count..<499 * unit.count]
    #expect(middle.elementsEqual(repeatElement(period, count: 498).joined()))
  }
}
