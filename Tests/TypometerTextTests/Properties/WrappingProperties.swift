import Testing
import TypometerText

@Suite struct WrappingProperties {
  let setter = Typesetter()

  @Test func linesCoverTheTextExactlyOnce() throws {
    for seed in 0..<300 {
      let sample = Sample(seed: seed, words: Words.all)
      let ranges = try sample.measure(with: setter).lines.map(\.range)
      #expect(Array(ranges.joined()) == Array(0..<sample.text.utf8.count), "seed \(seed)")
    }
  }

  @Test func noLineSplitsAGrapheme() throws {
    // ICU and Swift may follow different versions of Unicode on Indic conjuncts.
    let words = Words.mixedDirections + Words.unspaced + Words.awkward + ["सुबह", "है"]
    for seed in 0..<300 {
      let sample = Sample(seed: seed, words: words)
      let starts = try sample.measure(with: setter).starts
      #expect(Set(starts).isSubset(of: sample.boundaries), "seed \(seed)")
    }
  }

  @Test func textOfferedItsOwnSizeKeepsItsLines() throws {
    for seed in 0..<400 {
      let sample = Sample(seed: seed, words: Words.all)
      let text = try setter.prepare(sample.text, sample.setup)
      // A width between pixels would be reported rounded up, which is then more room.
      let first = setter.measure(text, width: sample.width.rounded())
      let second = setter.measure(text, width: first.width, height: first.height)
      #expect(second.texts == first.texts, "seed \(seed)")
    }
  }

  @Test(arguments: [
    Words.latin + Words.awkward, Words.arabic, Words.devanagari, Words.unspaced, Words.hebrew,
  ])
  func eachLineIsAsWideAsItsTextShapedAlone(words: [String]) throws {
    for seed in 0..<150 {
      var sample = Sample(seed: seed, words: words)
      sample.setup.options.direction = words == Words.arabic || words == Words.hebrew ? .rtl : .ltr
      // A line with no letter would be shaped alone as no script in particular.
      for line in try sample.measure(with: setter).lines where line.text.contains(where: \.isLetter)
      {
        let alone = setter.measure(try setter.prepare(line.text, sample.setup))
        #expect(line.width ~= alone.lines[0].width, "seed \(seed): \(line.text)")
      }
    }
  }

  @Test func everyLineFitsUnlessItIsOneGrapheme() throws {
    for seed in 0..<300 {
      let sample = Sample(seed: seed, words: Words.mixedDirections + Words.devanagari)
      for line in try sample.measure(with: setter).lines where line.text.count > 1 {
        #expect(line.width <= sample.width + 1e-6, "seed \(seed): \(line.text)")
      }
    }
  }

  @Test func glyphsFillTheirLine() throws {
    for seed in 0..<200 {
      let sample = Sample(seed: seed, words: Words.all.filter { !$0.contains("\t") })
      let result = try sample.measure(with: setter)
      for (line, runs) in zip(result.lines, setter.glyphs(of: result).lines) {
        let advances = runs.flatMap(\.glyphs).map(\.advance)
        #expect(advances.reduce(0, +) ~= line.width, "seed \(seed): \(line.text)")
      }
    }
  }

  @Test func resizingEqualsPreparingAfresh() throws {
    for seed in 0..<60 {
      var sample = Sample(seed: seed, words: Words.all)
      sample.setup.attributes.style = .footnote
      let prepared = try setter.prepare(sample.text, sample.setup)
      sample.setup.options.typeSize = TypeSize.allCases[seed % 12]
      let resized = setter.measure(
        setter.resize(prepared, typeSize: sample.setup.options.typeSize), width: sample.width)
      let fresh = try sample.measure(with: Typesetter())
      #expect(resized.lines.map(\.width) == fresh.lines.map(\.width), "seed \(seed)")
      #expect(resized.height == fresh.height, "seed \(seed)")
    }
  }
}
