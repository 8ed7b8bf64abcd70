/// Prepares and measures text.
///
/// A typesetter owns scratch buffers and bounded caches, so it is not `Sendable`: make one for
/// each task, and keep it for as many texts as you can.
public final class Typesetter {
  /// The fonts that names are looked up in.
  public let fonts: FontLibrary

  // None of these refers to the typesetter, so no access to one can overlap another.
  @exclusivity(unchecked) var formats: FormatResolver
  @exclusivity(unchecked) var shaper = Shaper()
  @exclusivity(unchecked) var analyzer: Analyzer
  @exclusivity(unchecked) var latestLabel = LatestLabel()
  var ellipsisWidths = BoundedCache<Ellipsis, Double>(capacity: 1024)
  lazy var wordIterator = BreakIterator.words()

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
  /// Throws for an unknown font, a missing hyphenation dictionary or a number out of range; the
  /// error's path names the attribute.
  public func prepare(
    _ text: String, attributes: TextAttributes, options: TextOptions = TextOptions()
  ) throws(TypometerError) -> PreparedText {
    try Self.check(length: text.utf8.count, at: "text")
    let format = try formats.format(for: attributes, options: options)
    if options.hyphens == .auto { try format.spans[0].requireDictionary() }
    return prepare(text, format: format)
  }

  /// Prepares a text as `model` was, which has one span. It saves looking up the format.
  package func prepare(_ text: String, like model: PreparedText) throws(TypometerError)
    -> PreparedText
  {
    try Self.check(length: text.utf8.count, at: "text")
    return prepare(text, format: model.format)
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
    if options.hyphens == .auto { try table.requireDictionaries() }
    let isUniform = table.formats.allSatisfy { $0.attributes == attributes }
    let format = isUniform ? inherited : formats.format(of: table.formats, options: options)
    return PreparedText(
      shape(
        table.text, spans: table.extents, appearances: table.appearances, format: format,
        direction: options.direction))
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

  // MARK: Labels

  private func prepare(_ text: String, format: TextFormat) -> PreparedText {
    let text = format.spans[0].attributes.textCase == nil ? text : format.spans[0].cased(text)
    return prepareLabel(text, format: format, original: nil)
      ?? PreparedText(shape(text, format: format))
  }

  private func resize(_ text: PreparedText, _ resizing: FormatResolver.Resizing) -> PreparedText {
    let format = formats.resize(text.format, resizing)
    if var label = text.label {
      let (font, original) = (format.firstFont, text.original ?? text)
      if font.shaping === text.format.firstFont.shaping, font.scalesAdvances {
        label.width = label.units * font.pointsPerUnit
        return PreparedText(text.text, label: label, format: format, original: original)
      }
      if let resized = prepareLabel(text.text, format: format, original: original) {
        return resized
      }
    }
    return PreparedText(resize(shaped(text), to: format))
  }

  /// Nil unless the text is short and plain, and does not end with a space.
  private func prepareLabel(_ text: String, format: TextFormat, original: PreparedText?)
    -> PreparedText?
  {
    guard text.utf8.count <= Label.longestBytes, format.options.direction != .rtl else {
      return nil
    }
    return latestLabel.prepare(
      text, format: format, original: original, analyzer: &analyzer, shaper: &shaper)
  }

  // MARK: Shaping

  /// The whole of a text's analysis and shaping, which is done now if it was put off.
  func shaped(_ text: PreparedText) -> ShapedText {
    if let shaped = text.shaped.load() { return shaped }
    return text.shaped.storeIfNil(
      latestLabel.shaped(text, analyzer: &analyzer)
        ?? text.original.map { resize(shaped($0), to: text.format) }
        ?? shape(text.text, format: text.format))
  }

  func resize(_ text: ShapedText, to format: TextFormat) -> ShapedText {
    let fonts = formats.fonts(with: text.analysis.fallbacks, in: format)
    // An optical size axis makes each size a different font.
    guard fonts.indices.allSatisfy({ fonts[$0].shaping === text.fonts[$0].shaping }) else {
      return shape(text.analysis, format: format, fonts: fonts)
    }
    return ShapedText(
      analysis: text.analysis, format: format, fonts: fonts, advances: text.advances,
      widths: text.widths.rescaled(for: text.analysis, fonts: fonts))
  }

  func shape(
    _ text: String, spans: [SpanExtent], appearances: AppearanceRanges = AppearanceRanges(),
    format: TextFormat,
    direction: TextOptions.Direction, hyphenates: Bool = true
  ) -> ShapedText {
    shape(
      analyzer.analyze(
        text, spans: spans, appearances: appearances, format: format, direction: direction,
        hyphenates: hyphenates),
      format: format)
  }

  private func shape(_ text: String, format: TextFormat) -> ShapedText {
    shape(analyzer.analyze(text, format: format), format: format)
  }

  private func shape(_ analysis: AnalyzedText, format: TextFormat) -> ShapedText {
    shape(analysis, format: format, fonts: formats.fonts(with: analysis.fallbacks, in: format))
  }

  private func shape(_ analysis: AnalyzedText, format: TextFormat, fonts: [SizedFont]) -> ShapedText
  {
    ShapedText(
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
