import Typometer
import TypometerIO
import TypometerScenes

/// What `measure` and `scale` take from their arguments.
struct MeasureJob {
  let arguments: Arguments
  let typesetter: Typesetter
  let workers: Workers<Typesetter>
  /// What the flags ask for. Its content is `--text`, if that was given.
  let request: MeasureRequest
  let printsJSON: Bool
  let pictures: PictureFiles?

  init(
    _ arguments: Arguments, defaults: MeasureRequest = MeasureRequest(), fonts: FontLibrary? = nil
  ) throws {
    self.arguments = arguments
    request = defaults.applying(try arguments.measureLayer())
    printsJSON = try arguments.isOn(.json)
    typesetter = Typesetter(fonts: try fonts ?? arguments.fontLibrary())
    workers = Workers(count: try arguments.jobs(), fonts: typesetter.fonts)
    pictures = try PictureFiles(arguments, typesetter: typesetter)
    // An unknown font in a flag is bad usage, once: not a fault of each line, or of none.
    _ = try arguments.blamingFlags { try typesetter.prepare(request.measuring("")) }
  }

  /// Prints a table, unless a picture has gone to standard output in its place.
  func print(table: @autoclosure () throws -> String) throws {
    if pictures?.takesStandardOutput != true { try Console.write(table()) }
  }

  /// The texts in the operands and `--text`, or the one in `--file`.
  func texts() throws -> [String] {
    if let path = try file(.file) {
      let text = try InputFile(path: path).readText()
      let endsLine = text.last.map { ["\n", "\r", "\r\n"].contains($0) } ?? false
      return [endsLine ? String(text.dropLast()) : text]
    }
    guard !typedTexts.isEmpty else { throw TypometerError(message: "give a text, or --file") }
    return typedTexts
  }

  /// The path that `flag` gives, which rules out any other source of text.
  func file(_ flag: Flag) throws -> String? {
    guard let path = arguments.text(flag) else { return nil }
    guard arguments.texts(flag).count == 1 else {
      throw TypometerError(path: flag.spelling, message: "can be given only once")
    }
    guard typedTexts.isEmpty else {
      throw TypometerError(message: "give either a text or \(flag.spelling), not both")
    }
    return path
  }

  private var typedTexts: [String] {
    arguments.operands + Flag.measureKeys(in: [.content]).flatMap(arguments.texts)
  }
}

extension Flag {
  static let file = Flag("file", .path("FILE"), "Read the text from a file, or from -")
}

extension Command.Section {
  static let font = Self("Font", Flag.measureKeys(in: [.span]) + Flag.fontSources)
}
