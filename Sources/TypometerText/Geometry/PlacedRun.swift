/// The part of a run that is on one line, with the place of each of its graphemes.
struct PlacedRun {
  /// The line's display text if it has one, else the measured text.
  let text: ShapedText
  let run: Run
  let graphemes: Range<Int>
  /// In logical order; none for a box or a blank.
  let glyphs: [ShapedGlyph]
  /// The room that each grapheme takes, with tracking and justification.
  var widths: [Double]
  /// The left edge, in the text's box.
  var x: Double = 0

  var font: SizedFont { text.fonts[Int(run.font)] }

  /// Each grapheme and its room, from left to right.
  var cells: [(grapheme: Int, left: Double, width: Double)] {
    var pen = x
    let order = run.isRightToLeft ? Array(widths.indices.reversed()) : Array(widths.indices)
    return order.map { index in
      defer { pen += widths[index] }
      return (graphemes.lowerBound + index, pen, widths[index])
    }
  }
}

extension Typesetter {
  /// Shapes a line by itself and places its runs, which are returned from left to right.
  func placeRuns(of line: PlacedLine, in source: ShapedText) -> [PlacedRun] {
    let (text, range) = line.shown(in: source)
    let logical = text.analysis.runs(overlapping: range).map { shape($0, line: range, in: text) }
    let spaced = stretch(expandTabs(in: logical), line, in: source)
    var pen = line.x
    return BidiResolver.visualOrder(of: spaced.map(\.run.level)).map { index in
      var placed = spaced[index]
      placed.x = pen
      pen += placed.widths.reduce(0, +)
      return placed
    }
  }

  private func shape(_ run: Run, line: Range<Int>, in text: ShapedText) -> PlacedRun {
    let range = run.range.clamped(to: line)
    guard run.kind == .shaped else {
      let widths = range.map { text.widths.width(of: $0..<$0 + 1) }
      return PlacedRun(text: text, run: run, graphemes: range, glyphs: [], widths: widths)
    }
    let (font, graphemes) = (text.fonts[Int(run.font)], text.analysis.graphemes)
    var glyphs = shaper.glyphs(of: run, line: line, in: text)
    let advances = Array(reserving: range.count) { advances in
      glyphs.forEachAdvance(for: range, of: graphemes) { advances.append($0) }
    }
    if let fixedAdvance = font.fixedAdvance {
      glyphs.center(in: fixedAdvance / font.pointsPerUnit, range: range, of: graphemes)
    }
    let widths = zip(range, advances).map { font.width(of: graphemes[$0], $1) }
    return PlacedRun(text: text, run: run, graphemes: range, glyphs: glyphs, widths: widths)
  }

  private func expandTabs(in runs: [PlacedRun]) -> [PlacedRun] {
    var pen = 0.0
    return adjustWidths(of: runs) { text, grapheme, width in
      if text.analysis.graphemes[grapheme].kind == .tab {
        width = RangeMeasurer(text: text, setter: self).tabStop(after: pen, at: grapheme) - pen
      }
      pen += width
    }
  }

  private func stretch(_ runs: [PlacedRun], _ line: PlacedLine, in source: ShapedText)
    -> [PlacedRun]
  {
    guard line.stretch != 0 else { return runs }
    let gaps = Set(line.adjustedGaps(in: source))
    // Spaces shrink in proportion, so that a small one beside a large one does not vanish.
    let isProportional = line.stretch < 0 && !line.isTightened
    func weight(_ grapheme: Int, _ width: Double) -> Double {
      gaps.contains(grapheme) ? (isProportional ? width : 1) : 0
    }
    let total = runs.flatMap { zip($0.graphemes, $0.widths).map(weight) }.reduce(0, +)
    guard total > 0 else { return runs }
    return adjustWidths(of: runs) { _, grapheme, width in
      width += line.stretch * weight(grapheme, width) / total
    }
  }

  /// Visits the width of each grapheme, in logical order.
  private func adjustWidths(
    of runs: [PlacedRun], by adjust: (ShapedText, _ grapheme: Int, _ width: inout Double) -> Void
  ) -> [PlacedRun] {
    runs.map { run in
      var adjusted = run
      for (index, grapheme) in run.graphemes.enumerated() {
        adjust(run.text, grapheme, &adjusted.widths[index])
      }
      return adjusted
    }
  }
}

extension [ShapedGlyph] {
  /// Moves each cluster to the middle of its graphemes' cells, which are `cell` font units wide.
  fileprivate mutating func center(in cell: Double, range: Range<Int>, of graphemes: [Grapheme]) {
    let shaped = self
    shaped.forEachCluster(in: range, of: graphemes) { cluster in
      let room = cell * Double(cluster.graphemes.count { graphemes[$0].kind.hasAdvance })
      let spare = cluster.glyphs.reduce(room) { $0 - shaped[$1].advance }
      for index in cluster.glyphs {
        self[index].xOffset &+= Int32(exactly: (spare / 2).rounded()) ?? 0
      }
    }
  }
}
