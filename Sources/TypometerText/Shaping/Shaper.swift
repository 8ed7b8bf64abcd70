/// Finds the advance of each grapheme, shaping each distinct word once where the font allows.
struct Shaper {
  /// Off only to prove that the cache changes no result.
  var usesCache = true

  private var runShaper = RunShaper()
  private var words = WordCache()

  /// One advance for each grapheme, and one more for the end of the text.
  mutating func advances(of text: AnalyzedText, fonts: [SizedFont]) -> [Advance] {
    let utf8 = text.string.utf8
    return Array(reserving: text.count + 1) { advances in
      for run in text.runs {
        let font = fonts[Int(run.font)]
        if run.kind == .shaped, font.fixedAdvance == nil {
          appendRun(
            run, of: utf8.span, graphemes: text.graphemes, font: font.shaping, to: &advances)
          let first = Int(run.start)
          if run.joinsPrevious { advances[first] = advances[first].unsafeToBreakBefore }
        } else {
          advances.append(repeating: .none, count: run.range.count)
        }
      }
      advances.append(.none)
    }
  }

  /// The width in points of part of a shaped run, when only the graphemes in `line` are shaped.
  mutating func width(of range: Range<Int>, in run: Run, line: Range<Int>, of text: PreparedText)
    -> Double
  {
    let (font, graphemes) = (text.fonts[Int(run.font)], text.analysis.graphemes)
    let utf8 = text.analysis.string.utf8
    let advances = Array(reserving: range.count) {
      appendPiece(
        range, line: line, of: utf8.span, graphemes, run: run, font: font.shaping, to: &$0)
    }
    return zip(range, advances).reduce(0) { $0 + font.width(of: graphemes[$1.0], $1.1) }
  }

  /// The glyphs of the part of a shaped run that is on a line, in logical order.
  mutating func glyphs(of run: Run, line: Range<Int>, in text: PreparedText) -> [ShapedGlyph] {
    let (range, utf8) = (run.range.clamped(to: line), text.analysis.string.utf8)
    runShaper.shape(
      text.analysis.offsets(of: range),
      context: text.analysis.offsets(of: run.context(of: range, in: line)), of: utf8.span, run: run,
      font: text.fonts[Int(run.font)].shaping)
    return runShaper.glyphs
  }

  private mutating func appendRun(
    _ run: Run, of text: Span<UInt8>, graphemes: [Grapheme], font: ShapingFont,
    to advances: inout OutputSpan<Advance>
  ) {
    // A space that carries a joiner stays with the words around it.
    func isSpace(_ index: Int) -> Bool {
      let offset = graphemes[index].offset
      return text[Int(offset)] == UInt8(ascii: " ") && graphemes[index + 1].offset == offset + 1
    }
    func append(_ range: Range<Int>, to advances: inout OutputSpan<Advance>) {
      guard !range.isEmpty else { return }
      let whole = 0..<graphemes.count - 1
      appendPiece(range, line: whole, of: text, graphemes, run: run, font: font, to: &advances)
    }
    var start = Int(run.start)
    if usesCache, run.hasNativeDirection, font.instance.face.isolatesWords {
      // Words and the spaces between them are separate pieces, and every space is like the first.
      var space: Advance?
      for index in run.range where isSpace(index) {
        append(start..<index, to: &advances)
        if let space {
          advances.append(space)
        } else {
          append(index..<index + 1, to: &advances)
          space = advances[advances.count - 1]
        }
        start = index + 1
      }
    }
    append(start..<Int(run.end), to: &advances)
  }

  private mutating func appendPiece(
    _ range: Range<Int>, line: Range<Int>, of text: Span<UInt8>, _ graphemes: [Grapheme], run: Run,
    font: ShapingFont, to advances: inout OutputSpan<Advance>
  ) {
    func offsets(of range: Range<Int>) -> Range<Int> {
      Int(graphemes[range.lowerBound].offset)..<Int(graphemes[range.upperBound].offset)
    }
    let (bytes, context) = (offsets(of: range), offsets(of: run.context(of: range, in: line)))
    func shape(into advances: inout OutputSpan<Advance>) {
      runShaper.shape(bytes, context: context, of: text, run: run, font: font)
      runShaper.glyphs.appendAdvances(for: range, of: graphemes, to: &advances)
    }
    guard usesCache, context == bytes, bytes.count <= WordCache.longestWord else {
      return shape(into: &advances)
    }
    let key = WordCache.Key(
      text.extracting(bytes), graphemeCount: range.count, run: run, font: font.serial)
    if words.append(key, to: &advances) { return }
    shape(into: &advances)
    words.insert(advances.span.extracting(last: range.count), for: key)
  }
}

extension Run {
  /// What HarfBuzz must see to shape `part` of this run: the rest of the line on each side where
  /// its letters join another run's.
  @inline(__always)
  fileprivate func context(of part: Range<Int>, in line: Range<Int>) -> Range<Int> {
    let lower = joinsPrevious && part.lowerBound == start ? line.lowerBound : part.lowerBound
    let upper = joinsNext && part.upperBound == end ? line.upperBound : part.upperBound
    return lower..<upper
  }
}
