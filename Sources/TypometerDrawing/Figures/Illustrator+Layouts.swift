package import Typometer

extension Illustrator {
  /// A layout's views, with the annotations that the options ask for.
  package func picture(of layout: LayoutResult) throws -> Picture {
    var options = options
    if options.annotations == .automatic {
      options.annotations = try layout.placedViews().contains(where: \.isScreen) ? .faults : .guides
    }
    let figure = try LayoutFigure(layout, labeller: labeller, options: options)
    var picture = try content(of: figure)
    guard !options.isPlain else { return picture }

    let left = picture.bounds.x
    if options.annotations == .guides {
      try drawGuides(of: figure, proposal: layout.proposal, on: &picture)
    } else {
      picture.border(figure.areas[0].expanded(by: Pen.hairline), Theme.frameEdge)
    }
    picture.draw(try caption(of: figure), at: .init(left, picture.bounds.maxY + 13))
    return picture.onPaper()
  }

  /// Layouts in a table, under and beside their headings, with their faults marked.
  package func sheet(
    columns: [String], rows: [String], layout: (_ row: Int, _ column: Int) throws -> LayoutResult
  ) throws -> Picture {
    var options = options
    if !options.isPlain { options.annotations = .faults }
    let cells = try rows.indices.map { row in
      try columns.indices.map { column in
        let figure = try LayoutFigure(layout(row, column), labeller: labeller, options: options)
        var cell = try content(of: figure)
        guard !options.isPlain else { return cell }
        cell.border(figure.areas[0].expanded(by: Pen.hairline), Theme.frameEdge)
        cell.draw(try caption(of: figure), at: .init(0, cell.bounds.maxY + 13))
        return cell
      }
    }
    func heading(_ text: String) throws -> Picture {
      try labeller.label(text, Theme.ink, isStrong: true, size: 13)
    }
    let gap = 24.0
    var (sheet, lefts) = (Picture(), [0.0])
    for (column, name) in columns.enumerated() {
      let label = try heading(name)
      sheet.draw(label, at: .init(lefts[column], -10))
      let width = cells.reduce(label.bounds.width) { max($0, $1[column].bounds.width) }
      lefts.append(lefts[column] + width.rounded(.up) + gap)
    }
    var top = 0.0
    for (name, cells) in zip(rows, cells) {
      let label = try heading(name)
      sheet.draw(label, at: .init(-label.bounds.width - gap / 2, top + 13))
      for (left, cell) in zip(lefts, cells) {
        let corner = cell.bounds.roundedOutward
        sheet.draw(cell, at: .init(left - corner.x, top - corner.y))
      }
      top = sheet.bounds.maxY.rounded(.up) + gap
    }
    return finished(sheet)
  }

  /// The views, with their faults marked and any grid over them.
  private func content(of figure: LayoutFigure) throws -> Picture {
    var picture = try figure.picture { options.isPlain ? nil : figure.views[$0].faultColor }
    if let step = options.grid { picture.drawGrid(over: figure.areas[0], step: step) }
    return picture
  }

  /// The root's size, and what it took to fit the texts.
  private func caption(of figure: LayoutFigure) throws -> Picture {
    let texts = figure.views.compactMap(\.text).filter(\.isJudged)
    let notes = texts.flatMap {
      $0.measurement.notes + ($0.faults.contains(.overflow) ? ["overflows"] : [])
    }
    let hidden = [figure.hiddenFaultCount].filter { $0 > 0 }.map { "\($0) out of view" }
    let root = figure.views[0]
    let size = dimensions(of: TextRect(root.frame), isEstimated: root.isEstimated)
    return Picture(
      row: try [labeller.label(size)]
        + (Set(notes).sorted().prefix(4) + hidden).map { try labeller.label($0, Theme.warning) })
  }

  /// Adds the frames, the stacks' guides and the proposal, with labels.
  private func drawGuides(of figure: LayoutFigure, proposal: Proposal, on picture: inout Picture)
    throws
  {
    // Many modifiers share their view's rectangle, and a text has a box of its own.
    var outlined = Set(zip(figure.views, figure.areas).filter { $0.0.text != nil }.map(\.1))
    for (view, area) in zip(figure.views, figure.areas) where area.width > 0 && area.height > 0 {
      if !view.isDecoration, outlined.insert(area).inserted {
        picture.border(area, Theme.frameEdge)
      }
    }
    let (root, content) = (figure.areas[0], picture.bounds)
    var callouts = try drawAlignmentLines(of: figure, on: &picture)
    let height = drawable(proposal: proposal.height, around: root.height)
    if let height { callouts.level.append(try callout(proposedHeight: height)) }
    if let width = drawable(proposal: proposal.width, around: root.width) {
      picture.drawEdges(width: width, from: content.y - 4, to: max(content.maxY, height ?? 0))
      picture.draw(try ruler(width: width), at: .init(0, content.y - 4))
    }
    picture.draw(callouts.level, inColumnAt: picture.bounds.maxX + 20)
    picture.draw(callouts.upright, inStepsFrom: picture.bounds.maxY + 13)
  }

  /// Draws each stack's guide in a colour that goes with its name. A name is labelled only where it
  /// first appears, which keeps a large layout readable.
  private func drawAlignmentLines(of figure: LayoutFigure, on picture: inout Picture) throws -> (
    level: [Callout], upright: [Callout]
  ) {
    let overshoot: Double = 3
    var colors: [String: RGBAColor] = [:]
    var (level, upright) = ([Callout](), [Callout]())
    for (view, frame) in zip(figure.views, figure.areas) where !view.isDecoration {
      let area = frame.expanded(by: overshoot)
      for guide in view.alignmentLines where guide.position.isFinite {
        let y = guide.position + (frame.y - TextRect(view.frame).y)
        let (start, end): (Picture.Point, Picture.Point) =
          guide.axis == .vertical
          ? (.init(area.x, y), .init(area.maxX, y))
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
  /// Nil unless this is a text with a fault. Shrinking loses nothing, and is marked more mildly.
  fileprivate var faultColor: RGBAColor? {
    guard let faults = text?.faults, !faults.isEmpty else { return nil }
    return faults == [.shrunk] ? Theme.warning : Theme.fault
  }

  fileprivate var isScreen: Bool {
    !scrollAxes.isEmpty || ["screen", "navigationStack", "tabView"].contains(kind)
  }
}
