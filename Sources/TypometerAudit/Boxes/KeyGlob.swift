import Foundation
import Typometer

/// A shell pattern for keys: `Tab.*`.
struct KeyGlob: Sendable {
  /// In the C locale, `?` and `[...]` would match one byte of a character. Never changed or freed.
  private nonisolated(unsafe) static let utf8Locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", nil)

  let pattern: String

  init(_ pattern: String) { self.pattern = pattern }

  /// A key also matches itself, as many are sentences with a `?` or a `[` in them.
  func matches(_ key: String) -> Bool {
    let previous = uselocale(Self.utf8Locale)
    defer { uselocale(previous) }
    return key == pattern || fnmatch(pattern, key, 0) == 0
  }

  func matchesNothing(among keys: [String]) -> TypometerError {
    TypometerError(
      message: "\(quoted(pattern)) matches no key",
      suggestion: nearestWord(to: pattern, among: keys))
  }
}
