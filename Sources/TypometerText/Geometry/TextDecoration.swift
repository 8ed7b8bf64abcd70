/// A line under or through part of a line of text.
public struct TextDecoration: Hashable, Sendable {
  /// Where the line runs.
  @nonexhaustive public enum Kind: String, CaseIterable, Sendable {
    /// Under the text, and behind its glyphs.
    case underline
    /// Through the text, and over its glyphs.
    case strikethrough
  }

  /// Where the line runs.
  public let kind: Kind
  /// The rectangle to fill.
  public let frame: TextRect
  /// Its colour, if it or its span has one.
  public let color: RGBAColor?
}

extension TextDecoration {
  /// The decorations of one line, whose runs are from left to right.
  static func all(of runs: [PlacedRun], on line: PlacedLine, appearances: AppearanceRanges)
    -> [TextDecoration]
  {
    var (underlines, strikethroughs) = ([TextDecoration](), [TextDecoration]())
    // As in CSS, an inline box has none.
    for placed in runs where placed.run.kind != .box {
      // The span's own font decides, so that a line runs straight through its fallbacks.
      let font = placed.text.fonts[Int(placed.run.format)]
      let (metrics, baseline) = (font.shaping.instance.metrics, line.baseline - font.baselineOffset)
      for cell in placed.cells where cell.width != 0 {
        let look = placed.appearance(
          at: placed.text.analysis.offset(of: cell.grapheme), on: line, in: appearances)
        func piece(_ kind: Kind, _ stroke: StrokeMetrics, _ color: RGBAColor?) -> TextDecoration {
          let frame = TextRect(
            x: cell.left, y: baseline - stroke.top * font.pointsPerUnit, width: cell.width,
            height: stroke.thickness * font.pointsPerUnit)
          return TextDecoration(kind: kind, frame: frame, color: color ?? look.color)
        }
        if look.underline == true {
          piece(.underline, metrics.underline, look.underlineColor).add(to: &underlines)
        }
        if look.strikethrough == true {
          piece(.strikethrough, metrics.strikethrough, look.strikethroughColor)
            .add(to: &strikethroughs)
        }
      }
    }
    return underlines + strikethroughs
  }

  /// Appends this, or lengthens the last if this continues it.
  private func add(to others: inout [TextDecoration]) {
    guard let last = others.last, last.color == color, last.frame.y == frame.y,
      last.frame.height == frame.height, frame.x <= last.frame.maxX + fitTolerance
    else { return others.append(self) }
    let joined = TextRect(
      x: last.frame.x, y: frame.y, width: frame.maxX - last.frame.x, height: frame.height)
    others[others.count - 1] = TextDecoration(kind: kind, frame: joined, color: color)
  }
}
