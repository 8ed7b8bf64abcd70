import Foundation
import Testing
import TypometerText

@Suite struct EditingTests {
  let setter = Typesetter()

  /// Each position that a movement reaches from the start, until it goes no further.
  private func walk(_ map: HitMap, _ movement: CaretMovement, from offset: Int = 0)
    -> [TextPosition]
  {
    Array(
      sequence(first: TextPosition(offset: offset)) {
        let next = map.position(from: $0, moving: movement)
        return next == $0 ? nil : next
      }.prefix(1000))
  }

  @Test(arguments: [
    "明日は雨です", "Hafenmeister", "one two three", "Ha\u{AD}fen\u{AD}meister", "אבגדהוזחטיכל",
  ])
  func aClickPastAWrappedLineStaysOnIt(text: String) throws {
    let result = try measure(text, width: 70)
    let map = setter.hitMap(of: result)
    let position = map.position(x: text.hasPrefix("א") ? -500 : 500, y: 5)
    #expect(map.caret(at: position).y == 0)
    #expect(position == map.position(from: TextPosition(offset: 0), moving: .lineEnd))
    #expect(map.caret(at: TextPosition(offset: result.starts[1], affinity: .upstream)).y == 0)
    #expect(map.caret(at: TextPosition(offset: result.starts[1])).y > 0)
  }

  @Test func caretsMoveByGraphemeInVisualOrder() throws {
    let map = try setter.hitMap(of: measure("aאב👨‍👩‍👧b"))
    let positions = walk(map, .right)
    #expect(positions.map(\.offset) == [0, 1, 3, 1, 23, 24])
    let places = positions.map { map.caret(at: $0).x }
    #expect(zip(places, places.dropFirst()).allSatisfy(<))
    #expect(walk(map, .left, from: 24).map { map.caret(at: $0).x } ~= places.reversed())
  }

  @Test func caretsMoveByWordAcrossLines() throws {
    let map = try setter.hitMap(of: measure("It’s 3.5 km,  then\n\n(left)", width: 120))
    #expect(walk(map, .wordRight).map(\.offset) == [0, 6, 10, 13, 20, 27, 28])
    #expect(walk(map, .wordLeft, from: 28).map(\.offset) == [28, 23, 16, 11, 7, 0])
    let hebrew = try setter.hitMap(of: measure("אב גד"))
    #expect(walk(hebrew, .wordLeft).map(\.offset) == [0, 4, 9])
  }

  @Test func caretsMoveByLineAndKeepTheirColumn() throws {
    let map = try setter.hitMap(of: measure("0000\n0\n0000"))
    let (start, x) = (TextPosition(offset: 3), map.caret(at: 3).x)
    let middle = map.position(from: start, moving: .down)
    #expect(middle.offset == 6 && map.position(from: middle, moving: .down).offset == 8)
    #expect(map.position(from: middle, moving: .down, preferredX: x).offset == 10)
    #expect(map.position(from: middle, moving: .lineStart).offset == 5)
    #expect(map.position(from: start, moving: .up).offset == 0)
  }

  @Test func everyCaretIsReachedAndStaysInsideTheProposal() throws {
    for seed in 0..<150 {
      var sample = Sample(seed: seed, words: Words.mixedDirections + Words.awkward + ["      "])
      let isRightToLeft = seed.isMultiple(of: 2)
      sample.setup.options.direction = isRightToLeft ? .rtl : .ltr
      (sample.setup.options.hyphens, sample.setup.attributes.language) = (.auto, "de")
      let result = try sample.measure(with: setter)
      let map = setter.hitMap(of: result)
      let positions = walk(map, isRightToLeft ? .left : .right)
      let carets = positions.map(map.caret)
      #expect(
        positions.count < 1000 && Set(carets.map(\.y)).count == result.lines.count, "seed \(seed)")
      #expect(Set(positions.map(\.offset)).isSubset(of: sample.boundaries), "seed \(seed)")
      for (before, caret) in zip(carets, carets.dropFirst()) {
        #expect((0...sample.width).contains(caret.x), "seed \(seed)")
        let progress = (caret.x - before.x) * (isRightToLeft ? -1 : 1)
        #expect(caret.y > before.y || progress > -1, "seed \(seed)")
        let again = map.caret(at: map.position(x: caret.x, y: caret.y + caret.height / 2))
        #expect([again.x, again.y] ~= [caret.x, caret.y], "seed \(seed)")
      }
    }
  }

  @Test func aSelectedBlankLineHasARectangle() throws {
    let map = try setter.hitMap(of: measure("a\n\nb"))
    let rectangles = map.rectangles(for: 0..<4)
    #expect(try rectangles.count == 3 && rectangles[1].width ~= width(" "))
    #expect(map.rectangles(for: 0..<2).count == 1)
  }

  @Test func offsetsConvertBothWays() throws {
    let text = try setter.prepare("é😀b")
    #expect([-1, 0, 1, 2, 4, 6, 7, 99].map(text.utf16Offset) == [0, 0, 0, 1, 1, 3, 4, 4])
    #expect([-1, 0, 1, 2, 3, 4, 99].map(text.offset(ofUTF16:)) == [0, 0, 2, 2, 6, 7, 7])
    #expect(text.text.indices.map(text.offset(of:)) == [0, 2, 6])
    #expect(text.text[text.index(at: 6)...] == "b")
  }

  @Test func anAttributedStringIsItsSpans() throws {
    var (name, link) = (AttributedString("Pier"), AttributedString(" 4"))
    name.textAttributes = TextAttributes(size: 30, weight: .bold)
    link.link = URL(string: "https://example.com")
    let result = setter.measure(
      try setter.prepare(name + link, attributes: TextAttributes(size: 20)))
    let spans = [
      TextSpan("Pier", attributes: TextAttributes(size: 30, weight: .bold)), TextSpan(" 4"),
    ]
    #expect(try result.width == measure(spans: spans).width)
    #expect(setter.glyphs(of: result).lines[0].map { $0.color == nil } == [true, false])
    #expect(try setter.prepare(AttributedString()).text == "")
  }
}
