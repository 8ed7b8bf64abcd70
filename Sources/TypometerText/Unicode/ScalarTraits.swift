internal import CTypometerICU

/// ISO 15924 codes, as the big-endian tags that HarfBuzz takes.
enum Script {
  static let latin = tag("Latn")
  static let greek = tag("Grek")
  static let cyrillic = tag("Cyrl")
  static let hangul = tag("Hang")
  static let han = tag("Hani")
  static let hiragana = tag("Hira")
  static let katakana = tag("Kana")
  static let arabic = tag("Arab")
  static let hebrew = tag("Hebr")
  static let thai = tag("Thai")
  static let devanagari = tag("Deva")

  /// The scripts whose letters join: https://www.w3.org/TR/css-text-3/#cursive-script, and Adlam.
  static let cursive = ["Arab", "Syrc", "Nkoo", "Mong", "Mand", "Phag", "Rohg", "Adlm"].map(tag)

  /// Whether HarfBuzz shapes a script with the font's lookups alone. 0 is no script in particular.
  static func isPlain(_ script: UInt32) -> Bool {
    script == latin || script == 0 || script == cyrillic || script == greek
  }

  private static func tag(_ code: String) -> UInt32 { OpenTypeTag(code)?.rawValue ?? 0 }
}

/// The Unicode properties of a scalar that analysis depends on.
struct ScalarTraits {
  struct Flags: OptionSet {
    let rawValue: UInt16

    /// May share a grapheme with a neighbour.
    static let mayJoin = Flags(rawValue: 1 << 0)
    /// May give some part of a left-to-right paragraph another bidi level.
    static let mayReorder = Flags(rawValue: 1 << 1)
    static let emojiByDefault = Flags(rawValue: 1 << 2)
    /// East Asian wide or fullwidth.
    static let wide = Flags(rawValue: 1 << 3)
    static let alphanumeric = Flags(rawValue: 1 << 4)
    /// Puts the next consonant under the one before, as in Khmer and Myanmar.
    static let stacker = Flags(rawValue: 1 << 5)
    /// Has a canonical decomposition.
    static let decomposes = Flags(rawValue: 1 << 6)
    /// Of a script, such as Thai, whose words ICU finds with a dictionary.
    static let breaksByDictionary = Flags(rawValue: 1 << 7)
    /// May join a neighbour by a rule that is not simply that of a mark after its base.
    static let joinsByContext = Flags(rawValue: 1 << 8)
    /// Takes no mark, as a control takes none.
    static let standsAlone = Flags(rawValue: 1 << 9)
  }

  /// The ISO 15924 tag, or 0 for common and inherited characters.
  let script: UInt32
  /// The kind of grapheme that the scalar is when it stands alone.
  let kind: Grapheme.Kind
  let letter: Grapheme.Letter
  let flags: Flags
  /// Whether it is a left-to-right grapheme by itself, of one UTF-16 unit and a plain script.
  let isPlain: Bool

  init(of scalar: UInt32) {
    let properties = typometer_properties_of(scalar)
    script = properties.script
    kind =
      switch scalar {
      case 0x09: .tab
      case 0x0A, 0x0D, 0x85, 0x2028, 0x2029: .newline
      case 0xAD: .softHyphen
      case _ where properties.is_control: .control
      case _ where properties.is_ignorable: .ignorable
      case _ where properties.is_breaking_space: .space
      default: .visible
      }
    var flags: Flags = []
    if properties.may_join_grapheme { flags.insert(.mayJoin) }
    if properties.may_join_grapheme, !properties.only_extends_grapheme {
      flags.insert(.joinsByContext)
    }
    if properties.stands_alone { flags.insert(.standsAlone) }
    if properties.may_reorder { flags.insert(.mayReorder) }
    if properties.is_emoji_by_default { flags.insert(.emojiByDefault) }
    if properties.is_wide { flags.insert(.wide) }
    if properties.is_letter || properties.is_digit { flags.insert(.alphanumeric) }
    if properties.decomposes { flags.insert(.decomposes) }
    if properties.is_stacker { flags.insert(.stacker) }
    if properties.breaks_by_dictionary { flags.insert(.breaksByDictionary) }
    self.flags = flags
    isPlain =
      kind.hasAdvance && scalar <= UInt16.max && Script.isPlain(script)
      && flags.isDisjoint(with: [.mayJoin, .mayReorder, .emojiByDefault, .wide])
    let tatweel: UInt32 = 0x640
    letter =
      switch script {
      case _ where !properties.is_letter: .none
      case _ where Script.cursive.contains(script) || scalar == tatweel: .cursive
      default: isPlain && script != 0 ? .alphabetic : .none
      }
  }
}

extension ScalarTable<ScalarTraits> {
  /// A scalar's traits, which ICU is asked for only once.
  @inline(__always)
  mutating func of(_ scalar: UInt32) -> ScalarTraits {
    self[scalar] ?? insert(ScalarTraits(of: scalar), for: scalar)
  }
}
