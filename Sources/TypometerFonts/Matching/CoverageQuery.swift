/// Something that can say which characters a font has.
package protocol CharacterCoverage {
  var isEmoji: Bool { get }
  func covers(_ scalar: UInt32) -> Bool
}

extension Face: CharacterCoverage {
  package func covers(_ scalar: UInt32) -> Bool { glyph(for: scalar) != nil }
}

/// Asks whether a font can draw one grapheme.
package struct CoverageQuery {
  /// Equivalent spellings of the grapheme; a font must have every scalar of one of them.
  let forms: [[UInt32]]
  /// Whether the font must be an emoji font, must not be, or (nil) may be either.
  private let isEmoji: Bool?

  package init(forms: [[UInt32]], isEmoji: Bool?) {
    self.forms = forms
    self.isEmoji = isEmoji
  }

  package func isMet(by font: some CharacterCoverage) -> Bool {
    (isEmoji == nil || isEmoji == font.isEmoji)
      && forms.contains { $0.allSatisfy { font.covers($0) } }
  }
}

extension Face {
  /// Spelled out here, since other modules cannot specialise `isMet`.
  package func meets(_ query: CoverageQuery) -> Bool { query.isMet(by: self) }
}
