/// Prepares and measures text.
///
/// A typesetter owns scratch buffers and bounded caches, so it is not `Sendable`: make one for
/// each task, and keep it for as many texts as you can.
public final class Typesetter {
  /// The fonts that names are looked up in.
  public let fonts: FontLibrary

  var formats: FormatResolver
  var shaper = Shaper()
  var analyzer: Analyzer

  /// Creates a typesetter with empty caches.
  public init(fonts: FontLibrary) {
    self.fonts = fonts
    formats = FormatResolver(library: fonts)
    analyzer = Analyzer(library: fonts)
  }

  /// Prepares a text in one font. The arguments are those of ``TextAttributes``.
  public func prepare(
    _ text: String, font: String? = nil, size: Double? = nil, style: TextStyle? = nil,
    options: TextOptions = TextOptions()
  ) throws(TypometerError) -> PreparedText {
    try prepare(
      text, attributes: TextAttributes(font: font, size: size, style: style), options: options)
  }

  /// Prepares a text that has the same attributes throughout.
  ///
  /// Throws for an unknown font or a number out of range; the error's path names the attribute.
  public func prepare(
    _ text: String, attributes: TextAttributes, options: TextOptions = TextOptions()
  ) throws(TypometerError) -> PreparedText {
    try Self.check(length: text.utf8.count, at: "text")
    let format = try formats.format(for: attributes, options: options)
    let text = attributes.textCase == nil ? text : format.spans[0].cased(text)
    return prepare(
      text, spans: [SpanExtent(end: text.utf8.count)], format: format, direction: options.direction)
  }

  /// Prepares a text of several spans, which inherit from `attributes` what they do not set.
  public func prepare(
    spans: [TextSpan], attributes: TextAttributes = TextAttributes(),
    options: TextOptions = TextOptions()
  ) throws(TypometerError) -> PreparedText {
    // Resolved first, so that an error in the inherited attributes does not name a span.
    let inherited = try formats.format(for: attributes, options: options)
    try Self.check(length: spans.reduce(0) { $0 + $1.text.utf8.count }, at: "spans")
    var table = SpanTable()
    for (index, span) in spans.enumerated() {
      do {
        try table.append(span, inheriting: attributes) { merged throws(TypometerError) in
          try formats.span(merged, options: options)
        }
      } catch {
        throw error.within("spans[\(index)]")
      }
    }
    let isUniform = table.formats.allSatisfy { $0.attributes == attributes }
    return prepare(
      table.text, spans: table.extents, colors: table.colors,
      format: isUniform ? inherited : formats.format(of: table.formats, options: options),
      direction: options.direction)
  }

  /// The same text at another Dynamic Type size, for much less than preparing it again.
  ///
  /// Sizes are worked out afresh from the attributes that the text was prepared with.
  public func resize(_ text: PreparedText, typeSize: TypeSize) -> PreparedText {
    resize(text, .typeSize(typeSize))
  }

  /// The same text with its first span at `size` points and the others in proportion, for much
  /// less than preparing it again.
  public func resize(_ text: PreparedText, size: Double) throws(TypometerError) -> PreparedText {
    try Limits.pointSize.check(size, at: "size")
    return resize(text, .pointSize(size))
  }

  func resize(_ text: PreparedText, _ resizing: FormatResolver.Resizing) -> PreparedText {
    let format = formats.resize(text.format, resizing)
    let fonts = formats.fonts(with: text.analysis.fallbacks, in: format)
    // An optical size axis makes each size a different font.
    guard fonts.indices.allSatisfy({ fonts[$0].shaping === text.fonts[$0].shaping }) else {
      return shape(text.analysis, format: format, fonts: fonts)
    }
    return PreparedText(
      analysis: text.analysis, format: format, fonts: fonts, advances: text.advances,
      widths: text.widths.rescaled(for: text.analysis, fonts: fonts))
  }

  func prepare(
    _ text: String, spans: [SpanExtent], colors: ColorRanges = ColorRanges(), format: TextFormat,
    direction: TextOptions.Direction
  ) -> PreparedText {
    let analysis = analyzer.analyze(
      text, spans: spans, colors: colors, format: format, direction: direction)
    return shape(
      analysis, format: format, fonts: formats.fonts(with: analysis.fallbacks, in: format))
  }

  private func shape(_ analysis: AnalyzedText, format: TextFormat, fonts: [SizedFont])
    -> PreparedText
  {
    PreparedText(
      analysis: analysis, format: format, fonts: fonts,
      advances: shaper.advances(of: analysis, fonts: fonts))
  }

  private static func check(length: Int, at key: String) throws(TypometerError) {
    guard length > Limits.textBytes else { return }
    throw TypometerError(
      kind: .limitExceeded, path: key,
      message: "is \(length) bytes long, over the limit of \(Limits.textBytes)")
  }
}
