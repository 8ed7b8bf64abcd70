/// Straight lines between points, level beyond the first and the last.
struct Curve {
  private let points: [(x: Double, y: Double)]

  /// `points` are in order of x.
  init(_ points: [(x: Double, y: Double)]) { self.points = points }

  func value(at x: Double) -> Double {
    guard let next = points.firstIndex(where: { $0.x >= x }) else { return points.last?.y ?? 0 }
    guard next > 0 else { return points[0].y }
    let (from, to) = (points[next - 1], points[next])
    return from.y + (to.y - from.y) * (x - from.x) / (to.x - from.x)
  }
}
