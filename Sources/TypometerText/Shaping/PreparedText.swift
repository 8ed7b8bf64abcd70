/// A text that has been analysed and shaped, ready to be measured at any width.
///
/// It is immutable, and any ``Typesetter`` can measure it.
public final class PreparedText: Sendable {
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

  /// The characters of all the spans. Offsets in a measurement count its UTF-8 bytes.
  public var text: String { analysis.string }

  /// The options that it was prepared with.
  public var options: TextOptions { format.options }

  package var hasBoxes: Bool { !analysis.boxes.isEmpty }

  /// The spacing metrics of the tallest of the spans' fonts.
  package var spacingMetrics: SpacingMetrics {
    format.fonts.dropFirst().map(\.spacing).reduce(format.fonts[0].spacing) { tallest, next in
      next.ascent + next.descent > tallest.ascent + tallest.descent ? next : tallest
    }
  }
}
