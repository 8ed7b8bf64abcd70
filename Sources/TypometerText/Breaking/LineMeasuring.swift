/// All that breaking lines needs to know of a text. Ranges count its graphemes.
///
/// Estimates are sums of the uncut text's advances, and cost a subtraction. Widths are exact, and
/// may need the edges of a range shaped again.
protocol LineMeasuring {
  /// In order; the last is the end of the text.
  var breaks: [BreakOpportunity] { get }

  func kind(of grapheme: Int) -> Grapheme.Kind
  /// The point size at a grapheme. No cut there is taken to change a width by more.
  func em(at grapheme: Int) -> Double

  /// Where the pen is after crossing `range` from `x`. Once past `limit`, it may stop short.
  func estimate(from x: Double, across range: Range<Int>, upTo limit: Double) -> Double
  /// Whether `range` is as wide alone as in the uncut text.
  func cutsSafely(_ range: Range<Int>) -> Bool
  /// What starting a line at `grapheme` adds to the line's estimate.
  func correction(startingAt grapheme: Int) -> Double
  /// What ending a line at a break adds to its estimate, with the advance of any hyphen.
  func correction(endingAt opportunity: BreakOpportunity) -> Double

  /// The width of `range` shaped alone, as a line.
  func width(of range: Range<Int>) -> Double
  /// The same with a hyphen after it.
  func hyphenatedWidth(of range: Range<Int>) -> Double
  /// The total advance of the spaces in `range`.
  func spaceWidth(in range: Range<Int>) -> Double

  /// The room that a line of these graphemes takes above and below its baseline.
  func extent(of range: Range<Int>) -> LineExtent
  func capHeight(of range: Range<Int>) -> Double
}

extension LineMeasuring {
  /// The line from a grapheme to a break, whether or not it fits.
  @inline(__always)
  func line(from start: Int, toBreak index: Int) -> BrokenLine {
    let end = breaks[index]
    let ending: BrokenLine.Ending =
      switch end.kind {
      case .wrap: .wrap
      case .softHyphen, .hyphenation: .hyphen
      case .newline: .newline
      case .endOfText: .endOfText
      }
    let content = start..<max(start, Int(end.contentEnd))
    return BrokenLine(
      start: start, contentEnd: content.upperBound, end: Int(end.end), nextBreak: index + 1,
      ending: ending, width: ending == .hyphen ? hyphenatedWidth(of: content) : width(of: content))
  }

  /// A line's width with its trailing spaces.
  @inline(__always)
  func widthWithSpaces(of line: BrokenLine) -> Double {
    line.spacesEnd == line.contentEnd
      ? line.width : max(line.width, width(of: line.start..<line.spacesEnd))
  }
}
