import Typometer
import TypometerIO

extension SceneReader {
  private enum ModifierKey: String, CaseIterable {
    case frame, padding, alignmentGuide, overlay, background, offset, position, fixedSize
    case aspectRatio, layoutPriority, gridCellAnchor, gridCellColumns, gridColumnAlignment
    case gridCellUnsizedAxes, environment, id

    static let names = allCases.map(\.rawValue)
  }

  private static let boundKeys = [
    "minWidth", "idealWidth", "maxWidth", "minHeight", "idealHeight", "maxHeight",
  ]
  private static let frameKeys = ["width", "height"] + boundKeys

  /// A modifier, or its argument, written as a node's key is no slip of the hand, so the nearest
  /// key would only mislead.
  static func modifierAdvice(for key: String) -> String? {
    let modifier = frameKeys.contains(key) ? .frame : ModifierKey(rawValue: key)
    return modifier.map { "add \(quoted($0.rawValue)) to this node's \"modifiers\"" }
  }

  /// Reads a node's `modifiers`, and takes `level` from outside them all to inside them all.
  func modifiers(_ value: JSONValue, at level: inout Level) throws -> [Modifier] {
    var modifiers: [Modifier] = []
    // The last is the outermost, and its environment reaches the overlays of those before it.
    for (index, (key, argument)) in try value.asArray(of: Self.keyAndArgument).enumerated()
      .reversed()
    {
      try withErrors(within: "[\(index)].\(key)") {
        try count(at: level)
        modifiers.append(try modifier(key, argument, at: &level))
      }
      level = level.inner
    }
    return modifiers.reversed()
  }

  private static func keyAndArgument(_ value: JSONValue) throws -> (ModifierKey, JSONValue) {
    let members = try value.asObject(keys: ModifierKey.names).members
    guard members.count == 1, let (name, argument) = members.first,
      let key = ModifierKey(rawValue: name)
    else {
      throw TypometerError(
        message:
          "must have one key, not \(members.count): modifiers apply in order, so each is an object of its own"
      )
    }
    return (key, argument)
  }

  private func modifier(_ key: ModifierKey, _ value: JSONValue, at level: inout Level) throws
    -> Modifier
  {
    guard key == .overlay || key == .background else {
      return try childlessModifier(key, value, at: &level)
    }
    let object = try value.asObject(keys: ["alignment", "children"])
    let alignment = try alignment(in: object)
    return .layer(
      key == .overlay ? .overlay(alignment) : .background(alignment),
      try children(of: object, at: level))
  }

  /// Kept apart from overlays, so that its large stack frame is no part of the recursion.
  private func childlessModifier(_ key: ModifierKey, _ value: JSONValue, at level: inout Level)
    throws -> Modifier
  {
    switch key {
    case .frame: return .wrap(try frame(value))
    case .padding: return .wrap(.padding(try value.asInsets()))
    case .alignmentGuide: return .wrap(try alignmentGuide(value))
    case .offset: return .wrap(.offset(try value.asPoint(default: 0)))
    case .position: return .wrap(.position(try value.asPoint(default: 0)))
    case .fixedSize: return .wrap(.fixedSize(try value.asFixedAxes()))
    case .aspectRatio: return .wrap(try Self.aspectRatio(value))
    case .layoutPriority: return .priority(try value.asNumber())
    case .gridCellAnchor:
      let anchor = try value.asPoint(default: 0.5)
      return .gridCellAnchor(UnitPoint(x: anchor.x, y: anchor.y))
    case .gridCellColumns: return .gridCellColumns(try value.asInteger(in: Limits.gridCellColumns))
    case .gridColumnAlignment:
      return .gridColumnAlignment(
        HorizontalAlignment(guide: try guides.guide(value, on: .horizontal)))
    case .gridCellUnsizedAxes: return .gridCellUnsizedAxes(try value.asAxes())
    case .environment:
      let layer = try MeasureLayer(value, keys: Scene.environmentKeys, folder: folder)
      level = Level(depth: level.depth, request: level.request.applying(layer))
      return .environment(layer.apply)
    case .id: return .id(try value.asViewID())
    case .overlay, .background: return try modifier(key, value, at: &level)
    }
  }

  private func frame(_ value: JSONValue) throws -> NodeKind {
    let object = try value.asObject(keys: Self.frameKeys + ["alignment"])
    let alignment = try alignment(in: object)
    let (width, height) = (try object.number("width"), try object.number("height"))
    guard let bound = try Self.boundKeys.first(where: { try object.number($0) != nil }) else {
      return .fixedFrame(FixedFrame(width: width, height: height, alignment: alignment))
    }
    guard width == nil, height == nil else {
      let fixed = width == nil ? "height" : "width"
      throw TypometerError(
        message: "has both \(quoted(fixed)) and \(quoted(bound)); as in SwiftUI, use two frames")
    }
    func bounds(_ dimension: String) throws -> FlexibleFrame.Bounds {
      FlexibleFrame.Bounds(
        minimum: try object.number("min\(dimension)"),
        ideal: try object.number("ideal\(dimension)"),
        maximum: try object.number("max\(dimension)"))
    }
    return .flexibleFrame(
      FlexibleFrame(width: try bounds("Width"), height: try bounds("Height"), alignment: alignment))
  }

  private func alignmentGuide(_ value: JSONValue) throws -> NodeKind {
    let object = try value.asObject(keys: ["guide", "value"])
    let guide = try object.required("guide") { try guides.guide($0) }
    let function = try object.required("value", guides.function)
    return .alignmentGuide(guide, function)
  }

  private static func aspectRatio(_ value: JSONValue) throws -> NodeKind {
    let object = try value.asObject(keys: ["ratio", "contentMode"])
    let mode: ContentMode? = try object.optional("contentMode") { try $0.asNamed("value") }
    return .aspectRatio(try object.number("ratio"), mode ?? .fit)
  }
}
