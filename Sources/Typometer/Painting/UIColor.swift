/// A UIKit colour, for `Color(.systemBackground)` and the like.
@nonexhaustive public enum UIColor: String, CaseIterable, Sendable {
  case label, secondaryLabel, tertiaryLabel, quaternaryLabel, placeholderText, link
  case separator, opaqueSeparator
  case systemBackground, secondarySystemBackground, tertiarySystemBackground
  case systemGroupedBackground, secondarySystemGroupedBackground, tertiarySystemGroupedBackground
  case systemFill, secondarySystemFill, tertiarySystemFill, quaternarySystemFill
  case systemGray, systemGray2, systemGray3, systemGray4, systemGray5, systemGray6
  case systemBlue, systemBrown, systemCyan, systemGreen, systemIndigo, systemMint, systemOrange
  case systemPink, systemPurple, systemRed, systemTeal, systemYellow

  /// Close to iOS's light appearance, and not recorded.
  var components: RGBAColor {
    switch self {
    case .label: RGBAColor(.primary)
    case .secondaryLabel: RGBAColor(.secondary)
    case .tertiaryLabel, .placeholderText, .separator: RGBAColor(hex: 0x3C3C43, opacity: 0.3)
    case .quaternaryLabel: RGBAColor(hex: 0x3C3C43, opacity: 0.18)
    case .opaqueSeparator: RGBAColor(hex: 0xC6C6C8)
    case .systemBackground, .tertiarySystemBackground, .secondarySystemGroupedBackground:
      RGBAColor(.white)
    case .secondarySystemBackground, .systemGroupedBackground, .tertiarySystemGroupedBackground,
      .systemGray6:
      RGBAColor(hex: 0xF2F2F7)
    case .systemFill: RGBAColor(hex: 0x787880, opacity: 0.2)
    case .secondarySystemFill: RGBAColor(hex: 0x787880, opacity: 0.16)
    case .tertiarySystemFill: RGBAColor(hex: 0x787880, opacity: 0.12)
    case .quaternarySystemFill: RGBAColor(hex: 0x787880, opacity: 0.08)
    case .systemGray: RGBAColor(.gray)
    case .systemGray2: RGBAColor(hex: 0xAEAEB2)
    case .systemGray3: RGBAColor(hex: 0xC7C7CC)
    case .systemGray4: RGBAColor(hex: 0xD1D1D6)
    case .systemGray5: RGBAColor(hex: 0xE5E5EA)
    case .systemBlue, .link: RGBAColor(.blue)
    case .systemBrown: RGBAColor(.brown)
    case .systemCyan: RGBAColor(.cyan)
    case .systemGreen: RGBAColor(.green)
    case .systemIndigo: RGBAColor(.indigo)
    case .systemMint: RGBAColor(.mint)
    case .systemOrange: RGBAColor(.orange)
    case .systemPink: RGBAColor(.pink)
    case .systemPurple: RGBAColor(.purple)
    case .systemRed: RGBAColor(.red)
    case .systemTeal: RGBAColor(.teal)
    case .systemYellow: RGBAColor(.yellow)
    }
  }
}
