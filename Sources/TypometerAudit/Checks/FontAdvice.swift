import Typometer

/// Names the graphemes that no font covers, and what to install to cover them; nil if none.
func fontAdvice(forMissing graphemes: [String], in fonts: FontLibrary, howToAdd: String) -> String?
{
  guard !graphemes.isEmpty else { return nil }
  let scalars = graphemes.compactMap(\.unicodeScalars.first)
  let mostNamed = 5
  let named = zip(graphemes, scalars).prefix(mostNamed).map { grapheme, scalar in
    let digits = String(scalar.value, radix: 16, uppercase: true)
    return "\(grapheme) (U+\(String(repeating: "0", count: max(0, 4 - digits.count)))\(digits))"
  }
  let rest = graphemes.count > mostNamed ? " or \(graphemes.count - mostNamed) more" : ""

  let packages = Set(scalars.compactMap(debianPackage)).sorted().joined(separator: " and ")
  let remedy =
    if packages.isEmpty {
      "add the app's own font \(howToAdd)"
    } else if fonts.includesSystemFonts {
      "install \(packages)"
    } else {
      "add a font from \(packages) \(howToAdd)"
    }
  return "no font has \(named.joined(separator: ", "))\(rest); \(remedy)"
}

/// Nil where only a private font can help, as with SF Symbols.
private func debianPackage(covering scalar: Unicode.Scalar) -> String? {
  switch scalar.value {
  case _ where [.privateUse, .unassigned].contains(scalar.properties.generalCategory): nil
  case 0x80... where scalar.properties.isEmoji: "fonts-noto-color-emoji"
  // Hangul, kana, ideographs, and their punctuation and full-width forms.
  case 0x1100...0x11FF, 0x2E80...0x9FFF, 0xAC00...0xD7FF, 0xF900...0xFAFF, 0xFE30...0xFE4F,
    0xFF00...0xFFEF, 0x20000...0x3FFFF:
    "fonts-noto-cjk"
  default: "fonts-noto-core"
  }
}
