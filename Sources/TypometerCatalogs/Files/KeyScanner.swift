import Foundation
import TypometerSupport

/// Where the keys of a text property list are, which Foundation's parser does not tell.
enum KeyScanner {
  struct Key {
    let text: String
    let line: Int
    /// The UTF-8 offsets of the key and its value.
    var entry: Range<Int>
  }

  /// The keys of the outermost `<dict>`.
  static func keys(inXML text: String) -> [Key] {
    var cursor = ByteCursor(text)
    var (keys, depth) = ([Key](), 0)
    while let byte = cursor.next() {
      guard byte == "<" else { continue }
      let start = cursor.offset - 1
      if depth == 1 { keys.extendLast(to: start) }
      if cursor.take("!--") {
        _ = cursor.text(upTo: "-->")
      } else if cursor.take("dict>") {
        depth += 1
      } else if cursor.take("/dict>") {
        depth -= 1
      } else if depth == 1, cursor.take("key>") {
        let (line, literal) = (cursor.line, cursor.text(upTo: "</key>") ?? "")
        let key =
          literal.contains("&") ? unescaped("<plist><string>\(literal)</string></plist>") : nil
        keys.append(Key(text: key ?? literal, line: line, entry: start..<start))
      }
    }
    return keys
  }

  /// The keys of a `.strings` file in the old style.
  ///
  /// It throws for the slips that Foundation handles badly. Foundation takes a stray character or
  /// an open comment for the end of the file, and for a missing `;` logs the next entry's line.
  static func keys(inOldStyle text: String) throws(TypometerError) -> [Key] {
    enum Expected { case key, equals, value, semicolon }
    var cursor = ByteCursor(text)
    var keys: [Key] = []
    var (expected, depth, lastLine) = (Expected.key, 0, 1)
    var (isFirst, strayLine) = (true, Int?.none)

    while let token = try cursor.nextToken() {
      defer { (isFirst, lastLine) = (false, cursor.line) }
      if let strayLine, !token.isIdleMark { throw fault("a stray character on line \(strayLine)") }
      switch (expected, token.mark) {
      case (.key, nil):
        if depth == 0 {
          let key = token.isQuoted ? token.literal.dropQuotes() : token.literal
          keys.append(Key(text: key, line: token.line, entry: token.start..<token.start))
        }
        expected = .equals
      case (.key, "{") where isFirst: break
      case (.key, "}") where depth > 0: (depth, expected) = (depth - 1, .semicolon)
      case (.key, _) where token.isIdleMark: strayLine = strayLine ?? token.line
      case (.key, "(") where isFirst, (.value, "("), (.value, "<"):
        // Lists and data are no strings, and the reader will refuse them.
        return keys
      case (.key, _):
        let advice = "“”„‘’".contains(token.literal) ? "; use straight quotes" : ""
        throw fault("a stray character on line \(token.line): \(token.literal)\(advice)")
      case (.equals, "="): expected = .value
      case (.equals, ";"), (.semicolon, ";"):
        if depth == 0 { keys.extendLast(to: cursor.offset) }
        expected = .key
      case (.value, nil): expected = .semicolon
      case (.value, "{"): (depth, expected) = (depth + 1, .key)
      case (.semicolon, _):
        let advice = token.line == lastLine ? ", or a quote in the text lacks its backslash" : ""
        throw fault("a ; is missing on line \(lastLine)\(advice)")
      case (.equals, _), (.value, _): return keys
      }
    }
    guard expected != .semicolon else { throw fault("a ; is missing on line \(lastLine)") }
    return keys
  }

  fileprivate static func fault(_ cause: String) -> TypometerError {
    TypometerError(kind: .syntax, message: "invalid property list: \(printable(cause))")
  }

  /// Leaves escapes to the parser that reads the file, so that the two agree.
  fileprivate static func unescaped(_ list: String) -> String? {
    (try? PropertyListSerialization.propertyList(from: Data(list.utf8), format: nil)) as? String
  }
}

extension [KeyScanner.Key] {
  fileprivate mutating func extendLast(to end: Int) {
    if let last { self[count - 1].entry = last.entry.lowerBound..<end }
  }
}

extension String {
  fileprivate func dropQuotes() -> String {
    (utf8.contains(UInt8(ascii: "\\")) ? KeyScanner.unescaped(self) : nil)
      ?? String(unicodeScalars.dropFirst().dropLast())
  }
}

/// A string, quoted or bare, or any other character of an old-style list.
private struct Token {
  /// Nil for a string.
  let mark: Unicode.Scalar?
  let literal: String
  let isQuoted: Bool
  let start: Int
  let line: Int

  /// Whether nothing is lost if the file ends with it.
  var isIdleMark: Bool { [";", "}", "\0", "\u{1A}"].contains(mark) }
}

/// Reads UTF-8 a byte at a time, counting lines. Bytes come as scalars, to compare with literals.
private struct ByteCursor {
  private let bytes: [UInt8]
  private(set) var offset = 0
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

  /// Also passes `end`. Nil if the text ends first.
  mutating func text(upTo end: String) -> String? {
    let start = offset
    while !take(end) {
      guard next() != nil else { return nil }
    }
    return String(decoding: bytes[start..<offset - end.utf8.count], as: UTF8.self)
  }

  mutating func nextToken() throws(TypometerError) -> Token? {
    try skipSpaceAndComments()
    let (start, line) = (offset, line)
    guard let first = next() else { return nil }
    let isQuoted = first == "\"" || first == "'"
    if isQuoted {
      while let byte = next(), byte != first { if byte == "\\" { next() } }
    } else if Self.isInBareWord(first) {
      skip(while: Self.isInBareWord)
    } else {
      skip { UTF8.isContinuation(UInt8($0.value)) }
    }
    return Token(
      mark: isQuoted || Self.isInBareWord(first) ? nil : first,
      literal: String(decoding: bytes[start..<offset], as: UTF8.self), isQuoted: isQuoted,
      start: start, line: line)
  }

  private mutating func skipSpaceAndComments() throws(TypometerError) {
    while true {
      skip { $0 == " " || "\t"..."\r" ~= $0 }
      guard current == "/" || current == "\u{E2}" else { return }
      let line = line
      if take("//") {
        while let byte = current, byte != "\n", byte != "\r", !takeSeparator() { next() }
      } else if take("/*") {
        if text(upTo: "*/") == nil {
          throw KeyScanner.fault("the comment on line \(line) never ends")
        }
      } else if !takeSeparator() {
        return
      }
    }
  }

  private mutating func takeSeparator() -> Bool { take("\u{2028}") || take("\u{2029}") }

  private mutating func skip(while test: (Unicode.Scalar) -> Bool) {
    while let byte = current, test(byte) { next() }
  }

  private static func isInBareWord(_ byte: Unicode.Scalar) -> Bool {
    switch byte {
    case "a"..."z", "A"..."Z", "0"..."9", "_", "$", "/", ":", ".", "-": true
    default: false
    }
  }
}
