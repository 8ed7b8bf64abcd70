/// Rebuilds the last line that is kept from the rest of its paragraph and an ellipsis.
struct Truncator {
  /// How many more graphemes are tried past the first that does not fit. In a joining script,
  /// one more letter can make a word narrower.
  private static let lookahead = 2
  /// In ems: more than any font kerns a letter against the ellipsis.
  private static let kerningSlack = 0.25

  private let measurer: RangeMeasurer
  private let limit: Double

  init(measurer: RangeMeasurer, width: Double) {
    self.measurer = measurer
    limit = width + fitTolerance
  }

  private var analysis: AnalyzedText { measurer.text.analysis }

  func rebuild(_ line: BrokenLine) -> PlacedLine {
    let breaks = analysis.breaks
    let firstBreak = line.ownBreak
    let lastBreak = breaks[firstBreak...].firstIndex(where: \.kind.endsParagraph) ?? firstBreak
    let rest = line.start..<max(line.start, Int(breaks[lastBreak].contentEnd))

    // A paragraph that ends on this line is cut only to show that others follow.
    let truncation = line.ending.endsParagraph ? .tail : measurer.text.format.options.truncation
    let displayText =
      switch truncation {
      case .tail: longest(in: rest) { rest.lowerBound + $0..<rest.upperBound }
      case .head: longest(in: rest) { rest.lowerBound..<rest.upperBound - $0 }
      case .middle: cutMiddle(of: rest)
      }
    let truncated = BrokenLine(
      start: line.start, contentEnd: rest.upperBound, end: Int(breaks[lastBreak].end),
      nextBreak: lastBreak + 1, ending: .ellipsis, width: measurer.width(of: displayText))
    return PlacedLine(truncated, displayText: displayText)
  }

  private func cutMiddle(of rest: Range<Int>) -> DisplayText {
    let half = (limit - fitTolerance - ellipsisWidth(at: rest.lowerBound)) / 2 + fitTolerance
    let prefix = greatestCount(upTo: rest.count) { count in
      let kept = rest.lowerBound..<analysis.trimmedEnd(of: rest.prefix(count))
      let slack = measurer.em(at: kept.upperBound)
      return measurer.estimate(from: 0, across: kept, upTo: half + slack) <= half + slack
        && measurer.width(of: kept) <= half
    }
    let hiddenStart = rest.lowerBound + prefix
    return longest(in: rest, keepingAtMost: rest.count - prefix) {
      hiddenStart..<rest.upperBound - $0
    }
  }

  /// The widest text that fits. `hidden` gives the graphemes left out when so many are kept.
  private func longest(
    in rest: Range<Int>, keepingAtMost most: Int? = nil, hidden: (Int) -> Range<Int>
  ) -> DisplayText {
    var latest: (hidden: Range<Int>, displayText: DisplayText)?
    func displayText(hiding hidden: Range<Int>) -> DisplayText {
      if let latest, latest.hidden == hidden { return latest.displayText }
      return DisplayText(
        rest, of: measurer.text, replacing: hidden, with: "…", setter: measurer.setter)
    }
    func fitsExactly(hiding hidden: Range<Int>) -> Bool {
      let trial = displayText(hiding: hidden)
      guard measurer.width(of: trial) <= limit else { return false }
      latest = (hidden, trial)
      return true
    }
    func gap(_ count: Int) -> Range<Int> { widenedOverSpaces(hidden(count), in: rest) }

    let ellipsis = ellipsisWidth(at: rest.lowerBound)
    let most = most ?? rest.count
    var count = greatestCount(upTo: most) {
      estimatedFit(of: rest, hiding: gap($0), ellipsis: ellipsis) ?? fitsExactly(hiding: gap($0))
    }
    if !fitsExactly(hiding: gap(count)) {
      count = greatestCount(upTo: count) { fitsExactly(hiding: gap($0)) }
    }
    return displayText(hiding: fitsExactly(hiding: gap(count)) ? gap(count) : rest)
  }

  /// Whether a cut fits, where the advances of the uncut text leave no doubt.
  private func estimatedFit(of rest: Range<Int>, hiding hidden: Range<Int>, ellipsis: Double)
    -> Bool?
  {
    let (before, after) = (rest.lowerBound..<hidden.lowerBound, hidden.upperBound..<rest.upperBound)
    let adjoining = before.last ?? hidden.upperBound
    let em = measurer.em(at: adjoining)
    let isSafe = measurer.cutsSafely(before) && measurer.cutsSafely(after)
    let slack = isSafe ? em * Self.kerningSlack : em
    let isSameFormat =
      analysis.run(at: adjoining)?.format == analysis.run(at: rest.lowerBound)?.format
    var x = measurer.estimate(from: 0, across: before, upTo: limit + slack)
    x += isSameFormat ? ellipsis : ellipsisWidth(at: adjoining)
    x = measurer.estimate(from: x, across: after, upTo: limit + slack)
    return abs(x - limit) > slack ? x < limit : nil
  }

  /// The greatest count up to `most` that fits, or 0. Bisection over a range that does not depend
  /// on the width means that a wider box never keeps less.
  private func greatestCount(upTo most: Int, fits: (Int) -> Bool) -> Int {
    let tooMany = (1..<most + 1).partitionIndex { !fits($0) }
    return (tooMany..<most + 1).dropFirst().prefix(Self.lookahead).last(where: fits) ?? tooMany - 1
  }

  private func widenedOverSpaces(_ hidden: Range<Int>, in rest: Range<Int>) -> Range<Int> {
    let start = analysis.trimmedEnd(of: rest.lowerBound..<hidden.lowerBound)
    return start..<analysis.trimmedStart(of: hidden.upperBound..<rest.upperBound)
  }

  private func ellipsisWidth(at grapheme: Int) -> Double {
    let run = analysis.run(at: grapheme)
    let key = Ellipsis(
      font: measurer.text.format.fonts[Int(run?.format ?? 0)],
      isRightToLeft: run?.isInRightToLeftParagraph == true)
    if let known = measurer.setter.ellipsisWidths[key] { return known }
    let nothing = grapheme..<grapheme
    let alone = DisplayText(
      nothing, of: measurer.text, replacing: nothing, with: "…", setter: measurer.setter)
    let width = measurer.width(of: alone)
    return measurer.setter.ellipsisWidths.insert(width, for: key)
  }
}

/// All that the width of an ellipsis by itself depends on. A sized font belongs to one span.
struct Ellipsis: Hashable {
  let font: SizedFont
  let isRightToLeft: Bool
}
