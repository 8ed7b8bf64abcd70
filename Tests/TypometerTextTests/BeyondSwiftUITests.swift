import Testing
import TypometerText

@Suite struct BeyondSwiftUITests {
  let setter = Typesetter()

  @Test func balanceEvensOutEachParagraph() throws {
    let result = try measure("aa aa aa aa aa aa\nb", width: width("aa aa aa aa aa")) {
      $0.options.wrap = .balance
    }
    #expect(result.texts == ["aa aa aa", "aa aa aa", "b"])
  }

  @Test func justificationStretchesSpacesOrElseCJKGaps() throws {
    func widths(_ text: String) throws -> [Double] {
      try measure(text, width: 110) { $0.options.alignment = .justified }.lines.map(\.width)
    }
    #expect(try widths("to be or harbours to be") ~= [110, 110, width("be")])
    #expect(try widths("harbours harbours") ~= [width("harbours"), width("harbours")])
    #expect(try widths("明日雨天船舶欠航") ~= [110, 60])
  }

  @Test func trimRunsFromCapHeightToLastBaseline() throws {
    let whole = try measure("Ag\nAg")
    let trimmed = try measure("Ag\nAg") { $0.options.trim = .capHeight }
    #expect(trimmed.firstBaseline ~= whole.capHeight)
    #expect(trimmed.height ~= whole.lastBaseline - whole.firstBaseline + whole.capHeight)
    #expect(trimmed.lastBaseline ~= trimmed.height)
  }

  @Test func inlineBoxRaisesItsLineAndMayBreakOnEitherSide() throws {
    let box = InlineBox(width: 30, height: 50, baseline: 40)
    let spans = [TextSpan("a"), TextSpan(box: box), TextSpan("\u{301}b")]
    let result = try measure(spans: spans)
    #expect([result.firstBaseline, result.height] == [40, 50])
    let placed = try #require(setter.boxes(of: result).first)
    #expect(placed.spanIndex == 1)
    #expect(try [placed.frame.x, placed.frame.y, placed.frame.width] ~= [width("a"), 0, 30])
    let narrow = try measure(spans: [spans[0], spans[1], TextSpan("b")], width: 30)
    #expect(narrow.texts == ["a", "\u{FFFC}", "b"] && narrow.brokenWords == 0)
  }

  @Test func truncatedBoxIsNotShown() throws {
    let icon = TextSpan(box: InlineBox(width: 20, height: 20))
    let result = try measure(spans: [icon, TextSpan("a long label"), icon], width: 70) {
      $0.options.lineLimit = 1
    }
    #expect(setter.boxes(of: result).map(\.spanIndex) == [0])
  }

  @Test func caretStopsInsideALigature() throws {
    let result = try measure("fi", font: "DejaVu Sans")
    #expect(setter.glyphs(of: result).lines[0][0].glyphs.count == 1)
    let map = setter.hitMap(of: result)
    #expect(map.caret(at: 1).x ~= result.width / 2)
    #expect(map.offset(x: result.width * 0.6, y: 5) == 1)
  }

  @Test func pointsOutsideTheBoxHitTheNearestEnd() throws {
    let map = try setter.hitMap(of: measure("one two", width: 50))
    #expect(map.offset(x: -.infinity, y: -100) == 0)
    #expect(map.offset(x: 500, y: 5) == 3)
    #expect(map.offset(x: .infinity, y: .infinity) == 7)
    #expect(map.caret(at: 4).x == 0 && map.caret(at: 4).y > 0)
    #expect(map.caret(at: 99) == map.caret(at: 7))
  }

  @Test func selectionAcrossDirectionsIsTwoRectangles() throws {
    let map = try setter.hitMap(of: measure("abאבג"))
    #expect(map.rectangles(for: 1..<4).count == 2)
    #expect(map.rectangles(for: 0..<8).count == 1)
    #expect(map.rectangles(for: 3..<3).isEmpty)
  }
}
