/// One line of a measured text. Its indices count the text's graphemes.
struct Line: Sendable {
  enum Ending {
    case wrap
    /// At a soft hyphen, which shows.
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
  /// Set if the line shows a hyphen or an ellipsis that the text does not have.
  var displayText: DisplayText?

  // Set once the lines are chosen.
  /// What justification adds to the width or, if negative, what tightening takes from it.
  var stretch: Double = 0
  var x: Double = 0
  var baseline: Double = 0
  var ascent: Double = 0
  var descent: Double = 0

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

  /// The text that draws the line, and which of its graphemes.
  func shown(in text: ShapedText) -> (text: ShapedText, range: Range<Int>) {
    displayText.map { ($0.shaped, 0..<$0.shaped.analysis.count) } ?? (text, content)
  }

  /// The offset in the measured text of a UTF-8 offset in the text that draws the line.
  func sourceOffset(of offset: Int) -> Int { displayText?.sourceOffset(of: offset) ?? offset }
}

extension [Line] {
  /// How many words these lines split, however many times each.
  func brokenWords(in range: Range<Int>) -> Int {
    var (count, latest) = (0, -1)
    for index in range where self[index].ending == .insideWord && self[index].nextBreak != latest {
      (count, latest) = (count + 1, self[index].nextBreak)
    }
    return count
  }
}
