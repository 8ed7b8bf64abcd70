import Foundation
import TypometerSupport

/// Parsed JSON, with each value's type settled.
package enum JSONValue: Hashable, Sendable {
  case null
  case boolean(Bool)
  case number(Double)
  /// A whole number's digits, where a `Double` would lose some. An `id` must come back unchanged.
  case longInteger(String)
  case string(String)
  case array([JSONValue])
  case object([String: JSONValue])
}

extension JSONValue {
  /// Parses `text`. A syntax error gives its line, counted from `firstLine`, and its column.
  package init(parsing text: String, firstLine: Int = 1) throws {
    guard let value = JSONValue(json: Data(text.utf8)) else {
      throw TypometerError(invalidJSON: Array(text.utf8), firstLine: firstLine)
    }
    self = value
  }

  /// `JSONSerialization` is a little quicker, but takes some 3 kB of memory for every object.
  init?(json: Data) {
    guard let decoded = try? JSONDecoder().decode(Decoded.self, from: json) else { return nil }
    self = decoded.value
  }

  /// Reads and parses a file, or standard input for `-`, and hands the value to `read`.
  ///
  /// Any error, `read`'s too, starts with the file's name.
  package static func read<Result>(
    file path: String, as read: (JSONValue) throws -> Result
  ) throws -> Result {
    let text = try InputFile(path: path).readText()
    return try withErrors(inFile: path) { try read(JSONValue(parsing: text)) }
  }
}

/// Finds out what each value is. Recursion is safe here: Foundation refuses more than 512 levels.
private struct Decoded: Decodable {
  let value: JSONValue

  init(from decoder: any Decoder) throws {
    // A wrong guess costs a thrown error, so the commonest types come first.
    let container = try decoder.singleValueContainer()
    if let string = try? container.decode(String.self) {
      value = .string(string)
    } else if let number = try? container.decode(Double.self) {
      value = Self.longInteger(near: number, in: container) ?? .number(number)
    } else if let members = try? container.decode([String: Decoded].self) {
      value = .object(members.mapValues(\.value))
    } else if let elements = try? container.decode([Decoded].self) {
      value = .array(elements.map(\.value))
    } else {
      value = container.decodeNil() ? .null : .boolean(try container.decode(Bool.self))
    }
  }

  private static func longInteger(
    near number: Double, in container: any SingleValueDecodingContainer
  ) -> JSONValue? {
    guard abs(number) >= 0x1p53, let whole = try? container.decode(Int128.self) else { return nil }
    return .longInteger(whole.description)
  }
}
