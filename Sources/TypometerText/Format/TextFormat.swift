/// A request's attributes and options, checked and resolved to fonts. It knows no characters, so
/// any number of texts can share one.
final class TextFormat: Sendable, IdentityHashable {
  /// One for each distinct set of attributes. The first is that of the first span.
  let spans: [SizedSpan]
  /// The primary font of each of `spans`.
  let fonts: [SizedFont]
  let firstFont: SizedFont
  /// Whether the widths of any span's own font are estimates.
  let isEstimated: Bool
  let options: TextOptions
  let platform: PlatformRules
  /// The ICU locale that lines are broken for, in the first language that a span names.
  let breakingLocale: String

  init(spans: [SizedSpan], fonts: [SizedFont], options: TextOptions) {
    self.spans = spans
    self.fonts = fonts
    firstFont = fonts[0]
    isEstimated = spans.contains(where: \.isEstimated)
    self.options = options
    platform = PlatformRules(options)
    breakingLocale = BreakIterator.lineLocale(
      language: spans.lazy.compactMap(\.stack.language).first?.language,
      keepsPhrases: options.wordBreak == .phrase)
  }

  /// The size of the first span, which shrinking steps and the answer reports.
  var size: Double { firstFont.size }
}

/// A span's attributes with Dynamic Type applied.
struct SizedSpan: Sendable {
  let attributes: TextAttributes
  let stack: FontStack
  /// Set if the text is hyphenated, and the span has a language.
  let dictionary: HyphenationDictionary?
  private(set) var size: Double
  /// The distance between baselines, if the style sets it and not the font.
  private(set) var leading: Double?
  /// What tall lines add to the font's height. `leading` includes it.
  private(set) var extraHeight: Double = 0

  init(
    _ attributes: TextAttributes, stack: FontStack, dictionary: HyphenationDictionary?,
    options: TextOptions
  ) {
    self.attributes = attributes
    self.stack = stack
    self.dictionary = dictionary
    size = attributes.pointSize(options: options)
    guard let step = attributes.systemStep(options: options), let style = attributes.style else {
      return
    }
    if options.tallLines {
      let ramp = PlatformRules(options).typeRamp
      let extra = ramp.tallLineExtra(of: style, isArabic: stack.language?.language == "ar")
      extraHeight = ramp.scale(extra, like: style, at: options.effectiveTypeSize)
    }
    leading = step.leading + extraHeight
  }

  /// This span, scaled in the proportion that takes `reference` to `target`.
  func scaled(from reference: Double, to target: Double) -> SizedSpan {
    var scaled = self
    // Dividing first leaves a span of the reference size at exactly the target.
    scaled.size = min(size / reference * target, max(size, Limits.largestPointSize))
    scaled.leading = leading.map { $0 / size * scaled.size }
    scaled.extraHeight = extraHeight / size * scaled.size
    return scaled
  }

  /// Whether its own font's widths are estimates. An installed SF Pro has only the default design.
  var isEstimated: Bool {
    stack.role == .estimatedSystemFont
      || stack.role == .installedSystemFont && attributes.design ?? .default != .default
  }

  var hasRecordedDesign: Bool { attributes.design != .rounded && attributes.design != .serif }

  func requireDictionary() throws(TypometerError) {
    guard dictionary == nil else { return }
    throw TypometerError(
      path: "hyphens",
      message: "auto needs a language and its dictionary, such as de and the package hyphen-de")
  }

  /// `text` in this span's letter case.
  func cased(_ text: String) -> String {
    attributes.textCase?.apply(to: text, language: stack.language) ?? text
  }
}
