import Typometer
import TypometerDrawing
import TypometerIO
import TypometerScenes

/// The pictures that the flags ask for.
struct PictureFiles {
  private let files: [(format: PictureFormat, path: String)]
  private let zoom: Double
  private let illustrator: Illustrator

  /// Nil if they ask for none.
  init?(_ arguments: Arguments, typesetter: Typesetter) throws {
    files = try PictureFormat.allCases.compactMap { format in
      try arguments.outputPath(Flag(format), kind: format.rawValue, sparing: arguments.operands)
        .map { (format, $0) }
    }
    guard !files.isEmpty else {
      guard
        let flag = (Flag.pictureOptions + [.select, .guides, .whole]).first(where: arguments.has)
      else {
        return nil
      }
      throw TypometerError(message: "\(flag.spelling) needs --svg, --png or --pdf")
    }
    for (index, file) in files.enumerated() {
      guard let other = files[..<index].first(where: { $0.path == file.path }) else { continue }
      throw TypometerError(
        message: "--\(other.format) and --\(file.format) cannot name the same file")
    }
    let guides: Illustrator.Annotations =
      !arguments.has(.guides) ? .automatic : try arguments.isOn(.guides) ? .guides : .faults
    var options = Illustrator.Options(annotations: try arguments.isOn(.plain) ? .none : guides)
    options.showsScrolledContent = try arguments.isOn(.whole)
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
  var takesStandardOutput: Bool { files.contains { $0.path == "-" } }

  /// Writes each file whole, and none if one is over a limit.
  ///
  /// A PNG has the pixels of the display that `options` describe, but at least two to the point.
  func write(for options: TextOptions, _ draw: (Illustrator) throws -> Picture) throws {
    let picture = try draw(illustrator)
    let contents = try files.map { format, _ in
      let density = format == .png ? max(2, options.pixelGrid.scale) : 1
      let canvas = try Canvas(picture, scale: density * zoom)
      do throws(TypometerError) {
        return try canvas.encoded(as: format)
      } catch {
        throw TypometerError(
          kind: error.kind, message: "\(error.message); lower --zoom, or use --svg")
      }
    }
    for (file, bytes) in zip(files, contents) { try OutputFile.write(bytes, to: file.path) }
  }

  private static func offsets(_ value: JSONValue) throws -> Range<Int> {
    let ends = try value.asArray { try UInt32($0.asString()).map(Int.init) }
    guard ends.count == 2, let start = ends[0], let end = ends[1], start <= end else {
      throw TypometerError(message: "must be two UTF-8 offsets, the smaller first, such as 4,9")
    }
    return start..<end
  }
}

extension Illustrator {
  func picture(of answers: [MeasureAnswer]) throws -> Picture {
    try picture(of: answers.map(TextSample.init))
  }

  func specimen(of answers: [MeasureAnswer]) throws -> Picture {
    try specimen(of: answers.map(TextSample.init))
  }
}

extension TextSample {
  fileprivate init(answer: MeasureAnswer) throws {
    let name = try answer.id.map { try (try? $0.asString()) ?? plainNumber($0.asNumber()) }
    self.init(answer.measurement, proposal: answer.proposal, name: name, hit: answer.hit)
  }
}

extension Flag {
  /// `--svg`, `--png` and `--pdf`.
  static let pictureFiles = PictureFormat.allCases.map { Flag($0) }

  fileprivate init(_ format: PictureFormat) {
    self.init(
      format.rawValue, .path("FILE"),
      "Draw the result as \(format.rawValue.uppercased()), in a file or to -")
  }

  fileprivate static let pictureOptions = [grid, plain, zoom]
  fileprivate static let guides = Flag(
    "guides", .toggle, "Draw frames and guides; by default on anything but a screen")
  fileprivate static let whole = Flag(
    "whole", .toggle, "Draw all that is in scroll views and lists")
  fileprivate static let grid = Flag("grid", .number("PT"), "Add a baseline grid of this step")
  fileprivate static let plain = Flag("plain", .toggle, "Draw only the content, on a clear ground")
  fileprivate static let zoom = Flag("zoom", .number("N"), "Make the picture N times as large")
  fileprivate static let select = Flag(
    "select", .list("START,END"), "Draw the text between two UTF-8 offsets as selected")
}

extension Command.Section {
  static let scenePictures = Self(
    "Pictures", Flag.pictureFiles + Flag.pictureOptions + [.guides, .whole])
  static let textPictures = Self("Pictures", Flag.pictureFiles + Flag.pictureOptions + [.select])
}
