package import Typometer

/// A measured text, and what its picture says of it.
package struct TextSample {
  let measurement: TextMeasurement
  let proposal: Proposal
  let name: String?
  /// A point, and the offset of the caret nearest to it.
  let hit: (point: CGPoint, position: TextPosition)?

  package init(
    _ measurement: TextMeasurement, proposal: Proposal = Proposal(), name: String? = nil,
    hit: (point: CGPoint, position: TextPosition)? = nil
  ) {
    (self.measurement, self.proposal, self.name, self.hit) = (measurement, proposal, name, hit)
  }
}

extension Illustrator {
  /// Texts one under another, each over a line that gives its size and font.
  package func picture(of samples: [TextSample]) throws -> Picture {
    try column(of: samples) { sample, row in
      let text = sample.measurement
      let name = try sample.name.map { try labeller.label($0, Theme.ink, isStrong: true) }
      let facts = [dimensions(of: text.box, isEstimated: text.isEstimated), text.fontSummary]
      let caption =
        try [name].compactMap { $0 } + facts.map { try labeller.label($0) } + notes(on: sample)
      row.draw(Picture(row: caption), at: .init(0, row.bounds.maxY + Labeller.lineHeight))
    }
  }

  /// One text at several type sizes, each beside the name of its size.
  package func specimen(of samples: [TextSample]) throws -> Picture {
    func heading(of sample: TextSample) throws -> Picture {
      let text = sample.measurement
      let name = try labeller.label(
        text.source.options.typeSize.rawValue, Theme.ink, isStrong: true)
      let box = try labeller.label(dimensions(of: text.box, isEstimated: text.isEstimated))
      let title = Picture(row: [name, try labeller.label("\(text.size.svg) pt")], gap: 5)
      return Picture(column: try [title, box] + notes(on: sample))
    }
    let margin = try samples.map { try heading(of: $0).bounds.width }.max() ?? 0
    return try column(of: samples) { sample, row in
      row.draw(try heading(of: sample), at: .init(-margin - 16, 8))
    }
  }

  private func notes(on sample: TextSample) throws -> [Picture] {
    try sample.measurement.notes.map { try labeller.label($0, Theme.warning) }
      + [sample.hit?.position.offset].compactMap { $0 }.map {
        try labeller.label("hit offset \($0)", Theme.accent)
      }
  }

  /// `describe` adds words to a row that holds a text and its guides.
  private func column(
    of samples: [TextSample], describe: (TextSample, inout Picture) throws -> Void
  ) throws -> Picture {
    let widest = samples.map(\.measurement.width).max() ?? 0
    let proposals = samples.map {
      options.isPlain ? nil : drawable(proposal: $0.proposal.width, around: $0.measurement.width)
    }
    let right = proposals.compactMap { $0 }.reduce(widest, max)
    var column = Picture(title: samples.first?.measurement.shownText)
    for (index, (sample, proposal)) in zip(samples, proposals).enumerated() {
      let left = sample.measurement.x(inRoomOf: proposal ?? widest)
      let figure = try figure(of: sample)
      var row = Picture()
      row.reserve(figure.bounds.moved(by: .init(left, 0)))
      if !options.isPlain {
        try annotate(&row, sample, left: left, right: right, proposal: proposal)
        if let proposal, index == 0 || proposal != proposals[index - 1] {
          row.draw(try ruler(width: proposal), at: .init(0, figure.bounds.y - 4))
        }
        try describe(sample, &row)
      }
      row.draw(figure, at: .init(left, 0))
      // Each row starts on a whole point, so that equal texts have equal pixels.
      let gap: Double = options.isPlain ? 8 : 12
      let top = index == 0 ? 0 : (column.bounds.maxY + gap - row.bounds.y).rounded(.up)
      column.draw(row, at: .init(0, top))
      try column.bounds.checkDrawable()
    }
    return finished(column)
  }

  /// A text with what lies behind and upon it, in the coordinates of its box.
  private func figure(of sample: TextSample) throws -> Picture {
    let text = sample.measurement
    try text.box.checkDrawable()
    let hitMap =
      sample.hit != nil || options.selection != nil ? typesetter.hitMap(of: text) : nil
    var figure = Picture(title: text.shownText)
    if !options.isPlain { figure.drawBox(of: text) }
    if let step = options.grid { figure.drawGrid(over: text.box, step: step) }
    if let selection = options.selection, let hitMap {
      for area in hitMap.rectangles(for: selection) { figure.fill(area, Theme.selection) }
    }
    figure.draw(Picture(text, typesetter: typesetter, color: Theme.ink))
    if let (hit, position) = sample.hit, let caret = hitMap?.caret(at: position) {
      let pen = Pen(color: Theme.accent, width: 1.5)
      figure.line(from: .init(caret.x, caret.y), to: .init(caret.x, caret.maxY), pen)
      figure.dot(at: .init(hit.x, hit.y), radius: 3, Theme.paper)
      figure.dot(at: .init(hit.x, hit.y), radius: 2, Theme.baseline)
    }
    return figure
  }

  /// Adds the proposal's edges, and the baselines with their labels to the right of `right`.
  private func annotate(
    _ row: inout Picture, _ sample: TextSample, left: Double, right: Double, proposal: Double?
  ) throws {
    let text = sample.measurement
    let baselines =
      text.lines.count == 1
      ? [("baseline", text.firstBaseline)]
      : [("first baseline", text.firstBaseline), ("last baseline", text.lastBaseline)]
    var callouts = try baselines.map { name, y in
      Callout(
        start: .init(left, y), label: try labeller.label("\(name) \(y.svg)", Theme.baseline),
        pen: Pen(color: Theme.baseline))
    }
    let height = drawable(proposal: sample.proposal.height, around: text.height)
    if let height { callouts.append(try callout(proposedHeight: height)) }
    if let proposal {
      row.drawEdges(width: proposal, from: row.bounds.y - 4, to: max(text.height, height ?? 0))
    }
    row.draw(callouts, inColumnAt: max(right, row.bounds.maxX) + 20)
  }
}

extension TextMeasurement {
  /// The first span's font and size, then any other families: `Inter Bold 17 pt, with Lato`.
  fileprivate var fontSummary: String {
    let fonts = fonts
    var seen = [fonts[0].family]
    for font in fonts where !seen.contains(font.family) { seen.append(font.family) }
    let first =
      isEstimated
      ? "system \(size.svg) pt, drawn in \(fonts[0].family)"
      : "\(fonts[0].family) \(fonts[0].style) \(size.svg) pt"
    let others = seen.dropFirst().joined(separator: ", ")
    return first + (others.isEmpty ? "" : ", with \(others)")
  }
}
