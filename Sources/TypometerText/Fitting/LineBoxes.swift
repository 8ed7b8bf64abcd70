extension PreparedText {
  /// The room that a line takes: the most that any of its fonts and boxes asks for.
  @inline(__always)
  func extent(of line: Line) -> LineExtent {
    let natural = isUniform && line.splice == nil ? fonts[0].extent : mixedExtent(of: line)
    guard let lineHeight = format.options.lineHeight else { return natural }
    let half = (lineHeight - natural.ascent - natural.descent) / 2
    return LineExtent(
      ascent: natural.ascent + half, descent: natural.descent + half,
      gap: format.options.lineSpacing)
  }

  /// How far above its baseline a line's tallest capital or lowercase letter would reach.
  func height(_ metric: (SizedFont) -> Double, of line: Line) -> Double {
    let (text, runs) = runs(of: line)
    let spanFonts = runs.isEmpty ? [fonts[0]] : runs.map { text.fonts[Int($0.format)] }
    return spanFonts.map { metric($0) + $0.baselineOffset }.max() ?? 0
  }

  private var isUniform: Bool { fonts.count == 1 && !hasBoxes && analysis.count > 0 }

  private func mixedExtent(of line: Line) -> LineExtent {
    let (text, runs) = runs(of: line)
    guard let first = runs.first else {
      // Space that is reserved is for lines of the font, as is a fixed line height.
      let followsFont = format.options.reservesSpace || format.options.lineHeight != nil
      return (followsFont ? nil : format.conventions.emptyTextExtent) ?? fonts[0].extent
    }
    return runs.dropFirst().reduce(text.extent(of: first)) { $0.union(text.extent(of: $1)) }
  }

  private func extent(of run: Run) -> LineExtent {
    let font = fonts[Int(run.font)]
    guard run.kind == .box, let box = analysis.boxes[run.span] else { return font.extent }
    let own = LineExtent(
      ascent: box.baseline, descent: box.height - box.baseline, gap: font.extent.gap)
    return font.extent.union(own.raised(by: font.baselineOffset))
  }

  /// The runs on a line. The empty line after a final newline takes that newline's.
  private func runs(of line: Line) -> (text: PreparedText, runs: ArraySlice<Run>) {
    if let text = line.splice?.text { return (text, text.analysis.runs[...]) }
    return line.start < line.end
      ? (self, analysis.runs(overlapping: line.start..<line.end)) : (self, analysis.runs.suffix(1))
  }
}
