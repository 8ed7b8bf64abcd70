import Foundation
import Typometer
import TypometerIO

/// A `.strings` or `.stringsdict` file, in any format and encoding that Foundation reads.
struct PropertyList {
  /// As JSON, so that one set of readers words the errors of every format.
  let root: JSONValue
  let lines: KeyLines

  /// Nothing, or only a byte order mark. Foundation refuses these, but Xcode writes them.
  private static let emptyFiles: [[UInt8]] = [
    [], InputFile.byteOrderMark, [0xFF, 0xFE], [0xFE, 0xFF],
  ]

  private static let notUnicode = "it is neither UTF-8 nor UTF-16 with a byte order mark"

  init(path: String) throws {
    let bytes = try InputFile(path: path).readBytes()
    (root, lines) = try withErrors(inFile: path) {
      if Self.emptyFiles.contains(bytes) { return (.object([:]), KeyLines()) }
      if bytes.starts(with: "bplist".utf8) {
        return (try BinaryPropertyList(bytes).root, KeyLines())
      }
      return try Self.readText(bytes, at: path)
    }
  }

  /// Each level of variation takes two dictionaries.
  static func check(depth: Int) throws { try Message.check(depth: depth / 2) }

  private static func readText(_ bytes: [UInt8], at path: String) throws -> (JSONValue, KeyLines) {
    var format = PropertyListSerialization.PropertyListFormat.xml
    let root: JSONValue
    do {
      root = try value(
        bridging: PropertyListSerialization.propertyList(from: Data(bytes), format: &format))
    } catch let error as NSError where error.domain == NSCocoaErrorDomain {
      throw TypometerError(message: "invalid property list: \(printable(complaint(in: error)))")
    }
    guard case .object = root else { throw TypometerError(message: "holds no keys and values") }

    var encoding = String.Encoding.utf8
    let text = try? String(contentsOfFile: path, usedEncoding: &encoding)
    guard format == .openStep else { return (root, KeyLines(xml: text ?? "")) }
    guard let text else { throw TypometerError(message: "invalid property list: \(notUnicode)") }
    let lines = KeyLines(oldStyle: text)
    // Where a key should start, Foundation takes any stray mark for the end of the file.
    if let line = lines.firstLine(where: { root[$0] == nil }) {
      throw TypometerError(
        message: "invalid property list: a stray character on or before line \(line)")
    }
    // It also lets a comment run to the end, taking the rest of the strings with it.
    if let line = lines.openCommentLine {
      throw TypometerError(message: "invalid property list: the comment on line \(line) never ends")
    }
    return (root, lines)
  }

  /// Foundation tries XML and then the old style, and keeps both complaints. The second is an
  /// opaque object, which only describes itself.
  private static func complaint(in error: NSError) -> String {
    let first = error.userInfo[NSDebugDescriptionErrorKey] as? String ?? "it is malformed"
    let second = error.userInfo["kCFPropertyListOldStyleParsingError"].flatMap {
      "\($0)".components(separatedBy: "NSDebugDescription=").last?.trimmingCharacters(in: ["}"])
    }
    let cause = first.hasPrefix("Unexpected character") ? second ?? first : first
    return cause.hasPrefix("Conversion of string failed")
      ? notUnicode : cause
  }

  /// Only strings and dictionaries have a meaning in these files. The rest is for error messages.
  private static func value(bridging item: Any, depth: Int = 0) throws -> JSONValue {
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
