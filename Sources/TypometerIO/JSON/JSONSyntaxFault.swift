import TypometerSupport

/// Why some JSON did not parse, worked out from the token after the last good one.
struct JSONSyntaxFault {
  /// Where in the grammar the parser stopped.
  enum Place {
    case beforeValue, beforeFirstKey, afterKey, afterMember, afterElement, afterRoot
  }

  private static let (quote, backslash) = (UInt8(ascii: "\""), UInt8(ascii: "\\"))
  private static let (key, value) = ("a key in double quotes", "a value")

  private let source: [UInt8]
  /// The start of the bad token.
  private let start: Int
  private let expected: String
  private let refusal: String?

  init(in source: [UInt8], after offset: Int, at place: Place, refusal: String?) {
    func skippingSpace(_ offset: Int) -> Int {
      source[offset...].firstIndex { ![0x09, 0x0A, 0x0D, 0x20].contains($0) } ?? source.count
    }
    let next = skippingSpace(offset)
    func after(_ separator: Unicode.Scalar, _ token: String, else other: String) -> (Int, String) {
      source[next...].first == UInt8(ascii: separator)
        ? (skippingSpace(next + 1), token) : (next, other)
    }
    (start, expected) =
      switch place {
      case .beforeValue: (next, Self.value)
      case .beforeFirstKey: (next, Self.key)
      case .afterKey: after(":", Self.value, else: "a colon")
      case .afterMember: after(",", Self.key, else: "a comma or }")
      case .afterElement: after(",", Self.value, else: "a comma or ]")
      case .afterRoot: (next, "the end")
      }
    (self.source, self.refusal) = (source, refusal)
  }

  /// If the fault is a comma before a closing bracket, the source with every such comma blanked.
  var sourceWithoutTrailingCommas: [UInt8]? {
    var bytes = source
    var (isInString, isEscaped) = (false, false)
    var (previous, beforePrevious): (Int, UInt8) = (0, 0)
    var isMended = false
    for (index, byte) in source.enumerated() where isInString || byte > 0x20 {
      if isInString {
        isInString = isEscaped || byte != Self.quote
        isEscaped = !isEscaped && byte == Self.backslash
        continue
      }
      if "]}".utf8.contains(byte), source[previous] == UInt8(ascii: ","),
        !"[{,:".utf8.contains(beforePrevious)
      {
        bytes[previous] = UInt8(ascii: " ")
        isMended = isMended || index == start
      }
      isInString = byte == Self.quote
      (previous, beforePrevious) = (index, source[previous])
    }
    return isMended ? bytes : nil
  }

  func error(firstLine: Int) -> TypometerError {
    let (offset, cause) = refusal.map { (start, $0) } ?? faultInString ?? (start, unexpectedToken)
    var (line, column) = (firstLine, 1)
    for character in String(decoding: source[..<offset], as: UTF8.self) {
      (line, column) =
        ["\n", "\r", "\r\n"].contains(character) ? (line + 1, 1) : (line, column + 1)
    }
    return TypometerError(
      kind: .syntax, message: "invalid JSON at line \(line), column \(column): \(cause)")
  }

  private var unexpectedToken: String {
    let rest = String(decoding: source[start...].prefix(40), as: UTF8.self).unicodeScalars
    guard let first = rest.first else { return "it ends too soon" }
    if ["<<<<<<<", "=======", ">>>>>>>", "|||||||"].contains(where: String(rest).hasPrefix) {
      return "\(quoted(String(rest.prefix(7)))) marks a merge conflict; resolve it"
    }
    if ["//", "/*", "#"].contains(where: String(rest).hasPrefix) {
      return "unexpected \(quoted(String(first))); JSON has no comments"
    }
    if "“”„‘’".unicodeScalars.contains(first) { return "\(first) is a curly quote; use \"" }
    if first == "'" { return "' is a single quote; use \"" }
    if first == "\"" { return "expected \(expected), not a string" }

    let word = rest.prefix { $0.properties.isXIDContinue || "+-.".unicodeScalars.contains($0) }
    let code =
      first.isASCII
      ? ""
      : " (U+\(String(0x100_0000 + first.value, radix: 16, uppercase: true).suffix(first.value > 0xFFFF ? 5 : 4)))"
    return "expected \(expected), not \(quoted(word.isEmpty ? String(first) : String(word)))\(code)"
  }

  /// Nil unless the bad token is a string where one may stand.
  private var faultInString: (offset: Int, cause: String)? {
    guard [Self.key, Self.value].contains(expected), source[start...].first == Self.quote else {
      return nil
    }
    var rest = source[(start + 1)...]
    while let byte = rest.popFirst(), byte != Self.quote {
      let offset = rest.startIndex - 1
      if byte == 0x0A || byte == 0x0D {
        let isCurly = String(decoding: source[start..<offset], as: UTF8.self).contains("”")
        let advice = isCurly ? "” is a curly quote; use \"" : "close it, or write \\n"
        return (offset, "the line ends inside a string; \(advice)")
      }
      if byte < 0x20 {
        return (offset, "\(quoted(String(Unicode.Scalar(byte)))) must be escaped in a string")
      }
      guard byte == Self.backslash, let mark = rest.popFirst() else { continue }
      let digits = rest.prefix(4).count { Unicode.Scalar($0).properties.isASCIIHexDigit }
      if !(mark == UInt8(ascii: "u") ? digits == 4 : #""\/bfnrt"#.utf8.contains(mark)) {
        return (offset, "invalid escape sequence; a backslash is written \\\\")
      }
    }
    return (start, "this string never ends")
  }
}
