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

  /// In UTF-8 bytes.
  let offset: Int32
  let kind: Kind
  /// Whether a line may start here.
  let mayBreakBefore: Bool
  /// Whether it is a letter of a joining script, which no tracking may part from its neighbour.
  var isCursive = false

  var takesTracking: Bool { kind.hasAdvance && !isCursive }
}

extension Grapheme {
  /// The entry after the last grapheme of a text of so many bytes.
  init(endingTextOf count: Int) {
    self.init(offset: Int32(count), kind: .control, mayBreakBefore: true)
  }
}
