/// Words of one text that wait to be shaped together, since a call of HarfBuzz costs about what two
/// letters do.
///
/// A control character parts each from the next. Wherever HarfBuzz says that a cut there is safe,
/// the word has the glyphs that it would have alone.
struct WordBatch {
  /// Some graphemes of a run.
  struct Word {
    let run: Run
    let range: Range<Int>

    fileprivate func isShaped(like other: Word) -> Bool {
      run.font == other.run.font && run.script == other.run.script
        && run.isRightToLeft == other.run.isRightToLeft
    }
  }

  /// With one more word, this stays within what `RunShaper` shapes at once.
  private static var mostBytes: Int { 900 }

  /// Unlike a space, it is in hardly any font's lookups.
  private static var separator: UInt8 { 0x01 }

  private var waiting: [Word] = []
  /// Those that are being shaped, and their bytes.
  private var members: [Word] = []
  private var joined: [UInt8] = []
  /// Those of one word.
  private var glyphs: [ShapedGlyph] = []

  var isEmpty: Bool { waiting.isEmpty }

  mutating func add(_ word: Word) { waiting.append(word) }

  /// Gives `visit` each word, with the glyphs that it would have alone, and forgets it.
  @inline(__always)
  mutating func shape(
    wordsOf text: Span<UInt8>, graphemes: [Grapheme], fonts: [SizedFont], shaper: inout RunShaper,
    _ visit: (Word, [ShapedGlyph]) -> Void
  ) {
    while let leader = waiting.last {
      members.removeAll(keepingCapacity: true)
      joined.removeAll(keepingCapacity: true)
      // A text of many fonts could otherwise be searched whole for each.
      for index in waiting.indices.reversed().prefix(Self.mostBytes)
      where joined.count < Self.mostBytes && waiting[index].isShaped(like: leader) {
        waiting.swapAt(index, waiting.count - 1)
        members.append(waiting.removeLast())
        let range = graphemes.bytes(of: members[members.count - 1].range)
        joined.append(addingCapacity: range.count + 1) { joined in
          for offset in range { joined.append(text[offset]) }
          joined.append(Self.separator)
        }
      }
      let (font, all) = (fonts[Int(leader.run.font)].shaping, 0..<joined.count - 1)
      shaper.shape(all, context: all, of: joined.span, run: leader.run, font: font)

      // HarfBuzz numbers syllables modulo 15, and gives a broken one no dotted circle if the last
      // broken one had the same number. So one misspelt word could change another.
      let dottedCircle = font.instance.face.glyph(for: 0x25CC)
      let isWellFormed = !shaper.glyphs.contains { $0.id == dottedCircle }

      var (shaped, start) = (shaper.glyphs[...], 0)
      for word in members {
        let range = graphemes.bytes(of: word.range)
        let isApart = takeGlyphs(from: &shaped, at: start..<start + range.count, movingTo: range)
        start += range.count + 1
        if isApart && isWellFormed {
          visit(word, glyphs)
        } else {
          shaper.shape(range, context: range, of: text, run: word.run, font: font)
          visit(word, shaper.glyphs)
        }
      }
    }
  }

  /// Fills `glyphs` with those of the word at `place` in `joined`, and drops them from `shaped`.
  ///
  /// False unless it is safe to cut on both sides. A word that starts with a mark fails that too.
  private mutating func takeGlyphs(
    from shaped: inout ArraySlice<ShapedGlyph>, at place: Range<Int>, movingTo range: Range<Int>
  ) -> Bool {
    glyphs.removeAll(keepingCapacity: true)
    var index = shaped.startIndex
    while index < shaped.endIndex, shaped[index].cluster < place.lowerBound { index += 1 }
    while index < shaped.endIndex, shaped[index].cluster < place.upperBound {
      var glyph = shaped[index]
      glyph.cluster += Int32(range.lowerBound - place.lowerBound)
      glyphs.append(glyph)
      index += 1
    }
    shaped.removeFirst(index - shaped.startIndex)
    guard let first = glyphs.first, first.cluster == range.lowerBound, first.isSafeToBreak else {
      return false
    }
    guard let next = shaped.first else { return place.upperBound == joined.count - 1 }
    return next.cluster == place.upperBound && next.isSafeToBreak
  }
}
