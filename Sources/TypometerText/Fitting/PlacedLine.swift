/// One line of a measured text, in its place.
struct PlacedLine: Sendable {
  let broken: BrokenLine
  /// Set if the line shows a hyphen or an ellipsis that the text does not have.
  let displayText: DisplayText?
  /// What justification or tightening adds to the width, which may be negative.
  var stretch: Double
  /// Whether it closes up between all its graphemes, and not in its spaces alone.
  var isTightened = false
  var x: Double = 0
  var baseline: Double = 0
  var ascent: Double = 0
  var descent: Double = 0

  init(_ broken: BrokenLine, displayText: DisplayText? = nil) {
    (self.broken, self.displayText, stretch) = (broken, displayText, -broken.excess)
  }

  /// As it is shown, without its trailing spaces.
  var width: Double { broken.width + stretch }

  /// The text that draws the line, and which of its graphemes.
  func shown(in text: ShapedText) -> (text: ShapedText, range: Range<Int>) {
    displayText.map { ($0.shaped, 0..<$0.shaped.analysis.count) } ?? (text, broken.content)
  }

  /// The offset in the measured text of a UTF-8 offset in the text that draws the line.
  func sourceOffset(of offset: Int) -> Int { displayText?.sourceOffset(of: offset) ?? offset }

  /// The offset in the measured text whose appearance the character at such an offset has.
  func appearanceOffset(of offset: Int) -> Int {
    displayText?.appearanceOffset(of: offset) ?? offset
  }

  mutating func set(atBottomOf stack: LineStack) {
    (baseline, ascent, descent) = (stack.baseline, stack.last.ascent, stack.last.descent)
  }
}

extension TextFormat {
  /// A stack with no lines yet.
  @inline(__always)
  var emptyStack: LineStack {
    LineStack(
      pixels: platform.pixels, grid: options.baselineGrid, isTrimmed: options.trim == .capHeight)
  }

  /// A stack of one line in the first font.
  @inline(__always)
  var oneLineStack: LineStack {
    var stack = emptyStack
    stack.add(
      lineExtent(firstFont.extent), capHeight: firstFont.capHeight + firstFont.baselineOffset,
      at: nil)
    return stack
  }

  /// The lines that the box keeps room for, or 0.
  var reservedLines: Int { options.reservesSpace ? options.lineLimit ?? 0 : 0 }

  /// The room for a line whose fonts ask for `natural`.
  @inline(__always)
  func lineExtent(_ natural: LineExtent) -> LineExtent {
    guard let lineHeight = options.lineHeight else { return natural }
    return platform.extent(natural, lineHeight: lineHeight, lineSpacing: options.lineSpacing)
  }
}

extension ShapedText {
  /// The room that a line takes: the most that any of its fonts and boxes asks for.
  @inline(__always)
  func extent(of line: PlacedLine) -> LineExtent {
    guard let shown = line.displayText?.shaped else {
      return extent(of: line.broken.start..<line.broken.end)
    }
    return shown.extent(of: 0..<shown.analysis.count)
  }

  @inline(__always)
  func extent(of range: Range<Int>) -> LineExtent {
    format.lineExtent(isUniform ? format.firstFont.extent : mixedExtent(of: range))
  }

  /// How far above its baseline a line's tallest capital or lowercase letter would reach.
  func height(_ metric: (SizedFont) -> Double, of line: PlacedLine) -> Double {
    guard let shown = line.displayText?.shaped else {
      return height(metric, of: line.broken.start..<line.broken.end)
    }
    return shown.height(metric, of: 0..<shown.analysis.count)
  }

  func height(_ metric: (SizedFont) -> Double, of range: Range<Int>) -> Double {
    func height(_ font: SizedFont) -> Double { metric(font) + font.baselineOffset }
    return runs(onLine: range).map { height(fonts[Int($0.format)]) }.max() ?? height(fonts[0])
  }

  private var isUniform: Bool { fonts.count == 1 && !hasBoxes && analysis.count > 0 }

  private func mixedExtent(of range: Range<Int>) -> LineExtent {
    let runs = runs(onLine: range)
    guard let first = runs.first else {
      // Space that is reserved is for lines of the font, as is a fixed line height.
      let followsFont = format.options.reservesSpace || format.options.lineHeight != nil
      return (followsFont ? nil : format.platform.emptyTextExtent) ?? fonts[0].extent
    }
    return runs.dropFirst().reduce(extent(of: first)) { $0.union(extent(of: $1)) }
  }

  private func extent(of run: Run) -> LineExtent {
    let font = fonts[Int(run.font)]
    guard run.kind == .box, let box = analysis.boxes[run.span] else { return font.extent }
    let own = LineExtent(
      ascent: box.baseline, descent: box.height - box.baseline, gap: font.extent.gap)
    return font.extent.union(own.raised(by: font.baselineOffset))
  }

  /// The empty line after a final newline takes that newline's run.
  private func runs(onLine range: Range<Int>) -> ArraySlice<Run> {
    range.isEmpty ? analysis.runs.suffix(1) : analysis.runs(overlapping: range)
  }
}
