import Foundation
import Typometer

/// A `.strings` or `.stringsdict` file: old-style text, XML or binary.
struct PropertyList {
  /// As JSON, so that one set of readers words the errors of every format.
  let root: JSONValue
  let lines: KeyLines

  private static let utf16Marks: [[UInt8]] = [[0xFF, 0xFE], [0xFE, 0xFF]]

  init(path: String) throws {
    let bytes = try InputFile(path: path).readBytes()
    if bytes.starts(with: "bplist".utf8) {
      root = try withErrors(inFile: path) { try BinaryPropertyList(bytes).root }
      lines = KeyLines()
      return
    }

    let isUTF16 = Self.utf16Marks.contains(where: bytes.starts)
    let text = String(bytes: bytes, encoding: isUTF16 ? .utf16 : .utf8)
    let isEmpty = ([[], InputFile.byteOrderMark] + Self.utf16Marks).contains(bytes)
    let lines = Self.isXML(text) ? KeyLines(xml: text ?? "") : KeyLines(oldStyle: text ?? "")
    self.lines = lines
    root = try withErrors(inFile: path) {
      let root = isEmpty ? .object([:]) : try Self.parse(bytes, text: text)
      // Where a key should start, Foundation takes any stray mark for the end of the file.
      guard !Self.isXML(text), let line = lines.firstLine(where: { root[$0] == nil }) else {
        return root
      }
      throw TypometerError(
        message: "invalid property list: a stray character on or before line \(line)")
    }
  }

  /// Each level of variation takes two dictionaries.
  static func check(depth: Int) throws { try Message.check(depth: depth / 2) }

  private static func parse(_ bytes: [UInt8], text: String?) throws -> JSONValue {
    let list: Any
    do {
      list = try PropertyListSerialization.propertyList(from: Data(bytes), format: nil)
    } catch {
      guard let text, !text.utf8.contains(0) else {
        throw TypometerError(message: "is neither UTF-8 nor UTF-16 with a byte order mark")
      }
      let cause = complaint(in: error as NSError, isXML: isXML(text)) ?? "it is malformed"
      throw TypometerError(message: "invalid property list: \(printable(cause))")
    }
    guard list is [String: Any] else { throw TypometerError(message: "holds no keys and values") }
    return try value(bridging: list, depth: 0)
  }

  /// Foundation tries XML and then the old style, and keeps both complaints. The second is an
  /// opaque object, which only describes itself.
  private static func complaint(in error: NSError, isXML: Bool) -> String? {
    if isXML { return error.userInfo[NSDebugDescriptionErrorKey] as? String }
    let description = error.userInfo["kCFPropertyListOldStyleParsingError"].map { "\($0)" }
    return description?.components(separatedBy: "NSDebugDescription=").last
      .map { $0.trimmingCharacters(in: ["}"]) }
  }

  private static func isXML(_ text: String?) -> Bool {
    text?.unicodeScalars.first { !$0.properties.isWhitespace && $0 != "\u{FEFF}" } == "<"
  }

  /// Only strings and dictionaries have a meaning in these files. The rest is for error messages.
  private static func value(bridging item: Any, depth: Int) throws -> JSONValue {
    try check(depth: depth)
    switch item {
    case let text as String: return .string(text)
    case let members as [String: Any]:
      return .object(try members.mapValues { try value(bridging: $0, depth: depth + 1) })
    case let number as NSNumber: return .number(number.doubleValue)
    case is [Any]: return .array([])
    default: return .null
    }
  }
}
