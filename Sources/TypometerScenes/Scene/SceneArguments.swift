import Typometer
import TypometerIO

/// The arguments of a scene's node or modifier.
struct SceneArguments: ArgumentSource {
  enum Values {
    case keys(JSONObject)
    /// The only argument.
    case bare(JSONValue)
  }

  private let values: Values
  private let reader: SceneReader
  private let level: SceneReader.Level

  init(_ values: Values, reader: SceneReader, level: SceneReader.Level) {
    (self.values, self.reader, self.level) = (values, reader, level)
  }

  func argument(for parameter: Parameter) throws -> Argument? {
    guard parameter.isInScenes else { return nil }
    switch values {
    case .keys(let object):
      return try object.optional(parameter.name) { try read($0, as: parameter.kind) }
    case .bare(let value): return try read(value, as: parameter.kind)
    }
  }

  private func read(_ value: JSONValue, as kind: Parameter.Kind) throws -> Argument {
    guard case .views = kind else { return try readChildless(value, as: kind) }
    return .views(try value.asArray { try reader.view($0, at: level.inner) })
  }

  /// Kept apart from views, so that its large stack frame is no part of the recursion.
  private func readChildless(_ value: JSONValue, as kind: Parameter.Kind) throws -> Argument {
    switch kind {
    case .number: .number(try value.asNumber())
    case .integer(let range): .number(Double(try value.asInteger(in: range)))
    case .flag: .flag(try value.asBoolean())
    case .string: .string(try value.asString())
    case .identifier: .string(try value.asViewID())
    case .text: .text(try text(value))
    case .choice(let names): .string(try value.asNamed("value", among: names.map { ($0, $0) }))
    case .axes: .axes(Axis.Set(try value.asArray { Axis.Set(try $0.asAxis()) }))
    case .edges: .edges(Edge.Set(try value.asArray { try $0.asNamed("edge", among: Self.edges) }))
    case .guide(let axis): .guide(try reader.guides.guide(value, on: axis))
    case .alignment: .alignment(try reader.guides.alignment(value))
    case .guideFunction: .guideFunction(try reader.guides.function(value))
    case .color: .color(Color(components: try value.asColor()))
    case .gradient: .gradient(try value.asGradient())
    case .shape: .shape(try value.asShape())
    case .imageFile: .image(try reader.imageFiles.image(named: value.asString(), in: reader.folder))
    case .insets: .insets(try value.asInsets())
    case .unitPoint: .unitPoint(try value.asUnitPoint())
    case .typeSizes: .typeSizes(try value.asTypeSizes())
    case .boxLength: .boxLength(try value.asBoxLength())
    case .gridItems: .gridItems(try value.asArray(of: gridItem))
    default: throw TypometerError(message: "cannot be given in a scene")
    }
  }

  private static let edges: KeyValuePairs<String, Edge.Set> = [
    "top": .top, "leading": .leading, "bottom": .bottom, "trailing": .trailing,
  ]

  /// A string is its own key, as a literal is in SwiftUI. An object has the keys of a text node.
  private func text(_ value: JSONValue) throws -> Text {
    if case .string(let key) = value { return Text(LocalizedStringKey(key)) }
    guard case .object = value else { throw value.mismatch("a string or an object") }
    return try reader.text(value.asObject(keys: SceneVocabulary.stringKeys), at: level).0
  }

  /// A number is a fixed track.
  private func gridItem(_ value: JSONValue) throws -> GridItem {
    guard case .object = value else { return GridItem(.fixed(try value.asNumber())) }
    let object = try value.asObject(keys: ["min", "max", "adaptive", "spacing", "alignment"])
    let (least, most) = (try object.length("min") ?? 10, try object.length("max") ?? .infinity)
    let isAdaptive = try object.optional("adaptive") { try $0.asBoolean() } ?? false
    return GridItem(
      isAdaptive
        ? .adaptive(minimum: least, maximum: most) : .flexible(minimum: least, maximum: most),
      spacing: try object.length("spacing"),
      alignment: try object.optional("alignment", reader.guides.alignment))
  }
}

extension JSONObject {
  fileprivate func length(_ key: String) throws -> CGFloat? {
    try optional(key) { CGFloat(try $0.asNumber()) }
  }
}

extension JSONValue {
  /// A string, or a number as JSON spells it.
  func asViewID() throws -> String {
    switch self {
    case .string(let name), .longInteger(let name): return name
    case .number(let number): return plainNumber(number)
    default: throw mismatch("a string or a number")
    }
  }

  func asAxis() throws -> Axis {
    try asNamed("axis", among: Axis.allCases.map { (key: $0.description, value: $0) })
  }

  /// A value for a specifier. `null` takes the specifier's sample.
  func asStringArgument() throws -> StringLookup.Argument {
    switch self {
    case .null: .unknown
    case .string(let string): .string(string)
    case .number(let number): Int(exactly: number).map { .integer($0) } ?? .number(number)
    default: throw mismatch("a string, a number or null")
    }
  }

  fileprivate func asUnitPoint() throws -> UnitPoint {
    let object = try asObject(keys: ["x", "y"])
    return UnitPoint(x: try object.length("x") ?? 0.5, y: try object.length("y") ?? 0.5)
  }

  /// One number for every edge, or a number for any of them.
  fileprivate func asInsets() throws -> EdgeInsets {
    guard case .object = self else {
      let inset = try asNumber(in: Limits.signedLength)
      return EdgeInsets(top: inset, leading: inset, bottom: inset, trailing: inset)
    }
    let object = try asObject(keys: ["top", "leading", "bottom", "trailing"])
    return EdgeInsets(
      top: try object.length("top") ?? 0, leading: try object.length("leading") ?? 0,
      bottom: try object.length("bottom") ?? 0, trailing: try object.length("trailing") ?? 0)
  }

  /// A number, or a range.
  fileprivate func asBoxLength() throws -> Box.Length {
    guard case .object = self else { return Box.Length(exactly: try asNumber()) }
    let object = try asObject(keys: ["min", "ideal", "max"])
    return Box.Length(
      minimum: try object.length("min")?.native, ideal: try object.length("ideal")?.native,
      maximum: try object.length("max")?.native)
  }

  /// One size, or a `min` and a `max`.
  fileprivate func asTypeSizes() throws -> ClosedRange<TypeSize> {
    guard case .object = self else { return try asNamed("value")...asNamed("value") }
    let object = try asObject(keys: ["min", "max"])
    let least: TypeSize = try object.optional("min") { try $0.asNamed("value") } ?? .xSmall
    let most: TypeSize = try object.optional("max") { try $0.asNamed("value") } ?? .accessibility5
    guard least <= most else { throw TypometerError(path: "max", message: "is below \"min\"") }
    return least...most
  }
}
