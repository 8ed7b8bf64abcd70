/// What measuring the latest label found, which serves again if that label is resized or has to be
/// analysed. The next label takes over its arrays.
struct LatestLabel: ~Copyable {
  /// Nil if the latest text proved not to be a label.
  private var text: PreparedText?
  /// The label that `text` was resized from, or else `text` itself, which keeps it alive.
  private var original: ObjectIdentifier?
  /// The serial of the shaping font that gave `advances`.
  private var serial: Int?
  private var plain = PlainText()
  private var advances: [Advance] = []
  private var analysis: AnalyzedText?
  /// Scratch space: the font units before each grapheme.
  private var totals: [Double] = []

  /// Nil unless the text is plain, and does not end with a space.
  mutating func prepare(
    _ string: String, format: TextFormat, original: PreparedText?, analyzer: inout Analyzer,
    shaper: inout Shaper
  ) -> PreparedText? {
    let (utf8, font) = (string.utf8, format.firstFont)
    if original == nil || original.map(ObjectIdentifier.init) != self.original {
      // Letting go of the latest label frees its arrays for this one.
      (text, self.original, serial, analysis) = (nil, nil, nil, nil)
      guard analyzer.scan(utf8.span, format: format, into: &plain),
        plain.graphemes[plain.count - 1].kind == .visible
      else { return nil }
    }
    if serial != font.shaping.serial {
      serial = font.shaping.serial
      plain.shape(utf8.span, font: font, shaper: &shaper, into: &advances)
    }
    let label = Label(plain, advances: advances, format: format)
    let prepared = PreparedText(string, label: label, format: format, original: original)
    (text, self.original) = (prepared, ObjectIdentifier(original ?? prepared))
    return prepared
  }

  /// Completes the analysis of `label`. Nil unless it is the latest.
  mutating func shaped(_ label: PreparedText, analyzer: inout Analyzer) -> ShapedText? {
    guard label === text else { return nil }
    let format = label.format
    let analysis =
      analysis ?? label.original?.shaped.load()?.analysis
      ?? analyzer.analyze(label.text, plain: plain, format: format)
    self.analysis = analysis
    return ShapedText(analysis: analysis, format: format, fonts: format.fonts, advances: advances)
  }

  /// The width of the widest piece between the breaks of `label`, which needs no `ShapedText`.
  ///
  /// Nil unless it is the latest, is not yet analysed, and has pieces as wide alone as in the
  /// whole. It makes the same sums as `CumulativeWidths`, so that the two agree to the last bit.
  mutating func widestPiece(of label: PreparedText, analyzer: inout Analyzer) -> Double? {
    let format = label.format
    guard label === text, analysis == nil, format.firstFont.scalesAdvances,
      format.options.hyphens != .auto
    else { return nil }
    totals.removeAll(keepingCapacity: true)
    totals.append(addingCapacity: advances.count) { [advances] totals in
      var total = 0.0
      for advance in advances {
        totals.append(total)
        total += advance.units
      }
    }
    var (start, widest, isSafe) = (0, 0.0, true)
    analyzer.breakFinder(for: format).forEachOpportunity(in: plain.graphemes) { opportunity in
      let (contentEnd, end) = (max(start, Int(opportunity.contentEnd)), Int(opportunity.end))
      isSafe =
        isSafe && advances[start].isSafeToBreakBefore && advances[contentEnd].isSafeToBreakBefore
      widest = max(widest, totals[contentEnd] - totals[start])
      start = end
    }
    return isSafe ? widest * format.firstFont.pointsPerUnit : nil
  }
}

extension PlainText {
  /// Replaces `advances` with one for each grapheme, and one more for the end of the text.
  @inline(__always)
  fileprivate func shape(
    _ text: Span<UInt8>, font: SizedFont, shaper: inout Shaper, into advances: inout [Advance]
  ) {
    advances.removeAll(keepingCapacity: true)
    advances.append(addingCapacity: count + 1) { advances in
      for index in runs.indices {
        shaper.append(runs[index], of: text, graphemes: graphemes, font: font, to: &advances)
      }
      advances.append(.none)
    }
  }
}
