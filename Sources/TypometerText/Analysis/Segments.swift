/// A place where a line may end.
struct BreakOpportunity: Equatable, Sendable {
  enum Kind {
    case wrap
    case softHyphen
    /// Inside a word, where its language's dictionary allows.
    case hyphenation
    case newline
    case endOfText

    var endsParagraph: Bool { self == .newline || self == .endOfText }
    var showsHyphen: Bool { self == .softHyphen || self == .hyphenation }
  }

  /// Where the line's trailing spaces start.
  let contentEnd: Int32
  /// Where the next line starts.
  let end: Int32
  let kind: Kind

  /// What ending a line here costs, in square ems. A hyphen is as bad as a line 1.5 ems short.
  var penalty: Double { kind.showsHyphen ? 1.5 * 1.5 : 0 }
}

/// A text's graphemes, and the places among them where a line may end.
struct Segments {
  /// Ends with an entry for the end of the text.
  let graphemes: [Grapheme]
  var breaks: [BreakOpportunity] = []
  private(set) var tabs: [Int] = []

  /// Those of a plain text.
  init(plain graphemes: [Grapheme], finder: PlainBreakFinder) {
    self.graphemes = graphemes
    breaks.reserveCapacity(graphemes.count / 4 + 2)
    finder.forEachOpportunity(in: graphemes) { breaks.append($0) }
  }

  @inline(__always)
  init(
    graphemes: [Grapheme], hyphens: TextOptions.Hyphens, mayBreakBefore: (_ grapheme: Int) -> Bool
  ) {
    self.graphemes = graphemes
    let count = Int32(graphemes.count - 1)
    // Room for words of about four letters, so that the array seldom grows.
    breaks.reserveCapacity(graphemes.count / 4 + 2)
    // Just past the latest grapheme that does not hang.
    var contentEnd: Int32 = 0
    var previous = Grapheme.Kind.newline
    for index in 0..<count {
      let grapheme = graphemes[Int(index)]
      defer { previous = grapheme.kind }
      switch grapheme.kind {
      // White space stays with the line before it, however much there is.
      case .space: continue
      case .tab:
        tabs.append(Int(index))
        continue
      case .newline:
        breaks.append(BreakOpportunity(contentEnd: contentEnd, end: index + 1, kind: .newline))
      case _ where mayBreakBefore(Int(index)) && previous != .newline:
        if previous == .softHyphen, hyphens == .none { break }
        let kind: BreakOpportunity.Kind = previous == .softHyphen ? .softHyphen : .wrap
        breaks.append(BreakOpportunity(contentEnd: contentEnd, end: index, kind: kind))
      default: break
      }
      contentEnd = index + 1
    }
    breaks.append(BreakOpportunity(contentEnd: contentEnd, end: count, kind: .endOfText))
  }
}
