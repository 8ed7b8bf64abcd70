import Typometer
package import TypometerIO

/// Some measure keys with checked values: the flags, a scene's environment, one box of an audit,
/// a line of a batch. Layers stack, the later winning, by `MeasureRequest.applying(_:)`.
///
/// A key set to `null` goes back to its default.
package struct MeasureLayer: Sendable {
  /// The keys that this layer sets.
  package private(set) var keys: [MeasureKey] = []
  /// Their values, over the defaults.
  package private(set) var values = MeasureRequest()

  /// A layer that sets nothing.
  package init() {}

  /// Reads those of `object`'s members that are measure keys, and leaves any others to the caller.
  ///
  /// Choose the keys to allow when making the object, from `MeasureKey.names(in:except:)`.
  /// A relative path of a font is taken from `folder`.
  package init(_ object: JSONObject, folder: String = "") throws {
    if object.members["text"] != nil, object.members["spans"] != nil {
      throw TypometerError(message: "has both \"text\" and \"spans\"; give one")
    }
    // Sorted, so that the same input always gives the same error.
    for (name, value) in object.members.sorted(by: { $0.key < $1.key }) {
      if let key = MeasureKey.named[name] { try set(key, to: value, folder: folder) }
    }
    try validate()
  }

  /// Reads an object that holds nothing but measure keys out of `keys`.
  package init(_ value: JSONValue, keys: [String] = MeasureKey.allNames, folder: String = "") throws
  {
    try self.init(value.asObject(keys: keys), folder: folder)
  }

  package func sets(_ name: String) -> Bool { keys.contains { $0.name == name } }

  private mutating func set(_ key: MeasureKey, to value: JSONValue, folder: String) throws {
    keys.append(key)
    guard !value.isNull else { return }
    try withErrors(within: key.name) { try key.read(value, folder, &values) }
  }

  private func validate() throws {
    try values.attributes.validate()
    try values.options.validate()
  }
}

extension MeasureRequest {
  /// This request, with the keys of a batch's line replaced. It gives what applying a layer would,
  /// but reads straight into the request, and leaves checking the ranges to the typesetter.
  package func applying(_ json: JSONValue) throws -> MeasureRequest {
    guard case .object(let members) = json else { return applying(try MeasureLayer(json)) }
    var (request, hasContent) = (self, false)
    for entry in members.entries {
      guard let key = MeasureKey.named[entry.key], !(key.scope == .content && hasContent),
        !entry.value.isNull, (try? key.read(entry.value, "", &request)) != nil
      else {
        // The layer knows the defaults, and words the errors.
        return applying(try MeasureLayer(json))
      }
      if key.scope == .content { hasContent = true }
    }
    return request
  }
}

extension JSONValue {
  fileprivate var isNull: Bool { if case .null = self { true } else { false } }
}
