import SeededRandom
import Testing
import TypometerText

/// Balance, justification and hit testing, on text of mixed directions.
@Suite struct RendererProperties {
  let setter = Typesetter()

  @Test func balancingKeepsTheLineCountAndNeverWidensTheBox() throws {
    var narrowed = 0
    for seed in 0..<250 {
      var sample = Sample(seed: seed, words: Words.mixedDirections + Words.awkward)
      let greedy = try sample.measure(with: setter)
      sample.setup.options.wrap = .balance
      let balanced = try sample.measure(with: setter)
      #expect(balanced.lines.count == greedy.lines.count, "seed \(seed)")
      #expect(balanced.brokenWords <= greedy.brokenWords, "seed \(seed)")
      guard sample.setup.options.rules == .exact else { continue }
      #expect(balanced.width <= greedy.width + 1e-6, "seed \(seed)")
      if balanced.width < greedy.width - 1 { narrowed += 1 }
    }
    #expect(narrowed > 5)
  }

  @Test func justifiedLinesEndAtTheProposedWidth() throws {
    var stretched = 0
    for seed in 0..<200 {
      var sample = Sample(seed: seed, words: Words.mixedDirections, rules: [.exact, .css])
      let ragged = try sample.measure(with: setter)
      sample.setup.options.alignment = .justified
      let result = try sample.measure(with: setter)
      #expect(result.texts == ragged.texts && result.width == sample.width, "seed \(seed)")
      for (line, runs) in zip(result.lines, setter.glyphs(of: result).lines).dropLast()
      where line.text.contains(" ") {
        stretched += 1
        let advances = runs.flatMap(\.glyphs).map(\.advance).reduce(0, +)
        #expect([line.x, line.width, advances] ~= [0, sample.width, sample.width], "seed \(seed)")
      }
    }
    #expect(stretched > 50)
  }

  @Test func pointAtACaretHitsACaretInTheSamePlace() throws {
    for seed in 0..<150 {
      var sample = Sample(seed: seed, words: Words.mixedDirections + Words.awkward)
      if seed % 3 == 0 { sample.setup.options.alignment = .justified }
      if seed % 4 == 0 { sample.setup.options.lineLimit = 2 }
      sample.setup.options.truncation = TextOptions.Truncation.allCases[seed % 3]
      let map = setter.hitMap(of: try sample.measure(with: setter))
      for offset in sample.boundaries {
        let caret = map.caret(at: offset)
        let hit = map.offset(x: caret.x, y: caret.y + caret.height / 2)
        let again = map.caret(at: hit)
        #expect(sample.boundaries.contains(hit), "seed \(seed), offset \(offset)")
        #expect([again.x, again.y] ~= [caret.x, caret.y], "seed \(seed), offset \(offset)")
      }
    }
  }

  @Test func rectanglesOfARangeCoverJustItsGlyphs() throws {
    for seed in 0..<150 {
      let sample = Sample(seed: seed, words: Words.mixedDirections)
      let result = try sample.measure(with: setter)
      let layout = setter.glyphs(of: result)
      // Ranges end where clusters do; a range inside a ligature covers a share of its glyph.
      var random = SeededRandom(seed: seed)
      let clusters = layout.lines.joined().flatMap(\.glyphs).map(\.cluster)
      let ends = [random.pick(clusters), random.pick(clusters + [sample.text.utf8.count])].sorted()
      let range = ends[0]..<ends[1]
      let rectangles = setter.hitMap(of: result).rectangles(for: range)
      for (line, runs) in zip(result.lines, layout.lines) {
        var pen = line.x
        for glyph in runs.flatMap(\.glyphs) {
          let middle = pen + glyph.advance / 2
          pen += glyph.advance
          let isCovered = rectangles.contains {
            $0.y ~= line.baseline - line.ascent && $0.x < middle && middle < $0.x + $0.width
          }
          #expect(glyph.advance < 1 || isCovered == range.contains(glyph.cluster), "seed \(seed)")
        }
      }
    }
  }
}
