import SeededRandom
import Testing

@testable import TypometerFonts
@testable import TypometerText

@Suite struct ShapingProperties {
  @Test func cachedShapingEqualsUncachedInEveryFont() throws {
    let (cached, uncached) = (Typesetter(), Typesetter())
    uncached.shaper.usesCache = false
    let installed = FontDatabase(files: [], includesSystemFonts: true).entries
    #expect(installed.count > 100)
    var random = SeededRandom(seed: 1)
    for font in ["Inter", "system"] + installed.map({ "\($0.file)#\($0.faceIndex)" }) {
      for words in [Words.latin, Words.arabic, Words.devanagari] {
        // Twice over, so that the second half comes from the cache.
        let half = random.text(of: words)
        let text = half + "  " + half
        let expected = try uncached.prepare(text, font: font).advances
        #expect(try cached.prepare(text, font: font).advances == expected, "\(font): \(text)")
      }
    }
  }

  @Test func plainASCIIShortcutGivesTheSameAnalysis() throws {
    let (quick, thorough) = (Typesetter(), Typesetter())
    thorough.analyzer.takesShortcuts = false
    var random = SeededRandom(seed: 2)
    for _ in 0..<500 {
      let bytes = (0..<random.int(0...12)).map { _ in
        UInt8(random.pick([0x20, random.int(0x20...0x40), random.int(0x1F...0x7F)]))
      }
      let text = String(decoding: bytes, as: UTF8.self)
      let font = random.pick(["Inter", "Noto Sans", "Noto Sans Hebrew"])
      let (got, expected) = (
        try quick.prepare(text, font: font).analysis,
        try thorough.prepare(text, font: font).analysis
      )
      #expect(got.graphemes == expected.graphemes && got.breaks == expected.breaks, "\(text)")
      #expect(got.runs == expected.runs, "\(text)")
    }
  }

  @Test func fullWordCacheGivesTheSameAdvances() throws {
    let text = (0..<40_000).map { String($0, radix: 36) }.joined(separator: " ")
    let (cached, uncached) = (Typesetter(), Typesetter())
    uncached.shaper.usesCache = false
    let isSame =
      try cached.prepare(text, font: "Noto Sans").advances
      == uncached.prepare(text, font: "Noto Sans").advances
    #expect(isSame)
  }

  @Test(arguments: [("Inter", "AV To. "), ("Noto Naskh Arabic", "العبارة ")])
  func longRunIsShapedAsIfInOnePiece(font: String, unit: String) throws {
    func advances(_ count: Int) throws -> [Advance] {
      try Typesetter().prepare(String(repeating: unit, count: count), font: font).advances
    }
    let period = Array(try advances(3)[unit.count..<2 * unit.count])
    let middle = try advances(500)[unit.count..<499 * unit.count]
    #expect(middle.elementsEqual(repeatElement(period, count: 498).joined()))
  }
}
