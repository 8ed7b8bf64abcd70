package import TypometerSupport

// Each reader throws an error with an empty path. Arrays and objects add theirs on the way out,
// so that valid input never pays for building one.
extension JSONValue {
  package func asBoolean() throws -> Bool {
    guard case .boolean(let value) = self else { throw mismatch("true or false") }
    return value
  }

  package func asString() throws -> String {
    guard case .string(let value) = self else { throw mismatch("a string") }
    return value
  }

  /// A number, or the string `"infinity"` or `"-infinity"`; never NaN.
  package func asNumber() throws -> Double {
    switch self {
    case .number(let value): return value
    case .longInteger(let digits): if let value = Double(digits) { return value }
    case .string(let word) where word.lowercased() == "infinity": return .infinity
    case .string(let word) where word.lowercased() == "-infinity": return -.infinity
    default: break
    }
    throw mismatch("a number")
  }

  package func asNumber(in range: NumberRange) throws -> Double {
    let value = try asNumber()
    try range.check(value, at: "")
    return value
  }

  package func asInteger(in range: NumberRange) throws -> Int {
    guard let value = Int(exactly: try asNumber(in: range)) else {
      throw mismatch("a whole number")
    }
    return value
  }

  /// The case whose name this is, in any letter case. `kind` words the error: "unknown style".
  package func asNamed<Value: CaseIterable & RawRepresentable<String>>(
    _ kind: String, _ type: Value.Type = Value.self
  ) throws -> Value {
    if let exact = Value(rawValue: try asString()) { return exact }
    return try asNamed(kind, among: Value.allCases.map { (key: $0.rawValue, value: $0) })
  }

  /// The value that this names in a dictionary or `KeyValuePairs`, in any letter case.
  package func asNamed<Value>(
    _ kind: String, among choices: some Collection<(key: String, value: Value)>
  ) throws -> Value {
    let word = try asString()
    let match =
      choices.first { $0.key == word } ?? choices.first { $0.key.lowercased() == word.lowercased() }
    guard let match else { throw TypometerError.unknown(kind, word, among: choices.map(\.key)) }
    return match.value
  }

  package func asArray<Element>(of read: (JSONValue) throws -> Element) throws -> [Element] {
    guard case .array(let elements) = self else { throw mismatch("a list") }
    return try elements.enumerated().map { index, element in
      try withErrors(within: "[\(index)]") { try read(element) }
    }
  }

  /// An object whose keys are the user's own, sorted by key and with the line of each.
  package func asEntries<Value>(of read: (JSONValue) throws -> Value) throws
    -> [(key: String, value: Value, line: Int?)]
  {
    guard case .object(let members) = self else { throw mismatch("an object") }
    return try members.sortedEntries.map { entry in
      (
        entry.key, try withErrors(within: printable(entry.key)) { try read(entry.value) },
        entry.line
      )
    }
  }

  /// The same for names that are compared as `String`s are.
  package func asDictionary<Value>(of read: (JSONValue) throws -> Value) throws -> [String: Value] {
    try Dictionary(asEntries(of: read).map { ($0.key, $0.value) }) { first, _ in first }
  }

  /// An object that may hold only `keys`. Any `advice` on another replaces the nearest valid one.
  package func asObject(
    keys: some Collection<String>, advice: (_ key: String) -> String? = { _ in nil }
  ) throws -> JSONObject {
    guard case .object(let members) = self else { throw mismatch("an object") }
    // From another module this runs unspecialized, where searching a generic collection is slow.
    let keys = Array(keys)
    if let stranger = members.entries.lazy.map({ $0.key }).filter({ !keys.contains($0) }).min() {
      if let advice = advice(stranger) {
        throw TypometerError(message: "unknown key \(quoted(stranger)); \(advice)")
      }
      throw TypometerError.unknown("key", stranger, among: keys)
    }
    return JSONObject(members: members)
  }

  /// A member, unchecked: for a `type`, a `version` or an `id` that decides how the rest is read.
  package subscript(key: String) -> JSONValue? {
    if case .object(let members) = self { members[key] } else { nil }
  }

  /// Refuses a stored format's `version` unless it is 1 or absent.
  ///
  /// Call it before reading the keys, which a later version may have changed.
  package func checkVersion() throws {
    guard let version = self["version"], version != .null else { return }
    let number = try withErrors(within: "version") { try version.asNumber() }
    guard number != 1 else { return }
    let advice = number > 1 ? "; a newer Typometer may read it" : ""
    throw TypometerError(path: "version", message: "must be 1, not \(plainNumber(number))\(advice)")
  }

  /// The error for a value that is not `expected`, such as "a number or an object".
  package func mismatch(_ expected: String) -> TypometerError {
    let found =
      switch self {
      case .null: "null"
      case .boolean(let value): "\(value)"
      case .number(let value): plainNumber(value)
      case .longInteger(let digits): digits
      case .string(let value): quoted(value)
      case .array: "a list"
      case .object: "an object"
      }
    return TypometerError(message: "must be \(expected), not \(found)")
  }
}
