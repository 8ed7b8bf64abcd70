import Typometer
import TypometerIO

/// Reads a scene's nodes into views. Numbers are checked when those are laid out, as in Swift.
final class SceneReader {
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
    let content: AnyView.Content
    switch type {
    case .text:
      return try text(object, modifiers: modifiers, at: level)
    case .gridRow:
      content = .gridRow(try rowAlignment(in: object), try children(of: object, at: level))
    case .container(let type):
      content = .container(try container(type, object), try children(of: object, at: level))
    case .leaf(let type):
      content = try Self.leaf(type, object)
    }
    return try Self.view(content, named: object, modifiers: modifiers)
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

  private static func typeAndKeys(of value: JSONValue) throws -> (SceneNodeType, JSONObject) {
    guard case .object(let members) = value else { throw value.mismatch("an object") }
    let type = try JSONObject(members: members).required("type") {
      try $0.asNamed("type", among: SceneNodeType.named)
    }
    return (type, try value.asObject(keys: type.keys, advice: modifierAdvice))
  }

  private static func view(
    _ content: AnyView.Content, named object: JSONObject, modifiers: [Modifier]
  ) throws -> AnyView {
    var view = AnyView(content: content)
    view.name = try object.optional("id") { try $0.asViewID() }
    return modifiers.reduce(view) { $0.adding($1) }
  }

  private func rowAlignment(in object: JSONObject) throws -> VerticalAlignment? {
    try object.optional("alignment") {
      VerticalAlignment(guide: try guides.guide($0, on: .vertical))
    }
  }

  private func container(_ type: SceneNodeType.Container, _ object: JSONObject) throws -> NodeKind {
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
    }
  }

  func alignment(in object: JSONObject) throws -> Alignment {
    try object.optional("alignment", guides.alignment) ?? .center
  }

  private static func leaf(_ type: SceneNodeType.Leaf, _ object: JSONObject) throws
    -> AnyView.Content
  {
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
