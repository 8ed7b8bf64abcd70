/// One line of a measured text.
public struct TextLine: Sendable {
  fileprivate let source: String
  /// Nil if the line is the whole of a label.
  fileprivate let analysis: AnalyzedText?
  fileprivate let line: PlacedLine

  /// The line's UTF-8 offsets in the text, with its trailing white space and newline.
  ///
  /// A truncated line reaches to the end of its paragraph.
  public var range: Range<Int> {
    analysis?.offsets(of: line.broken.start..<line.broken.end) ?? 0..<source.utf8.count
  }

  /// The characters as shown, in logical order: no trailing white space, but any hyphen or
  /// ellipsis.
  public var text: String {
    guard let analysis else { return source }
    return line.displayText?.shaped.text
      ?? source.slice(utf8: analysis.offsets(of: line.broken.content))
  }

  /// Whether the line ends inside a word, which was too wide for a line of its own.
  package var splitsWord: Bool { line.broken.ending == .insideWord }

  /// The line's left edge.
  public var x: Double { line.x }
  /// The width without trailing spaces.
  public var width: Double { line.width }
  /// The y of the baseline.
  public var baseline: Double { line.baseline }
  /// How far the line's box reaches above the baseline.
  public var ascent: Double { line.ascent }
  /// How far the line's box reaches below the baseline.
  public var descent: Double { line.descent }
}

extension TextMeasurement {
  /// A measurement's lines. A line's string is built only when it is read.
  public struct Lines: RandomAccessCollection, Sendable {
    let measurement: TextMeasurement

    /// The index of the top line: 0.
    public var startIndex: Int { 0 }
    /// The number of lines.
    public var endIndex: Int { measurement.lineCount }

    /// The line at `position` from the top.
    public subscript(position: Int) -> TextLine { measurement.line(at: position) }
  }

  /// The same as `lines[index]`, without a copy of the measurement.
  package func line(at index: Int) -> TextLine {
    TextLine(source: source.text, analysis: fitted?.analysis, line: placedLine(at: index))
  }
}
