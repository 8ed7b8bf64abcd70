package import TypometerSupport

/// Parsed JSON, with each value's type settled.
package enum JSONValue: Hashable, Sendable {
  case null
  case boolean(Bool)
  case number(Double)
  /// A whole number's digits, where a `Double` would lose some. An `id` must come back unchanged.
  case longInteger(String)
  case string(String)
  case array([JSONValue])
  case object(JSONMembers)

  package static func object(_ members: [String: JSONValue]) -> JSONValue {
    .object(JSONMembers(members.sorted { $0.key < $1.key }.map { .init(key: $0, value: $1) }))
  }

  /// Parses `text`. A syntax error gives its line, counted from `firstLine`, and its column.
  ///
  /// Of a repeated key the first is kept, and `warn` is told.
  package init(
    parsing text: String, firstLine: Int = 1, warn: (TypometerError) -> Void = Console.warn
  ) throws {
    var text = text
    let (value, warnings) = try text.withUTF8 { try JSONParser.parse($0, firstLine: firstLine) }
    warnings.forEach(warn)
    self = value
  }

  /// Reads and parses a file, or standard input for `-`, and hands the value to `read`.
  ///
  /// Any error, `read`'s too, starts with the file's name.
  package static func read<Result>(
    file path: String, warn: (TypometerError) -> Void = Console.warn,
    as read: (JSONValue) throws -> Result
  ) throws -> Result {
    var text = try InputFile(path: path).readText()
    return try withErrors(inFile: path) {
      let value = try JSONValue(parsing: exchange(&text, with: "")) { warn($0.inFile(path)) }
      return try read(value)
    }
  }
}

/// The members of an object, in the order written. No two keys have the same bytes.
///
/// A dictionary would take more memory, and would merge keys that differ only in normalization.
package struct JSONMembers: RandomAccessCollection, Hashable, Sendable {
  package struct Entry: Sendable {
    package let key: String
    package let value: JSONValue
    /// 0 if unknown. Small, so that it fits in the padding after `value`.
    private let lineNumber: UInt32

    package init(key: String, value: JSONValue, line: Int? = nil) {
      (self.key, self.value, lineNumber) = (key, value, UInt32(clamping: line ?? 0))
    }

    /// The line of the key.
    package var line: Int? { lineNumber == 0 ? nil : Int(lineNumber) }
  }

  package let entries: [Entry]

  package init(_ entries: [Entry]) { self.entries = entries }

  package var startIndex: Int { 0 }
  package var endIndex: Int { entries.count }
  package var keys: [String] { entries.map(\.key) }
  package var values: [JSONValue] { entries.map(\.value) }

  package subscript(index: Int) -> (key: String, value: JSONValue) {
    (entries[index].key, entries[index].value)
  }

  /// Takes time in proportion to `count`, so it is for the few keys that a format defines.
  package subscript(key: String) -> JSONValue? { entries.first { $0.key == key }?.value }

  package func keeping(where isKept: (Entry) -> Bool) -> JSONMembers {
    JSONMembers(entries.filter(isKept))
  }

  var sortedEntries: [Entry] { entries.sorted { ExactKey($0.key) < ExactKey($1.key) } }

  /// Order and lines make no difference.
  package static func == (lhs: JSONMembers, rhs: JSONMembers) -> Bool {
    lhs.sortedEntries.elementsEqual(rhs.sortedEntries) {
      ExactKey($0.key) == ExactKey($1.key) && $0.value == $1.value
    }
  }

  package func hash(into hasher: inout Hasher) { hasher.combine(count) }
}
