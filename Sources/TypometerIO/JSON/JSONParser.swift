import CTypometerJSON
import TypometerSupport

/// Builds a `JSONValue` from the events of YAJL's parser, in one pass and without recursion.
struct JSONParser {
  typealias Bytes = UnsafeBufferPointer<UInt8>

  /// An array or an object that has not ended yet.
  private struct Container {
    let isObject: Bool
    /// Where its children start in `entries`.
    let start: Int
    /// The key that it will be stored under.
    let key: (text: String, line: Int)?
  }

  private let source: Bytes
  private var handle: yajl_handle?
  private var containers: [Container] = []
  /// The children of all open containers, and at last the root.
  private var entries: [JSONMembers.Entry] = []
  private var key: (text: String, line: Int)?
  /// The end of the last token that was accepted.
  private var offset = 0
  /// The line at `countedOffset`.
  private var line: Int
  private var countedOffset = 0
  /// Why the token after `offset` was refused, though YAJL accepted it.
  private var refusal: String?
  private var warnings: [TypometerError] = []

  /// `source` must be UTF-8.
  static func parse(_ source: Bytes, firstLine: Int) throws -> (JSONValue, [TypometerError]) {
    var parser = JSONParser(source: source, line: firstLine)
    if let root = run(&parser) { return (root, parser.warnings) }

    let fault = parser.fault
    // Format version 1 allows a comma before a closing bracket, and YAJL does not.
    if let bytes = fault.sourceWithoutTrailingCommas {
      return try bytes.withUnsafeBufferPointer { try parse($0, firstLine: firstLine) }
    }
    throw fault.error(firstLine: firstLine)
  }

  private var fault: JSONSyntaxFault {
    let place: JSONSyntaxFault.Place
    if let container = containers.last {
      let isEmpty = entries.count == container.start
      if container.isObject {
        place = key != nil ? .afterKey : isEmpty ? .beforeFirstKey : .afterMember
      } else {
        place = isEmpty ? .beforeValue : .afterElement
      }
    } else {
      place = entries.isEmpty ? .beforeValue : .afterRoot
    }
    return JSONSyntaxFault(in: Array(source), after: offset, at: place, refusal: refusal)
  }

  // MARK: YAJL

  private static func run(_ parser: UnsafeMutablePointer<JSONParser>) -> JSONValue? {
    var callbacks = yajl_callbacks(
      yajl_null: { JSONParser.event($0) { $0.add(.null) } },
      yajl_boolean: { parser, value in JSONParser.event(parser) { $0.add(.boolean(value != 0)) } },
      yajl_integer: nil, yajl_double: nil,
      yajl_number: { parser, start, count in
        let digits = UnsafeRawBufferPointer(start: start, count: count)
        return JSONParser.event(parser) { $0.addNumber(String(decoding: digits, as: UTF8.self)) }
      },
      yajl_string: { parser, start, count in
        JSONParser.event(parser) { $0.add(.string($0.string(Bytes(start: start, count: count)))) }
      },
      yajl_start_map: { JSONParser.event($0) { $0.open(isObject: true) } },
      yajl_map_key: { parser, start, count in
        JSONParser.event(parser) { $0.setKey(Bytes(start: start, count: count)) }
      },
      yajl_end_map: { JSONParser.event($0) { $0.close() } },
      yajl_start_array: { JSONParser.event($0) { $0.open(isObject: false) } },
      yajl_end_array: { JSONParser.event($0) { $0.close() } })

    return withUnsafePointer(to: &callbacks) { callbacks in
      let source = parser.pointee.source
      guard !source.isEmpty, let handle = yajl_alloc(callbacks, nil, parser) else { return nil }
      defer { yajl_free(handle) }
      parser.pointee.handle = handle
      let isValid =
        yajl_parse(handle, source.baseAddress, source.count) == yajl_status_ok
        && yajl_complete_parse(handle) == yajl_status_ok
      // YAJL overlooks a string that starts after the root and never ends.
      let isAtEnd = isValid && source[parser.pointee.offset...].allSatisfy { $0 <= 0x20 }
      return isAtEnd ? parser.pointee.entries.first?.value : nil
    }
  }

