import CTypometerGraphics
import CommandHarness
import Foundation
import FoundationXML
import Testing
import Typometer

@testable import TypometerDrawing
@testable import TypometerIO
@testable import TypometerScenes

/// A picture as a viewer would have it: encoded as PNG, and read back by libpng.
struct Pixels: Equatable {
  let width: Int
  let height: Int
  private var bytes: [UInt8]
  private var origin = TextRect(x: 0, y: 0, width: 0, height: 0)
  private var scale = 1.0

  init(_ picture: Picture, scale: Double = 2) throws {
    try self.init(png: Data(picture.png(pixelsPerPoint: scale)))
    (origin, self.scale) = (picture.bounds.roundedOutward, scale)
  }

  /// A point is then a pixel.
  init(png file: Data) throws {
    var image = png_image()
    image.version = png_uint_32(PNG_IMAGE_VERSION)
    bytes = try file.withUnsafeBytes { file in
      try #require(png_image_begin_read_from_memory(&image, file.baseAddress, file.count) != 0)
      image.format = PNG_FORMAT_FLAG_COLOR | PNG_FORMAT_FLAG_ALPHA
      var bytes = [UInt8](repeating: 0, count: Int(image.width * image.height * 4))
      try #require(png_image_finish_read(&image, nil, &bytes, 0, nil) != 0)
      return bytes
    }
    (width, height) = (Int(image.width), Int(image.height))
  }

  /// How far the two differ on a white page, as a share of the ink in `other`. A shift of a pixel
  /// does not count, since poppler puts glyphs and images on whole ones.
  func difference(from other: Pixels) -> Double {
    var (difference, ink) = (0, 0)
    for y in 0..<min(height, other.height) {
      for x in 0..<min(width, other.width) {
        for channel in 0..<3 {
          let (ours, theirs) = (self.ink(x, y, channel), other.ink(x, y, channel))
          ink += theirs
          guard abs(ours - theirs) > 1 else { continue }
          difference += max(other.excess(ours, x, y, channel), excess(theirs, x, y, channel))
        }
      }
    }
    return Double(difference) / Double(ink)
  }

  /// How far a level lies outside those of a pixel and its neighbours.
  private func excess(_ level: Int, _ x: Int, _ y: Int, _ channel: Int) -> Int {
    var (least, most) = (255, 0)
    for y in max(0, y - 1)...min(height - 1, y + 1) {
      for x in max(0, x - 1)...min(width - 1, x + 1) {
        (least, most) = (min(least, ink(x, y, channel)), max(most, ink(x, y, channel)))
      }
    }
    return max(0, least - level, level - most)
  }

  private func ink(_ x: Int, _ y: Int, _ channel: Int) -> Int {
    let pixel = (y * width + x) * 4
    return (255 - Int(bytes[pixel + channel])) * Int(bytes[pixel + 3]) / 255
  }

  /// `0xrrggbbaa` at a point in the picture's coordinates.
  subscript(x: Double, y: Double) -> UInt32 {
    color(Int((y - origin.y) * scale) * width + Int((x - origin.x) * scale))
  }

  /// The rectangle, in points, of the pixels whose colour passes a test; by default, any paint.
  func extent(where matches: (UInt32) -> Bool = { $0 & 0xFF != 0 }) -> TextRect? {
    var extent: TextRect?
    for pixel in 0..<width * height where matches(color(pixel)) {
      let square = TextRect(
        x: origin.x + Double(pixel % width) / scale, y: origin.y + Double(pixel / width) / scale,
        width: 1 / scale, height: 1 / scale)
      extent = extent?.union(square) ?? square
    }
    return extent
  }

  private func color(_ pixel: Int) -> UInt32 {
    UInt32(bytes[pixel * 4]) << 24 | UInt32(bytes[pixel * 4 + 1]) << 16
      | UInt32(bytes[pixel * 4 + 2]) << 8 | UInt32(bytes[pixel * 4 + 3])
  }
}

extension Folder {
  /// A picture as another program shows it: poppler for a PDF, and librsvg for an SVG.
  func rendering(of picture: Picture, as format: PictureFormat, scale: Double) throws -> Pixels {
    try write(Canvas(picture, scale: scale).encoded(as: format), to: "a.\(format)")
    let command =
      format == .pdf ? "pdftoppm -r 72 -png -singlefile a.pdf a" : "rsvg-convert a.svg -o a.png"
    try #require(try shell(command) == Outcome())
    return try Pixels(png: Data(contentsOf: URL(filePath: path + "/a.png")))
  }

