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
        if run.kind == .shaped {
          let font = fonts[Int(run.font)].shaping
          appendRun(run, of: utf8.span, graphemes: text.graphemes, font: font, to: &advances)
        } else {
          advances.append(repeating: .none, count: run.range.count)
        }
      }
      advances.append(.none)
    }
  }

  /// The width in points of part of a shaped run, shaped by itself.
  mutating func width(of range: Range<Int>, in run: Run, of text: PreparedText) -> Double {
    let (font, graphemes) = (text.fonts[Int(run.font)], text.analysis.graphemes)
    let utf8 = text.analysis.string.utf8
    let advances = Array(reserving: range.count) {
      appendPiece(range, of: utf8.span, graphemes, run: run, font: font.shaping, to: &$0)
    }
    return zip(range, advances).reduce(0) { $0 + font.width(of: graphemes[$1.0], $1.1) }
  }

  /// The glyphs of part of a shaped run, shaped by itself, in logical order.
  mutating func glyphs(of range: Range<Int>, in run: Run, of text: PreparedText) -> [ShapedGlyph] {
    let utf8 = text.analysis.string.utf8
    runShaper.shape(
      text.analysis.offsets(of: range), of: utf8.span, run: run,
      font: text.fonts[Int(run.font)].shaping)
    return runShaper.glyphs
  }

  private mutating func appendRun(
    _ run: Run, of text: Span<UInt8>, graphemes: [Grapheme], font: ShapingFont,
    to advances: inout OutputSpan<Advance>
  ) {
    func isSpace(_ index: Int) -> Bool {
      graphemes[index].kind == .space && text[Int(graphemes[index].offset)] == UInt8(ascii: " ")
    }
    var start = Int(run.start)
    if usesCache, run.hasNativeDirection, font.instance.face.isolatesWords {
      // Words and the spaces between them are separate pieces, and every space is like the first.
      var space: Advance?
      for index in run.range where isSpace(index) {
        if start < index {
          appendPiece(start..<index, of: text, graphemes, run: run, font: font, to: &advances)
        }
        if let space {
          advances.append(space)
        } else {
          appendPiece(index..<index + 1, of: text, graphemes, run: run, font: font, to: &advances)
          space = advances[advances.count - 1]
        }
        start = index + 1
      }
    }
    guard start < run.end else { return }
    appendPiece(start..<Int(run.end), of: text, graphemes, run: run, font: font, to: &advances)
  }

  private mutating func appendPiece(
    _ range: Range<Int>, of text: Span<UInt8>, _ graphemes: [Grapheme], run: Run, font: ShapingFont,
    to advances: inout OutputSpan<Advance>
  ) {
    let bytes = Int(graphemes[range.lowerBound].offset)..<Int(graphemes[range.upperBound].offset)
    guard usesCache, bytes.count <= WordCache.longestWord else {
      return appendShaped(
        range, bytes: bytes, of: text, graphemes, run: run, font: font, to: &advances)
    }
    let key = WordCache.Key(
      text.extracting(bytes), graphemeCount: range.count, run: run, font: font.serial)
    if words.append(key, to: &advances) { return }
    appendShaped(range, bytes: bytes, of: text, graphemes, run: run, font: font, to: &advances)
    words.insert(advances.span.extracting(last: range.count), for: key)
  }

  private mutating func appendShaped(
    _ range: Range<Int>, bytes: Range<Int>, of text: Span<UInt8>, _ graphemes: [Grapheme], run: Run,
    font: ShapingFont, to advances: inout OutputSpan<Advance>
  ) {
    runShaper.shape(bytes, of: text, run: run, font: font)
    runShaper.glyphs.appendAdvances(for: range, of: graphemes, to: &advances)
  }
}
