/// Finds the words of a text, and adds the breaks that their languages' dictionaries allow.
struct Hyphenator {
  /// In graphemes. No language has a longer word, and libhyphen's time is not linear in one.
  private static let longestWord = 200

  /// Each letter in lower case; nil for a scalar that is not a letter.
  private var letters = ScalarTable<Unicode.Scalar?>()
  /// The word in hand as a dictionary spells it, and how many scalars end each of its graphemes.
  private var spelling: [Unicode.Scalar] = []
  private var graphemeEnds: [Int] = []

  /// The breaks of `segments`, with the dictionaries' among them.
  mutating func breaks(of text: String, _ segments: Segments, runs: [Run], format: TextFormat)
    -> [BreakOpportunity]
  {
    let (graphemes, utf8) = (segments.graphemes, text.utf8)
    let bytes = utf8.span
    var result: [BreakOpportunity] = []
    result.reserveCapacity(2 * segments.breaks.count)
    var (index, run) = (0, 0)
    for opportunity in segments.breaks {
      while index < opportunity.end {
        let start = index
        while index < opportunity.end, graphemes[index].kind == .visible,
          letter(bytes.scalar(at: Int(graphemes[index].offset)).value) != nil
        {
          index += 1
        }
        guard index > start else {
          index += 1
          continue
        }
        // A word with a soft hyphen keeps only its own.
        guard graphemes[index].kind != .softHyphen,
          start == 0 || graphemes[start - 1].kind != .softHyphen
        else { continue }
        while runs[run].end <= start { run += 1 }
        guard let dictionary = format.spans[Int(runs[run].format)].dictionary else { continue }
        appendBreaks(in: start..<index, of: bytes, graphemes, by: dictionary, to: &result)
      }
      result.append(opportunity)
    }
    return result
  }

  private mutating func appendBreaks(
    in word: Range<Int>, of text: Span<UInt8>, _ graphemes: [Grapheme],
    by dictionary: HyphenationDictionary, to breaks: inout [BreakOpportunity]
  ) {
    let (before, after) = (HyphenationDictionary.fewestBefore, HyphenationDictionary.fewestAfter)
    guard (before + after...Self.longestWord).contains(word.count) else { return }
    spelling.removeAll(keepingCapacity: true)
    graphemeEnds.removeAll(keepingCapacity: true)
    for index in word {
      spell(text.extracting(Int(graphemes[index].offset)..<Int(graphemes[index + 1].offset)))
      graphemeEnds.append(spelling.count)
    }
    guard spelling.count <= 2 * Self.longestWord else { return }
    let hyphens = dictionary.hyphens(in: spelling)
    for count in before...word.count - after where hyphens[graphemeEnds[count - 1] - 1] {
      let end = Int32(word.lowerBound + count)
      breaks.append(BreakOpportunity(contentEnd: end, end: end, kind: .hyphenation))
    }
  }

  /// Appends a grapheme that starts with a letter, composed and in lower case.
  private mutating func spell(_ grapheme: Span<UInt8>) {
    let first = grapheme.scalar(at: 0)
    guard first.length < grapheme.count else { return spelling.append(letter(first.value) ?? "?") }
    let written = String(decoding: grapheme.indices.map { grapheme[$0] }, as: UTF8.self)
    for (index, value) in Normalization.composed(written).enumerated() {
      guard let scalar = letter(value) ?? Unicode.Scalar(value),
        index == 0 || !scalar.properties.isDefaultIgnorableCodePoint
      else { continue }
      spelling.append(scalar)
    }
  }

  private mutating func letter(_ value: UInt32) -> Unicode.Scalar? {
    if let known = letters[value] { return known }
    let properties = Unicode.Scalar(value)?.properties
    let lowercase = properties?.isAlphabetic == true ? properties?.lowercaseMapping : nil
    return letters.insert(lowercase?.unicodeScalars.first, for: value)
  }
}
