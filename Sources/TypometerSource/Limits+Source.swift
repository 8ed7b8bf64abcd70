import TypometerSupport

// `docs/limits.md` states each of these.
extension Limits {
  /// Expressions evaluated for one layout of one view.
  static let sourceSteps = 2_000_000
  /// Expressions that may be waiting on each other.
  static let sourceDepth = 800
  /// Calls of one function that may be under way at once, when its data is known and when not.
  static let sourceRecursion = (known: 32, unknown: 4)
  /// How often a view may be made by its own body, when its data is known and when it is not.
  static let viewRecursion = (known: 8, unknown: 2)
  /// Turns of one loop, and elements of one collection.
  static let sourceElements = 10_000
  static let sourceStringBytes = 100_000
  /// Rows that one `ForEach` gives.
  static let sourceRows = 200
  /// Variants of one root, and how many of them may go to code that has been run already.
  static let sourceVariants = (all: 400, repeating: 12)
}
