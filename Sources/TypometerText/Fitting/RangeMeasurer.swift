/// Measures ranges of a prepared text's graphemes.
struct RangeMeasurer {
  /// The fewest graphemes beside an unsafe cut that are shaped again. HarfBuzz's flags describe the
  /// uncut text, and a glyph that the cut changes can change its neighbours in turn. The number is
  /// ours; the property tests check it by shaping each line whole.
  private static let reshapingMargin = 4

  let text: ShapedText
  let setter: Typesetter

  /// The width of `range` shaped alone, as a line.
  @inline(__always)
  func width(of range: Range<Int>) -> Double {
    guard text.analysis.tabs.isEmpty else {
      return advance(0, across: range, upTo: .infinity, by: untabbedWidth)
    }
    return untabbedWidth(of: range)
  }

  /// Where the pen is after crossing `range` from `x`, by the advances of the uncut text.
  /// Once past `limit`, it may stop short.
  @inline(__always)
  func estimate(from x: Double, across range: Range<Int>, upTo limit: Double) -> Double {
    guard text.analysis.tabs.isEmpty else {
      return advance(x, across: range, upTo: limit, by: uncutWidth)
    }
    return x + uncutWidth(of: range)
  }

  /// Whether `range` is as wide alone as in the uncut text.
  @inline(__always)
  func cutsSafely(_ range: Range<Int>) -> Bool {
    text.advances[range.lowerBound].isSafeToBreakBefore
      && text.advances[range.upperBound].isSafeToBreakBefore
  }

  /// The most by which cutting the text at `grapheme` is taken to change a width: one em.
  func reshapingSlack(at grapheme: Int) -> Double {
    text.fonts[Int(text.analysis.run(at: grapheme)?.font ?? 0)].size
  }

  /// The first tab stop past `x`, for the tab at `grapheme`.
  func tabStop(after x: Double, at grapheme: Int) -> Double {
    let font = text.fonts[Int(text.analysis.run(at: grapheme)?.format ?? 0)]
    let interval = text.format.platform.tabInterval ?? 8 * font.spaceWidth
    guard interval > fitTolerance else { return x }
    return (((x + fitTolerance) / interval).rounded(.down) + 1) * interval
  }

  @inline(__always)
  private func uncutWidth(of range: Range<Int>) -> Double {
    text.widths.width(of: range)
  }

  @inline(__always)
  private func untabbedWidth(of range: Range<Int>) -> Double {
    cutsSafely(range) || range.isEmpty ? uncutWidth(of: range) : widthReshapingEdges(of: range)
  }

  /// Shapes again from each unsafe edge inward to a safe place, and keeps what lies between.
  private func widthReshapingEdges(of range: Range<Int>) -> Double {
    func isSafe(_ index: Int) -> Bool { text.advances[index].isSafeToBreakBefore }
    var (from, to) = (range.lowerBound, range.upperBound)
    var edges = 0.0
    if !isSafe(from), let run = text.analysis.run(at: from) {
      let inside = run.range.clamped(to: range)
      from = inside.dropFirst(Self.reshapingMargin).first(where: isSafe) ?? inside.upperBound
      edges += setter.shaper.width(of: range.lowerBound..<from, in: run, line: range, of: text)
    }
    if from < to, !isSafe(to), let run = text.analysis.run(at: to - 1) {
      let inside = run.range.clamped(to: from..<to)
      to = inside.dropLast(Self.reshapingMargin - 1).last(where: isSafe) ?? inside.lowerBound
      edges += setter.shaper.width(of: to..<range.upperBound, in: run, line: range, of: text)
    }
    return edges + uncutWidth(of: from..<to)
  }

  private func advance(
    _ start: Double, across range: Range<Int>, upTo limit: Double, by width: (Range<Int>) -> Double
  ) -> Double {
    let tabs = text.analysis.tabs
    var (x, from) = (start, range.lowerBound)
    for tab in tabs[tabs.partitionIndex { $0 >= range.lowerBound }...] {
      guard tab < range.upperBound, x <= limit else { break }
      x = tabStop(after: x + width(from..<tab), at: tab)
      from = tab + 1
    }
    return x + width(from..<range.upperBound)
  }
}

extension RangeMeasurer {
  func width(of displayText: DisplayText) -> Double {
    RangeMeasurer(text: displayText.shaped, setter: setter).width(
      of: 0..<displayText.shaped.analysis.count)
  }

  /// A line's width with its trailing spaces.
  func widthWithSpaces(of line: Line) -> Double {
    line.spacesEnd == line.contentEnd
      ? line.width : max(line.width, width(of: line.start..<line.spacesEnd))
  }
}
