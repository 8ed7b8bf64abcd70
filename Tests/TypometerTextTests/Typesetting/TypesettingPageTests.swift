import Foundation
import Testing
import TypometerText

/// The examples in `docs/typesetting.md`.
@Suite struct TypesettingPageTests {
  let setter = Typesetter()

  @Test func flowingRoundAPicture() throws {
    let story = """
      Bei Sonnenuntergang verlässt die letzte Fähre den Anleger, umrundet den Leuchtturm und \
      erreicht das andere Ufer.
      """
    var options = TextOptions(alignment: .justified, wrap: .optimal)
    options.hyphens = .auto
    options.exclusions = [TextRect(x: 0, y: 0, width: 90, height: 60)]
    let german = TextAttributes(language: "de")
    let column = try setter.prepare(story, attributes: german, options: options)
    let edges = setter.measure(column, width: 260).lines.map(\.x)
    // [90, 90, 90, 0, 0]
    #expect(edges == [90, 90, 90, 0, 0])
  }

  @Test func editing() throws {
    let field = try setter.prepare("Fährhafenmeister", size: 20)
    let map = setter.hitMap(of: setter.measure(field, width: 100))
    let clicked = map.position(x: 500, y: 5)
    // Offset 10, upstream: the end of the first line
    let below = map.position(from: clicked, moving: .down)
    let caret = map.caret(at: below)
    let typed = field.text[..<field.index(at: clicked.offset)]
    // "Fährhafen"
    #expect(clicked == TextPosition(offset: 10, affinity: .upstream) && typed == "Fährhafen")
    #expect(below.offset == 17 && caret.y > 0)
  }

  @Test func attributedString() throws {
    var pier = AttributedString("Pier 4")
    pier.textAttributes = TextAttributes(weight: .bold)
    let notice = try setter.prepare("Boarding at " + pier)
    #expect(setter.measure(notice).fonts.map(\.style) == ["Regular", "Bold"])
  }
}
