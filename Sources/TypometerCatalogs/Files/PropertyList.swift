import Foundation
import Typometer
import TypometerIO

/// A `.strings` or `.stringsdict` file, in any format and encoding that Foundation reads.
struct PropertyList {
  /// As JSON, so that one set of readers words the errors of every format.
  let root: JSONValue

  /// Nothing, or only a byte order mark. Foundation refuses these, but Xcode writes them.
  private static let emptyFiles: [[UInt8]] = [
    [], InputFile.byteOrderMark, [0xFF, 0xFE], [0xFE, 0xFF],
  ]

  private static let notUnicode = "it is neither UTF-8 nor UTF-16 with a byte order mark"

  init(path: String) throws {
    let bytes = try InputFile(path: path).readBytes()
    root = try withErrors(inFile: path) {
      if Self.emptyFiles.contains(bytes) { return .object([:]) }
      if bytes.starts(with: "bplist".utf8) {
        return try BinaryPropertyList(bytes).root
      }
      return try Self.readText(bytes, at: path)
    }
  }

  /// Each level of variation takes two dictionaries.
  static func check(depth: Int) throws { try Message.check(depth: depth / 2) }

  private static func readText(_ bytes: [UInt8], at path: String) throws -> JSONValue {
    var encoding = String.Encoding.utf8
    let decoded = try? String(contentsOfFile: path, usedEncoding: &encoding)
    let text = decoded ?? String(decoding: bytes, as: UTF8.self)
    let isXML = text.first { !$0.isWhitespace } == "<"
    // XML may declare another encoding.
    guard decoded != nil || isXML else {
      throw TypometerError(kind: .syntax, message: "invalid property list: \(notUnicode)")
    }
    let keys = isXML ? KeyScanner.keys(inXML: text) : try KeyScanner.keys(inOldStyle: text)
    let keysByText = Dictionary(grouping: keys, by: \.text)

    let entries = try members(of: Data(bytes)).entries.flatMap { entry -> [JSONMembers.Entry] in
      // Of a repeated key Foundation keeps the last.
      let spellings = Dictionary(keysByText[entry.key, default: []].map { (ExactKey($0.text), $0) })
      { $1 }
      guard spellings.count > 1 else {
        return [.init(key: entry.key, value: entry.value, line: spellings.first?.value.line)]
      }
      // It has merged keys that differ only in normalization, so read each of them alone.
      return try spellings.values.compactMap { key in
        let own = String(
          decoding: text.utf8.dropFirst(key.entry.lowerBound).prefix(key.entry.count), as: UTF8.self
        )
        let list = isXML ? "<plist><dict>\(own)</dict></plist>" : own
        return try members(of: Data(list.utf8)).first.map {
          .init(key: key.text, value: $0.value, line: key.line)
        }
      }
    }
    return .object(JSONMembers(entries))
  }

  private static func members(of list: Data) throws -> JSONMembers {
    do {
      let root = try value(
        bridging: PropertyListSerialization.propertyList(from: list, format: nil))
      if case .object(let members) = root { return members }
    } catch let error as NSError where error.domain == NSCocoaErrorDomain {
      throw TypometerError(
        kind: .syntax, message: "invalid property list: \(printable(complaint(in: error)))")
    }
    throw TypometerError(message: "holds no keys and values")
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
