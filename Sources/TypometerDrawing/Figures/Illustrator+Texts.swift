import Typometer
package import TypometerScenes

extension Illustrator {
  /// Texts one under another, each over a line that gives its size and font.
  package func picture(of answers: [MeasureAnswer]) throws -> Picture {
    try sheet(of: answers) { answer, row in
      let text = answer.measurement
      let id = try answer.id.map {
        try labeller.label(
          (try? $0.asString()) ?? plainNumber($0.asNumber()), Theme.ink, isStrong: true)
      }
      let facts = [dimensions(of: text.box, isEstimated: text.isEstimated), text.fontSummary]
      let caption =
        try [id].compactMap { $0 } + facts.map { try labeller.label($0) } + notes(on: answer)
      row.draw(Picture(row: caption), at: .init(0, row.bounds.maxY + Labeller.lineHeight))
    }
  }

  /// One text at several type sizes, each beside the name of its size.
  package func specimen(of answers: [MeasureAnswer]) throws -> Picture {
    func heading(of answer: MeasureAnswer) throws -> Picture {
      let text = answer.measurement
      let name = try labeller.label(
        answer.options.typeSize.rawValue, Theme.ink, isStrong: true)
      let box = try labeller.label(dimensions(of: text.box, isEstimated: text.isEstimated))
      let title = Picture(row: [name, try labeller.label("\(text.size.svg) pt")], gap: 5)
      return Picture(column: try [title, box] + notes(on: answer))
    }
    let margin = try answers.map { try heading(of: $0).bounds.width }.max() ?? 0
    return try sheet(of: answers) { answer, row in
      row.draw(try heading(of: answer), at: .init(-margin - 16, 8))
    }
  }

  private func notes(on answer: MeasureAnswer) throws -> [Picture] {
    try answer.measurement.notes.map { try labeller.label($0, Theme.warning) }
      + [answer.hit?.offset].compactMap { $0 }.map {
        try labeller.label("hit offset \($0)", Theme.accent)
      }
  }

  /// `describe` adds words to a row that holds a text and its guides.
  private func sheet(
    of answers: [MeasureAnswer], describe: (MeasureAnswer, inout Picture) throws -> Void
  ) throws -> Picture {
    let widest = answers.map(\.measurement.width).max() ?? 0
    let proposals = answers.map {
      options.isPlain ? nil : shown(proposal: $0.proposal.width, around: $0.measurement.width)
    }
    let right = proposals.compactMap { $0 }.reduce(widest, max)
    var sheet = Picture(title: answers.first?.measurement.shownText)
    for (index, (answer, proposal)) in zip(answers, proposals).enumerated() {
      let left = answer.measurement.x(inRoomOf: proposal ?? widest)
      let figure = try figure(of: answer)
      var row = Picture()
      row.reserve(figure.bounds.moved(by: .init(left, 0)))
      if !options.isPlain {
        try annotate(&row, answer, left: left, right: right, proposal: proposal)
        if let proposal, index == 0 || proposal != proposals[index - 1] {
          row.draw(try ruler(width: proposal), at: .init(0, figure.bounds.y - 4))
        }
        try describe(answer, &row)
      }
      row.draw(figure, at: .init(left, 0))
      // Each row starts on a whole point, so that equal texts have equal pixels.
      let gap: Double = options.isPlain ? 8 : 12
      let top = index == 0 ? 0 : (sheet.bounds.maxY + gap - row.bounds.y).rounded(.up)
      sheet.draw(row, at: .init(0, top))
      try sheet.bounds.checkDrawable()
    }
    return finished(sheet)
  }

  /// A text with what lies behind and upon it, in the coordinates of its box.
  private func figure(of answer: MeasureAnswer) throws -> Picture {
    let text = answer.measurement
    try text.box.checkDrawable()
    let hitMap =
      answer.hit != nil || options.selection != nil ? typesetter.hitMap(of: text) : nil
    var figure = Picture(title: text.shownText)
    if !options.isPlain { figure.drawBox(of: text) }
    if let step = options.grid { figure.drawGrid(over: text.box, step: step) }
    if let selection = options.selection, let hitMap {
      for area in hitMap.rectangles(for: selection) { figure.fill(area, Theme.selection) }
    }
    figure.draw(Picture(text, typesetter: typesetter, color: Theme.ink))
    if let (hit, offset) = answer.hit, let caret = hitMap?.caret(at: offset) {
      let pen = Pen(color: Theme.accent, width: 1.5)
      figure.line(from: .init(caret.x, caret.y), to: .init(caret.x, caret.maxY), pen)
      figure.dot(at: .init(hit.x, hit.y), radius: 3, Theme.paper)
      figure.dot(at: .init(hit.x, hit.y), radius: 2, Theme.baseline)
    }
    return figure
  }

  /// Adds the proposal's edges, and the baselines with their labels to the right of `right`.
  private func annotate(
    _ row: inout Picture, _ answer: MeasureAnswer, left: Double, right: Double, proposal: Double?
  ) throws {
    let text = answer.measurement
    let baselines =
      text.lines.count == 1
      ? [("baseline", text.firstBaseline)]
      : [("first baseline", text.firstBaseline), ("last baseline", text.lastBaseline)]
    var callouts = try baselines.map { name, y in
      Callout(
        start: .init(left, y), label: try labeller.label("\(name) \(y.svg)", Theme.baseline),
        pen: Pen(color: Theme.baseline))
    }
    let height = shown(proposal: answer.proposal.height, around: text.height)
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
