extension Flow {
  /// Sizes are tried in quarters of a point.
  private static let stepsPerPoint: Double = 4

  /// The flow at the largest size that leaves nothing out, or at the least size allowed.
  func shrunk(width: Double, height: Double) -> Flow {
    let (text, setter) = (ruler.text, ruler.setter)
    let steps = text.format.size * Self.stepsPerPoint
    let least = max(1, Int((steps * text.format.options.minimumScaleFactor).rounded()))
    let current = Int((steps - fitTolerance).rounded(.up))
    guard least < current else { return self }

    func flow(at step: Int) -> Flow {
      let smaller = setter.resize(text, .pointSize(Double(step) / Self.stepsPerPoint))
      return Flow(ruler: Ruler(text: smaller, setter: setter), width: width, height: height)
    }
    // Smaller text never needs more room, so bisection finds the size that stepping down would.
    var best = flow(at: least)
    guard !best.overflows else { return best }
    _ = (least + 1..<current).partitionIndex { step in
      let trial = flow(at: step)
      if !trial.overflows { best = trial }
      return trial.overflows
    }
    return best
  }
}
