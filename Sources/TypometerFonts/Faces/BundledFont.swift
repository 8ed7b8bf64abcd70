/// The names of the Inter that is compiled in.
enum BundledFont {
  static let family = "Inter"

  static func isFamily(_ lowercasedName: String) -> Bool {
    lowercasedName == "inter" || lowercasedName == "inter variable"
  }

  /// Whether a name could be one of its PostScript names, which saves opening it for any other.
  static func mayBePostScriptName(_ lowercasedName: String) -> Bool {
    lowercasedName.hasPrefix("intervariable")
  }

  /// The bundled instance's name for one of static Inter's, such as `Inter-Bold`.
  static func postScriptName(forStatic lowercasedName: String) -> String? {
    guard lowercasedName.hasPrefix("inter-") else { return nil }
    let style = lowercasedName.dropFirst("inter".count)
    return "intervariable" + (style == "-regular" ? "" : style)
  }
}
