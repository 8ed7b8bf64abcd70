import Typometer

/// A label for a line in a drawing, and the point on that line from which it is led away.
struct Callout {
  let start: Picture.Point
  let label: Picture
  let pen: Pen
}

extension Picture {
  /// Leads level lines to labels that start at `x`, pushed down as far as keeps them apart.
  mutating func draw(_ callouts: [Callout], inColumnAt x: Double) {
    var free = -Double.infinity
    for callout in callouts.sorted(by: { $0.start.y < $1.start.y }) {
      let (bend, y) = (Point(x - 12, callout.start.y), max(callout.start.y, free))
      line(from: callout.start, to: bend, callout.pen)
      line(from: bend, to: Point(x - 4, y), callout.pen)
      draw(callout.label, at: Point(x, y + Labeller.middle))
      free = y + Labeller.lineHeight
    }
  }

  /// Leads upright lines down to labels from `y` on, in steps, so that no line crosses a label.
  mutating func draw(_ callouts: [Callout], inStepsFrom y: Double) {
    var ends: [Point] = []
    for callout in callouts.sorted(by: { $0.start.x > $1.start.x }) {
      let reach = callout.start.x + callout.label.bounds.width + 8
      let lowest = ends.lazy.filter { $0.x < reach }.map(\.y).max()
      let end = Point(callout.start.x, lowest.map { $0 + Labeller.lineHeight } ?? y)
      line(from: callout.start, to: end, callout.pen)
      draw(callout.label, at: Point(end.x + 4, end.y))
      ends.append(end)
    }
  }

  /// Dashed lines down both sides of a proposed width.
  mutating func drawEdges(width: Double, from top: Double, to bottom: Double) {
    for x in [0, width] { line(from: Point(x, top), to: Point(x, bottom), Theme.proposal) }
  }

  /// Level lines across `area`, at every multiple of `step` down from its top.
  mutating func drawGrid(over area: TextRect, step: Double) {
    for y in stride(from: area.y, through: area.maxY + fitTolerance, by: step) {
      line(from: Point(area.x, y), to: Point(area.maxX, y), Pen(color: Theme.grid))
    }
  }

  /// This picture with a margin, on an opaque ground, so that it reads on a dark page too.
  func onPaper() -> Picture {
    let area = bounds.roundedOutward.expanded(by: 16)
    var (page, content) = (Picture(title: title), self)
    content.title = nil
    page.fill(area, Theme.paper)
    page.border(area, Theme.paperEdge)
    page.draw(content)
    return page
  }
}
