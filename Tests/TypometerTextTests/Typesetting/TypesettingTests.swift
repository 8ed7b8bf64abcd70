import SeededRandom
import Testing
import TypometerText

/// Exclusions, the baseline grid, word breaks and decorations.
@Suite struct TypesettingTests {
  let setter = Typesetter()

  private func flow(
    _ text: String, round areas: [[Double]], _ adjust: (inout Setup) -> Void = { _ in }
  )
    throws -> TextMeasurement
  {
    try measure(text, width: 200) {
      $0.options.lineHeight = 30
      $0.options.exclusions = areas.map {
        TextRect(x: $0[0], y: $0[1], width: $0[2], height: $0[3])
      }
      adjust(&$0)
    }
  }

  @Test func aLineTakesTheWidestStretchAtItsHeight() throws {
    let result = try flow(
      "one two three four five six seven", round: [[20, 0, 60, 30], [100, 40, 80, 10]])
    #expect(result.texts == ["one two", "three four", "five six seven"])
    #expect(result.lines.map(\.x) == [80, 0, 0] && result.width == 200 && result.height ~= 90)
    #expect(try flow("one", round: [[0, 0, 50, 30]]).lines[0].x == 50)
    let line = try flow("שלום", round: [[150, 0, 50, 30]]).lines[0]
    #expect(line.x + line.width ~= 150)
  }

  @Test func aLineMovesDownUntilAWordFits() throws {
    let result = try flow("a harbourmaster", round: [[0, 0, 150, 47], [0, 0, 20, 100]])
    #expect(result.texts == ["a", "harbourmaster"] && result.brokenWords == 0)
    #expect(result.lines.flatMap { [$0.x, $0.baseline - $0.ascent] } ~= [150, 0, 20, 47])
    #expect(result.height ~= 77)
    #expect(try flow("", round: [[0, 0, .infinity, 47]]).height ~= 77)
  }

  @Test func theEllipsisStaysBesideAnExclusion() throws {
    let result = try flow("one two three", round: [[0, 0, 100, 30]]) { $0.options.lineLimit = 1 }
    #expect(result.texts == ["one two…"] && result.lines[0].x == 100)
  }

  @Test(arguments: TextRules.allCases)
  func baselinesAndTheHeightGoDownToTheGrid(rules: TextRules) throws {
    let result = try measure("a\nb\nc") { ($0.options.rules, $0.options.baselineGrid) = (rules, 7) }
    #expect(result.lines.map(\.baseline) == [21, 49, 77] && result.height == 84)
    let label = try measure("a") {
      ($0.options.rules, $0.options.baselineGrid) = (rules, 7)
      ($0.options.lineLimit, $0.options.reservesSpace) = (3, true)
    }
    #expect(label.firstBaseline == 21 && label.height == 84)
  }

