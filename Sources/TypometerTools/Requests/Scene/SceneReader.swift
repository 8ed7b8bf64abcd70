import Typometer

/// Reads a scene's nodes into views. Numbers are checked when those are laid out, as in Swift.
final class SceneReader {
  enum NodeType: String, CaseIterable {
    case text, hstack, vstack, zstack, grid, gridRow, viewThatFits
    case spacer, rectangle, circle, divider, image, box
  }

  /// What a node inherits, as far as reading needs it.
  final class Level {
    let depth: Int
    /// The measure keys of the environments around the node.
    let request: MeasureRequest

    init(depth: Int, request: MeasureRequest) { (self.depth, self.request) = (depth, request) }

    var inner: Level { Level(depth: depth + 1, request: request) }
  }

  let guides: SceneGuides
  /// Where relative paths of fonts start from.
  let folder: String
  /// The measure keys of each text that has an id.
  private(set) var textRequests: [String: MeasureRequest] = [:]
  private var nodeCount = 0

  init(guides: SceneGuides, folder: String) { (self.guides, self.folder) = (guides, folder) }

  func view(_ value: JSONValue, at outer: Level) throws -> AnyView {
    let (type, object) = try Self.typeAndKeys(of: value)
    var level = outer
    let modifiers = try object.optional("modifiers") { try self.modifiers($0, at: &level) } ?? []
    try count(at: level)
    guard type == .text else {
      return try Self.view(content(type, object, at: level), named: object, modifiers: modifiers)
    }
    return try text(object, modifiers: modifiers, at: level)
  }

  func children(of object: JSONObject, at level: Level) throws -> [AnyView] {
    let inner = level.inner
    return try object.optional("children") { try $0.asArray { try view($0, at: inner) } } ?? []
  }

  /// Refuses a node or a modifier that is one too many, or one too deep.
  func count(at level: Level) throws {
    nodeCount += 1
    guard nodeCount <= Limits.nodes else { throw TypometerError.tooManyNodes() }
    guard level.depth <= Limits.nesting else { throw TypometerError.tooDeep() }
  }

  private static func typeAndKeys(of value: JSONValue) throws -> (NodeType, JSONObject) {
    guard case .object(let members) = value else { throw value.mismatch("an object") }
    let type: NodeType = try JSONObject(members: members).required("type") {
      try $0.asNamed("type")
    }
    return (type, try value.asObject(keys: type.keys))
  }

  private static func view(
    _ content: AnyView.Content, named object: JSONObject, modifiers: [Modifier]
  ) throws -> AnyView {
    var view = AnyView(content: content)
    view.name = try object.optional("id") { try $0.asViewID() }
    return modifiers.reduce(view) { $0.adding($1) }
  }

  private func content(_ type: NodeType, _ object: JSONObject, at level: Level) throws
    -> AnyView.Content
  {
    if type == .gridRow {
      let guide = try object.optional("alignment") { try guides.guide($0, on: .vertical) }
      return .gridRow(guide.map(VerticalAlignment.init), try children(of: object, at: level))
    }
    guard let kind = try container(type, object) else { return try Self.leaf(type, object) }
    return .container(kind, try children(of: object, at: level))
  }

  /// Nil for a leaf.
  private func container(_ type: NodeType, _ object: JSONObject) throws -> NodeKind? {
    switch type {
    case .hstack, .vstack:
      let across: Axis = type == .hstack ? .vertical : .horizontal
      let guide = try object.optional("alignment") { try guides.guide($0, on: across) }
      return .stack(
        Stack(alignedOn: guide ?? .center(across), spacing: try object.number("spacing")))
    case .zstack:
      return .zStack(try alignment(in: object))
    case .grid:
      return .grid(
        GridRule(
          alignment: try alignment(in: object),
          horizontalSpacing: try object.number("horizontalSpacing"),
          verticalSpacing: try object.number("verticalSpacing")))
    case .viewThatFits:
      return .viewThatFits(
        try object.optional("axes") { try $0.asAxes() } ?? [.horizontal, .vertical])
    case .text, .gridRow, .spacer, .rectangle, .circle, .divider, .image, .box:
      return nil
    }
  }

  func alignment(in object: JSONObject) throws -> Alignment {
    try object.optional("alignment", guides.alignment) ?? .center
  }

  private static func leaf(_ type: NodeType, _ object: JSONObject) throws -> AnyView.Content {
    let color = try object.optional("color") { try $0.asColor() }
    switch type {
    case .spacer: return .leaf(.spacer(minLength: try object.number("minLength")))
    case .rectangle:
      return .shape(.rectangle(cornerRadius: try object.number("cornerRadius") ?? 0), color: color)
    case .circle: return .shape(.circle, color: color)
    case .divider: return .divider(color: color)
    case .image:
      let image = Image(
        size: CGSize(
          width: try object.required("width") { try $0.asNumber() },
          height: try object.required("height") { try $0.asNumber() }))
      return .image(try object.flag("resizable") == true ? image.resizable() : image)
    case .box:
      func length(_ key: String) throws -> Box.Length {
        try object.optional(key) { try $0.asBoxLength() } ?? Box.Length()
      }
      return .leaf(.box(Box(width: try length("width"), height: try length("height"))))
    case .text, .hstack, .vstack, .zstack, .grid, .gridRow, .viewThatFits:
      preconditionFailure("\(type) is read before leaves are")
    }
  }

  private func text(_ object: JSONObject, modifiers: [Modifier], at level: Level) throws -> AnyView
  {
    let layer = try MeasureLayer(object, folder: folder)
    let request = level.request.applying(layer)
    var text = Text(spans: try request.spans())
    text.settings = layer.apply
    let view = try Self.view(.text(text), named: object, modifiers: modifiers)
    for name in view.names { textRequests[name] = request }
    return view
  }
}

extension SceneReader.NodeType {
  private static let commonKeys = ["type", "id", "modifiers"]
  private static let textKeys = commonKeys + MeasureKey.names(except: ["width", "height", "id"])

  fileprivate var keys: [String] {
    switch self {
    case .text: Self.textKeys
    case .hstack, .vstack: Self.commonKeys + ["alignment", "spacing", "children"]
    case .zstack, .gridRow: Self.commonKeys + ["alignment", "children"]
    case .grid: Self.commonKeys + ["alignment", "horizontalSpacing", "verticalSpacing", "children"]
    case .viewThatFits: Self.commonKeys + ["axes", "children"]
    case .spacer: Self.commonKeys + ["minLength"]
    case .rectangle: Self.commonKeys + ["color", "cornerRadius"]
    case .circle, .divider: Self.commonKeys + ["color"]
    case .image: Self.commonKeys + ["width", "height", "resizable"]
    case .box: Self.commonKeys + ["width", "height"]
    }
  }
}
