import Typometer
import TypometerDrawing
import TypometerIO

/// The pictures that the flags ask for.
struct PictureFiles {
  private let svgPath: String?
  private let pngPath: String?
  private let zoom: Double
  private let illustrator: Illustrator

  /// Nil if they ask for none.
  init?(_ arguments: Arguments, typesetter: Typesetter) throws {
    svgPath = try arguments.outputPath(.svg, kind: "svg", sparing: arguments.operands)
    pngPath = try arguments.outputPath(.png, kind: "png", sparing: arguments.operands)
    guard svgPath != nil || pngPath != nil else {
      guard let flag = [Flag.grid, .plain, .zoom, .select].first(where: arguments.has) else {
        return nil
      }
      throw TypometerError(message: "\(flag.spelling) needs --svg or --png")
    }
    guard svgPath != pngPath else {
      throw TypometerError(message: "--svg and --png cannot name the same file")
    }
    var options = Illustrator.Options()
    options.isPlain = try arguments.isOn(.plain)
    options.grid = try arguments.value(.grid) { try $0.asNumber(in: Limits.pictureGrid) }
    options.selection = try arguments.value(.select, Self.offsets)
    zoom = try arguments.value(.zoom) { try $0.asNumber(in: Limits.pictureZoom) } ?? 1
    illustrator = Illustrator(typesetter: typesetter, options: options)
    if takesStandardOutput, let flag = [Flag.json, .batch].first(where: arguments.has) {
      throw TypometerError(
        message: "a picture cannot share standard output with \(flag.spelling); name a file for it")
    }
  }

  /// Whether a picture goes where the table would, and so replaces it.
  var takesStandardOutput: Bool { svgPath == "-" || pngPath == "-" }

  /// Writes each file whole, and neither if one is over a limit.
  ///
  /// A PNG has the pixels of the display that `options` describe, but at least two to the point.
  func write(for options: TextOptions, _ draw: (Illustrator) throws -> Picture) throws {
    let picture = try draw(illustrator)
    let density = max(2, options.pixelGrid.scale) * zoom
    let files = [
      try svgPath.map { (path: $0, bytes: Array(try picture.svg(zoom: zoom).utf8)) },
      try pngPath.map { (path: $0, bytes: try picture.png(pixelsPerPoint: density)) },
    ]
    for case let file? in files { try OutputFile.write(file.bytes, to: file.path) }
  }

  private static func offsets(_ value: JSONValue) throws -> Range<Int> {
    let ends = try value.asArray { try UInt32($0.asString()).map(Int.init) }
    guard ends.count == 2, let start = ends[0], let end = ends[1], start <= end else {
      throw TypometerError(message: "must be two UTF-8 offsets, the smaller first, such as 4,9")
    }
    return start..<end
  }
}

extension Flag {
  static let svg = Flag("svg", .path("FILE"), "Draw the result as SVG, in a file or to -")
  static let png = Flag("png", .path("FILE"), "Draw the result as PNG, in a file or to -")
  fileprivate static let grid = Flag("grid", .number("PT"), "Add a baseline grid of this step")
  fileprivate static let plain = Flag("plain", .toggle, "Draw only the content, on a clear ground")
  fileprivate static let zoom = Flag("zoom", .number("N"), "Make the picture N times as large")
  fileprivate static let select = Flag(
    "select", .list("START,END"), "Draw the text between two UTF-8 offsets as selected")
}

extension Command.Section {
  static let scenePictures = Self("Pictures", [.svg, .png, .grid, .plain, .zoom])
  static let textPictures = Self("Pictures", scenePictures.flags + [.select])
}
