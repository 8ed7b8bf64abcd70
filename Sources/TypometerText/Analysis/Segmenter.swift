/// The properties of a grapheme that only itemizing needs.
struct GraphemeDetail {
  let firstScalar: UInt32
  var script: UInt32
  let mayBreakBefore: Bool
  var level: UInt8 = 0
  var paragraphLevel: UInt8 = 0
  var isOneScalar = true
}

/// Finds graphemes, line breaks, scripts and bidi levels with ICU, reusing its buffers.
struct Segmenter {
  private enum Mark {
    static let grapheme: UInt8 = 1
    static let line: UInt8 = 2
  }

  /// One for each grapheme of the latest text.
  private(set) var details: [GraphemeDetail] = []

  private var traits = ScalarTable<ScalarTraits>()
  private var units: [UInt16] = []
  /// The boundaries at each UTF-16 offset.
  private var marks: [UInt8] = []
  private var breakFinders = BoundedCache<String, PlainBreakFinder>(capacity: 64)
  private var latestBreakFinder: (locale: String, finder: PlainBreakFinder)?
  private lazy var graphemeIterator = BreakIterator.graphemes()
  private var levels = BidiLevelAssigner()

  mutating func segment(
    _ text: Span<UInt8>, spans: [SpanExtent], format: TextFormat, direction: TextOptions.Direction,
    takesShortcuts: Bool
  ) -> Segments {
    let present = transcode(text)
    if present.contains(.joinsByContext) || !takesShortcuts {
      marks = Array(repeating: 0, count: marks.count)
      graphemeIterator.markBoundaries(of: units, in: &marks, with: Mark.grapheme)
    }
    if present.contains(.mayJoin) { isolateBoxes(in: text, spans: spans) }
    breakFinder(for: format.breakingLocale).iterator.markBoundaries(
      of: units, in: &marks, with: Mark.line)

    let graphemes = collectGraphemes(
      of: text, keepsKoreanWords: format.platform.keepsKoreanWordsWhole,
      keepsAllWords: format.options.wordBreak == .keepAll)
    let segments = Segments(graphemes: graphemes, hyphens: format.options.hyphens) { [details] in
      details[$0].mayBreakBefore
    }
    if present.contains(.mayReorder) || direction == .rtl {
      levels.assignLevels(
        to: &details, of: segments.graphemes, text: text, units: units, direction: direction)
    }
    return segments
  }

  /// Fills `units`, since ICU works in UTF-16, and returns the flags that any scalar has.
  ///
  /// It marks the graphemes as they are unless some scalar `joinsByContext`.
  private mutating func transcode(_ text: Span<UInt8>) -> ScalarTraits.Flags {
    var (present, previous): (ScalarTraits.Flags, ScalarTraits.Flags) = ([], [])
    units.removeAll(keepingCapacity: true)
    marks.removeAll(keepingCapacity: true)
    units.append(addingCapacity: text.count) { units in
      marks.append(addingCapacity: text.count + 1) { marks in
        var offset = 0
        while offset < text.count {
          let (scalar, length) = text.scalar(at: offset)
          let flags = traits.of(scalar).flags
          let joins = flags.contains(.mayJoin) && !previous.contains(.standsAlone)
          marks.append(joins ? 0 : Mark.grapheme)
          if length < 4 {
            units.append(UInt16(truncatingIfNeeded: scalar))
          } else if let supplementary = Unicode.Scalar(scalar) {
            for unit in supplementary.utf16 { units.append(unit) }
            marks.append(0)
          }
          (offset, previous) = (offset + length, flags)
          present.formUnion(flags)
        }
        marks.append(Mark.grapheme)
      }
    }
    return present
  }

