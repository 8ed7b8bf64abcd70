/// Reads UTF-8 a byte at a time, counting lines. Bytes come as scalars, to compare with literals.
struct ByteCursor {
  private let bytes: [UInt8]
  private var offset = 0
  private(set) var line = 1

  init(_ text: String) { bytes = Array(text.utf8) }

  private var current: Unicode.Scalar? {
    offset < bytes.count ? Unicode.Scalar(bytes[offset]) : nil
  }

  @discardableResult mutating func next() -> Unicode.Scalar? {
    guard let byte = current else { return nil }
    offset += 1
    if byte == "\n" || (byte == "\r" && current != "\n") { line += 1 }
    return byte
  }

  mutating func take(_ word: String) -> Bool {
    guard bytes[offset...].starts(with: word.utf8) else { return false }
    offset += word.utf8.count
    return true
  }

  func isBefore(_ mark: Unicode.Scalar) -> Bool {
    bytes[offset...].first { $0 > UInt8(ascii: " ") } == UInt8(ascii: mark)
  }

  mutating func text(while test: (Unicode.Scalar) -> Bool) -> String {
    let start = offset
    while let byte = current, test(byte) { next() }
    return String(decoding: bytes[start..<offset], as: UTF8.self)
  }

  /// Also passes `end`. Nil if the text ends first.
  mutating func text(upTo end: String) -> String? {
    let start = offset
    while !take(end) {
      guard next() != nil else { return nil }
    }
    return String(decoding: bytes[start..<offset - end.utf8.count], as: UTF8.self)
  }

  /// What lies between the quote just read and the one that closes it, still escaped.
  mutating func restOfQuotation(closedBy quote: Unicode.Scalar) -> String {
    var isEscaped = false
    defer { next() }
    return text { byte in
      defer { isEscaped = !isEscaped && byte == "\\" }
      return isEscaped || byte != quote
    }
  }
}
