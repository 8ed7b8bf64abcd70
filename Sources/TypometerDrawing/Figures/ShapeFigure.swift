import Typometer

/// A shape in its frame: its outlines, and its paints in the frame's coordinates.
struct ShapeFigure {
  private let kind: ShapeKind
  fileprivate let area: TextRect
  /// Whether the leading side is the right one.
  private let isMirrored: Bool

  init(_ kind: ShapeKind, in area: TextRect, isMirrored: Bool) {
    (self.kind, self.area, self.isMirrored) = (kind, area, isMirrored)
  }

  /// The edge, moved inward by `inset`; empty if nothing is left inside it.
  func outline(inset: Double = 0) -> Outline {
    guard 2 * inset < min(area.width, area.height) else { return Outline() }
    let box = area.expanded(by: -inset)
    func radius(_ own: Double) -> Double { own > 0 ? own - inset : 0 }
    switch kind {
    case .rectangle(let cornerRadius):
      return Outline(box, cornerRadius: radius(cornerRadius))
    case .unevenRectangle(let radii):
      let clockwise = isMirrored ? [1, 0, 3, 2].map { radii[$0] } : radii
      return Outline(box, cornerRadii: clockwise.map(radius))
    case .capsule:
      return Outline(box, cornerRadius: .infinity)
    case .ellipse:
      return Outline(ellipseIn: box)
    case .circle:
      let side = min(box.width, box.height)
      let (x, y) = (box.x + (box.width - side) / 2, box.y + (box.height - side) / 2)
      return Outline(ellipseIn: TextRect(x: x, y: y, width: side, height: side))
    case .custom:
      return Outline(contours(inset: inset).flatMap(\.segments))
    }
  }

  /// The subpaths of a caller's shape. One that strays past any picture's side is left out.
  private func contours(inset: Double) -> [Path.Contour] {
    guard case .custom(let custom) = kind else { return [] }
    let frame = CGRect(
      x: inset, y: inset, width: area.width - 2 * inset, height: area.height - 2 * inset)
    return custom.shape.path(in: frame).contours.compactMap { contour in
      var (placed, isInRange) = (contour, true)
      placed.segments = contour.segments.map {
        $0.mappingPoints { point in
          isInRange = isInRange && abs(point.x) + abs(point.y) <= Limits.pictureSide
          return .init(area.x + (isMirrored ? area.width - point.x : point.x), area.y + point.y)
        }
      }
      return isInRange ? placed : nil
    }
  }

  /// The ring that runs inward from the edge at `inset`.
  func band(inset: Double, width: Double) -> Outline {
    outline(inset: inset).cutting(outline(inset: inset + width))
  }

  fileprivate func stroke(_ style: StrokeStyle, inset: Double, trim: (start: Double, end: Double))
    -> Outline
  {
    let width = style.lineWidth.native
    let edges: [Polyline]
    if case .custom = kind {
      edges = contours(inset: inset).map {
        Polyline(around: Outline($0.segments), closes: $0.isClosed)
      }
    } else if style.dash.isEmpty, trim == (0, 1) {
      return band(inset: inset - width / 2, width: width)
    } else {
      edges = [Polyline(around: outline(inset: inset))]
    }
    let dashes = edges.flatMap { edge in
      edge.part(from: edge.length * trim.start, to: edge.length * trim.end)
        .dashes(style.dash.map(\.native), phase: style.dashPhase.native)
    }
    return Outline(
      dashes.flatMap { $0.stroked(width: width, roundsEnds: style.lineCap == .round).segments })
  }

  /// `unset` is the colour where neither the paint nor the environment gives one.
  func fill(_ paint: Paint, unset: RGBAColor = Theme.ink) -> Fill {
    guard case .linearGradient(let stops, let from, let to) = paint.source else {
      let inherited = paint.source == .tint ? RGBAColor(.accentColor) : unset
      return .color(paint.color ?? inherited.opacity(paint.opacity))
    }
    func point(_ unit: UnitPoint) -> Outline.Point {
      let across = isMirrored ? 1 - unit.x.native : unit.x.native
      return .init(area.x + across * area.width, area.y + unit.y.native * area.height)
    }
    let faded = stops.map {
      ColorStop(color: $0.color.opacity(paint.opacity), location: $0.location)
    }
    return AxialGradient(faded, from: point(from), to: point(to)).map(Fill.gradient)
      ?? .color(faded.last?.color ?? unset)
  }
}

extension Picture {
  mutating func draw(_ shape: ShapeFigure, _ painting: ShapePainting) {
    for pass in painting.passes {
      guard let stroke = pass.stroke else {
        fill(
          shape.outline(inset: painting.inset), shape.fill(pass.paint, unset: Theme.unpainted),
          within: shape.area.expanded(by: max(0, -painting.inset)))
        continue
      }
      let reach = stroke.lineWidth.native / 2
      let inset = painting.inset + (pass.isInside ? reach : 0)
      fill(
        shape.stroke(stroke, inset: inset, trim: painting.trim), shape.fill(pass.paint),
        within: shape.area.expanded(by: max(0, reach - inset)))
    }
  }
}

extension AxialGradient {
  /// Nil if there is no stop, or no line to run along.
  fileprivate init?(_ given: [ColorStop], from start: Outline.Point, to end: Outline.Point) {
    let length = start.distance(to: end)
    guard let first = given.first, let last = given.last, length > 0.01, length < 1e9 else {
      return nil
    }
    let all =
      [ColorStop(color: first.color, location: 0)] + given
      + [ColorStop(color: last.color, location: 1)]
    // `Color.clear` is black, and a fade to it would pass through grey. So on each side of it, a
    // clear stop takes the hue of its neighbour.
    let stops = all.indices.flatMap { index -> [ColorStop] in
      guard all[index].color.opacity == 0 else { return [all[index]] }
      return [max(0, index - 1), min(all.count - 1, index + 1)].map {
        ColorStop(color: all[$0].color.opacity(0), location: all[index].location)
      }
    }
    self.init(stops: stops, start: start, end: end)
  }
}

extension Outline.Segment {
  fileprivate func mappingPoints(_ move: (Outline.Point) -> Outline.Point) -> Self {
    switch self {
    case .move(let end): .move(to: move(end))
    case .line(let end): .line(to: move(end))
    case .quadratic(let control, let end): .quadratic(move(control), to: move(end))
    case .cubic(let first, let second, let end): .cubic(move(first), move(second), to: move(end))
    }
  }
}