  /// How far that differs from our own PNG.
  func difference(of picture: Picture, as format: PictureFormat, scale: Double) throws -> Double {
    try rendering(of: picture, as: format, scale: scale)
      .difference(from: Pixels(picture, scale: scale))
  }
}

/// The elements of an SVG, which must be well-formed XML.
final class Elements: NSObject, XMLParserDelegate {
  private(set) var all: [(name: String, attributes: [String: String])] = []
  private(set) var characters = ""

  init(_ xml: String) throws {
    super.init()
    let parser = XMLParser(data: Data(xml.utf8))
    parser.delegate = self
    try #require(parser.parse() && parser.parserError == nil)
  }

  func values(of attribute: String, in element: String? = nil) -> [String] {
    all.filter { $0.name == element ?? $0.name }.compactMap { $0.attributes[attribute] }
  }

  func parser(
    _ parser: XMLParser, didStartElement name: String, namespaceURI: String?,
    qualifiedName: String?, attributes: [String: String]
  ) { all.append((name, attributes)) }

  func parser(_ parser: XMLParser, foundCharacters string: String) { characters += string }
}

extension TextRect {
  func isWithin(_ tolerance: Double, of other: TextRect) -> Bool {
    [x - other.x, y - other.y, maxX - other.maxX, maxY - other.maxY].allSatisfy {
      abs($0) <= tolerance
    }
  }
}

/// Measures and draws as the command does.
struct Studio {
  private static let fonts = FontLibrary()
  let typesetter = Typesetter(fonts: fonts)
  var options = Illustrator.Options()

  init(isPlain: Bool = true) { options.annotations = isPlain ? .none : .guides }

  var illustrator: Illustrator { Illustrator(typesetter: typesetter, options: options) }

  func request(_ json: String) throws -> MeasureRequest {
    MeasureRequest().applying(try MeasureLayer(JSONValue(parsing: json)))
  }

  func answer(_ json: String) throws -> MeasureAnswer { try typesetter.answer(request(json)) }

  func picture(_ requests: String...) throws -> Picture {
    try illustrator.picture(of: requests.map(answer).map(TextSample.init))
  }

  func picture(of view: some View) throws -> Picture {
    try illustrator.picture(of: typesetter.layout(view))
  }
}

extension TextSample {
  init(answer: MeasureAnswer) {
    let name = try? answer.id?.asString()
    self.init(answer.measurement, proposal: answer.proposal, name: name, hit: answer.hit)
  }
}

extension Picture {
  func svg(zoom: Double = 1) throws -> String { SVGWriter.document(try Canvas(self, scale: zoom)) }

  func png(pixelsPerPoint: Double) throws -> [UInt8] {
    try Canvas(self, scale: pixelsPerPoint).encoded(as: .png)
  }

  /// Every mark, with the origin of the picture that holds it.
  func flattened(from origin: Point = Point(0, 0)) -> [(mark: Mark, origin: Point)] {
    marks.flatMap { mark in
      guard case .picture(let part, let at) = mark else { return [(mark: mark, origin: origin)] }
      return part.flattened(from: Point(origin.x + at.x, origin.y + at.y))
    }
  }

  func lines(in color: RGBAColor) -> [TextRect] {
    flattened().compactMap { mark, origin in
      guard case .line(let start, let end, let pen) = mark, pen.color == color else { return nil }
      return TextRect(x: start.x, y: start.y, width: end.x - start.x, height: end.y - start.y)
        .moved(by: origin)
    }
  }

  /// Whether any two runs of glyphs, from cap height to baseline, lie upon each other.
  var hasOverlappingWords: Bool {
    let runs = flattened().compactMap { mark, origin -> CGRect? in
      guard case .glyphs(let run, _) = mark else { return nil }
      let (first, width) = (run.glyphs[0], run.glyphs.map(\.advance).reduce(0, +))
      return CGRect(
        x: origin.x + first.x, y: origin.y + first.y, width: width, height: -run.size * 0.8)
    }
    return runs.indices.contains { index in runs[..<index].contains { $0.intersects(runs[index]) } }
  }
}
