import CommandHarness
import Foundation
import SeededRandom
import Testing
import Typometer

@testable import TypometerDrawing

struct ImageTests {
  private let studio = Studio()
  private let folder: Folder
  /// 32 by 16 pixels: red at the top left, and blue elsewhere. Poppler makes the JPEG.
  private let png: Data
  private let jpeg: Data

  init() throws {
    folder = try Folder()
    let flag = Color(red: 0, green: 0, blue: 1).frame(width: 32, height: 16)
      .overlay(alignment: .topLeading) {
        Color(red: 1, green: 0, blue: 0).frame(width: 16, height: 8)
      }
    png = try studio.typesetter.draw(flag, as: .png)
    try folder.write(studio.typesetter.draw(flag, as: .pdf), to: "flag.pdf")
    _ = try folder.shell("pdftoppm -r 72 -jpeg -jpegopt quality=100 -singlefile flag.pdf flag")
    jpeg = try Data(contentsOf: URL(filePath: folder.path + "/flag.jpg"))
  }

  private func pixels(_ view: some View) throws -> Pixels {
    try Pixels(png: studio.typesetter.draw(view, as: .png))
  }

  private func isRed(_ color: UInt32) -> Bool { color >> 24 > color >> 8 & 0xFF }

  @Test func aPNGIsDrawnPixelForPixel() throws {
    #expect(try pixels(Image(data: png)) == Pixels(png: png))
    #expect(try studio.typesetter.layout(Image(data: png, scale: 2)).size.width == 16)
    let translucent = try studio.typesetter.draw(Color.white.opacity(0.2), as: .png)
    #expect(try pixels(Image(data: translucent))[1, 1] == 0xFFFF_FF33)
  }

  @Test func aStretchedImageIsOpaqueToItsEdges() throws {
    let stretched = try pixels(Image(data: png).resizable().frame(width: 10, height: 160))
    #expect(stretched.extent { $0 & 0xFF != 0xFF } == nil)
    #expect(stretched.extent(where: isRed) == TextRect(x: 0, y: 0, width: 5, height: 80))
  }

