/// Spans joined into one string, with each distinct set of attributes resolved once.
struct SpanTable {
  private(set) var text = ""
  private(set) var extents: [SpanExtent] = []
  private(set) var formats: [SizedSpan] = []
  private var formatIndices: [TextAttributes: Int32] = [:]

  mutating func append(
    _ span: TextSpan, inheriting parent: TextAttributes,
    resolve: (TextAttributes) throws(TypometerError) -> SizedSpan
  ) throws(TypometerError) {
    try span.box?.validate()
    let attributes = span.attributes.inheriting(from: parent)
    let format = formatIndices[attributes] ?? Int32(formats.count)
    if format == formats.count {
      guard format < Limits.spanFormats else {
        throw TypometerError(
          message: "is over the limit of \(Limits.spanFormats) different span formats in a text")
      }
      formats.append(try resolve(attributes))
      formatIndices[attributes] = format
    }
    text += span.text
    extents.append(
      SpanExtent(end: text.utf8.count, span: Int32(extents.count), format: format, box: span.box))
  }
}

/// The part of a text that one span supplies.
struct SpanExtent {
  /// In UTF-8 bytes; it starts where the one before ends.
  let end: Int
  var span: Int32 = 0
  var format: Int32 = 0
  var box: InlineBox?
}
