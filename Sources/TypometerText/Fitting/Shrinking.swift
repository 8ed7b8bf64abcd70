extension Typesetter {
  /// Sizes are tried in quarters of a point.
  private static let stepsPerPoint: Double = 4

  /// A text that overflows, at the largest size at which it does not, or else at the least size
  /// allowed.
  func shrink(_ text: PreparedText, width: Double, height: Double) -> PreparedText {
    let steps = text.format.size * Self.stepsPerPoint
    let least = max(1, Int((steps * text.format.options.minimumScaleFactor).rounded()))
    let current = Int((steps - fitTolerance).rounded(.up))
    guard least < current else { return text }

    func resized(to step: Int) -> PreparedText {
      resize(text, .pointSize(Double(step) / Self.stepsPerPoint))
    }
    func overflows(_ text: PreparedText) -> Bool {
      Flow(ruler: Ruler(text: text, setter: self), width: width, height: height).overflows
    }
    var best = resized(to: least)
    guard !overflows(best) else { return best }
    // Smaller text never needs more room, so bisection finds the size that stepping down would.
    _ = (least + 1..<current).partitionIndex { step in
      let trial = resized(to: step)
      guard !overflows(trial) else { return true }
      best = trial
      return false
    }
    return best
  }
}