  /// Keeps a mark in the next span, or a prefix in the one before, from joining an inline box.
  private mutating func isolateBoxes(in text: Span<UInt8>, spans: [SpanExtent]) {
    var (offset, unit) = (0, 0)
    for span in spans where span.box != nil {
      unit += text.extracting(offset..<span.end).utf16Count
      offset = span.end
      marks[unit - 1] |= Mark.grapheme
      marks[unit] |= Mark.grapheme
    }
  }

  /// The graphemes between the marked boundaries. Fills `details` to match.
  private mutating func collectGraphemes(
    of text: Span<UInt8>, keepsKoreanWords: Bool, keepsAllWords: Bool
  )
    -> [Grapheme]
  {
    let (marks, capacity) = (marks, units.count + 1)
    details.removeAll(keepingCapacity: true)
    return Array(reserving: capacity) { graphemes in
      details.append(addingCapacity: capacity) { details in
        var (offset, unit) = (0, 0)
        var previous: ScalarTraits?
        while offset < text.count {
          var (scalar, length) = text.scalar(at: offset)
          let (start, first) = (Int32(offset), traits.of(scalar))
          let mayBreakBefore =
            marks[unit] & Mark.line != 0 && !(keepsKoreanWords && first.continuesKorean(previous))
            && !(keepsAllWords && first.continuesWord(previous))
          var detail = GraphemeDetail(
            firstScalar: scalar, script: first.script, mayBreakBefore: mayBreakBefore)
          var (kind, latest) = (first.kind, first)
          while true {
            offset += length
            unit += length < 4 ? 1 : 2
            let isBoundary = marks[unit] & Mark.grapheme != 0
            guard offset < text.count, !isBoundary || latest.flags.contains(.stacker) else { break }
            (scalar, length) = text.scalar(at: offset)
            let next = traits.of(scalar)
            guard !isBoundary || next.isStacked(by: latest) else { break }
            (latest, detail.isOneScalar) = (next, false)
            if detail.script == 0 { detail.script = next.script }
            // A space or a joiner that carries a mark counts as visible.
            if next.kind == .visible { kind = .visible }
          }
          details.append(detail)
          let plainScalar = first.isPlain && detail.isOneScalar ? UInt16(detail.firstScalar) : 0
          graphemes.append(
            Grapheme(offset: start, plainScalar: plainScalar, kind: kind, letter: first.letter))
          previous = first
        }
      }
      graphemes.append(Grapheme(endingTextOf: text.count))
    }
  }

  mutating func breakFinder(for locale: String) -> PlainBreakFinder {
    if let latestBreakFinder, latestBreakFinder.locale == locale { return latestBreakFinder.finder }
    let finder =
      breakFinders[locale]
      ?? breakFinders.insert(PlainBreakFinder(.lines(locale: locale)), for: locale)
    latestBreakFinder = (locale, finder)
    return finder
  }
}

extension ScalarTraits {
  /// Whether this is a consonant that goes under the one before. ICU ends a grapheme after the
  /// stacker, which then shows as a stray sign; Chromium keeps the stack whole.
  fileprivate func isStacked(by stacker: ScalarTraits) -> Bool {
    script == stacker.script && flags.contains(.alphanumeric)
  }

  /// Whether `keep-all` holds this to the grapheme before. Thai and its like still break between
  /// words: https://www.w3.org/TR/css-text-3/#valdef-word-break-keep-all
  fileprivate func continuesWord(_ previous: ScalarTraits?) -> Bool {
    let wanted: Flags = [.alphanumeric, .breaksByDictionary]
    return flags.intersection(wanted) == .alphanumeric
      && previous?.flags.intersection(wanted) == .alphanumeric
  }

  /// Whether this and the grapheme before it are inside one Korean word, which may hold digits
  /// and letters of other scripts.
  fileprivate func continuesKorean(_ previous: ScalarTraits?) -> Bool {
    guard let previous, script == Script.hangul || previous.script == Script.hangul else {
      return false
    }
    return flags.contains(.alphanumeric) && previous.flags.contains(.alphanumeric)
  }
}
