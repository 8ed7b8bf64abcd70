import Testing
import TypometerText

@Suite struct FittingProperties {
  let setter = Typesetter()
  let words = Words.mixedDirections + Words.unspaced + ["x\ty", "सुबह"]

  func oneLine(seed: Int, _ truncation: TextOptions.Truncation) -> Sample {
    var sample = Sample(seed: seed, words: words)
    sample.setup.options.lineLimit = 1
    sample.setup.options.truncation = truncation
    return sample
  }

  @Test(arguments: TextOptions.Truncation.allCases)
  func truncatedTextFitsAndIsCutBetweenGraphemes(truncation: TextOptions.Truncation) throws {
    var truncated = 0
    for seed in 0..<150 {
      let sample = oneLine(seed: seed, truncation)
      let result = try sample.measure(with: setter)
      guard result.isTruncated else { continue }
      truncated += 1
      let line = result.lines[0]
      #expect(line.width <= sample.width + 1e-6 || line.text == "…", "seed \(seed)")
      let parts = line.text.split(separator: "…", omittingEmptySubsequences: false)
      try #require(parts.count == 2, "seed \(seed)")
      #expect(sample.text.starts(with: parts[0]), "seed \(seed)")
      #expect(sample.text.reversed().starts(with: parts[1].reversed()), "seed \(seed)")
      #expect(parts[0].last != " " && parts[1].first != " ", "seed \(seed)")
    }
    #expect(truncated > 75)
  }

  @Test(arguments: [TextOptions.Truncation.head, .tail])
  func widerBoxNeverShowsLess(truncation: TextOptions.Truncation) throws {
    for seed in 0..<25 {
      let sample = oneLine(seed: seed, truncation)
      let text = try setter.prepare(sample.text, sample.setup)
      let shown = stride(from: 0.0, to: 160, by: 2.5).map { width in
        setter.measure(text, width: width).texts[0].unicodeScalars.count { $0 != "…" }
      }
      #expect(shown == shown.sorted(), "seed \(seed)")
    }
  }

  @Test func tailKeepsTheLongestPrefixThatFits() throws {
    for seed in 0..<80 {
      var sample = Sample(seed: seed, words: seed % 2 == 0 ? Words.latin : Words.arabic)
      sample.setup.options.direction = seed % 2 == 0 ? .ltr : .rtl
      let candidates = (0..<sample.text.count).map { sample.text.prefix($0) }
        .filter { $0.last != " " }.map { $0 + "…" }
      let longest = try candidates.last {
        setter.measure(try setter.prepare(String($0), sample.setup)).lines[0].width <= sample.width
      }
      sample.setup.options.lineLimit = 1
      let result = try sample.measure(with: setter)
      if result.isTruncated { #expect(result.texts[0] == longest ?? "…", "seed \(seed)") }
    }
  }

  @Test func shrinkingStopsAtTheLargestSizeThatFits() throws {
    var shrunk = 0
    for seed in 0..<80 {
      var sample = Sample(seed: seed, words: Words.mixedDirections)
      sample.setup.attributes.size = 24
      sample.setup.options.lineLimit = 1 + seed % 3
      var fixed = sample
      let largest = try stride(from: 24.0, through: 12, by: -0.25).first { size in
        fixed.setup.attributes.size = size
        return try !fixed.measure(with: setter).isTruncated
      }
      sample.setup.options.minimumScaleFactor = 0.5
      let result = try sample.measure(with: setter)
      #expect(result.size == largest ?? 12, "seed \(seed)")
      #expect(result.isTruncated == (largest == nil), "seed \(seed)")
      if (12.25..<24).contains(result.size) { shrunk += 1 }
    }
    #expect(shrunk > 10)
  }
}
