/// The cells that a terminal gives `text`: two for wide CJK and emoji, none for a lone mark.
package func terminalColumns(of text: String) -> Int {
  text.reduce(0) { columns, character in
    guard !character.isASCII else { return columns + 1 }
    let scalars = character.unicodeScalars
    if scalars.contains(where: { $0 == "\u{FE0F}" || $0.properties.isEmojiPresentation }) {
      return columns + 2
    }
    // A wide syllable spelled in jamo is as wide as its first.
    if scalars.prefix(1).contains(where: { ScalarTraits(of: $0.value).flags.contains(.wide) }) {
      return columns + 2
    }
    return columns
      + scalars.count {
        ![.nonspacingMark, .enclosingMark, .format].contains($0.properties.generalCategory)
      }
  }
}

/// Whether a terminal that orders text by its direction would move any of `text`.
package func holdsRightToLeft(_ text: String) -> Bool {
  text.unicodeScalars.contains {
    !$0.isASCII && ScalarTraits(of: $0.value).flags.contains(.mayReorder)
  }
}
