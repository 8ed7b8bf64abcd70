/// Chooses a face from one font stack for each grapheme, and remembers its choices.
final class FaceSelector {
  /// An index into `faces`, where 0 is the span's own.
  typealias Choice = Int32
  /// No font covers the grapheme, so it takes the span's `.notdef`.
  static let uncovered: Choice = -1

  /// In bytes, more than any real grapheme has. A longer one is judged by this much of its start.
  private static let longestGrapheme = 128

  /// The stack's faces, then the stand-ins and installed ones that have been needed.
  private(set) var faces: [FallbackFace]
  private let stack: FontStack
  private let library: FontLibrary
  /// As fontconfig names it.
  private let language: String
  // Choosing never comes back to this selector, so no access to these can overlap another.
  @exclusivity(unchecked) private var knownTraits = ScalarTable<ScalarTraits>()
  @exclusivity(unchecked) private var byScalar = ScalarTable<Choice>()
  /// Keyed by bytes, because `String` equates composed and decomposed forms.
  private var byBytes = BoundedCache<[UInt8], Choice>(capacity: 8192)
  /// The same for the graphemes of up to 16 bytes, which are nearly all, with no array to make.
  @exclusivity(unchecked) private var byPackedBytes = PackedKeyCache<Choice>()

  init(stack: FontStack, library: FontLibrary) {
    self.stack = stack
    self.library = library
    language = stack.language?.fontconfigName ?? "en"
    faces = ([stack.primary] + stack.fallbacks).map { FallbackFace(face: $0) }
  }

  @inline(__always)
  func choice(forScalar scalar: UInt32) -> Choice { byScalar[scalar] ?? remember(scalar) }

  func choice(forGrapheme bytes: Span<UInt8>) -> Choice {
    guard bytes.count <= MemoryLayout<UInt128>.size else { return choice(forLongGrapheme: bytes) }
    var key: UInt128 = 0
    for offset in bytes.indices { key = key << 8 | UInt128(bytes[offset]) }
    return byPackedBytes.value(for: key) ?? byPackedBytes.insert(choose(bytes), for: key)
  }

  private func choice(forLongGrapheme bytes: Span<UInt8>) -> Choice {
    let count =
      bytes.count > Self.longestGrapheme
      ? bytes.scalarStart(atOrBefore: Self.longestGrapheme) : bytes.count
    var key = [UInt8](repeating: 0, count: count)
    for offset in 0..<count { key[offset] = bytes[offset] }
    return byBytes[key] ?? byBytes.insert(choose(String(decoding: key, as: UTF8.self)), for: key)
  }

  private func choose(_ grapheme: Span<UInt8>) -> Choice {
    choose(String(decoding: grapheme.indices.map { grapheme[$0] }, as: UTF8.self))
  }

  private func remember(_ scalar: UInt32) -> Choice {
    let choice = Unicode.Scalar(scalar).map { choose(String($0)) } ?? Self.uncovered
    return byScalar.insert(choice, for: scalar)
  }

  private func choose(_ grapheme: String) -> Choice {
    let scalars = Array(reserving: grapheme.utf8.count) { scalars in
      for scalar in grapheme.unicodeScalars { scalars.append(scalar.value) }
    }
    let flags = scalars.reduce(ScalarTraits.Flags()) { $0.union(knownTraits.of($1).flags) }
    func drawn(_ spelling: [UInt32]) -> [UInt32] {
      spelling.allSatisfy { knownTraits.of($0).kind.hasAdvance }
        ? spelling : spelling.filter { knownTraits.of($0).kind.hasAdvance }
    }
    var forms = [drawn(scalars)]
    func add(_ spelling: [UInt32]) {
      if spelling != scalars { forms.append(drawn(spelling)) }
    }
    // Decomposing would otherwise only reorder marks, which changes no font's coverage.
    let decomposes = flags.contains(.decomposes)
    if decomposes || scalars.count > 1 { add(Normalization.composed(grapheme)) }
    if decomposes { add(Normalization.decomposed(grapheme)) }
    let plain = CoverageQuery(forms: forms, isEmoji: nil)

    if Self.isPresentedAsEmoji(scalars, flags: flags) {
      let emoji = CoverageQuery(forms: forms, isEmoji: true)
      if stack.role != .itself { return listedFace(meeting: emoji) ?? choice(.emoji, emoji) }
      if let found = firstFace(meeting: emoji) { return found }
    } else if stack.primary.face.meets(plain) || isSynthesized(scalars) {
      return 0
    } else if stack.role != .itself, let standIn = StandIn(for: scalars) {
      return listedFace(meeting: plain) ?? choice(standIn, plain)
    } else if grapheme.utf8.count == 1 || scalars.contains(Self.textSelector) {
      // Emoji fonts have digits and a space for their keycaps, which are not for running text.
      if let text = firstFace(meeting: CoverageQuery(forms: forms, isEmoji: false)) { return text }
    }
    return firstFace(meeting: plain) ?? Self.uncovered
  }

  /// Whether the span's font draws a no-break hyphen or narrow space with its plain one.
  private func isSynthesized(_ scalars: [UInt32]) -> Bool {
    guard stack.synthesizesNoBreakGlyphs else { return false }
    return scalars == [0x2011] && stack.primary.face.covers(0x2D)
      || scalars == [0x202F] && stack.primary.face.covers(0x20)
  }

  private func firstFace(meeting query: CoverageQuery) -> Choice? {
    listedFace(meeting: query)
      ?? installedFace(meeting: query).map { choice(FallbackFace(face: $0)) }
  }

  private func listedFace(meeting query: CoverageQuery) -> Choice? {
    faces.prefix(1 + stack.fallbacks.count).firstIndex { $0.face.face.meets(query) }
      .map(Choice.init)
  }

  private func installedFace(meeting query: CoverageQuery) -> StyledFace? {
    library.fallback(
      meeting: query, language: language, style: fallbackStyle)
  }

  /// A stand-in's widths are known even where no font can draw it.
  private func choice(_ standIn: StandIn, _ query: CoverageQuery) -> Choice {
    let bundled = standIn.font(weight: fallbackStyle.weight).flatMap { try? library.face($0) }
    let face = bundled ?? installedFace(meeting: query) ?? stack.primary
    return choice(FallbackFace(face: face, standIn: standIn))
  }

  private func choice(_ face: FallbackFace) -> Choice {
    if let index = faces.firstIndex(of: face) { return Choice(index) }
    faces.append(face)
    return Choice(faces.count - 1)
  }

  private var fallbackStyle: FaceStyle { (stack.fallbacks.last ?? stack.primary).style }

  private static let textSelector: UInt32 = 0xFE0E
  private static let emojiSelector: UInt32 = 0xFE0F

  private static func isPresentedAsEmoji(_ scalars: [UInt32], flags: ScalarTraits.Flags) -> Bool {
    !scalars.contains(textSelector)
      && (scalars.contains(emojiSelector) || flags.contains(.emojiByDefault))
  }
}
