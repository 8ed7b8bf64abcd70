internal import CTypometerInter

/// The font files that are compiled in: Inter, and the stand-ins for the system font's scripts.
package enum BundledFont: CaseIterable, Sendable {
  case inter, interItalic
  case arabic, arabicBold, hebrew, hebrewBold, thai, devanagari, devanagariBold

  var family: String {
    switch self {
    case .inter, .interItalic: "Inter"
    case .arabic, .arabicBold: "Noto Naskh Arabic"
    case .hebrew, .hebrewBold: "Noto Sans Hebrew"
    case .thai: "Noto Looped Thai"
    case .devanagari, .devanagariBold: "Noto Sans Devanagari"
    }
  }

  var contents: typometer_embedded_font {
    switch self {
    case .inter: typometer_font_inter
    case .interItalic: typometer_font_inter_italic
    case .arabic: typometer_font_arabic
    case .arabicBold: typometer_font_arabic_bold
    case .hebrew: typometer_font_hebrew
    case .hebrewBold: typometer_font_hebrew_bold
    case .thai: typometer_font_thai
    case .devanagari: typometer_font_devanagari
    case .devanagariBold: typometer_font_devanagari_bold
    }
  }
}

/// The names that the bundled Inter answers to. Each argument is in lowercase.
enum InterNames {
  static func isFamily(_ name: String) -> Bool { name == "inter" || name == "inter variable" }

  /// Whether a name could be one of its PostScript names, which saves opening it for any other.
  static func mayBePostScriptName(_ name: String) -> Bool { name.hasPrefix("intervariable") }

  /// The bundled instance's name for one of static Inter's, such as `Inter-Bold`.
  static func postScriptName(forStatic name: String) -> String? {
    guard name.hasPrefix("inter-") else { return nil }
    let style = name.dropFirst("inter".count)
    return "intervariable" + (style == "-regular" ? "" : style)
  }

  /// The bundled instance's name for one in Google's build of the same variable font, such as
  /// `Inter-Regular_Bold`.
  static func postScriptName(forGoogleInstance name: String) -> String? {
    let prefixes = ["inter-regular_": "intervariable_", "inter-italic_": "intervariableitalic_"]
    return prefixes.first { name.hasPrefix($0.key) }.map { $1 + name.dropFirst($0.count) }
  }
}
