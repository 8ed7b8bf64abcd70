import Foundation
import Typometer

/// A shell pattern for keys: `Tab.*`.
struct KeyGlob: Sendable {
  let pattern: String

  init(_ pattern: String) { self.pattern = pattern }

  /// A key also matches itself, as many are sentences with a `?` or a `[` in them.
  func matches(_ key: String) -> Bool { key == pattern || fnmatch(pattern, key, 0) == 0 }

  func matchesNothing(among keys: [String]) -> TypometerError {
    TypometerError(
      message: "\(quoted(pattern)) matches no key",
      suggestion: nearestWord(to: pattern, among: keys))
  }
}
