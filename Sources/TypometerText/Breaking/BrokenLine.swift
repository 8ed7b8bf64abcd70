/// The graphemes between two breaks, and their width. It has no place yet.
struct BrokenLine: Sendable {
  enum Ending {
    case wrap
    /// At a soft hyphen or a dictionary's break, where a hyphen shows.
    case hyphen
    /// Between the graphemes of a word too wide for a line.
    case insideWord
    case newline
    case endOfText
    case ellipsis

    var endsParagraph: Bool { self == .newline || self == .endOfText }
    var isWrap: Bool { self == .wrap || self == .hyphen || self == .insideWord }
  }

  let start: Int
  /// Where the trailing spaces start.
  let contentEnd: Int
  /// Where the next line starts.
  let end: Int
  /// The first of the text's breaks that the next line can end at.
  let nextBreak: Int
  let ending: Ending
  /// Without the trailing spaces, and before any justification or tightening.
  let width: Double
  /// How much the line must close up to fit.
  var excess: Double = 0

  var content: Range<Int> { start..<contentEnd }

  /// The break that the line ends at, or the next one if it ends inside a word.
  var ownBreak: Int { ending == .insideWord ? nextBreak : nextBreak - 1 }

  /// Where the trailing spaces end: before any newline.
  var spacesEnd: Int {
    switch ending {
    case .newline: end - 1
    case .ellipsis: contentEnd
    default: end
    }
  }

  /// The room that it needs beside an exclusion. No word is split to fit there.
  var requiredWidth: Double { ending == .insideWord ? .infinity : width - excess }
}

extension [BreakOpportunity] {
  /// How many words `lines` split, however many times each.
  func brokenWords(in lines: some Sequence<BrokenLine>) -> Int {
    var (count, latestWordEnd) = (0, -1)
    for line in lines where line.ending == .insideWord && line.nextBreak > latestWordEnd {
      count += 1
      latestWordEnd = self[line.nextBreak...].firstIndex { $0.kind != .hyphenation } ?? endIndex
    }
    return count
  }
}
