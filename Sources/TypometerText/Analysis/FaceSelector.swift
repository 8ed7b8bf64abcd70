/// Chooses a face from one font stack for each grapheme, and remembers its choices.
final class FaceSelector {
  /// An index into `faces`, where 0 is the span's own.
  typealias Choice = Int32
  /// No font covers the grapheme, so it takes the span's `.notdef`.
  static let uncovered: Choice = -1

  /// In bytes, more than any real grapheme has. A longer one is judged by this much of its start.
  private static let longestGrapheme = 128

  /// The stack's faces, then the installed ones that have been needed.
  private(set) var faces: [StyledFace]
  private let stack: FontStack
  private let library: FontLibrary
  private var byScalar = ScalarTable<Choice>()
  /// Keyed by bytes, because `String` equates composed and decomposed forms.
  private var byBytes = BoundedCache<[UInt8], Choice>(capacity: 8192)

  init(stack: FontStack, library: FontLibrary) {
    self.stack = stack
    self.library = library
    faces = [stack.primary] + stack.fallbacks
  }

  @inline(__always)
  func choice(forScalar scalar: UInt32) -> Choice { byScalar[scalar] ?? remember(scalar) }

  func choice(forGrapheme bytes: Span<UInt8>) -> Choice {
    let count =
      bytes.count > Self.longestGrapheme
      ? bytes.scalarStart(atOrBefore: Self.longestGrapheme) : bytes.count
    var key = [UInt8](repeating: 0, count: count)
    for offset in 0..<count { key[offset] = bytes[offset] }
    return byBytes[key] ?? byBytes.insert(choose(String(decoding: key, as: UTF8.self)), for: key)
  }

  private func remember(_ scalar: UInt32) -> Choice {
    let choice = Unicode.Scalar(scalar).map { choose(String($0)) } ?? Self.uncovered
    return byScalar.insert(choice, for: scalar)
  }

  private func choose(_ grapheme: String) -> Choice {
    let scalars = grapheme.unicodeScalars.map(\.value)
    let spellings =
      grapheme.utf8.count == 1
      ? [scalars] : [scalars, Normalization.composed(grapheme), Normalization.decomposed(grapheme)]
    let forms = spellings.map { $0.filter { ScalarTraits(of: $0).kind.hasAdvance } }
    let plain = CoverageQuery(forms: forms, isEmoji: nil)

    if Self.isPresentedAsEmoji(scalars) {
      if let emoji = firstFace(meeting: CoverageQuery(forms: forms, isEmoji: true)) { return emoji }
    } else if plain.isMet(by: stack.primary.face) {
      return 0
    } else if grapheme.utf8.count == 1 || scalars.contains(Self.textSelector) {
      // Emoji fonts have digits and a space for their keycaps, which are not for running text.
      if let text = firstFace(meeting: CoverageQuery(forms: forms, isEmoji: false)) { return text }
    }
    return firstFace(meeting: plain) ?? Self.uncovered
  }

  private func firstFace(meeting query: CoverageQuery) -> Choice? {
    let listed = faces.prefix(1 + stack.fallbacks.count)
    if let index = listed.firstIndex(where: { query.isMet(by: $0.face) }) { return Choice(index) }
    guard let style = listed.last?.style,
      let installed = library.fallback(
        meeting: query, language: stack.language?.fontconfigName ?? "en", style: style)
    else { return nil }
    if let index = faces.firstIndex(of: installed) { return Choice(index) }
    faces.append(installed)
    return Choice(faces.count - 1)
  }

  private static let textSelector: UInt32 = 0xFE0E
  private static let emojiSelector: UInt32 = 0xFE0F

  private static func isPresentedAsEmoji(_ scalars: [UInt32]) -> Bool {
    !scalars.contains(textSelector)
      && scalars.contains {
        $0 == emojiSelector || ScalarTraits(of: $0).flags.contains(.emojiByDefault)
      }
  }
}
