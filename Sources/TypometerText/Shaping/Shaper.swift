/// Finds the advance of each grapheme by the quickest way that gives HarfBuzz's result: from a
/// table of pairs, else from the cache of words, else by shaping.
struct Shaper {
  /// Off only to prove that the tables and the cache change no result.
  var usesCache = true
  var pairTables = PairTables()

  /// In graphemes. A ligature ends within so many, and is not worth a search of its run for cuts.
  private static let shortStretch = 4

  private var runShaper = RunShaper()
  private var words = WordCache()
  private var batch = WordBatch()

  /// One advance for each grapheme, and one more for the end of the text.
  mutating func advances(of text: AnalyzedText, fonts: [SizedFont]) -> [Advance] {
    let utf8 = text.string.utf8
    let graphemes = text.graphemes
    return Array(reserving: text.count + 1) { advances in
      let bytes = utf8.span
      for run in text.runs {
        append(
          run, of: bytes, graphemes: graphemes, font: fonts[Int(run.font)], batchesWords: true,
          to: &advances)
      }
      advances.append(.none)
      if !batch.isEmpty { shapeBatch(of: bytes, graphemes: graphemes, fonts: fonts, in: &advances) }
    }
  }

  /// Appends the advances of a whole run. If it `batchesWords`, those of new words stay blank.
  @inline(__always)
  mutating func append(
    _ run: Run, of text: Span<UInt8>, graphemes: [Grapheme], font: SizedFont,
    batchesWords: Bool = false, to advances: inout OutputSpan<Advance>
  ) {
    guard run.kind == .shaped, font.fixedAdvance == nil else {
      return advances.append(repeating: .none, count: run.range.count)
    }
    let first = advances.count
    let source = Source(
      run: run, line: 0..<graphemes.count - 1, graphemes: graphemes, font: font.shaping,
      batchesWords: batchesWords)
    append(run.range, of: text, source, to: &advances)
    if run.joinsPrevious { advances[first] = advances[first].with(isSafeToBreakBefore: false) }
  }

  /// Fills the blanks that the words in the batch have left in `advances`.
  private mutating func shapeBatch(
    of text: Span<UInt8>, graphemes: [Grapheme], fonts: [SizedFont],
    in advances: inout OutputSpan<Advance>
  ) {
    batch.shape(wordsOf: text, graphemes: graphemes, fonts: fonts, shaper: &runShaper) {
      word, glyphs in
      var index = word.range.lowerBound
      glyphs.forEachAdvance(for: word.range, of: graphemes) {
        advances[index] = $0
        index += 1
      }
      let key = WordCache.Key(
        text.extracting(graphemes.bytes(of: word.range)), graphemeCount: word.range.count,
        run: word.run, font: fonts[Int(word.run.font)].shaping.serial)
      words.insert(advances.span.extracting(word.range), for: key)
    }
  }

  /// The width in points of part of a shaped run, when only the graphemes in `line` are shaped.
  mutating func width(of range: Range<Int>, in run: Run, line: Range<Int>, of text: ShapedText)
    -> Double
  {
    let (font, graphemes) = (text.fonts[Int(run.font)], text.analysis.graphemes)
    let source = Source(run: run, line: line, graphemes: graphemes, font: font.shaping)
    let utf8 = text.analysis.string.utf8
    let advances = Array(reserving: range.count) { append(range, of: utf8.span, source, to: &$0) }
    return zip(range, advances).reduce(0) { $0 + font.width(of: graphemes[$1.0], $1.1) }
  }

  /// The glyphs of the part of a shaped run that is on a line, in logical order.
  mutating func glyphs(of run: Run, line: Range<Int>, in text: ShapedText) -> [ShapedGlyph] {
    let (range, utf8) = (run.range.clamped(to: line), text.analysis.string.utf8)
    let font = text.fonts[Int(run.font)].shaping
    let source = Source(run: run, line: line, graphemes: text.analysis.graphemes, font: font)
    runShaper.shape(
      source.graphemes.bytes(of: range), context: source.context(of: range), of: utf8.span,
      run: run,
      font: font)
    return runShaper.glyphs
  }

  private mutating func append(
    _ range: Range<Int>, of text: Span<UInt8>, _ source: borrowing Source,
    to advances: inout OutputSpan<Advance>
  ) {
    guard usesCache, !range.isEmpty else {
      return appendPiece(range, of: text, source, to: &advances)
    }
    if !source.run.isRightToLeft, Script.isPlain(source.run.script) {
      let entry = pairTables.entry(for: source.run, count: range.count, font: source.font)
      if let alphabet = entry.alphabet {
        return appendPairs(
          range, of: text, source, alphabet: &alphabet.value, table: &entry.table, to: &advances)
      }
      // A font that may soon have a table is not worth examining for words as well.
      if entry.isPending { return appendPiece(range, of: text, source, to: &advances) }
    }
    guard source.run.hasNativeDirection else {
      return appendPiece(range, of: text, source, to: &advances)
    }
    if source.font.instance.face.isolatesWords {
      appendWords(range, of: text, source, to: &advances)
    } else {
      appendPiece(range, of: text, source, mayWait: source.batchesWords, to: &advances)
    }
  }

