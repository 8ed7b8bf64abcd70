package import Typometer

extension Illustrator {
  package func picture(of layout: LayoutResult) throws -> Picture {
    try picture(of: layout.placedViews(), proposal: Proposal())
  }

  /// A scene's views, from back to front, with their frames and the guides that aligned them.
  package func picture(of views: [PlacedView], proposal: Proposal) throws -> Picture {
    guard let root = views.first?.area else { return finished(Picture()) }
    for view in views { try view.area.union(root).checkDrawable() }
    var picture = Picture()
    picture.reserve(root)
    for view in views { draw(view, in: &picture) }
    if let step = options.grid { picture.drawGrid(over: root, step: step) }
    guard !options.isPlain else { return picture }

    drawFrames(of: views, in: &picture)
    let content = picture.bounds
    var callouts = try drawGuides(of: views, in: &picture)
    let height = drawable(proposal: proposal.height, around: root.height)
    if let height { callouts.level.append(try callout(proposedHeight: height)) }
    if let width = drawable(proposal: proposal.width, around: root.width) {
      picture.drawEdges(width: width, from: content.y - 4, to: max(content.maxY, height ?? 0))
      picture.draw(try ruler(width: width), at: .init(0, content.y - 4))
    }
    picture.draw(callouts.level, inColumnAt: picture.bounds.maxX + 20)
    picture.draw(callouts.upright, inStepsFrom: picture.bounds.maxY + 13)

    let isEstimated = views.contains { $0.text?.isEstimated == true }
    let notes = Set(views.compactMap(\.text).flatMap(\.notes)).sorted().prefix(4)
    let caption =
      try [labeller.label(dimensions(of: root, isEstimated: isEstimated))]
      + notes.map { try labeller.label($0, Theme.warning) }
    picture.draw(Picture(row: caption), at: .init(content.x, picture.bounds.maxY + 13))
    return finished(picture)
  }

  private func draw(_ view: PlacedView, in picture: inout Picture) {
    switch view.content {
    case .nothing:
      if view.kind == "box", !options.isPlain { picture.fill(view.area, Theme.frameFill) }
    case .shape(let shape, let color):
      picture.fill(view.area, color ?? Theme.placeholder, cornerRadius: shape.cornerRadius)
    case .divider(let color):
      picture.fill(view.area, color ?? Theme.placeholder)
    case .image:
      picture.fill(view.area, Theme.placeholder, cornerRadius: 2)
    case .text(let text):
      var figure = Picture(title: text.shownText)
      if !options.isPlain { figure.drawBox(of: text) }
      figure.draw(Picture(text, typesetter: typesetter, color: Theme.ink))
      picture.draw(figure, at: .init(view.area.x, view.area.y))
    }
  }

  /// Outlines each rectangle once, though many modifiers share their view's. Texts have their own.
  private func drawFrames(of views: [PlacedView], in picture: inout Picture) {
    var drawn = Set(views.filter { $0.text != nil }.map(\.area))
    for area in views.map(\.area) where area.width > 0 && area.height > 0 {
      if drawn.insert(area).inserted { picture.border(area, Theme.frameEdge) }
    }
  }

  /// Draws each stack's guide in a colour that goes with its name. A name is labelled only where it
  /// first appears, which keeps a large scene readable.
  private func drawGuides(
    of views: [PlacedView], in picture: inout Picture
  ) throws -> (level: [Callout], upright: [Callout]) {
    let overshoot: Double = 3
    var colors: [String: RGBAColor] = [:]
    var (level, upright) = ([Callout](), [Callout]())
    for view in views {
      let area = view.area.expanded(by: overshoot)
      for guide in view.alignmentLines where guide.position.isFinite {
        let (start, end): (Picture.Point, Picture.Point) =
          guide.axis == .vertical
          ? (.init(area.x, guide.position), .init(area.maxX, guide.position))
          : (.init(guide.position, area.y), .init(guide.position, area.maxY))
        let color = colors[guide.name] ?? Theme.color(ofSeries: colors.count)
        // A solid line through the middle of a text would strike it out.
        let isCentered = guide.name == Guide.center(guide.axis).name
        picture.line(
          from: start, to: end,
          isCentered ? Pen(color: color.opacity(0.7), dash: 1.5) : Pen(color: color, width: 0.75))
        guard colors.updateValue(color, forKey: guide.name) == nil else { continue }
        let callout = Callout(
          start: end, label: try labeller.label(guide.name, color),
          pen: Pen(color: color, dash: 1.5))
        if guide.axis == .vertical { level.append(callout) } else { upright.append(callout) }
      }
    }
    return (level, upright)
  }
}

extension PlacedView {
  fileprivate var area: TextRect {
    TextRect(
      x: frame.origin.x, y: frame.origin.y, width: frame.size.width, height: frame.size.height)
  }

  fileprivate var text: TextMeasurement? {
    if case .text(let text) = content { text } else { nil }
  }
}

extension ShapeKind {
  /// A circle's frame is square, so it too is a rectangle with corners as round as can be.
  fileprivate var cornerRadius: Double {
    switch self {
    case .rectangle(let cornerRadius): cornerRadius
    case .circle, .capsule: .infinity
    }
  }
}
