import Typometer

/// Writes compact JSON straight into bytes, since `JSONEncoder` costs more than measuring does.
///
/// Commas are automatic:
///
///     writer.object {
///       $0.field("width", 12.5)
///       $0.key("lines")
///       $0.array(lines) { $0.write($1.text) }
///     }
///     writer.endLine()
package struct JSONWriter: Sendable {
  private var buffer = ByteBuffer()
  private var numbers = NumberSpeller()
  private var needsComma = false

  package init() {}

  package var bytes: [UInt8] { buffer.bytes }
  package var text: String { String(decoding: bytes, as: UTF8.self) }

  package mutating func endLine() {
    append("\n")
    needsComma = false
  }

  /// Writes what `body` does and ends the line, or writes nothing if `body` throws.
  package mutating func line(_ body: (inout JSONWriter) throws -> Void) rethrows {
    let start = buffer.count
    do {
      try body(&self)
      endLine()
    } catch {
      buffer.removeAll(after: start)
      needsComma = false
      throw error
    }
  }

  // MARK: Containers

  package mutating func object(_ members: (inout JSONWriter) throws -> Void) rethrows {
    open("{")
    try members(&self)
    close("}")
  }

  package mutating func array<Elements: Sequence>(
    _ elements: Elements, _ writeElement: (inout JSONWriter, Elements.Element) throws -> Void
  ) rethrows {
    open("[")
    for element in elements { try writeElement(&self, element) }
    close("]")
  }

  /// A key of our own, which needs no escaping.
  @inline(__always) package mutating func key(_ name: StaticString) {
    begin(atMost: name.utf8CodeUnitCount + 3) { tail in
      tail.append("\"")
      name.withUTF8Buffer { tail.append($0) }
      tail.append("\"")
      tail.append(":")
    }
  }

  /// A key that comes from the user, such as a view's id.
  package mutating func key(escaping name: String) {
    write(name)
    append(":")
    needsComma = false
  }

  /// A key and its value; nil is written as `null`.
  @inline(__always)
  package mutating func field(_ name: StaticString, _ value: some JSONWritable) {
    key(name)
    value.write(to: &self)
  }

  // MARK: Values

  package mutating func writeNull() { literal("null") }

  package mutating func write(_ value: Bool) { literal(value ? "true" : "false") }

  package mutating func write(_ value: Int) {
    if let exact = Double(exactly: value) { write(exact) } else { literal(value.description) }
  }

  /// Every digit needed to read `value` back exactly; infinity as a string, and NaN as `null`.
  package mutating func write(_ value: Double) {
    guard value.isFinite else { return value.isNaN ? writeNull() : write(plainNumber(value)) }
    let spelling = numbers.spelling(of: value)
    begin(atMost: Spelling.capacity) { $0.append(spelling) }
    needsComma = true
  }

  package mutating func write(_ value: String) {
    var value = value
    if value.withUTF8({ $0.contains(where: Self.mayStartEscape) }) { value = Self.escaping(value) }
    value.withUTF8 { utf8 in
      begin(atMost: utf8.count + 2) { tail in
        tail.append("\"")
        tail.append(utf8)
        tail.append("\"")
      }
    }
    needsComma = true
  }

  /// A number, `true`, `false` or `null`, already spelled out.
  mutating func literal(_ spelling: String) {
    var spelling = spelling
    spelling.withUTF8 { utf8 in begin(atMost: utf8.count) { $0.append(utf8) } }
    needsComma = true
  }

  // MARK: Bytes

  /// Starts a key or a value, after a comma if one is due.
  @inline(__always)
  private mutating func begin(atMost count: Int, _ fill: (inout ByteBuffer.Tail) -> Void) {
    buffer.append(atMost: count + 1) { [needsComma] tail in
      if needsComma { tail.append(",") }
      fill(&tail)
    }
    needsComma = false
  }

  private mutating func append(_ ascii: Unicode.Scalar) {
    buffer.append(atMost: 1) { $0.append(ascii) }
  }

  private mutating func open(_ bracket: Unicode.Scalar) { begin(atMost: 1) { $0.append(bracket) } }

  private mutating func close(_ bracket: Unicode.Scalar) {
    append(bracket)
    needsComma = true
  }

  /// 0xC2 leads the C1 controls, and 0xE2 the line and paragraph separators.
  private static func mayStartEscape(_ byte: UInt8) -> Bool {
    byte < 0x20 || byte == 0x22 || byte == 0x5C || byte == 0x7F || byte == 0xC2 || byte == 0xE2
      || byte == UInt8(ascii: "[")
  }

  /// Escapes more than JSON demands: whatever could steer a terminal or a CI runner, or pass for
  /// a line end.
  private static func escaping(_ text: String) -> String {
    var bytes: [UInt8] = []
    bytes.reserveCapacity(text.utf8.count)
    for scalar in text.unicodeScalars {
      switch scalar {
      case "\"", "\\": bytes += [UInt8(ascii: "\\"), UInt8(ascii: scalar)]
      case "\n": bytes += "\\n".utf8
      case "\t": bytes += "\\t".utf8
      case "[" where bytes.suffix(2).elementsEqual("##".utf8): bytes += "\\u005b".utf8
      case "\0"..<" ", "\u{7F}"..."\u{9F}", "\u{2028}", "\u{2029}":
        bytes += "\\u".utf8
        bytes += String(0x10000 + scalar.value, radix: 16).utf8.dropFirst()
      default: UTF8.encode(scalar) { bytes.append($0) }
      }
    }
    return String(decoding: bytes, as: UTF8.self)
  }
}