  @Test(
    arguments: [
      (1, 0, 0), (2, 1, 0), (3, 1, 1), (4, 0, 1), (5, 0, 0), (6, 1, 0), (7, 1, 1), (8, 0, 1),
    ] as [(UInt8, Double, Double)], [false, true])
  func aJPEGIsTurnedUpright(
    red: (orientation: UInt8, column: Double, row: Double), isLittleEndian: Bool
  )
    throws
  {
    let fields: [[UInt8]] = [
      [0, 42], [0, 0, 0, 8], [0, 1], [1, 0x12], [0, 3], [0, 0, 0, 1], [0, red.orientation],
    ]
    let tiff =
      (isLittleEndian ? "II" : "MM").utf8 + fields.flatMap { isLittleEndian ? $0.reversed() : $0 }
    let exif = [0xFF, 0xE1, 0, UInt8(tiff.count + 8)] + "Exif\0\0".utf8 + tiff
    let upright = try pixels(Image(data: jpeg.prefix(2) + exif + jpeg.dropFirst(2)))
    let (width, height) = red.orientation < 5 ? (16.0, 8.0) : (8, 16)
    #expect(
      upright.extent(where: isRed)
        == TextRect(x: red.column * width, y: red.row * height, width: width, height: height))
  }

  @Test(arguments: [PictureFormat.svg, .pdf])
  func everyFormatShowsTheSameCard(format: PictureFormat) throws {
    let (photo, logo) = (try Image(data: jpeg), try Image(data: png))
    let fade = LinearGradient(
      colors: [.orange, .clear, .teal], startPoint: .top, endPoint: .trailing)
    let parts = [
      AnyView(photo.resizable().scaledToFill().frame(width: 30, height: 30).clipShape(.circle)),
      AnyView(logo.resizable().opacity(0.5)),
      AnyView(fade.cornerRadius(9).border(.green, width: 2)),
      AnyView(Text("A").font(.title).background(.yellow).opacity(0.6)),
      AnyView(Capsule().stroke(fade, style: StrokeStyle(lineWidth: 4, dash: [7, 3]))),
      AnyView(Circle().fill(.white).shadow(color: .black, radius: 3, y: 2)),
    ]
    for (index, part) in parts.enumerated() {
      let picture = try studio.picture(of: part.frame(width: 40, height: 30))
      #expect(try folder.difference(of: picture, as: format, scale: 2) < 0.03, "part \(index)")
    }
  }

  @Test func aJPEGIsEmbeddedOnceAndAsItIs() throws {
    let photo = try Image(data: jpeg)
    let pair = HStack {
      photo
      photo
    }
    let svg = String(decoding: try studio.typesetter.draw(pair, as: .svg), as: UTF8.self)
    #expect(
      try Elements(svg).values(of: "href", in: "image")
        == ["data:image/jpeg;base64," + jpeg.base64EncodedString()])
    #expect(try studio.typesetter.draw(pair, as: .pdf).ranges(of: jpeg).count == 1)
  }

  @Test func aBadFileIsRefusedWithItsCause() {
    #expect(refusal { try Image(data: Data()) } == "the image is neither a PNG nor a JPEG")
    #expect(
      refusal { try Image(data: png.dropLast(30)) } == "the PNG is damaged: read beyond end of data"
    )
    #expect(
      refusal { try Image(data: jpeg.dropLast(30)) }
        == "the JPEG is damaged: Premature end of JPEG file")
  }

  @Test func anImageOverTheLimitIsRefusedBeforeItIsDecoded() throws {
    var huge = jpeg
    let frame = try #require(huge.firstRange(of: [0xFF, 0xC0])).upperBound
    huge.replaceSubrange(frame + 3..<frame + 7, with: [0xEA, 0x60, 0xEA, 0x60])
    #expect(
      refusal { try Image(data: huge) }
        == "the image is 60000 by 60000 pixels, over the limit of 50000000 pixels in an image")
  }

  @Test func randomDamageGivesAnImageOrAnErrorAboutTheFile() {
    var random = SeededRandom(seed: 1)
    for var file in repeatElement([png, jpeg], count: 200).joined() {
      file[Int.random(in: 0..<file.count, using: &random)] = .random(in: 0...255, using: &random)
      #expect(refusal { try Image(data: file) }?.hasPrefix("the ") != false)
    }
  }

  @Test func aScenesImageTakesAFileFromTheScenesFolder() throws {
    try folder.write(png, to: "cards/flag.png")
    try folder.write(png.dropLast(30), to: "cards/cut.png")
    func draw(_ keys: String) throws -> Outcome {
      try folder.write(#"{"root": {"type": "image", \#(keys)}}"#.utf8, to: "cards/a.json")
      return try folder.shell("typometer layout cards/a.json --plain --png a.png > /dev/null")
    }
    #expect(try draw(#""file": "flag.png", "width": 16"#) == Outcome())
    #expect(
      try Pixels(png: Data(contentsOf: URL(filePath: folder.path + "/a.png"))) == Pixels(png: png))
    #expect(
      try draw(#""file": "cut.png""#)
        == .refusal(
          "cards/a.json: root.file: cards/cut.png: the PNG is damaged: read beyond end of data"))
    #expect(
      try draw(#""file": "no.png""#)
        == .refusal("cards/a.json: root.file: cards/no.png: cannot read: No such file or directory")
    )
  }

  @Test func aScenePaintsAsItsViewsDo() throws {
    let scene = """
      {"proposal": {"width": 40, "height": 30}, "root": {
        "type": "linearGradient", "colors": ["red", "blue"], "endPoint": {"x": 1, "y": 1},
        "modifiers": [
          {"overlay": {"children": [{"type": "circle", "color": "white", "stroke": "green", "lineWidth": 3}]}},
          {"clipShape": "ellipse"}, {"border": {"color": "black", "width": 2}}, {"cornerRadius": 6},
          {"opacity": 0.5}, {"shadow": {"radius": 2, "y": 1}}]}}
      """
    let view = LinearGradient(colors: [.red, .blue], startPoint: .top, endPoint: .bottomTrailing)
      .overlay { Circle().fill(.white).stroke(.green, lineWidth: 3) }.clipShape(.ellipse)
      .border(.black, width: 2).cornerRadius(6).opacity(0.5).shadow(radius: 2, y: 1)
    let expected = try studio.typesetter.draw(view.frame(width: 40, height: 30), as: .svg)
    let drawn = try folder.shell("typometer layout - --plain --svg -", input: scene)
    #expect(drawn == Outcome(output: String(decoding: expected, as: UTF8.self)))
  }
}
