/// What a reader takes for one character: the smallest unit that is measured, cut or hit.
struct Grapheme: Equatable, Sendable {
  enum Kind {
    case visible
    /// A space that a line may end with.
    case space
    case tab
    case newline
    case softHyphen
    /// A format character, which HarfBuzz sees, since it can steer shaping, and then hides.
    case ignorable
    /// A character that is not shaped at all.
    case control

    /// Whether a line that ends with it fits without it.
    var hangs: Bool { self == .space || self == .tab }
    /// Whether it takes an advance from its font.
    var hasAdvance: Bool { self == .visible || self == .space }
    var isShaped: Bool { self != .tab && self != .newline && self != .control }
  }

  enum Letter {
    case none
    /// Latin, Greek or Cyrillic. No line breaks between two of these.
    case alphabetic
    /// Of a joining script, where no tracking may part it from its neighbour.
    case cursive
  }

  /// In UTF-8 bytes.
  let offset: Int32
  /// The grapheme's only scalar if that is plain, as `ScalarTraits.isPlain` has it, and else 0.
  let plainScalar: UInt16
  let kind: Kind
  let letter: Letter

  var takesTracking: Bool { kind.hasAdvance && letter != .cursive }
}

extension Grapheme {
  /// The entry after the last grapheme of a text of so many bytes.
  init(endingTextOf count: Int) {
    self.init(offset: Int32(count), plainScalar: 0, kind: .control, letter: .none)
  }
}

extension [Grapheme] {
  /// The UTF-8 offsets of the graphemes in `range`.
  @inline(__always)
  func bytes(of range: Range<Int>) -> Range<Int> {
    Int(self[range.lowerBound].offset)..<Int(self[range.upperBound].offset)
  }
}
