/// A text that has been analysed and shaped, ready to be measured at any width.
///
/// It is immutable, and any ``Typesetter`` can measure it.
public final class PreparedText: Sendable {
  let analysis: AnalyzedText
  let format: TextFormat
  /// By font slot: the format's own fonts, then the text's fallbacks.
  let fonts: [SizedFont]
  let advances: [Advance]
  /// The points before each grapheme, and before the end, were all on one line and tabs empty.
  let positions: [Double]

  init(analysis: AnalyzedText, format: TextFormat, fonts: [SizedFont], advances: [Advance]) {
    self.analysis = analysis
    self.format = format
    self.fonts = fonts
    self.advances = advances

    let graphemes = analysis.graphemes
    positions = Array(capacity: graphemes.count) { positions in
      var position = 0.0
      positions.append(position)
      for run in analysis.runs {
        let font = fonts[Int(run.font)]
        let boxWidth = run.kind == .box ? analysis.boxes[run.span]?.width : nil
        for index in run.range {
          position += boxWidth ?? font.width(of: graphemes[index], advances[index])
          positions.append(position)
        }
      }
    }
  }

  /// The characters of all the spans. Offsets in a measurement count its UTF-8 bytes.
  public var text: String { analysis.string }

  /// The options that it was prepared with.
  public var options: TextOptions { format.options }

  package var hasBoxes: Bool { !analysis.boxes.isEmpty }

  /// Those of the tallest of the spans' fonts.
  package var spacingMetrics: SpacingMetrics {
    format.fonts.dropFirst().map(\.spacing).reduce(format.fonts[0].spacing) { tallest, next in
      next.ascent + next.descent > tallest.ascent + tallest.descent ? next : tallest
    }
  }
}
