import TypometerSupport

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
@usableFromInline package struct JSONWriter: ~Copyable {
  @usableFromInline var buffer = ByteBuffer()
  private var numbers = NumberSpeller()
  @usableFromInline var needsComma = false
  private var repeats = [(source: AnyObject?, range: Range<Int>)](repeating: (nil, 0..<0), count: 4)

  private static let yes = Spelling("true")
  private static let no = Spelling("false")

  package init() {}

  package var bytes: [UInt8] { buffer.bytes }
  package var text: String { String(decoding: bytes, as: UTF8.self) }

  package mutating func endLine() {
    buffer.append("\n")
    needsComma = false
  }

  /// Writes what `body` does and ends the line, or writes nothing if `body` throws.
  package mutating func line(_ body: (inout JSONWriter) throws -> Void) rethrows {
    let start = buffer.count
    do {
      try body(&self)
      endLine()
    } catch {
      removeAll(after: start)
      throw error
    }
  }

  /// Goes back to the start of a line, which is after `count` bytes.
  mutating func removeAll(after count: Int) {
    buffer.removeAll(after: count)
    for slot in repeats.indices { repeats[slot].source = nil }
    needsComma = false
  }

  // MARK: Containers

  @inlinable package mutating func object(_ members: (inout JSONWriter) throws -> Void) rethrows {
    open("{")
    try members(&self)
    close("}")
  }

  @inlinable package mutating func array<Elements: Sequence>(
    _ elements: Elements, _ writeElement: (inout JSONWriter, Elements.Element) throws -> Void
  ) rethrows {
    open("[")
    for element in elements { try writeElement(&self, element) }
    close("]")
  }

  /// A key of our own, which needs no escaping.
  @inlinable @inline(__always) package mutating func key(_ name: StaticString) {
    begin()
    buffer.append(key: name)
  }

  /// A key that comes from the user, such as a view's id.
  package mutating func key(escaping name: String) {
    write(name)
    buffer.append(":")
    needsComma = false
  }

  /// A key and its value; nil is written as `null`.
  @inline(__always)
  package mutating func field(_ name: StaticString, _ value: some JSONWritable) {
    key(name)
    value.write(to: &self)
  }

  /// Writes what `body` does, or copies the bytes that it wrote if `source` is that of last time.
  ///
  /// Each of a caller's bodies needs a `slot` of its own, from 0 to 3.
  @inlinable @inline(__always)
  package mutating func write(
    sameFor source: AnyObject?, slot: Int, _ body: (inout JSONWriter) -> Void
  ) {
    begin()
    if let source, copyRepeat(in: slot, of: source) { return }
    let start = buffer.count
    body(&self)
    if let source { keepRepeat(from: start, in: slot, of: source) }
  }

  @usableFromInline mutating func copyRepeat(in slot: Int, of source: AnyObject) -> Bool {
    guard repeats[slot].source === source else { return false }
    buffer.appendCopy(of: repeats[slot].range)
    needsComma = true
    return true
  }

  @usableFromInline mutating func keepRepeat(from start: Int, in slot: Int, of source: AnyObject) {
    repeats[slot] = (source, start..<buffer.count)
  }

  // MARK: Values

  package mutating func writeNull() { literal("null") }

  package mutating func write(_ value: Bool) {
    begin()
    buffer.append(value ? Self.yes : Self.no)
    needsComma = true
  }

  package mutating func write(_ value: Int) {
    if let exact = Double(exactly: value) { write(exact) } else { literal(value.description) }
  }

  /// Every digit needed to read `value` back exactly; infinity as a string, and NaN as `null`.
  @inline(never) package mutating func write(_ value: Double) {
    guard value.isFinite else { return value.isNaN ? writeNull() : write(plainNumber(value)) }
    begin()
    buffer.append(numbers.spelling(of: value))
    needsComma = true
  }

  package mutating func write(_ value: String) {
    var value = value
    open("\"")
    if !value.withUTF8({ buffer.append($0, unlessAnyIsIn: Self.startsEscape) }) {
      value = Self.escaping(value)
      value.withUTF8 { buffer.append($0) }
    }
    close("\"")
  }

  /// A number, `true`, `false` or `null`, already spelled out.
  mutating func literal(_ spelling: String) {
    var spelling = spelling
    begin()
    spelling.withUTF8 { buffer.append($0) }
    needsComma = true
  }

  // MARK: Bytes

  /// Starts a key or a value, after a comma if one is due.
  @inlinable @inline(__always) mutating func begin() {
    if needsComma { buffer.append(",") }
    needsComma = false
  }

  @inlinable @inline(__always) mutating func open(_ mark: Unicode.Scalar) {
    begin()
    buffer.append(mark)
  }

  @inlinable @inline(__always) mutating func close(_ mark: Unicode.Scalar) {
    buffer.append(mark)
    needsComma = true
  }

  /// By byte. 0xC2 leads the C1 controls, and 0xE2 the line and paragraph separators.
  private static let startsEscape = (0..<256).map {
    $0 < 0x20 || [0x22, 0x5B, 0x5C, 0x7F, 0xC2, 0xE2].contains($0)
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
