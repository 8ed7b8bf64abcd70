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
    /// Whether it takes an advance from its font, and tracking.
    var hasAdvance: Bool { self == .visible || self == .space }
    var isShaped: Bool { self != .tab && self != .newline && self != .control }
  }

  /// In UTF-8 bytes.
  let offset: Int32
  let kind: Kind
  /// Whether ICU offers a line break here.
  let mayBreakBefore: Bool
}

extension Grapheme {
  /// The entry after the last grapheme of a text of so many bytes.
  init(endingTextOf count: Int) {
    self.init(offset: Int32(count), kind: .control, mayBreakBefore: true)
  }
}

/// A place where a line may end.
struct Break: Equatable, Sendable {
  enum Kind {
    case wrap
    case softHyphen
    case newline
    case endOfText

    var endsParagraph: Bool { self == .newline || self == .endOfText }
  }

  /// Where the line's trailing spaces start.
  let contentEnd: Int32
  /// Where the next line starts.
  let end: Int32
  let kind: Kind
}

/// Graphemes of one span, font, script and bidi level, which are shaped together.
struct Run: Equatable, Sendable {
  enum Kind {
    case shaped
    /// Tabs, line ends and controls.
    case blank
    case box
  }

  let start: Int32
  let end: Int32
  /// The position among the request's spans.
  let span: Int32
  /// An index into the format's spans.
  let format: Int32
  /// The font slot: `format` for the span's own font, and past the format's spans for a fallback.
  let font: Int32
  /// The ISO 15924 tag, or 0 if no character in the run or before it has a script of its own.
  let script: UInt32
  let level: UInt8
  let paragraphLevel: UInt8
  let kind: Kind

  var range: Range<Int> { Int(start)..<Int(end) }
  var isRightToLeft: Bool { !level.isMultiple(of: 2) }
  var isInRightToLeftParagraph: Bool { !paragraphLevel.isMultiple(of: 2) }
}

/// The part of a text that one span supplies.
struct SpanExtent {
  /// In UTF-8 bytes; it starts where the one before ends.
  let end: Int
  var span: Int32 = 0
  var format: Int32 = 0
  var box: InlineBox?
}
