internal import CTypometerSystem

/// The fonts that fontconfig knows: those installed, and those in the caller's folders.
final class FontDatabase {
  /// Sorted by file, so that ties between faces fall the same way on every machine. Web fonts come
  /// last, since a site's copy of a font is often only a subset of it.
  let entries: [FaceRecord]
  private let config: OpaquePointer?
  private var families = BoundedCache<String, [FaceRecord]>(capacity: 256)
  private var rankings = BoundedCache<String, FaceRanking>(capacity: 256)

  init(files: [String], includesSystemFonts: Bool) {
    let config = includesSystemFonts ? FcInitLoadConfigAndFonts() : FcConfigCreate()
    self.config = config
    // To fontconfig a nil config means the process's default one, which is not ours to change.
    guard config != nil else {
      entries = []
      return
    }
    for file in files { FcConfigAppFontAddFile(config, file) }
    entries = [FcSetApplication, FcSetSystem].flatMap { set in
      let records = Self.patterns(in: FcConfigGetFonts(config, set))
        .compactMap { FaceRecord(pattern: $0, isAdded: set == FcSetApplication) }
        .sorted { ($0.file, $0.faceIndex) < ($1.file, $1.faceIndex) }
      let isWebFont = Dictionary(grouping: records) { FontLibrary.isWebFont(file: $0.file) }
      return isWebFont[false, default: []] + isWebFont[true, default: []]
    }
  }

  deinit { if config != nil { FcConfigDestroy(config) } }

  /// The faces with `name` among their family names. A family in the caller's folders hides an
  /// installed one, so that machines agree.
  func family(_ lowercasedName: String) -> [FaceRecord] {
    if let known = families[lowercasedName] { return known }
    let members = entries.filter { $0.lowercasedFamilies.contains(lowercasedName) }
    let visible = members.first?.isAdded == true ? members.filter(\.isAdded) : members
    return families.insert(visible, for: lowercasedName)
  }

  /// The faces of `entry`'s family that are as condensed as it is.
  func siblings(of entry: FaceRecord) -> [FaceRecord] {
    family(entry.family.lowercased()).filter { $0.widths == entry.widths }
  }

  /// The static face or default instance with a name.
  func face(postScriptName lowercasedName: String) -> FaceRecord? {
    entries.first { $0.namedInstance == nil && $0.postScriptName?.lowercased() == lowercasedName }
  }

  /// Every face, in the order in which fontconfig would fall back for `language`.
  func ranking(for tag: String) -> FaceRanking {
    if let known = rankings[tag] { return known }
    let language = Self.knownLanguage(for: tag)
    let ranking =
      rankings[language] ?? rankings.insert(FaceRanking(sorted(for: language)), for: language)
    return rankings.insert(ranking, for: tag)
  }

  /// The family that fontconfig's rules choose for a generic name, such as `serif`.
  func family(generic name: String) -> [FaceRecord] {
    sorted(for: "en", family: name).first.map { family($0.family.lowercased()) } ?? []
  }

  private func sorted(for language: String, family: String? = nil) -> [FaceRecord] {
    guard !entries.isEmpty, let query = FcPatternCreate() else { return entries }
    defer { FcPatternDestroy(query) }
    if let family { FcPatternAddString(query, FC_FAMILY, family) }
    // Unless "und" is among them, fontconfig adds the languages of the machine's locale.
    for name in [language, "en", "und"] { FcPatternAddString(query, FC_LANG, name) }
    FcConfigSubstitute(config, query, FcMatchPattern)
    FcDefaultSubstitute(query)
    var result = FcResultMatch
    guard let sorted = FcFontSort(config, query, FcFalse, nil, &result) else { return entries }
    defer { FcFontSetDestroy(sorted) }
    // The sorted set refers to the config's own patterns, so their addresses identify them.
    let byPattern = Dictionary(entries.map { ($0.pattern, $0) }) { first, _ in first }
    return Self.patterns(in: sorted).compactMap { byPattern[$0] }
  }

  /// `tag` without a region that fontconfig has no data for, or English if it has none at all.
  /// It would rank `ko-KR` as English, and sort the fonts again for each unknown tag.
  private static func knownLanguage(for tag: String) -> String {
    guard FcLangGetCharSet(tag) != nil, let normalized = FcLangNormalize(tag) else { return "en" }
    defer { FcStrFree(normalized) }
    return String(cString: normalized)
  }

  private static func patterns(in set: UnsafeMutablePointer<FcFontSet>?) -> [OpaquePointer] {
    guard let set = set?.pointee else { return [] }
    return UnsafeBufferPointer(start: set.fonts, count: Int(set.nfont)).compactMap { $0 }
  }
}
