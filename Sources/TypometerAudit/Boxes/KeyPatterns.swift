import Typometer
import TypometerIO

/// Shell patterns for keys, such as `Tab.*`, indexed so that a key is tried against few of them.
///
/// A key also matches itself, as many are sentences with a `?` or a `[` in them.
struct KeyPatterns: Sendable {
  /// Patterns by the plain bytes at one of their ends.
  private struct Index {
    private var patterns: [[UInt8]: [Int]] = [:]
    private var lengths: Set<Int> = []

    mutating func add(_ pattern: Int, under bytes: [UInt8]) {
      patterns[bytes, default: []].append(pattern)
      lengths.insert(bytes.count)
    }

    func candidates(for key: [UInt8]) -> [Int] {
      lengths.filter { $0 <= key.count }.flatMap { patterns[Array(key.prefix($0))] ?? [] }
    }
  }

  let all: [String]
  private var byText: [String: [Int]] = [:]
  private var byPrefix = Index()
  private var byReversedSuffix = Index()

  init(_ patterns: [String]) {
    all = patterns
    func isPlain(_ byte: UInt8) -> Bool { !#"*?[]\"#.utf8.contains(byte) }
    for (index, pattern) in patterns.enumerated() {
      byText[pattern, default: []].append(index)
      let prefix = Array(pattern.utf8.prefix(while: isPlain))
      let suffix = Array(pattern.utf8.reversed().prefix(while: isPlain))
      if suffix.count > prefix.count {
        byReversedSuffix.add(index, under: suffix)
      } else if prefix.count < pattern.utf8.count {
        byPrefix.add(index, under: prefix)
      }
    }
  }

  /// The indices of the patterns that match `key`, in no order.
  func matches(_ key: String) -> [Int] {
    let candidates =
      byPrefix.candidates(for: Array(key.utf8))
      + byReversedSuffix.candidates(for: key.utf8.reversed())
    return byText[key, default: []] + candidates.filter { glob(all[$0], matches: key) }
  }

  func matchesNothing(_ index: Int, among keys: [String], of scope: String = "") -> TypometerError {
    TypometerError(
      kind: .unknownName, message: "\(quoted(all[index])) matches no key\(scope)",
      suggestion: nearestWord(to: all[index], among: keys))
  }
}
