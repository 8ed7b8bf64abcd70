/// A well-formed BCP 47 tag in its usual letter case.
package struct LanguageTag: Hashable, Sendable {
  private let subtags: [String]

  /// Accepts underscores too, as in `zh_CN`.
  package init(_ text: String) throws(TypometerError) {
    let parts = text.lowercased().split(omittingEmptySubsequences: false) { $0 == "-" || $0 == "_" }
    let isWellFormed =
      text.utf8.count <= 64 && parts[0].allSatisfy(\.isLetter)
      && parts.allSatisfy { part in
        (1...8).contains(part.count)
          && part.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber) }
      }
    guard isWellFormed else {
      throw TypometerError(message: "\(quoted(text)) is not a language tag such as de or zh-Hant")
    }
    subtags = parts.enumerated().map { position, part in
      switch part.count {
      case 2 where position > 0: part.uppercased()
      case 4 where position > 0: part.prefix(1).uppercased() + part.dropFirst()
      default: String(part)
      }
    }
  }

  package var identifier: String { subtags.joined(separator: "-") }

  var language: String { subtags[0] }

  var region: String? { subtags.dropFirst().first { $0.count == 2 } }

  /// The tag without its extensions and private use, which change no shaping unless they are
  /// HarfBuzz's own overrides. HarfBuzz keeps every tag that it is given in a list, for ever.
  var shapingIdentifier: String {
    let overrides = subtags.contains { $0.hasPrefix("hbot") || $0.hasPrefix("hbsc") }
    return overrides ? identifier : subtags.prefix { $0.count > 1 }.joined(separator: "-")
  }

  /// The name that fontconfig knows the language by: it tells Chinese apart by region alone.
  var fontconfigName: String {
    guard language == "zh" else { return region.map { "\(language)-\($0)" } ?? language }
    if subtags.contains("Hans") { return "zh-cn" }
    if region == "HK" || region == "MO" { return "zh-hk" }
    return subtags.contains("Hant") || region == "TW" ? "zh-tw" : "zh-cn"
  }
}
