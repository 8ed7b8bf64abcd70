import TypometerSupport

/// A JSON object whose keys are all known ones. `JSONValue.asObject(keys:)` makes it.
package struct JSONObject: Sendable {
  package let members: JSONMembers

  package init(members: JSONMembers) { self.members = members }

  /// The value under `key` as `read` takes it; nil if it is absent or null.
  package func optional<Value>(
    _ key: String, _ read: (JSONValue) throws -> Value
  ) throws -> Value? {
    guard let member = members[key] else { return nil }
    if case .null = member { return nil }
    return try withErrors(within: key) { try read(member) }
  }

  package func required<Value>(_ key: String, _ read: (JSONValue) throws -> Value) throws -> Value {
    guard let value = try optional(key, read) else {
      throw TypometerError(message: "needs the key \(quoted(key))")
    }
    return value
  }

  package func number(_ key: String) throws -> Double? { try optional(key) { try $0.asNumber() } }

  package func flag(_ key: String) throws -> Bool? { try optional(key) { try $0.asBoolean() } }
}

extension JSONValue {
  /// An object of someone else's format, which may hold keys that we do not know.
  package func asOpenObject() throws -> JSONObject {
    guard case .object(let members) = self else { throw mismatch("an object") }
    return JSONObject(members: members)
  }
}
