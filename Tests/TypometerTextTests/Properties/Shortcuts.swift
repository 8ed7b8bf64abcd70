@testable import TypometerText

extension Typesetter {
  /// One that analyses every text in full, and gives every run to HarfBuzz whole.
  static func thorough() -> Typesetter {
    let setter = Typesetter()
    (setter.shaper.usesCache, setter.analyzer.takesShortcuts) = (false, false)
    return setter
  }

  /// One that uses a table of pairs from a font's first text on.
  static func quick() -> Typesetter {
    let setter = Typesetter()
    setter.shaper.pairTables.threshold = 0
    return setter
  }

  func units(_ text: String, _ attributes: TextAttributes) throws -> [Double] {
    shaped(try prepare(text, attributes: attributes)).advances.map(\.units)
  }
}
