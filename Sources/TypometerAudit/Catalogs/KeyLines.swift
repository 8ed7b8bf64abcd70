import Foundation

/// The line on which each key of a catalog is defined, which Foundation's parsers do not tell.
///
/// The text has already been parsed, so these scans need only tell keys from values and comments.
struct KeyLines {
  private var lines: [String: Int] = [:]

  /// Where a comment starts that is never closed.
  private(set) var openCommentLine: Int?

  subscript(key: String) -> Int? { lines[key] }

  func firstLine(where test: (_ key: String) -> Bool) -> Int? {
    lines.filter { test($0.key) }.values.min()
  }

  init() {}

  /// The keys are those of the object under `strings`.
  init(json text: String) {
    var cursor = ByteCursor(text)
    var (depth, isInStrings) = (0, false)
    while let byte = cursor.next() {
      if byte == "{" { depth += 1 }
      if byte == "}" { depth -= 1 }
      guard byte == "\"" else { continue }
      let literal = cursor.restOfQuotation(closedBy: byte)
      guard depth <= 2, cursor.isBefore(":") else { continue }
      let key = Self.unescaped(literal, ifItHas: "\\") {
        try JSONSerialization.jsonObject(with: Data("\"\($0)\"".utf8), options: .fragmentsAllowed)
      }
      if depth == 1 {
        isInStrings = key == "strings"
      } else if isInStrings {
        lines[key] = cursor.line
      }
    }
  }

  /// A key, quoted or bare, is the first word of the file and the first after each outermost `;`.
  init(oldStyle text: String) {
    var cursor = ByteCursor(text)
    var (expectsKey, depth) = (true, 0)
    while let byte = cursor.next() {
      let line = cursor.line
      var key: String?
      switch byte {
      case "/" where cursor.take("*"):
        if cursor.text(upTo: "*/") == nil { openCommentLine = line }
      case "/" where cursor.take("/"): _ = cursor.text { $0 != "\n" && $0 != "\r" }
      case "{" where !lines.isEmpty: depth += 1
      case "}": depth -= 1
      case ";": expectsKey = depth == 0
      case "\"", "'":
        let literal = cursor.restOfQuotation(closedBy: byte)
        guard expectsKey else { break }
        key = Self.unescaped(literal, ifItHas: "\\") { try Self.parse("\(byte)\($0)\(byte)") }
      case _ where Self.isInBareWord(byte):
        key = String(byte) + cursor.text(while: Self.isInBareWord)
      default: break
      }
      if expectsKey, let key { (lines[key], expectsKey) = (line, false) }
    }
  }

  /// The keys are those of the outermost `<dict>`.
  init(xml text: String) {
    var cursor = ByteCursor(text)
    var depth = 0
    while let byte = cursor.next() {
      guard byte == "<" else { continue }
      if cursor.take("!--") {
        _ = cursor.text(upTo: "-->")
      } else if cursor.take("dict>") {
        depth += 1
      } else if cursor.take("/dict>") {
        depth -= 1
      } else if depth == 1, cursor.take("key>") {
        let line = cursor.line
        let key = Self.unescaped(cursor.text(upTo: "</key>") ?? "", ifItHas: "&") {
          try Self.parse("<plist><string>\($0)</string></plist>")
        }
        lines[key] = line
      }
    }
  }

  private static func isInBareWord(_ byte: Unicode.Scalar) -> Bool {
    byte.isASCII && byte > " " && !"\"'=;{}".unicodeScalars.contains(byte)
  }

  /// Leaves escapes to the parser that read the file, so that the two agree.
  private static func unescaped(
    _ literal: String, ifItHas mark: Unicode.Scalar, by parse: (String) throws -> Any
  ) -> String {
    literal.unicodeScalars.contains(mark) ? (try? parse(literal)) as? String ?? literal : literal
  }

  private static func parse(_ list: String) throws -> Any {
    try PropertyListSerialization.propertyList(from: Data(list.utf8), format: nil)
  }
}
