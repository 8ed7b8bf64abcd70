import CommandHarness
import Foundation
import Testing
import Typometer
import TypometerDrawing

struct PublicDrawingTests {
  private let typesetter = Typesetter(fonts: FontLibrary())
  private var square: some View { Color(red: 1, green: 0, blue: 0).frame(width: 20, height: 20) }

  @Test(arguments: [false, true])
  func everyFormatHasTheStatedSize(showsGuides: Bool) throws {
    func draw(_ format: PictureFormat) throws -> Data {
      try typesetter.draw(
        Text("Harbour"), as: format, width: 301, height: 157, scale: 3, showsGuides: showsGuides)
    }
    let pixels = try Pixels(png: draw(.png))
    #expect(pixels.width == 301 && pixels.height == 157)
    let svg = try Elements(String(decoding: draw(.svg), as: UTF8.self)).all[0].attributes
    #expect([svg["width"], svg["height"]] == ["301", "157"])
    let folder = try Folder()
    try folder.write(draw(.pdf), to: "a.pdf")
    #expect(try folder.shell("pdfinfo a.pdf").output.contains(" 301 x 157 pts"))
  }

  @Test func aViewIsProposedTheSizeInPointsAndCentred() throws {
    let view = Color.blue.padding(10)
    let padded = try Pixels(png: typesetter.draw(view, as: .png, width: 100, height: 60, scale: 2))
    #expect(padded.extent() == TextRect(x: 20, y: 20, width: 60, height: 20))
    let centred = try Pixels(png: typesetter.draw(square, as: .png, width: 100, height: 60))
    #expect(centred.extent() == TextRect(x: 40, y: 20, width: 20, height: 20))
  }

  @Test func whatSpillsOutOfAViewDoesNotMoveIt() throws {
    let view = square.overlay { Color.blue.offset(x: 500) }
    let pixels = try Pixels(png: typesetter.draw(view, as: .png, width: 40, height: 20))
    #expect(pixels.extent() == TextRect(x: 10, y: 0, width: 20, height: 20))
  }

  @Test func aLayoutIsScaledToFitUnlessItIsGivenAScale() throws {
    let layout = try typesetter.layout(square)
    let fitted = try Pixels(png: typesetter.draw(layout, as: .png, width: 100, height: 60))
    #expect(fitted.extent() == TextRect(x: 20, y: 0, width: 60, height: 60))
    #expect(try Pixels(png: typesetter.draw(layout, as: .png, width: 50)).height == 50)
    #expect(try Pixels(png: typesetter.draw(layout, as: .png, scale: 2)).width == 40)
  }

  @Test func aMeasurementIsItsBoxUnlessItShowsGuides() throws {
    let text = typesetter.measure(try typesetter.prepare("Lines cast off at dawn"), width: 100)
    let plain = try Pixels(png: typesetter.draw(text, as: .png))
    #expect(
      plain.width == Int(text.width.rounded(.up)) && plain.height == Int(text.height.rounded(.up)))
    #expect(plain[0, 0] == 0)
    #expect(
      try Pixels(png: typesetter.draw(text, as: .png, showsGuides: true))[4, 4] == 0xFFFF_FFFF)
  }

  @Test func aRefusalNamesTheArgumentOrTheLimit() {
    #expect(
      refusal { try typesetter.draw(square, as: .svg, width: 0) }
        == "width: must be at least 1 and at most 1000000, not 0")
    #expect(
      refusal { try typesetter.draw(square, as: .pdf, scale: .nan) }?.hasPrefix("scale: ") == true)
    #expect(
      refusal { try typesetter.draw(square, as: .png, width: 20_000, height: 20_000) }
        == "the PNG would be 20000 by 20000 pixels, over the limit of 100000000 pixels in a picture"
    )
  }
}