  @Test func everyFeatureWorksWithEveryOther() throws {
    var counts = (beside: 0, hyphens: 0, shrunk: 0)
    for seed in 0..<500 {
      var random = SeededRandom(seed: seed)
      var sample = Sample(seed: seed, words: Words.all + ["Hafenmeisterei", "Abendfahrten"])
      var options = sample.setup.options
      options.wrap = random.pick(TextOptions.Wrap.allCases)
      options.alignment = random.pick(TextOptions.Alignment.allCases + [.justified])
      options.hyphens = random.pick(TextOptions.Hyphens.allCases)
      options.trim = random.pick(TextOptions.Trim.allCases)
      (options.baselineGrid, options.lineLimit) = (
        random.pick([nil, 4.1]), random.pick([nil, nil, 3])
      )
      options.exclusions = (0..<random.int(0...3)).map { _ in
        TextRect(
          x: random.double(-20...200), y: random.double(-10...80), width: random.double(1...120),
          height: random.double(1...60))
      }
      (sample.setup.options, sample.setup.attributes.language) = (options, "de")
      let room = sample.width + 40
      let result = try sample.measure(with: setter, width: room)
      let lines = Array(result.lines)
      #expect(lines.map(\.range.upperBound).dropLast() == result.starts.dropFirst(), "seed \(seed)")
      for (line, runs) in zip(lines, setter.glyphs(of: result).lines) {
        #expect(line.width <= room + 1e-6, "seed \(seed)")
        let (top, bottom) = (
          line.baseline - line.ascent + 1e-5, line.baseline + line.descent - 1e-5
        )
        for area in options.exclusions
        where area.y < bottom && area.y + area.height > top && area.x < room {
          counts.beside += 1
          #expect(
            line.x + line.width <= area.x + 1e-5 || line.x >= area.x + area.width - 1e-5,
            "seed \(seed)")
        }
        if let grid = options.baselineGrid {
          #expect(line.baseline.remainder(dividingBy: grid) ~= 0)
        }
        guard !line.text.contains("\t") else { continue }
        #expect(runs.flatMap(\.glyphs).map(\.advance).reduce(0, +) ~= line.width, "seed \(seed)")
        if line.text.hasSuffix("-"), options.hyphens == .auto { counts.hyphens += 1 }
        if options.wrap == .optimal, options.alignment == .justified,
          try line.width < setter.idealWidth(
            of: setter.prepare(line.text, sample.setup.withoutExclusions)) - 1
        {
          counts.shrunk += 1
        }
      }
    }
    #expect(counts.beside > 100 && counts.hyphens > 10 && counts.shrunk > 0, "\(counts)")
  }

  @Test(arguments: [
    ("한국어 낱말은 나뉘지", TextOptions.WordBreak.normal, ["한국어 낱말", "은 나뉘지"]),
    ("한국어 낱말은 나뉘지", .keepAll, ["한국어", "낱말은", "나뉘지"]),
    ("明日は、雨です。", .keepAll, ["明日は、", "雨です。"]),
    ("東京の天気は晴れです", .normal, ["東京の天気", "は晴れです"]),
    ("東京の天気は晴れです", .phrase, ["東京の", "天気は", "晴れです"]),
    ("เรือออกจากท่าตอนเช้า", .keepAll, ["เรือออกจาก", "ท่าตอนเช้า"]),
  ])
  func wordBreakIsAsInCSS(text: String, rule: TextOptions.WordBreak, lines: [String]) throws {
    let result = try measure(text, width: 105) { $0.options.wordBreak = rule }
    #expect(result.texts == lines && result.brokenWords == 0)
  }

  /// The figures are those of Lato's `post` and `OS/2` tables, in 2000ths of an em.
  @Test func decorationsAreWhereTheFontPutsThem() throws {
    let result = try measure("on the quay ", font: "Lato", size: 2000) {
      ($0.attributes.underline, $0.attributes.strikethrough) = (true, true)
    }
    let layout = setter.glyphs(of: result)
    let frames = layout.decorations[0].map(\.frame)
    #expect(layout.decorations[0].map(\.kind) == [.underline, .strikethrough])
    #expect(frames.flatMap { [result.firstBaseline - $0.y, $0.height] } == [-103, 194, 500, 120])
    #expect(
      frames.flatMap { [$0.x, $0.width] } ~= [0, result.lines[0].width, 0, result.lines[0].width])
    #expect(layout.ink?.x == 0)
  }

  @Test func aDecoratedSpanKeepsItsKerningAndRunsStraightThroughFallbacks() throws {
    var underlined = TextAttributes()
    underlined.underline = true
    let result = try measure(spans: [
      TextSpan("A"), TextSpan("V 船\tx", attributes: underlined), TextSpan("A"),
    ])
    #expect(try result.width == measure("AV 船\txA").width)
    let selection = setter.hitMap(of: result).rectangles(for: 1..<8)
    let frames = setter.glyphs(of: result).decorations[0].map(\.frame)
    #expect(frames.flatMap { [$0.x, $0.width] } ~= [selection[0].x, selection[0].width])
  }
}

extension Setup {
  fileprivate var withoutExclusions: Setup {
    var setup = self
    setup.options.exclusions = []
    return setup
  }
}
