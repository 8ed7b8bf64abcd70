/// Spans joined into one string, with each distinct set of attributes resolved once.
///
/// Appearances are kept apart from the rest, so that letters are shaped together across a change.
struct SpanTable {
  private(set) var text = ""
  private(set) var extents: [SpanExtent] = []
  private(set) var formats: [SizedSpan] = []
  private(set) var appearances = AppearanceRanges()
  private var formatIndices: [TextAttributes: Int32] = [:]
  private var spanCount: Int32 = 0

  mutating func append(
    _ span: TextSpan, inheriting parent: TextAttributes,
    resolve: (TextAttributes) throws(TypometerError) -> SizedSpan
  ) throws(TypometerError) {
    try span.box?.validate()
    var attributes = span.attributes.inheriting(from: parent)
    attributes.appearance = parent.appearance
    let format = formatIndices[attributes] ?? Int32(formats.count)
    if format == formats.count {
      guard format < Limits.spanFormats else {
        throw TypometerError(
          kind: .limitExceeded,
          message: "is over the limit of \(Limits.spanFormats) different span formats in a text")
      }
      formats.append(try resolve(attributes))
      formatIndices[attributes] = format
    }
    appearances.change(to: span.attributes.appearance, at: text.utf8.count)
    text += formats[Int(format)].cased(span.text)
    extents.extend(
      with: SpanExtent(end: text.utf8.count, format: format, span: spanCount, box: span.box))
    spanCount += 1
  }

  /// Throws unless all the text has a language, and so a dictionary.
  func requireDictionaries() throws(TypometerError) {
    for extent in extents where extent.box == nil {
      try formats[Int(extent.format)].requireDictionary()
    }
  }
}

/// A stretch of a text that has one format, or one inline box.
struct SpanExtent {
  /// In UTF-8 bytes; it starts where the one before ends.
  let end: Int
  /// An index into the format's spans.
  var format: Int32 = 0
  /// The position among the request's spans, which names a box.
  var span: Int32 = 0
  var box: InlineBox?
}

extension [SpanExtent] {
  /// Appends `next`, or joins it to the last extent if both are text of one format.
  mutating func extend(with next: SpanExtent) {
    if let last, last.format == next.format, last.box == nil, next.box == nil { removeLast() }
    append(next)
  }
}

/// The appearances that a text's spans set, by UTF-8 offset.
struct AppearanceRanges: Sendable {
  private var changes: [(offset: Int, appearance: Appearance)] = []

  /// Offsets come in order.
  mutating func change(to appearance: Appearance, at offset: Int) {
    if appearance != changes.last?.appearance ?? Appearance() {
      changes.append((offset, appearance))
    }
  }

  func appearance(at offset: Int) -> Appearance {
    changes[..<changes.partitionIndex { $0.offset > offset }].last?.appearance ?? Appearance()
  }
}
