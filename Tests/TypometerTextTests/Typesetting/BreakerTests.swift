import SeededRandom
import Testing

@testable import TypometerText

/// A text in which every character is 1 wide and every line 1 tall. A `=` is a hyphenation point.
private struct Monospaced: LineMeasuring {
  private(set) var characters: [Character] = []
  private(set) var breaks: [BreakOpportunity] = []

  init(_ text: String) {
    func addBreak(_ kind: BreakOpportunity.Kind, trailing: Int32 = 0) {
      let end = Int32(characters.count)
      breaks.append(BreakOpportunity(contentEnd: end - trailing, end: end, kind: kind))
    }
    for character in text {
      if character == "=" { addBreak(.hyphenation) } else { characters.append(character) }
      if character == " " { addBreak(.wrap, trailing: 1) }
    }
    addBreak(.endOfText)
  }

  func kind(of grapheme: Int) -> Grapheme.Kind { characters[grapheme] == " " ? .space : .visible }
  func em(at grapheme: Int) -> Double { 1 }
  func estimate(from x: Double, across range: Range<Int>, upTo: Double) -> Double {
    x + width(of: range)
  }
  func cutsSafely(_ range: Range<Int>) -> Bool { true }
  func correction(startingAt grapheme: Int) -> Double { 0 }
  func correction(endingAt end: BreakOpportunity) -> Double { end.kind.showsHyphen ? 1 : 0 }
  func width(of range: Range<Int>) -> Double { Double(range.count) }
  func hyphenatedWidth(of range: Range<Int>) -> Double { width(of: range) + 1 }
  func spaceWidth(in range: Range<Int>) -> Double { Double(characters[range].count { $0 == " " }) }
  func extent(of range: Range<Int>) -> LineExtent { LineExtent(ascent: 1, descent: 0, gap: 0) }
  func capHeight(of range: Range<Int>) -> Double { 1 }

  func lines(_ wrap: TextOptions.Wrap, widths: [Double], shrinks: Bool = false) -> [BrokenLine] {
    // The last width is the column's, and an exclusion narrows each line before.
    let exclusions = widths.dropLast().enumerated().map {
      TextRect(x: $1, y: Double($0), width: .infinity, height: 1)
    }
    let column = Column(measurer: self, width: widths[widths.count - 1], exclusions: exclusions)
    let start = Column<Self>.Cursor(stack: column.hasExclusions ? LineStack() : nil)
    var (cursor, lines) = (start, [BrokenLine]())
    if wrap == .optimal {
      var breaker = OptimalBreaker(column: column, shrinksSpaces: shrinks)
      return breaker.lines(at: &cursor)
    }
    while lines.last?.ending != .endOfText {
      lines.append(column.greedyLine(at: cursor))
      column.advance(&cursor, past: lines[lines.count - 1])
    }
    return wrap == .balance ? Balancer(column: column).balance(lines, at: start) : lines
  }

  func shown(_ lines: [BrokenLine]) -> String {
    lines.map { String(characters[$0.content]) + ($0.ending == .hyphen ? "-" : "") }
      .joined(separator: "|")
  }
}

@Suite struct BreakerTests {
  @Test(arguments: [
    ("aaa bb cc ddddd", TextOptions.Wrap.greedy, [6.0], "aaa bb|cc|ddddd"),
    ("aaa bb cc ddddd", .optimal, [6], "aaa|bb cc|ddddd"),
    ("aa bb cc dd", .balance, [9], "aa bb|cc dd"),
    ("aa bbb=ccc", .greedy, [7], "aa bbb-|ccc"),
    ("aa bbb=ccc", .greedy, [6], "aa|bbbccc"),
    // Filling a gap of 3 saves 9, more than the hyphen's 2.25.
    ("aaaa b=ccc", .optimal, [7], "aaaa b-|ccc"),
    ("aaaaa=bb cc", .optimal, [6], "aaaaa-|bb cc"),
    ("a bbbbbbbbb c dd", .optimal, [4], "a|bbbb|bbbb|b c|dd"),
    ("aa bb cc dd ee", .greedy, [2, 5, 8], "aa|bb cc|dd ee"),
    ("aaaa bb", .greedy, [3, 3, 8], "aaaa bb"),
  ])
  func breaksAsWorkedOutByHand(
    text: String, wrap: TextOptions.Wrap, widths: [Double], shown: String
  ) {
    let text = Monospaced(text)
    #expect(text.shown(text.lines(wrap, widths: widths)) == shown)
  }

