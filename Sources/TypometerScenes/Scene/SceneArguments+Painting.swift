import Foundation
import Typometer
import TypometerDrawing
import TypometerIO

/// The image files of a scene, each decoded once.
struct ImageFiles {
  private var images: [String: Image] = [:]

  /// `name` is taken from `folder`, and is never standard input.
  mutating func image(named name: String, in folder: String) throws -> Image {
    let path = resolve(path: name == InputFile.standardInputPath ? "./-" : name, from: folder)
    if let image = images[path] { return image }
    do {
      let bytes = try InputFile(path: path).readBytes()
      let image = try withErrors(inFile: path) { try Image(data: Data(bytes)) }
      images[path] = image
      return image
    } catch let error as TypometerError {
      // The file's name goes in the message, since the path is the place in the scene.
      throw TypometerError(kind: error.kind, message: error.description)
    }
  }
}

extension JSONValue {
  /// A list of colours, which are spaced evenly.
  func asGradient() throws -> Gradient {
    let colors = try asArray { Color(components: try $0.asColor()) }
    guard !colors.isEmpty else { throw TypometerError(message: "must have at least one colour") }
    return Gradient(colors: colors)
  }

  func asShape() throws -> AnyView {
    try asNamed(
      "shape",
      among: [
        ("rectangle", Rectangle().body), ("circle", Circle().body), ("capsule", Capsule().body),
        ("ellipse", Ellipse().body),
      ])
  }
}
