package import Typometer
package import TypometerIO

extension JSONValue {
  /// Whether this can be an `id`.
  package var isIdentifier: Bool {
    switch self {
    case .string, .number, .longInteger: true
    case .null, .boolean, .array, .object: false
    }
  }

  /// `#rrggbb` or one of SwiftUI's names.
  package func asColor() throws -> RGBAColor {
    let word = try asString()
    guard word.hasPrefix("#") else { return RGBAColor(try asNamed("colour", RGBAColor.Name.self)) }
    let digits = word.dropFirst()
    guard digits.count == 6, digits.allSatisfy(\.isHexDigit), let hex = UInt32(digits, radix: 16)
    else { throw mismatch("#rrggbb or a colour's name") }
    return RGBAColor(hex: hex)
  }

  /// An object with `x` and `y`.
  func asPoint() throws -> CGPoint {
    let object = try asObject(keys: ["x", "y"])
    return CGPoint(
      x: try object.required("x") { try $0.asNumber(in: Limits.signedLength) },
      y: try object.required("y") { try $0.asNumber(in: Limits.signedLength) })
  }

  /// An object with `x`, `y`, `width` and `height`.
  func asExclusion() throws -> TextRect {
    let object = try asObject(keys: ["x", "y", "width", "height"])
    return TextRect(
      x: try object.required("x") { try $0.asNumber(in: Limits.signedLength) },
      y: try object.required("y") { try $0.asNumber(in: Limits.signedLength) },
      width: try object.required("width") { try $0.asNumber(in: Limits.proposal) },
      height: try object.required("height") { try $0.asNumber(in: Limits.length) })
  }

  /// A font's name, or its path as seen from the working directory.
  func asFont(folder: String) throws -> String {
    let name = try asString()
    return !folder.isEmpty && FontLibrary.isPath(name) ? resolve(path: name, from: folder) : name
  }

  func asWeight() throws -> FontWeight {
    if case .string = self { return try asNamed("value", among: FontWeight.named) }
    return FontWeight(try asNumber())
  }

  func asSpan(folder: String) throws -> TextSpan {
    let object = try asObject(keys: Self.spanKeys)
    let values = try MeasureLayer(object, folder: folder).values
    switch (values.content, try object.optional("box") { try $0.asInlineBox() }) {
    case (.text(let text), nil): return TextSpan(text, attributes: values.attributes)
    case (nil, let box?): return TextSpan(box: box, attributes: values.attributes)
    default: throw TypometerError(message: "needs either \"text\" or \"box\"")
    }
  }

  private static let spanKeys = ["text", "box"] + MeasureKey.names(in: [.span])

  private func asInlineBox() throws -> InlineBox {
    let object = try asObject(keys: ["width", "height", "baseline"])
    return InlineBox(
      width: try object.required("width") { try $0.asNumber() },
      height: try object.required("height") { try $0.asNumber() },
      baseline: try object.optional("baseline") { try $0.asNumber() })
  }
}
