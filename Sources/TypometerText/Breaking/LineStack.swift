/// Sets lines one under another, and works out the height of their box.
struct LineStack {
  private let pixels: PixelGrid?
  private let grid: Double?
  private let isTrimmed: Bool

  /// The last line's baseline, as it is reported.
  private(set) var baseline: Double = 0
  private(set) var last = LineExtent(ascent: 0, descent: 0, gap: 0)
  private var isEmpty = true
  private var unrounded: Double = 0
  /// Apple rounds the first baseline to the nearest pixel, and the distance from it upward.
  private var first = (unrounded: 0.0, rounded: 0.0)
  /// Added after rounding: what trimming takes off, or the y that a line was moved down to.
  private var shift: Double = 0

  init(pixels: PixelGrid? = nil, grid: Double? = nil, isTrimmed: Bool = false) {
    (self.pixels, self.grid, self.isTrimmed) = (pixels, grid, isTrimmed)
  }

  /// Adds a line under the last, with its top no higher than `top`.
  @inline(__always)
  mutating func add(_ extent: LineExtent, capHeight: @autoclosure () -> Double, at top: Double?) {
    if isEmpty {
      unrounded = extent.ascent
      first = (unrounded, pixels?.nearest(unrounded) ?? unrounded)
      if isTrimmed { shift = capHeight() - first.rounded }
    } else {
      unrounded = unrounded + last.descent + extent.gap + extent.ascent
    }
    (last, isEmpty, baseline) = (extent, false, reported(unrounded))
    if let top, baseline - extent.ascent < top {
      move(to: pixels?.roundingUp(top + extent.ascent) ?? top + extent.ascent)
    }
    if grid != nil { move(to: onGrid(baseline)) }
  }

  /// The height of the box, with room for `more` lines like the last.
  @inline(__always)
  func height(reserving more: Int = 0) -> Double {
    let lowest = unrounded + Double(more) * onGrid(last.descent + last.gap + last.ascent)
    let total = lowest + last.descent
    let height = isTrimmed ? reported(lowest) : (pixels?.roundingUp(total) ?? total) + shift
    return onGrid(max(0, height))
  }

  @inline(__always)
  private func reported(_ baseline: Double) -> Double {
    (pixels?.roundingUp(first.rounded + baseline - first.unrounded) ?? baseline) + shift
  }

  /// Later lines are measured from here, so that no rounding above carries into them.
  private mutating func move(to y: Double) {
    (baseline, shift, unrounded, first) = (y, y, 0, (0, 0))
  }

  @inline(__always)
  private func onGrid(_ y: Double) -> Double {
    guard let grid else { return y }
    return ((y - fitTolerance) / grid).rounded(.up) * grid + 0
  }
}
