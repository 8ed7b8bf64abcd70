/// Measures ranges of a prepared text's graphemes.
struct RangeMeasurer: LineMeasuring {
  /// The fewest graphemes beside an unsafe cut that are shaped again. HarfBuzz's flags describe the
  /// uncut text, and a glyph that the cut changes can change its neighbours in turn. The number is
  /// ours; the property tests check it by shaping each line whole.
  private static let reshapingMargin = 4

  let text: ShapedText
  let setter: Typesetter

  var breaks: [BreakOpportunity] { text.analysis.breaks }

  func kind(of grapheme: Int) -> Grapheme.Kind { text.analysis.graphemes[grapheme].kind }

  func extent(of range: Range<Int>) -> LineExtent { text.extent(of: range) }

  func capHeight(of range: Range<Int>) -> Double { text.height(\.capHeight, of: range) }

  func spaceWidth(in range: Range<Int>) -> Double {
    let analysis = text.analysis
    return range.reduce(0) { $0 + (analysis.isWordSpace($1) ? uncutWidth(of: $1..<$1 + 1) : 0) }
  }

  @inline(__always)
  func width(of range: Range<Int>) -> Double {
    guard text.analysis.tabs.isEmpty else {
      return advance(0, across: range, upTo: .infinity, by: untabbedWidth)
    }
    return untabbedWidth(of: range)
  }

  @inline(__always)
  func estimate(from x: Double, across range: Range<Int>, upTo limit: Double) -> Double {
    guard text.analysis.tabs.isEmpty else {
      return advance(x, across: range, upTo: limit, by: uncutWidth)
    }
    return x + uncutWidth(of: range)
  }

  @inline(__always)
  func cutsSafely(_ range: Range<Int>) -> Bool {
    isSafe(range.lowerBound) && isSafe(range.upperBound)
  }

  func em(at grapheme: Int) -> Double {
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
  private func isSafe(_ index: Int) -> Bool { text.advances[index].isSafeToBreakBefore }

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
  /// How many graphemes are searched for a safe cut. In real text, one is never so far away.
  private static let farthestCut = 48

  /// A chosen line, with its hyphen if it shows one.
  @inline(__always)
  func placed(_ line: BrokenLine) -> PlacedLine {
    PlacedLine(line, displayText: line.ending == .hyphen ? hyphenated(line.content) : nil)
  }

  func width(of displayText: DisplayText) -> Double {
    RangeMeasurer(text: displayText.shaped, setter: setter).width(
      of: 0..<displayText.shaped.analysis.count)
  }

  func hyphenatedWidth(of range: Range<Int>) -> Double {
    guard let cut = safeCut(before: range.upperBound), cut > range.lowerBound else {
      return width(of: hyphenated(range))
    }
    return width(of: range.lowerBound..<cut) + width(of: hyphenated(cut..<range.upperBound))
  }

  func correction(startingAt start: Int) -> Double {
    guard !isSafe(start), let run = text.analysis.run(at: start) else { return 0 }
    let near = run.range.clamped(to: start..<start + Self.farthestCut)
    let cut = near.dropFirst(Self.reshapingMargin).first(where: isSafe) ?? near.upperBound
    guard cut == run.end || isSafe(cut) else { return 0 }
    let line = start..<text.analysis.count
    return setter.shaper.width(of: start..<cut, in: run, line: line, of: text)
      - uncutWidth(of: start..<cut)
  }

  func correction(endingAt opportunity: BreakOpportunity) -> Double {
    let (end, showsHyphen) = (Int(opportunity.contentEnd), opportunity.kind.showsHyphen)
    guard showsHyphen || !isSafe(end) else { return 0 }
    let tail = (safeCut(before: end) ?? end - 1)..<end
    return (showsHyphen ? width(of: hyphenated(tail)) : width(of: tail)) - uncutWidth(of: tail)
  }

  /// A place in the run before `end` from which shaping again shows all that a cut at `end` does.
  private func safeCut(before end: Int) -> Int? {
    guard let run = text.analysis.run(at: end - 1) else { return nil }
    let near = run.range.clamped(to: end - Self.farthestCut..<end)
    return near.dropLast(Self.reshapingMargin - 1).last(where: isSafe) ?? near.first(where: isSafe)
  }

  private func hyphenated(_ range: Range<Int>) -> DisplayText {
    let end = range.upperBound
    let hidden = (kind(of: end - 1) == .softHyphen ? end - 1 : end)..<end
    return DisplayText(range, of: text, replacing: hidden, with: "-", setter: setter)
  }
}
