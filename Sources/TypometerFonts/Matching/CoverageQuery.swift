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
  private let forms: [[UInt32]]
  /// Whether the font must be an emoji font, must not be, or (nil) may be either.
  private let isEmoji: Bool?

  package init(forms: [[UInt32]], isEmoji: Bool?) {
    self.forms = forms
    self.isEmoji = isEmoji
  }

  /// A font must have one of these: the first scalar as it is written, or that of another form.
  /// The first is nil if the grapheme needs no glyph.
  var firstScalars: (written: UInt32?, other: [UInt32]) {
    guard let written = forms.first?.first, !forms.contains(where: \.isEmpty) else {
      return (nil, [])
    }
    return (written, forms.dropFirst().map { $0[0] }.filter { $0 != written })
  }

  package func isMet(by font: some CharacterCoverage) -> Bool {
    font.isEmoji == isEmoji ?? font.isEmoji && forms.contains { $0.allSatisfy(font.covers) }
  }
}