  /// Reads advances from the table, and shapes from cut to cut wherever a rule matches.
  private mutating func appendPairs(
    _ range: Range<Int>, of text: Span<UInt8>, _ source: borrowing Source, alphabet: inout Alphabet,
    table: inout PairTable, to advances: inout OutputSpan<Advance>
  ) {
    let graphemes = source.graphemes
    var (index, isSafe) = (range.lowerBound, true)
    var letter = alphabet.letter(graphemes[index])
    // Where the latest stretch ended. The next starts no earlier.
    var latestCut = index
    var (cuts, hasSoughtCuts) = ([Bool]?.none, false)
    while index < range.upperBound {
      let next =
        index + 1 < range.upperBound ? alphabet.letter(graphemes[index + 1]) : Alphabet.endOfRun
      let pair = alphabet.pair(letter, next)
      if pair.isCertain || !alphabet.needsShaping(at: index, in: range, of: graphemes) {
        let (advance, isSafeAfter) = table.advance(of: pair, in: &alphabet, shaper: &runShaper)
        advances.append(advance.with(isSafeToBreakBefore: isSafe))
        (index, letter, isSafe) = (index + 1, next, isSafeAfter)
        continue
      }
      func isCut(_ index: Int) -> Bool {
        cuts?[index - range.lowerBound] ?? alphabet.isCut(before: index, in: range, of: graphemes)
      }
      if !hasSoughtCuts,
        !(index + 1..<range.upperBound).prefix(Self.shortStretch).contains(where: isCut)
      {
        (cuts, hasSoughtCuts) = (alphabet.cuts(in: range, of: graphemes), true)
      }
      let start = (latestCut + 1..<index + 1).last(where: isCut) ?? latestCut
      let cut = (index + 1..<range.upperBound).first(where: isCut)
      let first = advances.count - (index - start)
      if start < index { isSafe = advances[first].isSafeToBreakBefore }
      advances.removeLast(index - start)
      // The grapheme after the cut is shaped only for its kerning with the one before.
      appendPiece(start..<(cut.map { $0 + 1 } ?? range.upperBound), of: text, source, to: &advances)
      advances[first] = advances[first].with(isSafeToBreakBefore: isSafe)
      guard let cut else { return }
      (index, latestCut, isSafe) = (cut, cut, advances.removeLast().isSafeToBreakBefore)
      letter = alphabet.letter(graphemes[index])
    }
  }

  /// Words and the spaces between them are separate pieces, and every space is like the first.
  private mutating func appendWords(
    _ range: Range<Int>, of text: Span<UInt8>, _ source: borrowing Source,
    to advances: inout OutputSpan<Advance>
  ) {
    var start = range.lowerBound
    var space: Advance?
    // A space that carries a joiner or a mark is not plain, and stays with the words around it.
    for index in range where source.graphemes[index].plainScalar == 0x20 {
      appendPiece(start..<index, of: text, source, mayWait: source.batchesWords, to: &advances)
      if let space {
        advances.append(space)
      } else {
        appendPiece(index..<index + 1, of: text, source, to: &advances)
        space = advances[advances.count - 1]
      }
      start = index + 1
    }
    appendPiece(
      start..<range.upperBound, of: text, source, mayWait: source.batchesWords, to: &advances)
  }

  private mutating func appendPiece(
    _ range: Range<Int>, of text: Span<UInt8>, _ source: borrowing Source, mayWait: Bool = false,
    to advances: inout OutputSpan<Advance>
  ) {
    guard !range.isEmpty else { return }
    let (bytes, context) = (source.graphemes.bytes(of: range), source.context(of: range))
    func shape(into advances: inout OutputSpan<Advance>) {
      runShaper.shape(bytes, context: context, of: text, run: source.run, font: source.font)
      runShaper.glyphs.forEachAdvance(for: range, of: source.graphemes) { advances.append($0) }
    }
    guard usesCache, context == bytes, bytes.count <= WordCache.longestWord else {
      return shape(into: &advances)
    }
    let key = WordCache.Key(
      text.extracting(bytes), graphemeCount: range.count, run: source.run, font: source.font.serial)
    if words.append(key, to: &advances) { return }
    if mayWait, !source.run.joinsPrevious {
      batch.add(WordBatch.Word(run: source.run, range: range))
      return advances.append(repeating: .none, count: range.count)
    }
    shape(into: &advances)
    words.insert(advances.span.extracting(last: range.count), for: key)
  }
}

/// A run that is being shaped, and the line that its letters may join others in.
private struct Source {
  let run: Run
  let line: Range<Int>
  let graphemes: [Grapheme]
  let font: ShapingFont
  var batchesWords = false

  /// The bytes that HarfBuzz must see to shape part of the run: the rest of the line on each side
  /// where its letters join another run's.
  @inline(__always)
  func context(of part: Range<Int>) -> Range<Int> {
    let joinsPrevious = run.joinsPrevious && part.lowerBound == run.start
    let joinsNext = run.joinsNext && part.upperBound == run.end
    return graphemes.bytes(
      of: (joinsPrevious ? line : part).lowerBound..<(joinsNext ? line : part).upperBound)
  }
}
