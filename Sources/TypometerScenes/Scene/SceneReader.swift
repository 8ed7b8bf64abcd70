import Typometer
import TypometerIO

/// Reads a scene's nodes into views, through the table of views and modifiers.
///
/// Numbers are checked when the views are laid out, as in Swift.
final class SceneReader {
  /// What a node inherits, as far as reading needs it.
  struct Level {
    final class Inherited {
      /// The measure keys of the environments around the node.
      let request: MeasureRequest

      init(_ request: MeasureRequest) { self.request = request }
    }

    var depth = 1
    var inherited: Inherited

    var inner: Level { Level(depth: depth + 1, inherited: inherited) }
  }

  /// A modifier that has been found, with the level that its arguments are read at.
  private enum PendingModifier {
    case environment(@Sendable (inout EnvironmentValues) -> Void)
    case entry(SceneVocabulary.Word<ModifierEntry>, JSONValue, Level)
  }

  let guides: SceneGuides
  /// Where relative paths of fonts and images start from.
  let folder: String
  var imageFiles = ImageFiles()
  /// The measure keys of each text that has an id.
  private(set) var textRequests: [String: MeasureRequest] = [:]
  private var nodeCount = 0

  init(guides: SceneGuides, folder: String) { (self.guides, self.folder) = (guides, folder) }

  func view(_ value: JSONValue, at outer: Level) throws -> AnyView {
    let type = try value.asOpenObject().required("type", SceneVocabulary.nodeType)
    let object = try value.asObject(
      keys: type?.keys ?? SceneVocabulary.textKeys, advice: SceneVocabulary.modifierAdvice)
    var level = outer
    let modifiers = try object.optional("modifiers") { try findModifiers($0, at: &level) } ?? []
    try count(at: level)
    guard let type else { return try textView(object, modifiers: modifiers, at: level) }
    let view = try type.entry.build(SceneArguments(.keys(object), reader: self, level: level))
    return try finish(view, object, modifiers: modifiers)
  }

  /// The `text` or `spans` of `object`, or the string under its `key`, with its measure keys.
  func text(_ object: JSONObject, at level: Level) throws -> (Text, MeasureRequest) {
    let layer = try MeasureLayer(object, folder: folder)
    let request = level.inherited.request.applying(layer)
    var text = try lookup(in: object).map(Text.init) ?? Text(spans: request.spans())
    text.settings = layer.apply
    return (text, request)
  }

  private func lookup(in object: JSONObject) throws -> StringLookup? {
    guard let key = try object.optional("key", { try $0.asString() }) else {
      for orphan in ["table", "arguments"] where object.members[orphan] != nil {
        throw TypometerError(message: "has \(quoted(orphan)) but no \"key\"")
      }
      return nil
    }
    guard object.members["spans"] == nil else {
      throw TypometerError(message: "has both \"key\" and \"spans\"; a key goes with \"text\"")
    }
    return StringLookup(
      key: key, table: try object.optional("table") { try $0.asString() },
      arguments: try object.optional("arguments") { try $0.asArray { try $0.asStringArgument() } }
        ?? [],
      defaultValue: try object.optional("text") { try $0.asString() },
      readsMarkdown: try object.optional("markdown") { try $0.asBoolean() } ?? true)
  }

  private func textView(_ object: JSONObject, modifiers: [PendingModifier], at level: Level) throws
    -> AnyView
  {
    let (text, request) = try text(object, at: level)
    let view = try finish(text.body, object, modifiers: modifiers)
    for name in view.ids { textRequests[name] = request }
    return view
  }

  /// Refuses a node or a modifier that is one too many, or one too deep.
  private func count(at level: Level) throws {
    nodeCount += 1
    guard nodeCount <= Limits.nodes else { throw TypometerError.tooManyNodes() }
    guard level.depth <= Limits.nesting else { throw TypometerError.tooDeep() }
  }

  /// Finds a node's `modifiers`, and takes `level` from outside them all to inside them all.
  private func findModifiers(_ value: JSONValue, at level: inout Level) throws -> [PendingModifier]
  {
    var modifiers: [PendingModifier] = []
    // The last is the outermost, and its environment reaches the overlays of those before it.
    for (index, (name, argument)) in try value.asArray(of: Self.soleMember).enumerated().reversed()
    {
      try withErrors(within: "[\(index)].\(name)") {
        try count(at: level)
        if let word = SceneVocabulary.modifiers[name] {
          return modifiers.append(.entry(word, argument, level))
        }
        let layer = try MeasureLayer(argument, keys: Scene.environmentKeys, folder: folder)
        level.inherited = Level.Inherited(level.inherited.request.applying(layer))
        modifiers.append(.environment(layer.apply))
      }
      level = level.inner
    }
    return modifiers.reversed()
  }

  private static func soleMember(_ value: JSONValue) throws -> (String, JSONValue) {
    let members = try value.asObject(keys: SceneVocabulary.modifierNames).members
    guard members.count == 1, let (name, argument) = members.first else {
      throw TypometerError(
        message:
          "must have one key, not \(members.count): modifiers apply in order, so each is an object of its own"
      )
    }
    return (name, argument)
  }

  /// Gives a node's view its id and its modifiers.
  private func finish(_ content: AnyView, _ object: JSONObject, modifiers: [PendingModifier]) throws
    -> AnyView
  {
    var view = try object.optional("id") { content.named(try $0.asViewID()) } ?? content
    for (index, modifier) in modifiers.enumerated() {
      view.nextPosition = Int32(index)
      switch modifier {
      case .environment(let change): view = view.transformingEnvironment(change)
      case .entry(let word, let value, let level):
        view = try withErrors(within: "modifiers[\(index)].\(word.name)") {
          try word.entry.apply(
            to: view, SceneArguments(word.values(in: value), reader: self, level: level))
        }
      }
    }
    return view
  }
}
