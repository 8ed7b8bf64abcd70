/// The parts of a text that do not depend on its size: graphemes, breaks, runs and faces.
///
/// Everything counts in graphemes, so no later stage can split one.
final class AnalyzedText: Sendable {
  let string: String
  /// Has one more entry than there are graphemes, whose offset is the end of the text.
  let graphemes: [Grapheme]
  /// In order; the last is the end of the text.
  let breaks: [BreakOpportunity]
  let runs: [Run]
  /// The indices of the tabs, whose widths depend on where the line starts.
  let tabs: [Int]
  let fallbacks: [FallbackUse]
  /// The inline boxes, by span.
  let boxes: [Int32: InlineBox]
  /// The graphemes that no font covers, each once.
  let missing: [String]
  let appearances: AppearanceRanges

  init(string: String, segments: Segments, items: Itemization, appearances: AppearanceRanges) {
    self.appearances = appearances
    self.string = string
    graphemes = segments.graphemes
    breaks = segments.breaks
    tabs = segments.tabs
    runs = items.runs
    fallbacks = items.fallbacks
    boxes = items.boxes
    missing = items.missing
  }

  /// The number of graphemes.
  var count: Int { graphemes.count - 1 }

  func offset(of grapheme: Int) -> Int { Int(graphemes[grapheme].offset) }

  func offsets(of range: Range<Int>) -> Range<Int> { graphemes.bytes(of: range) }

  func firstScalar(of grapheme: Int) -> UInt32 {
    let utf8 = string.utf8
    return utf8.span.scalar(at: offset(of: grapheme)).value
  }

  /// Whether a grapheme is a space that justification adjusts, which a no-break space is too.
  func isWordSpace(_ index: Int) -> Bool {
    let grapheme = graphemes[index]
    guard grapheme.kind == .visible, grapheme.letter == .none else {
      return grapheme.kind == .space
    }
    return firstScalar(of: index) == 0xA0
  }

  /// The run that holds `grapheme`, or the last run if that is the end. Nil in an empty text.
  func run(at grapheme: Int) -> Run? {
    runs.isEmpty ? nil : runs[min(runs.partitionIndex { $0.end > grapheme }, runs.count - 1)]
  }

  func runs(overlapping range: Range<Int>) -> ArraySlice<Run> {
    guard !range.isEmpty else { return [] }
    let first = runs.partitionIndex { $0.end > range.lowerBound }
    return runs[first..<runs.partitionIndex { $0.start >= range.upperBound }]
  }

  /// The end of `range` less its trailing spaces and tabs.
  func trimmedEnd(of range: Range<Int>) -> Int {
    range.last { !graphemes[$0].kind.hangs }.map { $0 + 1 } ?? range.lowerBound
  }

  /// The start of `range` less its leading spaces and tabs.
  func trimmedStart(of range: Range<Int>) -> Int {
    range.first { !graphemes[$0].kind.hangs } ?? range.upperBound
  }
}

extension TextFormat {
  /// The 95th percentile of the error in the width of the least accurate run. `fonts` is by slot.
  func widthErrorPercent(of runs: [Run], graphemes: [Grapheme], fonts: [SizedFont]) -> Double {
    runs.lazy.filter { $0.kind == .shaped }.map { run in
      if let standIn = fonts[Int(run.font)].standIn { return WidthError.of(standIn) }
      guard self.spans[Int(run.format)].isEstimated else { return 0 }
      guard run.font == run.format, self.spans[Int(run.format)].hasRecordedDesign else {
        return WidthError.unknown
      }
      let bytes = graphemes[Int(run.end)].offset - graphemes[Int(run.start)].offset
      return WidthError.ofInter(script: run.script, isASCII: bytes == run.end - run.start)
    }.max() ?? 0
  }
}
