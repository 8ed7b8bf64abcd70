import Foundation
import Typometer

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
    let bytes = Data(Self.escapingByteOrderMarks(in: text).utf8)
    do {
      self.init(bridging: try JSONSerialization.jsonObject(with: bytes, options: .fragmentsAllowed))
    } catch {
      throw TypometerError(jsonError: error, in: Array(bytes), firstLine: firstLine)
    }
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

  /// Foundation drops a bare U+FEFF from the start of a string, which would shift its offsets.
  private static func escapingByteOrderMarks(in text: String) -> String {
    guard text.utf8.contains(InputFile.byteOrderMark[0]) else { return text }
    return text.unicodeScalars.split(separator: "\u{FEFF}", omittingEmptySubsequences: false)
      .map(String.init).joined(separator: "\\uFEFF")
  }

  /// Recursion is safe here: Foundation refuses more than 512 levels.
  private init(bridging value: Any) {
    // Testing for the exact type is much quicker than a cast that fails.
    if type(of: value) == String.self, let string = value as? String {
      self = .string(string)
    } else if type(of: value) == [String: Any].self, let members = value as? [String: Any] {
      self = .object(members.mapValues(JSONValue.init(bridging:)))
    } else if type(of: value) == [Any].self, let elements = value as? [Any] {
      self = .array(elements.map(JSONValue.init(bridging:)))
    } else if let number = value as? NSNumber {
      self.init(number: number)
    } else {
      self = .null
    }
  }

  private init(number: NSNumber) {
    let exactLimit = 0x1p53
    if type(of: number) == Self.booleanClass {
      self = .boolean(number.boolValue)
    } else if number is NSDecimalNumber || abs(number.doubleValue) >= exactLimit {
      // `doubleValue` of a decimal can be a bit off, and a measured width must read back exactly.
      let digits = number.description
      let value = Double(digits) ?? number.doubleValue
      let isWhole = digits.allSatisfy { $0.isNumber || $0 == "-" }
      self = isWhole && abs(value) >= exactLimit ? .longInteger(digits) : .number(value)
    } else {
      self = .number(number.doubleValue)
    }
  }

  private static let booleanClass: NSNumber.Type = type(of: NSNumber(value: true))
}
