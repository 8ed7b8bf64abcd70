/// What takes the place of Apple's font for a script that San Francisco lacks.
///
/// The scales and advances are fitted to the frames that Xcode stored for 482 labels in public
/// storyboards. `docs/accuracy.md` has the error of each.
enum StandIn: Hashable, Sendable {
  case hangul, han, halfWidthKana, arabic, hebrew, thai, devanagari, emoji

  /// The stand-in for a grapheme that is not an emoji, if it has one.
  init?(for scalars: [UInt32]) {
    guard let first = scalars.first else { return nil }
    switch (first, ScalarTraits(of: first).script) {
    // A voiced mark takes a half-width cell of its own.
    case (0xFF61...0xFF9F, _): self = scalars.count == 1 ? .halfWidthKana : .han
    case (_, Script.hangul): self = .hangul
    case (0x3000...0x30FF, _), (0xFF01...0xFF60, _), (0xFFE0...0xFFE6, _): self = .han
    case (_, Script.han), (_, Script.hiragana), (_, Script.katakana): self = .han
    case (0x0600...0x06FF, _), (_, Script.arabic): self = .arabic
    case (_, Script.hebrew): self = .hebrew
    case (_, Script.thai): self = .thai
    case (0x0900...0x097F, _), (_, Script.devanagari): self = .devanagari
    default: return nil
    }
  }

  /// The font that supplies the widths. Nil if they are fixed, and any installed font may draw.
  func font(weight: Double) -> BundledFont? {
    let isBold = weight > FontWeight.medium.value
    return switch self {
    case .arabic: isBold ? .arabicBold : .arabic
    case .hebrew: weight >= FontWeight.medium.value ? .hebrewBold : .hebrew
    case .thai: .thai
    case .devanagari: isBold ? .devanagariBold : .devanagari
    case .hangul, .han, .halfWidthKana, .emoji: nil
    }
  }

  /// The size to set the stand-in's font at, over the size asked for.
  var scale: Double {
    switch self {
    case .arabic: 1.09
    case .hebrew: 0.918
    case .thai: 0.983
    default: 1
    }
  }

  /// The points that every grapheme takes, if they all take the same.
  func fixedAdvance(size: Double, language: LanguageTag?) -> Double? {
    // The Japanese figure is from Apple's documentation; no recording confirms it.
    let ideograph = size * (language?.language == "ja" ? 0.935 : 1.02)
    return switch self {
    case .hangul: size * 0.865
    case .han: ideograph
    case .halfWidthKana: ideograph / 2
    case .emoji: Self.emojiAdvance(size: size)
    case .arabic, .hebrew, .thai, .devanagari: nil
    }
  }

  /// A character as wide as most, by which a font that draws fixed advances is sized to fit them.
  var typicalScalar: Unicode.Scalar? {
    switch self {
    case .hangul: "가"
    case .han: "山"
    case .emoji: "😀"
    default: nil
    }
  }

  private static let emojiAdvances = PiecewiseLinear([(17, 23), (35, 40), (70, 75), (100, 108)])

  /// Beyond the recorded sizes, the advance keeps its proportion to the size.
  private static func emojiAdvance(size: Double) -> Double {
    let recorded = min(max(size, 17), 100)
    return emojiAdvances.value(at: recorded) * (size / recorded)
  }
}

/// The 95th percentile of the error in the system font's widths, in percent.
enum WidthError {
  /// Assumed where nothing is recorded: the largest that was measured.
  static let unknown = 6.0

  static func of(_ standIn: StandIn) -> Double {
    switch standIn {
    case .hangul: 0.9
    case .han: 1.0
    case .arabic: 6.0
    case .hebrew: 2.8
    case .thai: 2.7
    // Assumed, from four recorded sizes.
    case .emoji: 3.0
    case .halfWidthKana, .devanagari: unknown
    }
  }

  /// The error for text that Inter stands in for. Accented Latin takes Vietnamese's.
  static func ofInter(script: UInt32, isASCII: Bool) -> Double {
    switch script {
    case _ where isASCII: 1.4
    case 0, Script.latin: 2.5
    case Script.cyrillic: 2.9
    default: unknown
    }
  }
}
