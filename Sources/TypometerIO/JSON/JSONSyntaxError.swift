import Foundation
import TypometerSupport

extension TypometerError {
  /// The error for JSON that does not parse, with the line and column of the fault.
  init(invalidJSON source: [UInt8], firstLine: Int) {
    let parts = Self.complaint(about: source).dropLast().components(
      separatedBy: " around character ")
    let offset: Int
    let cause: String
    if parts.count == 2, let reported = Int(parts[1]) {
      offset = min(max(reported, 0), source.count)
      cause = parts[0] == "Invalid value" ? "unexpected character" : parts[0].lowercased()
    } else if let token = Self.firstInvalidToken(in: source) {
      offset = token.lowerBound
      cause = "cannot read \(quoted(String(decoding: source[token], as: UTF8.self)))"
    } else {
      offset = source.count
      cause = "it ends too soon"
    }
    let before = String(decoding: source[..<offset], as: UTF8.self)
    let lines = before.split(omittingEmptySubsequences: false) {
      ["\n", "\r", "\r\n"].contains($0)
    }
    let place = "line \(firstLine + lines.count - 1), column \((lines.last?.count ?? 0) + 1)"
    self.init(message: "invalid JSON at \(place): \(cause)")
  }

  /// `JSONDecoder`'s errors have no position, but most of `JSONSerialization`'s do.
  private static func complaint(about source: [UInt8]) -> String {
    do {
      _ = try JSONSerialization.jsonObject(with: Data(source), options: .fragmentsAllowed)
      return ""
    } catch {
      return (error as NSError).userInfo[NSDebugDescriptionErrorKey] as? String ?? ""
    }
  }

  /// Foundation gives no position for a bad word, number or `\u` escape, so try each one alone.
  private static func firstInvalidToken(in source: [UInt8]) -> Range<Int>? {
    let (quote, backslash) = (UInt8(ascii: "\""), UInt8(ascii: "\\"))
    let separators = Array("{}[],: \t\r\n".utf8)
    var end = 0
    while let start = source[end...].firstIndex(where: { !separators.contains($0) }) {
      if source[start] == quote {
        end = start + 1
        while end < source.count, source[end] != quote { end += source[end] == backslash ? 2 : 1 }
        end = min(end + 1, source.count)
      } else {
        end = source[start...].firstIndex(where: separators.contains) ?? source.count
      }
      if JSONValue(json: Data(source[start..<end])) == nil { return start..<end }
    }
    return nil
  }
}
