/// Sets lines one under another, and works out the height of their box.
struct LineStack {
  private let maxHeight: Double
  private(set) var height: Double = 0

  init(maxHeight: Double) { self.maxHeight = maxHeight }

  /// Gives each line its baseline, and drops those past the height. One line always stays.
  mutating func stack(_ lines: inout [Line], of text: ShapedText) {
    stack(&lines, format: text.format, extent: text.extent) { text.height(\.capHeight, of: $0) }
  }

  /// The same, given the room that a line's fonts ask for and the height of its capitals.
  @inline(__always)
  mutating func stack(
    _ lines: inout [Line], format: TextFormat, extent natural: (Line) -> LineExtent,
    capHeight: (Line) -> Double
  ) {
    let (options, pixels) = (format.options, format.platform.pixels)
    func extent(of line: Line) -> LineExtent {
      guard let lineHeight = options.lineHeight else { return natural(line) }
      return format.platform.extent(
        natural(line), lineHeight: lineHeight, lineSpacing: options.lineSpacing)
    }
    var above = extent(of: lines[0])
    // `first` and `baseline` are unrounded; `top` is how much trimming takes off.
    let first = above.ascent
    var baseline = first
    let firstReported = pixels?.nearest(first) ?? first
    let isTrimmed = options.trim == .capHeight
    let top = isTrimmed ? firstReported - capHeight(lines[0]) : 0

    func reported(_ baseline: Double) -> Double {
      (pixels?.roundingUp(firstReported + baseline - first) ?? baseline) - top
    }
    func boxHeight(lastBaseline: Double, descent: Double) -> Double {
      let total = lastBaseline + descent
      return max(0, isTrimmed ? reported(lastBaseline) : pixels?.roundingUp(total) ?? total)
    }

    // Text may use all the room that it reserves.
    let reservedLines = options.reservesSpace ? options.lineLimit : nil
    let maxHeight = reservedLines == nil ? maxHeight : .infinity
    for index in lines.indices {
      let next = index == 0 ? above : extent(of: lines[index])
      let nextBaseline = index == 0 ? first : baseline + above.descent + next.gap + next.ascent
      let nextHeight = boxHeight(lastBaseline: nextBaseline, descent: next.descent)
      guard index == 0 || nextHeight <= maxHeight + fitTolerance else {
        lines.removeSubrange(index...)
        break
      }
      (above, baseline, height) = (next, nextBaseline, nextHeight)
      lines[index].baseline = reported(baseline)
      lines[index].ascent = above.ascent
      lines[index].descent = above.descent
    }

    if let reservedLines, reservedLines > lines.count {
      let pitch = above.descent + above.gap + above.ascent
      let lastBaseline = baseline + Double(reservedLines - lines.count) * pitch
      height = boxHeight(lastBaseline: lastBaseline, descent: above.descent)
    }
  }
}

extension ShapedText {
  /// The room that a line takes: the most that any of its fonts and boxes asks for.
  @inline(__always)
  func extent(of line: Line) -> LineExtent {
    isUniform && line.displayText == nil ? format.firstFont.extent : mixedExtent(of: line)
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
      return (followsFont ? nil : format.platform.emptyTextExtent) ?? fonts[0].extent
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
  private func runs(of line: Line) -> (text: ShapedText, runs: ArraySlice<Run>) {
    if let text = line.displayText?.shaped { return (text, text.analysis.runs[...]) }
    return line.start < line.end
      ? (self, analysis.runs(overlapping: line.start..<line.end)) : (self, analysis.runs.suffix(1))
  }
}
