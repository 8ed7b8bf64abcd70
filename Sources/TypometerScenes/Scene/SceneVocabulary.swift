import Typometer
import TypometerIO

/// The table of views and modifiers as scenes spell it.
enum SceneVocabulary {
  /// An entry that scenes have, and the keys that go with it.
  final class Word<Entry: Sendable>: Sendable {
    let name: String
    let entry: Entry
    let keys: [String]
    /// Whether a modifier is written as its only argument, as in `{"padding": 8}`.
    private let isBare: Bool

    fileprivate init(name: String, entry: Entry, parameters: [Parameter], commonKeys: [String]) {
      let own = parameters.filter(\.isInScenes).map(\.name)
      (self.name, self.entry, keys) = (name, entry, commonKeys + own)
      isBare = own.count == 1
    }

    /// The arguments in the value of a modifier. One that has none is written with `true`.
    func values(in value: JSONValue) throws -> SceneArguments.Values {
      if isBare { return .bare(value) }
      guard keys.isEmpty else { return .keys(try value.asObject(keys: keys)) }
      guard value == .boolean(true) else { throw value.mismatch("true") }
      return .bare(value)
    }
  }

  private static let commonKeys = ["type", "id", "modifiers"]
  static let stringKeys =
    MeasureKey.names(except: ["width", "height", "id"]) + ["key", "table", "arguments"]
  static let textKeys = commonKeys + stringKeys

  private static let views = words(for: Table.allViews, commonKeys: commonKeys)
  private static let viewsByName = Dictionary(views.map { ($0.name, $0) }) { $1 }
  static let modifiers = Dictionary(words(for: Table.allModifiers).map { ($0.name, $0) }) { $1 }
  static let modifierNames = Table.allModifiers.compactMap(\.sceneName) + ["environment"]

  /// The view that a node's `type` names; nil for `text`, whose keys are the measure keys.
  static func nodeType(_ value: JSONValue) throws -> Word<ViewEntry>? {
    let name = try value.asString()
    if name == "text" { return nil }
    return try viewsByName[name]
      ?? value.asNamed("type", among: [(key: "text", value: nil)] + views.map { ($0.name, $0) })
  }

  /// Advice for a modifier, or a length of a frame, that is written as a key of the node. It is not
  /// a typing error, so suggesting the nearest key would mislead.
  static func modifierAdvice(for key: String) -> String? {
    let isOfFrame = key != "alignment" && modifiers["frame"]?.keys.contains(key) == true
    guard isOfFrame || modifierNames.contains(key) else { return nil }
    return "add \(quoted(isOfFrame ? "frame" : key)) to this node's \"modifiers\""
  }

  private static func words<Input>(for entries: [Entry<Input, AnyView>], commonKeys: [String] = [])
    -> [Word<Entry<Input, AnyView>>]
  {
    entries.compactMap { entry in
      entry.sceneName.map {
        Word(name: $0, entry: entry, parameters: entry.parameters, commonKeys: commonKeys)
      }
    }
  }
}
