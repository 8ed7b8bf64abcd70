/// Sets lines one under another, and works out the height of their box.
struct LineStack {
  private let maxHeight: Double
  private(set) var height: Double = 0

  init(maxHeight: Double) { self.maxHeight = maxHeight }

  /// Gives each line its baseline, and drops those past the height. One line always stays.
  mutating func stack(_ lines: inout [Line], of text: PreparedText) {
    let (options, pixels) = (text.format.options, text.format.conventions.pixels)
    var extent = text.extent(of: lines[0])
    // `first` and `baseline` are unrounded; `top` is how much trimming takes off.
    let first = extent.ascent
    var baseline = first
    let firstReported = pixels?.nearest(first) ?? first
    let isTrimmed = options.trim == .capHeight
    let top = isTrimmed ? firstReported - text.height(\.capHeight, of: lines[0]) : 0

    func reported(_ baseline: Double) -> Double {
      (pixels?.roundingUp(firstReported + baseline - first) ?? baseline) - top
    }
    func boxHeight(lastBaseline: Double, descent: Double) -> Double {
      let total = lastBaseline + descent
      return max(0, isTrimmed ? reported(lastBaseline) : pixels?.roundingUp(total) ?? total)
    }

    for index in lines.indices {
      let next = index == 0 ? extent : text.extent(of: lines[index])
      let nextBaseline = index == 0 ? first : baseline + extent.descent + next.gap + next.ascent
      let nextHeight = boxHeight(lastBaseline: nextBaseline, descent: next.descent)
      guard index == 0 || nextHeight <= maxHeight + fitTolerance else {
        lines.removeSubrange(index...)
        break
      }
      (extent, baseline, height) = (next, nextBaseline, nextHeight)
      lines[index].baseline = reported(baseline)
      lines[index].ascent = extent.ascent
      lines[index].descent = extent.descent
    }

    if options.reservesSpace, let lineLimit = options.lineLimit, lineLimit > lines.count {
      let pitch = extent.descent + extent.gap + extent.ascent
      let lastBaseline = baseline + Double(lineLimit - lines.count) * pitch
      height = boxHeight(lastBaseline: lastBaseline, descent: extent.descent)
    }
  }
}
