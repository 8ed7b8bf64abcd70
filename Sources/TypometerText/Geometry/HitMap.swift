/// Converts between points in a measured text's box and UTF-8 offsets in its characters.
public struct HitMap: Sendable {
  /// From the top; never empty.
  fileprivate let lines: [HitLine]

  /// The grapheme boundary nearest to a point, on the nearest line.
  public func offset(x: Double, y: Double) -> Int {
    let index = lines.indices.dropLast().partitionIndex {
      y < (lines[$0].bottom + lines[$0 + 1].top) / 2
    }
    return lines[index].offset(nearest: x)
  }

  /// The caret at an offset: as tall as its line, with no width.
  ///
  /// An offset inside a grapheme, or in text that an ellipsis hides, has the caret before that.
  /// Where two directions meet, the caret stays with the one nearer the paragraph's own.
  public func caret(at offset: Int) -> TextRect {
    let line = lines[max(0, lines.partitionIndex { $0.carets[0].offset > offset } - 1)]
    let caret = line.carets[max(0, line.carets.partitionIndex { $0.offset > offset } - 1)]
    return line.rectangle(from: caret.x, to: caret.x)
  }

  /// The rectangles that cover the graphemes in a range of offsets, line by line and from left to
  /// right. Mixed directions can give a line several. Trailing spaces have none.
  public func rectangles(for range: Range<Int>) -> [TextRect] {
    let first = max(0, lines.partitionIndex { $0.carets[0].offset > range.lowerBound } - 1)
    return lines[first...].prefix { $0.carets[0].offset < range.upperBound }
      .flatMap { $0.rectangles(for: range) }
  }
}

extension Typesetter {
  /// Finds where each grapheme of a measurement is, for carets, selections and taps.
  public func hitMap(of measurement: TextMeasurement) -> HitMap {
    let text = fittedText(of: measurement)
    let measurer = RangeMeasurer(text: text, setter: self)
    return HitMap(
      lines: measurement.placedLines.map {
        HitLine($0, runs: placeRuns(of: $0, in: text), measurer: measurer)
      })
  }
}
