import Testing
import Typometer

@testable import TypometerDrawing

struct SVGTests {
  private let studio = Studio()

  @Test(arguments: [
    ("</svg>", "</svg>"), ("<script>alert(1)</script>", "<script>alert(1)</script>"),
    ("]]> &amp; <!-- ' %0A ::error::", "]]> &amp; <!-- ' %0A ::error::"),
    (#"\" onload=\"x"#, #"" onload="x"#),
    (#"\u001b[31m \u009b \u0001 \uffff"#, "\u{FFFD}[31m \u{FFFD} \u{FFFD} \u{FFFD}"),
  ])
  func usersTextStaysCharacters(json: String, shown: String) throws {
    let svg = try Studio(isPlain: false).picture(#"{"text": "\#(json)", "id": "\#(json)"}"#).svg()
    let elements = try Elements(svg)
    #expect(Set(elements.all.map(\.name)) == ["svg", "title", "defs", "path", "g", "use"])
    #expect(elements.characters.contains(shown))
    #expect(
      !svg.unicodeScalars.contains { $0.properties.generalCategory == .control && $0 != "\n" })
  }

  @Test func escapedTextIsSafeInEitherKindOfQuotes() throws {
    let text = "a\"b'c<d>&e\n\tf\u{301}"
    let escaped = escapedForMarkup(text)
    let elements = try Elements("<a b=\"\(escaped)\" c='\(escaped)'/>")
    #expect(elements.all[0].attributes == ["b": text, "c": text])
  }

  @Test func eachGlyphIsDefinedOnceForEachInstanceOfItsFont() throws {
    let picture = try studio.picture(
      #"{"text": "no noon"}"#, #"{"text": "on"}"#, #"{"text": "n", "weight": 700}"#)
    let elements = try Elements(picture.svg())
    let (names, uses) = (elements.values(of: "id"), elements.values(of: "href"))
    #expect(names.count == 3 && uses.count == 9)
    #expect(Set(uses) == Set(names.map { "#" + $0 }))
  }

  @Test func aGlyphIsPlacedAndScaledAsMeasured() throws {
    let request = #"{"text": "II", "size": 32, "glyphs": true}"#
    let glyphs = try #require(studio.answer(request).glyphs?.lines[0][0].glyphs)
    let elements = try Elements(studio.picture(request).svg(zoom: 2))
    #expect(elements.values(of: "transform") == ["translate(0 31) scale(0.015625)"])
    #expect(elements.values(of: "x").map(Double.init) == [glyphs[1].x * 64])
    #expect(elements.values(of: "viewBox") == ["0 0 15 39"])
    #expect(elements.values(of: "width") == ["30"])
  }

  @Test func fragmentsShareOneSetOfGlyphs() throws {
    var drawings = InlineSVG(typesetter: studio.typesetter)
    let first = drawings.element(for: try studio.answer(#"{"text": "<b>"}"#).measurement)
    let second = drawings.element(for: try studio.answer(#"{"text": "bb"}"#).measurement, width: 90)
    let page = try Elements("<p>\(first)\(second)\(drawings.definitions)</p>")
    #expect(page.values(of: "id").count == 3 && page.values(of: "href").count == 5)
    #expect(page.characters.contains("<b>"))
    #expect(try Elements(second).values(of: "width") == ["90"])
  }
}
