import TypometerIO

/// One key of a measure request. `all` is the table that drives JSON, flags, help, the manual
/// page and completions.
package final class MeasureKey: Sendable {
  /// What a key applies to, which decides where it may be written.
  package enum Scope: CaseIterable, Sendable {
    /// `text` and `spans`.
    case content
    /// From `font` to `color`: what a span may set.
    case span
    /// From `markdown` to `scale`: how a whole text is read, wrapped, fitted and rounded.
    case text
    /// `width` and `height`.
    case proposal
    /// `glyphs`, `hit` and `id`: what the answer holds.
    case answer
  }

  package let name: String
  package let scope: Scope
  /// How its flag's value is written; nil if it has no flag.
  package let syntax: FlagSyntax?
  package let summary: String

  /// Reads a value, given the folder that relative paths start from, into a request.
  let read: @Sendable (JSONValue, String, inout MeasureRequest) throws -> Void
  /// Copies this key's value from one request to another.
  let copy: @Sendable (MeasureRequest, inout MeasureRequest) -> Void

  init<Value>(
    _ name: String, _ property: any WritableKeyPath<MeasureRequest, Value> & Sendable,
    _ scope: Scope, _ syntax: FlagSyntax?, _ summary: String,
    read: @escaping @Sendable (JSONValue, _ folder: String) throws -> Value
  ) {
    (self.name, self.scope, self.syntax, self.summary) = (name, scope, syntax, summary)
    self.read = { $2[keyPath: property] = try read($0, $1) }
    self.copy = { $1[keyPath: property] = $0[keyPath: property] }
  }

  /// The names of the keys in `scopes`, in the table's order.
  package static func names(
    in scopes: [Scope] = Scope.allCases, except excluded: [String] = []
  ) -> [String] {
    all.filter { scopes.contains($0.scope) && !excluded.contains($0.name) }.map(\.name)
  }

  package static let allNames = names()

  static let named = Dictionary(uniqueKeysWithValues: all.map { ($0.name, $0) })
}
