/// Running totals of a text's widths, so that the width of any range is one subtraction.
///
/// Tabs count as empty, since theirs depend on where the line starts.
struct CumulativeWidths: Sendable {
  /// Before each grapheme, and before the end.
  private let totals: [Double]
  /// Set if the totals are in the units of the text's one font, and not in points.
  private let pointsPerUnit: Double?

  init(of text: AnalyzedText, fonts: [SizedFont], advances: [Advance]) {
    let (graphemes, pointsPerUnit) = (text.graphemes, Self.sharedScale(of: text, fonts: fonts))
    self.pointsPerUnit = pointsPerUnit
    totals = Array(reserving: graphemes.count) { totals in
      var total = 0.0
      totals.append(total)
      guard pointsPerUnit == nil else {
        for advance in advances.dropLast() {
          total += advance.units
          totals.append(total)
        }
        return
      }
      for run in text.runs {
        let font = fonts[Int(run.font)]
        let boxWidth = run.kind == .box ? text.boxes[run.span]?.width : nil
        for index in run.range {
          total += boxWidth ?? font.width(of: graphemes[index], advances[index])
          totals.append(total)
        }
      }
    }
  }

  private init(totals: [Double], pointsPerUnit: Double) {
    self.totals = totals
    self.pointsPerUnit = pointsPerUnit
  }

  @inline(__always)
  func width(of range: Range<Int>) -> Double {
    (totals[range.upperBound] - totals[range.lowerBound]) * (pointsPerUnit ?? 1)
  }

  /// These totals for the same advances in `fonts`, if a change of scale is all that it takes.
  func rescaled(for text: AnalyzedText, fonts: [SizedFont]) -> CumulativeWidths? {
    guard pointsPerUnit != nil, let scale = Self.sharedScale(of: text, fonts: fonts) else {
      return nil
    }
    return CumulativeWidths(totals: totals, pointsPerUnit: scale)
  }

  /// Most texts are one font and nothing else. In its units they add up exactly, for any size.
  private static func sharedScale(of text: AnalyzedText, fonts: [SizedFont]) -> Double? {
    fonts.count == 1 && text.boxes.isEmpty && fonts[0].scalesAdvances ? fonts[0].pointsPerUnit : nil
  }
}
