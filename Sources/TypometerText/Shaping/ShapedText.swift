/// A text with the advance of every grapheme at one size: all that breaking it into lines needs.
final class ShapedText: Sendable {
  let analysis: AnalyzedText
  let format: TextFormat
  /// By font slot: the format's own fonts, then the text's fallbacks.
  let fonts: [SizedFont]
  let advances: [Advance]
  let widths: CumulativeWidths

  init(
    analysis: AnalyzedText, format: TextFormat, fonts: [SizedFont], advances: [Advance],
    widths: CumulativeWidths? = nil
  ) {
    self.analysis = analysis
    self.format = format
    self.fonts = fonts
    self.advances = advances
    self.widths = widths ?? CumulativeWidths(of: analysis, fonts: fonts, advances: advances)
  }

  var text: String { analysis.string }
  var hasBoxes: Bool { !analysis.boxes.isEmpty }
}