  /// Handles one token, and tells YAJL whether to go on.
  @inline(__always) private static func event(
    _ context: UnsafeMutableRawPointer?, _ handle: (inout JSONParser) -> Void
  ) -> Int32 {
    guard let parser = context?.assumingMemoryBound(to: JSONParser.self) else { return 0 }
    handle(&parser.pointee)
    guard parser.pointee.refusal == nil else { return 0 }
    parser.pointee.offset = parser.pointee.tokenEnd
    return 1
  }

  /// A number that ends the source arrives from `yajl_complete_parse`, which counts from 0 again.
  private var tokenEnd: Int {
    let consumed = yajl_get_bytes_consumed(handle)
    return consumed > offset ? consumed : source.count
  }

  // MARK: Tokens

  private mutating func add(_ value: JSONValue) {
    guard refusal == nil else { return }
    entries.append(.init(key: key?.text ?? "", value: value, line: key?.line))
    key = nil
  }

  private mutating func addNumber(_ digits: String) {
    if digits.utf8.count < 16, let whole = Int(digits) { return add(.number(Double(whole))) }
    guard let number = Double(digits), number.isFinite else {
      refusal = "the number \(quoted(digits)) is too large"
      return
    }
    let whole = abs(number) >= 0x1p53 ? Int128(digits) : nil
    add(whole.map { .longInteger($0.description) } ?? .number(number))
  }

  private mutating func string(_ bytes: Bytes) -> String {
    // YAJL turns half a surrogate pair into other text. It copies only strings with escapes.
    let end = tokenEnd
    let isCopy =
      bytes.baseAddress?.advanced(by: bytes.count + 1) != source.baseAddress?.advanced(by: end)
    if isCopy, Self.hasLoneSurrogate(source[offset..<end]) {
      refusal = "a \\u escape in this string is half of a surrogate pair"
    }
    return String(decoding: bytes, as: UTF8.self)
  }

  private static func hasLoneSurrogate(_ literal: Slice<Bytes>) -> Bool {
    var (rest, needsTrail) = (literal, false)
    while let byte = rest.popFirst() {
      var unit: UInt16 = 0
      if byte == UInt8(ascii: "\\"), rest.popFirst() == UInt8(ascii: "u") {
        unit = UInt16(String(decoding: rest.prefix(4), as: UTF8.self), radix: 16) ?? 0
        rest = rest.dropFirst(4)
      }
      if UTF16.isTrailSurrogate(unit) != needsTrail { return true }
      needsTrail = UTF16.isLeadSurrogate(unit)
    }
    return false
  }

  private mutating func setKey(_ bytes: Bytes) {
    let (text, end) = (string(bytes), tokenEnd)
    guard refusal == nil else { return }
    for index in countedOffset..<end where source[index] <= 0x0D {
      if source[index] == 0x0A || (source[index] == 0x0D && source[index + 1] != 0x0A) { line += 1 }
    }
    (countedOffset, key) = (end, (text, line))
  }

  private mutating func open(isObject: Bool) {
    guard containers.count < Limits.jsonNesting else {
      refusal = "nested past the limit of \(Limits.jsonNesting) levels"
      return
    }
    containers.append(Container(isObject: isObject, start: entries.count, key: key))
    key = nil
  }

  private mutating func close() {
    guard let container = containers.popLast() else { return }
    let value: JSONValue =
      container.isObject
      ? .object(members(from: container.start)) : .array(entries[container.start...].map(\.value))
    entries.removeLast(entries.count - container.start)
    key = container.key
    add(value)
  }

  private mutating func members(from start: Int) -> JSONMembers {
    var kept: [JSONMembers.Entry] = []
    kept.reserveCapacity(entries.count - start)
    // Searching a short list is quicker than hashing.
    let isShort = entries.count - start <= 16
    var seen: Set<ExactKey> = []
    for entry in entries[start...] {
      let key = ExactKey(entry.key)
      if isShort ? !kept.contains(where: { ExactKey($0.key) == key }) : seen.insert(key).inserted {
        kept.append(entry)
      } else if warnings.count < Limits.repeatedKeyWarnings {
        let place = "\(quoted(entry.key)) is repeated on line \(entry.line ?? line)"
        warnings.append(TypometerError(message: "the key \(place); the first is used"))
      }
    }
    return JSONMembers(kept)
  }
}

extension JSONParser {
  fileprivate init(source: Bytes, line: Int) { (self.source, self.line) = (source, line) }
}

extension Limits {
  /// It bounds every recursion over a value.
  static let jsonNesting = 512
  static let repeatedKeyWarnings = 20
}
