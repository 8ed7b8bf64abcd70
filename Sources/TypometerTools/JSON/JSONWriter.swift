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
  package private(set) var bytes: [UInt8] = []
  private var needsComma = false

  package init() {}

  package var text: String { String(decoding: bytes, as: UTF8.self) }

  package mutating func endLine() {
    bytes.append(UInt8(ascii: "\n"))
    needsComma = false
  }

  /// Writes what `body` does and ends the line, or writes nothing if `body` throws.
  package mutating func line(_ body: (inout JSONWriter) throws -> Void) rethrows {
    let start = bytes.count
    do {
      try body(&self)
      endLine()
    } catch {
      bytes.removeSubrange(start...)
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
  package mutating func key(_ name: StaticString) {
    open("\"")
    name.withUTF8Buffer { bytes.append(contentsOf: $0) }
    bytes.append(UInt8(ascii: "\""))
    bytes.append(UInt8(ascii: ":"))
  }

  /// A key that comes from the user, such as a view's id.
  package mutating func key(escaping name: String) {
    write(name)
    bytes.append(UInt8(ascii: ":"))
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

  package mutating func write(_ value: Int) { literal(String(value)) }

  /// Every digit needed to read `value` back exactly; infinity as a string, and NaN as `null`.
  package mutating func write(_ value: Double) {
    if let whole = Int(exactly: value) {
      write(whole)
    } else if value.isInfinite {
      write(plainNumber(value))
    } else {
      literal(value.isNaN ? "null" : value.description)
    }
  }

  /// Escapes more than JSON demands: whatever could steer a terminal or pass for a line end.
  package mutating func write(_ value: String) {
    open("\"")
    var value = value
    let isPlain = value.withUTF8 { utf8 in
      guard !utf8.contains(where: Self.mayStartEscape) else { return false }
      bytes.append(contentsOf: utf8)
      return true
    }
    if !isPlain { for scalar in value.unicodeScalars { appendEscaping(scalar) } }
    close("\"")
  }

  /// A number, `true`, `false` or `null`, already spelled out.
  mutating func literal(_ spelling: String) {
    if needsComma { bytes.append(UInt8(ascii: ",")) }
    var spelling = spelling
    spelling.withUTF8 { bytes.append(contentsOf: $0) }
    needsComma = true
  }

  @inline(__always) private mutating func open(_ bracket: Unicode.Scalar) {
    if needsComma { bytes.append(UInt8(ascii: ",")) }
    bytes.append(UInt8(ascii: bracket))
    needsComma = false
  }

  @inline(__always) private mutating func close(_ bracket: Unicode.Scalar) {
    bytes.append(UInt8(ascii: bracket))
    needsComma = true
  }

  /// 0xC2 leads the C1 controls, and 0xE2 the line and paragraph separators.
  private static func mayStartEscape(_ byte: UInt8) -> Bool {
    byte < 0x20 || byte == 0x22 || byte == 0x5C || byte == 0x7F || byte == 0xC2 || byte == 0xE2
  }

  private mutating func appendEscaping(_ scalar: Unicode.Scalar) {
    switch scalar {
    case "\"", "\\": bytes += [UInt8(ascii: "\\"), UInt8(ascii: scalar)]
    case "\n": bytes += "\\n".utf8
    case "\t": bytes += "\\t".utf8
    case "\0"..<" ", "\u{7F}"..."\u{9F}", "\u{2028}", "\u{2029}":
      bytes += "\\u".utf8
      bytes += String(0x10000 + scalar.value, radix: 16).utf8.dropFirst()
    default: UTF8.encode(scalar) { bytes.append($0) }
    }
  }
}