  @Test func justifiedSpacesGiveUpAThirdAndNoMore() {
    let text = Monospaced("a b c d eeeeee")
    #expect(text.shown(text.lines(.optimal, widths: [6], shrinks: true)) == "a b c d|eeeeee")
    #expect(text.lines(.optimal, widths: [6], shrinks: true).map(\.excess) == [1, 0])
    #expect(text.lines(.optimal, widths: [5.99], shrinks: true)[0].contentEnd < 7)
  }

  @Test func noOtherBreaksCostLess() throws {
    var bettered = 0
    for seed in 0..<400 {
      var random = SeededRandom(seed: seed)
      let pieces = (0..<random.int(2...14)).map { _ in
        String(repeating: "a", count: random.int(1...5)) + random.pick([" ", " ", "="])
      }
      let text = Monospaced(String(pieces.joined().dropLast()))
      let shrinks = random.pick([true, false])
      let widths = (0..<random.pick([0, 0, 2, 4])).map { _ in random.double(6...11) } + [11.5]

      /// Infinite if the line does not fit.
      func cost(of line: BrokenLine, number: Int) -> Double {
        let spare = widths[min(number, widths.count - 1)] - line.width
        guard -spare <= (shrinks ? text.spaceWidth(in: line.content) / 3 : 0) else {
          return .infinity
        }
        return line.ending == .endOfText ? 0 : spare * spare + (line.ending == .hyphen ? 2.25 : 0)
      }
      func least(from start: Int, firstBreak: Int, number: Int) -> Double {
        (firstBreak..<text.breaks.count).map { index in
          let line = text.line(from: start, toBreak: index)
          let own = cost(of: line, number: number)
          return own.isFinite
            ? own + least(from: line.end, firstBreak: index + 1, number: number + 1) : own
        }.min() ?? 0
      }
      func total(_ wrap: TextOptions.Wrap) -> Double {
        text.lines(wrap, widths: widths, shrinks: shrinks).enumerated().map {
          cost(of: $1, number: $0)
        }.reduce(0, +)
      }
      #expect(total(.optimal) ~= least(from: 0, firstBreak: 0, number: 0), "seed \(seed)")
      if total(.optimal) < total(.greedy) - 1e-6 { bettered += 1 }
    }
    #expect(bettered > 50)
  }

  /// Every line is measured as a text of its own, so kerning at the breaks counts.
  @Test(arguments: ["Inter", "Noto Serif", "Noto Naskh Arabic"])
  func noOtherBreaksCostLessInARealFont(font: String) throws {
    let setter = Typesetter()
    let vocabulary =
      font.hasSuffix("Arabic") ? Words.arabic : ["AVA", "To", "of", "Wave,", "Y.", "a", "ferry"]
    for seed in 0..<25 {
      var random = SeededRandom(seed: seed)
      let (words, room) = ((0..<10).map { _ in random.pick(vocabulary) }, random.double(70...150))
      func cost(_ line: String, isLast: Bool) throws -> Double {
        let spare = room - setter.idealWidth(of: try setter.prepare(line, font: font))
        return spare < 0 ? .infinity : isLast ? 0 : spare * spare
      }
      func least(from start: Int) throws -> Double {
        try (start..<words.count).map { last in
          let own = try cost(words[start...last].joined(separator: " "), isLast: last == 9)
          return own.isFinite ? try own + least(from: last + 1) : own
        }.min() ?? 0
      }
      let text = try setter.prepare(
        words.joined(separator: " "), font: font, options: TextOptions(wrap: .optimal))
      let lines = setter.measure(text, width: room).texts
      let total = try lines.indices.map { try cost(lines[$0], isLast: $0 == lines.count - 1) }
        .reduce(0, +)
      #expect(try total ~= least(from: 0), "seed \(seed)")
    }
  }
}
