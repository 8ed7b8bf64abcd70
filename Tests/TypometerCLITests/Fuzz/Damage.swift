import SeededRandom
import TypometerIO

/// Seeded ways to spoil valid input.
extension SeededRandom {
  mutating func chance(oneIn count: Int) -> Bool { int(1...count) == 1 }

  /// Some of `pieces`, strung together at random.
  mutating func jumble(_ pieces: [String], upTo count: Int) -> String {
    (0..<int(0...count)).map { _ in pick(pieces) }.joined()
  }

  /// Overwrites, drops, repeats or cuts off a few stretches.
  mutating func damage(bytes original: some Sequence<UInt8>) -> [UInt8] {
    var bytes = Array(original)
    for _ in 0..<int(1...3) where !bytes.isEmpty {
      let start = int(0...bytes.count - 1)
      let stretch = start..<min(start + int(1...12), bytes.count)
      switch int(0...6) {
      case 0: bytes.removeSubrange(stretch)
      case 1: bytes.insert(contentsOf: bytes[stretch], at: start)
      case 2: bytes.removeSubrange(start...)
      case 3: bytes[start] = UInt8(int(0...255))
      default: bytes[start] = pick(Array(#"{}[]<>,:;="\/%-.e09u"#.utf8))
      }
    }
    return bytes
  }

  /// Drops or replaces about `changes` of the values. Most replacements are of the right type, so
  /// that they get past the reader and into the engines.
  mutating func damage(_ value: JSONValue, changes: Int = 2) -> JSONValue {
    damage(value, oneIn: max(value.count / changes, 2))
  }

  private mutating func damage(_ value: JSONValue, oneIn rate: Int) -> JSONValue {
    if chance(oneIn: rate * 12) {
      return pick([.null, .boolean(true), .number(1), .string(""), .array([value]), .object([:])])
    }
    switch value {
    case .array(let elements):
      let kept = chance(oneIn: rate) ? (elements + elements).shuffled(using: &self) : elements
      return .array(kept.compactMap { chance(oneIn: rate) ? nil : damage($0, oneIn: rate) })
    case .object(let members):
      var damaged: [String: JSONValue] = [:]
      for (key, member) in members.sorted(by: { $0.key < $1.key }) where !chance(oneIn: rate) {
        damaged[key] = damage(member, oneIn: rate)
      }
      return .object(damaged)
    case .number where chance(oneIn: rate / 2 + 1): return .number(pick(Samples.numbers))
    case .string(Samples.anyText): return .string(jumble(Samples.characters, upTo: 12))
    case .string where chance(oneIn: rate * 3): return .string(jumble(Samples.characters, upTo: 3))
    case .boolean: return .boolean(chance(oneIn: 2))
    default: return value
    }
  }

  /// Cuts a font short, or overwrites bytes near the starts of its tables, where offsets and
  /// counts are.
  mutating func damage(font original: [UInt8]) -> [UInt8] {
    if chance(oneIn: 5) {
      return Array(original.prefix(pick([0, 11, 400, int(0...original.count)])))
    }
    let tableStarts = (0..<Int(original[5])).map { table in
      original[(20 + 16 * table)...].prefix(4).reduce(0) { $0 << 8 | Int($1) }
    }
    var font = original
    for _ in 0..<int(1...30) {
      let position = pick(tableStarts + [0]) + int(0...pick([24, 100, 4000]))
      let byte = UInt8(pick([0, 0, 0x7F, 0x80, 0xFF, int(0...255)]))
      for index in position..<position + int(1...4) where index < font.count { font[index] = byte }
    }
    return font
  }
}

extension JSONValue {
  /// How many values this is and holds.
  fileprivate var count: Int {
    switch self {
    case .array(let elements): elements.reduce(1) { $0 + $1.count }
    case .object(let members): members.values.reduce(1) { $0 + $1.count }
    default: 1
    }
  }

  var bytes: [UInt8] {
    var writer = JSONWriter()
    write(to: &writer)
    return writer.bytes
  }
}
