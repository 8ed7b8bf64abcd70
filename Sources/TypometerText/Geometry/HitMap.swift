/// Converts between points in a measured text's box and UTF-8 offsets in its characters.
public struct HitMap: Sendable {
  /// From the top; never empty.
  let lines: [HitLine]
  /// The offsets of each word, in order.
  let words: [Range<Int>]

  /// The grapheme boundary nearest to a point, on the nearest line.
  public func offset(x: Double, y: Double) -> Int { line(atY: y).offset(nearest: x) }

  /// The caret at an offset: as tall as its line, with no width.
  ///
  /// An offset inside a grapheme, or in text that an ellipsis hides, has the caret before that.
  /// Where two directions meet, the caret stays with the one nearer the paragraph's own.
  public func caret(at offset: Int) -> TextRect {
    let line = lines[lineIndex(holding: offset)]
    let caret = line.carets[max(0, line.carets.partitionIndex { $0.offset > offset } - 1)]
    return line.rectangle(from: caret.x, to: caret.x)
  }

  /// The rectangles that cover the graphemes in a range of offsets, line by line and from left to
  /// right. Mixed directions can give a line several. Trailing spaces have none, and a blank line
  /// has one as wide as a space.
  public func rectangles(for range: Range<Int>) -> [TextRect] {
    lines[lineIndex(holding: range.lowerBound)...].prefix {
      $0.offsets.lowerBound < range.upperBound
    }
    .flatMap { $0.rectangles(for: range) }
  }

  func line(atY y: Double) -> HitLine {
    lines[
      lines.indices.dropLast().partitionIndex { y < (lines[$0].bottom + lines[$0 + 1].top) / 2 }]
  }

  func lineIndex(holding offset: Int) -> Int {
    max(0, lines.partitionIndex { $0.offsets.lowerBound > offset } - 1)
  }
}

extension Typesetter {
  /// Finds where each grapheme of a measurement is, for carets, selections and taps.
  public func hitMap(of measurement: TextMeasurement) -> HitMap {
    let text = fittedText(of: measurement)
    let measurer = RangeMeasurer(text: text, setter: self)
    let proposal = measurement.proposedWidth
    let bounds = (proposal.isFinite ? 0 : -.infinity)...proposal
    return HitMap(
      lines: measurement.placedLines.map {
        HitLine($0, runs: placeRuns(of: $0, in: text), measurer: measurer, bounds: bounds)
      }, words: words(in: text.text))
  }

  /// The UTF-8 offsets of the stretches between word boundaries that hold a letter, a digit or an
  /// emoji: https://www.unicode.org/reports/tr29/#Word_Boundaries
  private func words(in text: String) -> [Range<Int>] {
    let units = Array(text.utf16)
    var marks = [UInt8](repeating: 0, count: units.count + 1)
    wordIterator.markBoundaries(of: units, in: &marks, with: 1)
    var words: [Range<Int>] = []
    var (start, offset, unit, isWord) = (0, 0, 0, false)
    for scalar in text.unicodeScalars {
      isWord =
        isWord
        || !ScalarTraits(of: scalar.value).flags.isDisjoint(with: [.alphanumeric, .emojiByDefault])
      (offset, unit) = (offset + scalar.utf8.count, unit + scalar.utf16.count)
      guard marks[unit] != 0 else { continue }
      if isWord { words.append(start..<offset) }
      (start, isWord) = (offset, false)
    }
    return words
  }
}
