import Testing
import TypometerText

/// The examples in `docs/text.md`.
@Suite struct ManualTests {
  let setter = Typesetter()

  @Test func firstSizeThatTruncates() throws {
    let setter = Typesetter(fonts: FontLibrary())
    let options = TextOptions(rules: .ios, lineLimit: 1)
    let title = try setter.prepare("Einstellungen", font: "system", style: .body, options: options)

    let firstCut = TypeSize.allCases.first { typeSize in
      setter.measure(setter.resize(title, typeSize: typeSize), width: 160).isTruncated
    }
    // accessibility1
    #expect(firstCut == .accessibility1)
    #expect(title.text == "Einstellungen" && title.options == options)
    #expect(setter.measure(try setter.resize(title, size: 30)).size == 30)
  }

  @Test func spansAndGlyphs() throws {
    let spans = TextSpan.parsing(markdown: "Boarding at **ramp 2**")
    let notice = try setter.prepare(spans: spans, attributes: TextAttributes(size: 20))
    let measured = setter.measure(notice, width: 130)
    let runs = setter.glyphs(of: measured).lines.joined()
    let styles = runs.map { measured.fonts[$0.fontIndex].style }
    // ["Regular", "Bold"]
    #expect(styles == ["Regular", "Bold"])
  }

  @Test func inlineBox() throws {
    let icon = TextSpan(box: InlineBox(width: 20, height: 20, baseline: 16))
    let hint = try setter.prepare(spans: [TextSpan("Tap "), icon, TextSpan(" to board")])
    let frame = setter.boxes(of: setter.measure(hint))[0].frame
    #expect(try frame.x ~= measure("Tap ", size: 17).width)
    #expect(frame.y + 16 ~= setter.measure(hint).firstBaseline)
  }

  @Test func hitTesting() throws {
    let map = setter.hitMap(of: setter.measure(try setter.prepare("Gate 4 שער")))
    let offset = map.offset(x: 20, y: 10)
    let caret = map.caret(at: offset)
    let selection = map.rectangles(for: 5..<9)
    #expect(offset == 2 && abs(caret.x - 20) < 3)
    #expect(selection.count == 2)
  }
}
