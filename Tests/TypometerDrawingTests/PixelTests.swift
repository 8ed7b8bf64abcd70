import Testing
import Typometer

@testable import TypometerDrawing

struct PixelTests {
  private var studio = Studio()

  /// HarfBuzz gives the ink, and FreeType the pixels.
  @Test(arguments: [
    #""text": "Hg""#, #""text": "Hg", "weight": 900, "size": 60"#,
    #""text": "fjord j", "italic": true, "weight": 100"#,
    #""text": "Lines cast off at dawn", "width": 90, "alignment": "trailing", "trim": "capHeight""#,
    #""spans": [{"text": "x"}, {"text": "2", "baselineOffset": 12, "weight": 800}]"#,
    #""text": "مَرْحَبًا بالعالم", "font": "Noto Sans Arabic""#,
    #""text": "吾輩は猫", "font": "Noto Sans CJK JP""#,
  ])
  func paintLandsOnTheMeasuredInk(keys: String) throws {
    let request = #"{"glyphs": true, \#(keys)}"#
    let ink = try #require(studio.answer(request).glyphs?.ink)
    let painted = try #require(Pixels(studio.picture(request), scale: 4).extent())
    #expect(painted.isWithin(0.3, of: ink))
  }

  @Test func aPlainPictureIsTheTextsBoxOnAClearGround() throws {
    let request = #"{"text": "O", "size": 100, "width": 500}"#
    let (box, pixels) = (
      try studio.answer(request).measurement, try Pixels(studio.picture(request))
    )
    #expect(pixels.width == 2 * Int(box.width.rounded(.up)))
    #expect(pixels.height == 2 * Int(box.height.rounded(.up)))
    #expect(pixels[0, 0] == 0)
    #expect(
      pixels[box.width / 2, box.firstBaseline - box.capHeight / 2] == 0, "the counter is open")
    #expect(pixels[box.width / 2, box.firstBaseline - 2] == 0x1618_1DFF)
  }

  @Test func anyOtherPictureIsOpaque() throws {
    let pixels = try Pixels(Studio(isPlain: false).picture(#"{"text": "a"}"#), scale: 1)
    #expect(pixels.extent { $0 & 0xFF != 0xFF } == nil)
  }

  @Test func spansKeepTheirColoursAndBoxesTheirPlaces() throws {
    let request = """
      {"size": 60, "spans": [{"text": "I", "color": "#ff0000"},
        {"box": {"width": 30, "height": 20}}, {"text": "I", "color": "#0000ff"}]}
      """
    let (box, pixels) = (
      try studio.answer(request).boxes?.first?.frame, try Pixels(studio.picture(request))
    )
    let frame = try #require(box)
    #expect(try #require(pixels.extent { $0 == 0xFF00_00FF }).maxX < frame.x)
    #expect(try #require(pixels.extent { $0 == 0x0000_FFFF }).x > frame.maxX)
    let placeholder = pixels[frame.x + 15, frame.y + 10]
    #expect(try #require(pixels.extent { $0 == placeholder }).isWithin(0.5, of: frame))
  }

  @Test(arguments: ["underline", "strikethrough"])
  func aDecorationIsPaintedWhereItIsMeasured(key: String) throws {
    // No-break spaces have no ink of their own.
    let request = #"{"text": "\u00A0\u00A0", "size": 80, "color": "blue", "\#(key)": true}"#
    let glyphs = studio.typesetter.glyphs(of: try studio.answer(request).measurement)
    let painted = try Pixels(studio.picture(request)).extent { $0 == 0x007A_FFFF }
    #expect(try #require(painted).isWithin(1, of: glyphs.decorations[0][0].frame))
  }

  @Test mutating func aHitShowsItsCaretAndASelectionItsRectangles() throws {
    let request = #"{"text": "Harbour", "size": 40, "color": "clear", "hit": {"x": 50, "y": 20}}"#
    let answer = try studio.answer(request)
    let map = studio.typesetter.hitMap(of: answer.measurement)
    let caret = map.caret(at: try #require(answer.hit).position)
    #expect(try studio.picture(request).lines(in: Theme.accent) == [caret])
    #expect(try Pixels(studio.picture(request))[50, 20] == 0xE024_5EFF)

    studio.options.selection = 1..<4
    let selected = try Pixels(studio.picture(#"{"text": "Harbour", "size": 40, "color": "clear"}"#))
    #expect(try #require(selected.extent()).isWithin(0.5, of: map.rectangles(for: 1..<4)[0]))
  }

  @Test func aScenesShapesFillTheirFramesFromBackToFront() throws {
    let (red, blue) = (Color(red: 1, green: 0, blue: 0), Color(red: 0, green: 0, blue: 1))
    let scene = Rectangle().fill(red).frame(width: 60, height: 40)
      .overlay(alignment: .bottomTrailing) { Circle().fill(blue).frame(width: 20, height: 20) }
    let pixels = try Pixels(studio.picture(of: scene))
    #expect(pixels.extent() == TextRect(x: 0, y: 0, width: 60, height: 40))
    let circle = try #require(pixels.extent { $0 == 0x0000_FFFF })
    #expect(circle.isWithin(0.5, of: TextRect(x: 40, y: 20, width: 20, height: 20)))
    #expect(pixels[42, 22] == 0xFF00_00FF, "the circle leaves its frame's corner")
  }

  /// FreeType counts a span's position in 16 bits, and an outline's in 18.
  @Test(arguments: [true, false])
  func paintReachesTheEndOfALongPicture(isWide: Bool) throws {
    func area(_ start: Double, _ length: Double) -> TextRect {
      isWide
        ? TextRect(x: start, y: 0, width: length, height: 1)
        : TextRect(x: 0, y: start, width: 1, height: length)
    }
    var picture = Picture()
    picture.fill(area(0, 270_000), RGBAColor(hex: 0xFF0000))
    picture.fill(area(65_530, 10), RGBAColor(hex: 0x0000FF))
    let pixels = try Pixels(picture, scale: 1)
    #expect(pixels.extent { $0 != 0xFF00_00FF } == area(65_530, 10))
    #expect(pixels.width * pixels.height == 270_000)
  }

  @Test func aTranslucentColourKeepsItsHue() throws {
    var picture = Picture()
    picture.fill(TextRect(x: 0, y: 0, width: 2, height: 2), RGBAColor(hex: 0xFF00FF, opacity: 0.2))
    #expect(try Pixels(picture)[1, 1] == 0xFF00_FF33)
  }
}
