import Foundation

/// Paths to leave out of a search, by the rules of https://git-scm.com/docs/gitignore.
///
/// A pattern with a slash before its end starts at its own folder, or at the folder searched.
package struct PathExclusions: Sendable {
  private struct Rule {
    let base: [String]
    let steps: [String]
    let isNegated: Bool
    let needsFolder: Bool

    func matches(_ path: some Collection<String>) -> Bool {
      // How many of the pattern's steps can have been matched by the names so far.
      func skippingWildcards(_ states: Set<Int>) -> Set<Int> {
        steps.indices.dropLast().reduce(into: states) {
          if steps[$1] == "**", $0.contains($1) { $0.insert($1 + 1) }
        }
      }
      return path.reduce(skippingWildcards([0])) { states, name in
        let next = states.filter { $0 < steps.count }.flatMap { state in
          steps[state] == "**"
            ? [state, state + 1] : glob(steps[state], matches: name) ? [state + 1] : []
        }
        return skippingWildcards(Set(next))
      }.contains(steps.count)
    }
  }

  private var rules: [Rule] = []

  package init() {}

  /// These exclusions, then `patterns` as if they were lines of a `.gitignore` in `folder`.
  package func adding(_ patterns: [String], in folder: String = "") -> PathExclusions {
    var exclusions = self
    for pattern in patterns where !pattern.hasPrefix("#") {
      let body = pattern.trimmingPrefix("!")
      let steps = body.split(separator: "/").map(String.init).filter { $0 != "." }
      guard !steps.isEmpty else { continue }
      let isAnchored = body.dropLast().contains("/")
      exclusions.rules.append(
        Rule(
          base: absoluteComponents(of: folder), steps: (isAnchored ? [] : ["**"]) + steps,
          isNegated: pattern.hasPrefix("!"), needsFolder: body.hasSuffix("/")))
    }
    return exclusions
  }

  /// Whether to leave out what lies at `steps` below `origin`, given that its parents are kept.
  func excludes(_ steps: [String], under origin: [String], isFolder: Bool) -> Bool {
    let path = origin + steps
    let last = rules.last { rule in
      guard isFolder || !rule.needsFolder else { return false }
      return (!steps.isEmpty && rule.matches(steps))
        || (path.starts(with: rule.base) && rule.matches(path.dropFirst(rule.base.count)))
    }
    return last?.isNegated == false
  }

  /// Whether a path that was named outright is left out, itself or by a folder above it.
  func excludesRoot(_ root: String, isFolder: Bool) -> Bool {
    let path = absoluteComponents(of: root)
    return path.indices.contains {
      excludes([], under: Array(path[...$0]), isFolder: isFolder || $0 < path.count - 1)
    }
  }
}

/// Whether `text` matches a shell pattern, in which `?` and `[...]` stand for whole characters.
package func glob(_ pattern: String, matches text: String) -> Bool {
  let previous = uselocale(utf8Locale)
  defer { uselocale(previous) }
  return fnmatch(pattern, text, 0) == 0
}

/// Never changed or freed.
private nonisolated(unsafe) let utf8Locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", nil)
