import SeededRandom
import Testing

@testable import TypometerText

/// The shortcuts of analysis, against ICU on the whole text.
@Suite struct AnalysisProperties {
  private let quick = Typesetter.quick()
  private let thorough = Typesetter.thorough()

  private let plainScalars = (0..<0x3000 as Range<UInt32>).filter { ScalarTraits(of: $0).isPlain }

  @Test func plainTextShortcutGivesTheSameAnalysis() throws {
    let others = Array("éбα’“«»—–…€°×¿\u{A0}\u{2009}\u{2011}ªʻ‰".unicodeScalars)
    var random = SeededRandom(seed: 2)
    for _ in 0..<1500 {
      let scalars = (0..<random.int(0...14)).map { _ in
        random.pick([
          " ", "a", "B", Unicode.Scalar(UInt8(random.int(0x1F...0x7F))), random.pick(others),
        ])
      }
      let text = String(String.UnicodeScalarView(scalars))
      let attributes = TextAttributes(
        font: random.pick(["Inter", "Noto Sans", "Noto Sans Hebrew"]),
        language: random.pick([nil, "fi", "ja", "zh"]))
      let got = quick.shaped(try quick.prepare(text, attributes: attributes)).analysis
      let expected = thorough.shaped(try thorough.prepare(text, attributes: attributes)).analysis
      #expect(got.graphemes == expected.graphemes && got.breaks == expected.breaks, "\(text)")
      #expect(got.runs == expected.runs, "\(text)")
    }
  }

  @Test(arguments: ["en", "fi", "ja", "zh"])
  func breaksFoundGapByGapAreThoseOfTheWholeText(language: String) throws {
    let groups = Dictionary(grouping: plainScalars) { ScalarTraits(of: $0).letter == .alphabetic }
    let (letters, others) = (try #require(groups[true]), try #require(groups[false]))
    let finder = PlainBreakFinder(.lines(locale: language))
    var random = SeededRandom(seed: 7)
    // Every letter has a turn, since one stands for all in a gap that is known.
    for letter in letters {
      let scalars = (0..<24).map { _ in
        random.pick([letter, letter, 0x20, UInt32(random.int(0x21...0x40)), random.pick(others)])
      }
      let graphemes =
        scalars.map {
          let traits = ScalarTraits(of: $0)
          return Grapheme(
            offset: 0, plainScalar: UInt16($0), kind: traits.kind, letter: traits.letter)
        } + [Grapheme(endingTextOf: 0)]
      var marks = [UInt8](repeating: 0, count: graphemes.count)
      finder.iterator.markBoundaries(of: scalars.map(UInt16.init), in: &marks, with: 1)
      let whole = Segments(graphemes: graphemes, hyphens: .manual) { marks[$0] != 0 }
      #expect(Segments(plain: graphemes, finder: finder).breaks == whole.breaks, "\(scalars)")
    }
  }

  @Test func marksJoinAsICUJoinsThem() throws {
    let scalars = Array(
      "a \t\n\r\u{1}\u{AD}\u{200B}\u{200C}\u{301}\u{64B}بก\u{E31}\u{E33}क\u{93F}\u{94D}가😀\u{1F3FD}\u{FE0F}"
        .unicodeScalars)
    var random = SeededRandom(seed: 8)
    for _ in 0..<1500 {
      let text = String(
        String.UnicodeScalarView((0..<random.int(1...6)).map { _ in random.pick(scalars) }))
      let found = try [quick, thorough].map { $0.shaped(try $0.prepare(text)).analysis.graphemes }
      #expect(found[0] == found[1], "\(text.unicodeScalars.map(\.value))")
    }
  }
}
