import Foundation
import Typometer

/// A line through points, which can be cut by length and given a width.
///
/// Strokes become outlines here, so that every format shows the same dashes and ends.
struct Polyline {
  private typealias Point = Outline.Point

  /// No two neighbours are equal.
  private var points: [Point] = []
  /// How far along the line each point lies.
  private var distances: [Double] = []

  var length: Double { distances.last ?? 0 }

  init(_ points: [Outline.Point]) {
    for point in points {
      let step = self.points.last?.distance(to: point)
      guard step ?? 1 > fitTolerance else { continue }
      distances.append(length + (step ?? 0))
      self.points.append(point)
    }
  }

  /// The way round an outline of one contour, and back to its start if it `closes`.
  init(around outline: Outline, closes: Bool = true) {
    var points: [Point] = []
    for segment in outline.segments {
      switch segment {
      case .move(let end), .line(let end): points.append(end)
      case .quadratic(let control, let end):
        points += Self.curve(points.suffix(1) + [control, end])
      case .cubic(let first, let second, let end):
        points += Self.curve(points.suffix(1) + [first, second, end])
      }
    }
    self.init(closes ? points + points.prefix(1) : points)
  }

  /// Points along a Bézier curve, by de Casteljau's rule. With this many, a quarter circle strays
  /// from its chords by under a twentieth of a point.
  private static func curve(_ controls: [Point]) -> [Point] {
    let chord = controls[0].distance(to: controls[controls.count - 1])
    let count = max(4, Int(min(1000, 2.5 * chord.squareRoot())))
    return (1...count).map { step in
      let share = Double(step) / Double(count)
      var level = controls
      while level.count > 1 {
        level = zip(level, level.dropFirst()).map {
          Point($0.x + ($1.x - $0.x) * share, $0.y + ($1.y - $0.y) * share)
        }
      }
      return level[0]
    }
  }

  /// The part between two distances along the line.
  func part(from start: Double, to end: Double) -> Polyline {
    let (start, end) = (max(0, start), min(length, end))
    guard start < end else { return Polyline([]) }
    let inner = points.indices.filter { distances[$0] > start && distances[$0] < end }
    return Polyline([point(at: start)] + inner.map { points[$0] } + [point(at: end)])
  }

  private func point(at distance: Double) -> Point {
    let next = distances.dropFirst().firstIndex { $0 >= distance } ?? points.count - 1
    return points[next - 1].moved(distance - distances[next - 1], toward: points[next])
  }

  /// The parts that a pattern of dashes and gaps paints, starting `phase` into the pattern. An
  /// empty pattern, or one too fine to see, paints the whole line.
  func dashes(_ pattern: [Double], phase: Double = 0) -> [Polyline] {
    let cycle = pattern.count.isMultiple(of: 2) ? pattern : pattern + pattern
    let period = cycle.reduce(0, +)
    guard period > 0, length / period * Double(cycle.count) <= Limits.pictureSide else {
      return [self]
    }
    var (dashes, index) = ([Polyline](), 0)
    var start = -(phase - period * (phase / period).rounded(.down))
    while start < length {
      let run = cycle[index % cycle.count]
      // A dash of no length is a dot, if its ends are round.
      if index.isMultiple(of: 2) { dashes.append(part(from: start, to: start + max(run, 0.001))) }
      (start, index) = (start + run, index + 1)
    }
    return dashes
  }

  /// The area within half of `width` on each side. Corners are mitred.
  func stroked(width: Double, roundsEnds: Bool = false) -> Outline {
    guard points.count > 1 else { return Outline() }
    let normals = zip(points, points.dropFirst()).map { from, to in
      Point((to.y - from.y) / from.distance(to: to), (from.x - to.x) / from.distance(to: to))
    }
    func side(_ reach: Double) -> [Point] {
      points.indices.map { index in
        let (before, after) = (normals[max(0, index - 1)], normals[min(index, normals.count - 1)])
        let mitre = reach / max(0.1, 1 + before.x * after.x + before.y * after.y)
        return Point(
          points[index].x + (before.x + after.x) * mitre,
          points[index].y + (before.y + after.y) * mitre)
      }
    }
    func cap(at center: Point, from normal: Point, turn: Double) -> [Point] {
      guard roundsEnds else { return [] }
      return (1..<16).map { step in
        let angle = atan2(normal.y, normal.x) + turn + .pi * Double(step) / 16
        return Point(center.x + cos(angle) * width / 2, center.y + sin(angle) * width / 2)
      }
    }
    let end = cap(at: points[points.count - 1], from: normals[normals.count - 1], turn: 0)
    let start = cap(at: points[0], from: normals[0], turn: .pi)
    return Outline(corners: side(width / 2) + end + side(-width / 2).reversed() + start)
  }
}
