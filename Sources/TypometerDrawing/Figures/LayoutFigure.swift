import Typometer

/// The views of a layout, painted from back to front.
struct LayoutFigure {
  let views: [PlacedView]
  /// Where each view is drawn: its frame, unless scrolled content is shown whole.
  private(set) var areas: [TextRect]
  private let labeller: Labeller
  private let options: Illustrator.Options

  init(_ layout: LayoutResult, labeller: Labeller, options: Illustrator.Options) throws {
    views = try layout.placedViews()
    areas = views.map { TextRect($0.frame) }
    (self.labeller, self.options) = (labeller, options)
    for area in areas { try area.union(areas[0]).checkDrawable() }
    guard options.showsScrolledContent else { return }
    for index in views.indices.reversed() where views[index].scrollAxes.contains(.vertical) {
      lengthen(scrollViewAt: index)
    }
  }

  /// Makes a scroll view as tall as its content. What is behind it or around it grows with it, and
  /// what is below it moves down.
  private mutating func lengthen(scrollViewAt index: Int) {
    let (depth, bottom) = (views[index].depth, areas[index].maxY - fitTolerance)
    let inside = views.indices[(index + 1)...].prefix { views[$0].depth > depth }
    let extra = inside.reduce(0) { max($0, areas[$1].maxY - areas[index].maxY) }
    for other in views.indices where !inside.contains(other) && areas[other].maxY >= bottom {
      let area = areas[other]
      areas[other] =
        area.y >= bottom && other != index
        ? area.moved(by: .init(0, extra))
        : TextRect(x: area.x, y: area.y, width: area.width, height: area.height + extra)
    }
  }

  /// The indices of the views around one, from the innermost.
  func ancestors(ofViewAt index: Int) -> [Int] {
    (0..<index).reversed().reduce(into: []) { ancestors, outer in
      if views[outer].depth < views[ancestors.last ?? index].depth { ancestors.append(outer) }
    }
  }

  /// How many texts with faults a scroll view hides.
  var hiddenFaultCount: Int {
    guard !options.showsScrolledContent else { return 0 }
    // What shows of each view that encloses the current one; nil if nothing does.
    var windows: [TextRect?] = [areas.reduce(areas[0]) { $0.union($1) }]
    return zip(views, areas).count { view, area in
      windows.removeLast(windows.count - view.depth - 1)
      let visible = windows[view.depth]?.intersection(area)
      windows.append(view.scrollAxes.isEmpty ? windows[view.depth] : visible)
      return visible == nil && view.text?.faults.isEmpty == false
    }
  }

  /// The views, or those that touch `band`. `mark` gives the colour, if any, to mark a view in.
  func picture(within band: TextRect? = nil, mark: (Int) -> RGBAColor?) throws -> Picture {
    var picture = Picture()
    picture.reserve(areas[0])
    // Each view that has an effect, with the picture behind it, while its contents are drawn.
    var open: [(index: Int, behind: Picture)] = []
    func close(from depth: Int) throws {
      while let index = open.last?.index, views[index].depth >= depth {
        var behind = open.removeLast().behind
        behind.draw(try applyingEffects(ofViewAt: index, to: picture))
        picture = behind
      }
    }
    for (index, view) in views.enumerated() {
      try close(from: view.depth)
      if !view.effects.isEmpty || !view.scrollAxes.isEmpty {
        open.append((index, picture))
        picture = Picture()
      }
      guard band == nil || band?.intersection(areas[index]) != nil else { continue }
      if let color = mark(index) { picture.mark(areas[index], color) }
      try draw(view, in: areas[index], on: &picture)
    }
    try close(from: 0)
    return picture
  }

  private func draw(_ view: PlacedView, in area: TextRect, on picture: inout Picture) throws {
    if let name = view.placeholderName {
      return try draw(placeholder: name, in: area, on: &picture)
    }
    switch view.content {
    case .nothing:
      if view.kind == "box", !options.isPlain { picture.fill(area, Theme.frameFill) }
    case .shape(let kind, let painting):
      picture.draw(ShapeFigure(kind, in: area, isMirrored: view.isRightToLeft), painting)
    case .divider(let color):
      picture.fill(area, color ?? Theme.unpainted)
    case .image(let bitmap?):
      picture.draw(bitmap, in: area)
    case .image(nil):
      picture.fill(area, Theme.unpainted, cornerRadius: 2)
    case .symbol(let color):
      // Apple's artwork may not be shipped, so a symbol is its box.
      let (color, radius) = (color ?? Theme.ink, min(area.width, area.height) / 5)
      picture.fill(area, color.opacity(0.15), cornerRadius: radius)
      picture.border(area, color.opacity(0.7), width: 1, cornerRadius: radius)
    case .text(let text):
      var figure = Picture(title: text.shownText)
      if options.annotations == .guides { figure.drawBox(of: text) }
      figure.draw(Picture(text, typesetter: labeller.typesetter, color: Theme.ink))
      picture.draw(figure, at: .init(area.x, area.y))
    }
  }

  /// A box that holds as much of the name as fits. One with no size is a dot.
  private func draw(placeholder name: String, in area: TextRect, on picture: inout Picture) throws {
    var figure = Picture(title: name)
    if min(area.width, area.height) < 3 {
      figure.dot(
        at: .init(area.x + area.width / 2, area.y + area.height / 2), radius: 1.5, Theme.unknown)
    }
    figure.fill(area, Theme.unknown.opacity(0.1))
    figure.border(area, Theme.unknown)
    if area.width >= 16, area.height >= 8 {
      let label = try labeller.label(name, Theme.unknown, size: 8, width: area.width - 4)
      let x = area.x + (area.width - label.bounds.width) / 2
      figure.draw(label, at: .init(x, area.y + area.height / 2 + Labeller.middle))
    }
    picture.draw(figure)
  }

  private func applyingEffects(ofViewAt index: Int, to content: Picture) throws -> Picture {
    let (view, area) = (views[index], areas[index])
    let isClipped = !view.scrollAxes.isEmpty && !options.showsScrolledContent
    var picture = isClipped ? content.clipped(to: area) : content
    // An effect changes no frame, so a length that makes no sense is no reason to refuse a layout.
    func length(_ value: Double) -> Double { value.isNaN ? 0 : max(-1000, min(1000, value)) }
    for effect in view.effects {
      switch effect {
      case .opacity(let opacity):
        picture = picture.opacity(opacity)
      case .clip(let kind):
        let shape = ShapeFigure(kind, in: area, isMirrored: view.isRightToLeft)
        picture = picture.clipped(to: area, outline: shape.outline())
      case .border(let paint, let width):
        let shape = ShapeFigure(
          .rectangle(cornerRadius: 0), in: area, isMirrored: view.isRightToLeft)
        picture.fill(
          shape.band(inset: 0, width: max(0, length(width))), shape.fill(paint), within: area)
      case .shadow(let color, let radius, let x, let y):
        picture = try picture.shadow(
          color, radius: max(0, length(radius)), offset: .init(length(x), length(y)))
      }
    }
    return picture
  }
}

extension Picture {
  /// Draws attention to a text, from behind its glyphs.
  fileprivate mutating func mark(_ area: TextRect, _ color: RGBAColor) {
    let area = area.expanded(by: 1.5)
    fill(area, color.opacity(0.16), cornerRadius: 3)
    border(area, color, width: 1.25, cornerRadius: 3)
  }
}
