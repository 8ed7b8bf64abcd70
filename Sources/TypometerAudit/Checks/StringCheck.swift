import Typometer
import TypometerCatalogs

/// Checks the languages of one key, each against the source.
struct StringCheck {
  typealias Localization = CatalogString.Localization

  private let string: CatalogString
  private let box: StringBox
  private let options: AuditOptions
  private let context: CheckContext
  private let signature: FormatSignature
  /// Most translations are compared with the same source text, which is then measured once.
  private var sourceSweeps = BoundedCache<[TextSpan], SizeSweep>(capacity: Limits.variants)

  init(_ string: CatalogString, in box: StringBox, options: AuditOptions, context: CheckContext)
    throws
  {
    (self.string, self.box, self.options, self.context) = (string, box, options, context)
    signature = try FormatSignature(
      of: string, sourceRules: context.rules(of: string.source.languageTag))
  }

  private var readsMarkdown: Bool { box.readsMarkdown ?? string.readsMarkdown }

  /// In order of variant, then of kind.
  mutating func findings(in localization: Localization) throws -> [Finding] {
    try expander(for: localization).expansions(of: localization.message)
      .sorted { $0.variant.summary < $1.variant.summary }
      .flatMap { try findings(in: $0, of: localization) }
  }

  private mutating func findings(in expansion: ExpandedMessage, of localization: Localization)
    throws
    -> [Finding]
  {
    let source = string.source
    let isSource = localization.language == source.language
    let original =
      isSource
      ? expansion
      : try expander(for: source).expansion(of: string.sourceMessage, matching: expansion)
    let spans = expansion.spans(readsMarkdown: readsMarkdown)
    let sweep =
      isSource ? try sweepSource(expansion, spans) : try sweep(expansion, spans, of: localization)

    let hasSource = string.isKnown(source)
    let isCompared = !isSource && hasSource && original.fault == nil
    let mismatch = isCompared ? signature.fault(in: expansion, standingFor: original) : nil
    let causes: [Finding.Kind: String?] = [
      .badFormat: expansion.fault ?? mismatch,
      .missingGlyph: fontAdvice(
        forMissing: sweep.missing, in: context.typesetter.fonts, howToAdd: options.howToAddFonts),
    ]

    return try Finding.Kind.allCases.compactMap { kind in
      let (cause, failure) = (causes[kind] ?? nil, sweep.failures[kind])
      guard cause != nil || failure != nil else { return nil }
      let sourceSpans = original.spans(readsMarkdown: readsMarkdown)
      let sourceSweep = hasSource ? try sweepSource(original, sourceSpans) : nil
      let sourceFrom = sourceSweep?.failures[kind]?.size
      if options.onlyRegressions, let sourceFrom, let failure, sourceFrom <= failure.size {
        return nil
      }

      func fitToDraw(_ sweep: SizeSweep?) throws -> Fit? {
        guard options.keepsFits else { return nil }
        return try sweep?.text.fit(at: failure?.size ?? box.usualTypeSize, by: context.typesetter)
      }
      return Finding(
        kind: kind, key: string.key, stringID: string.id, variant: expansion.variant,
        subject: LocalizedText(
          spans.map(\.text).joined(), of: localization, fit: try fitToDraw(sweep)),
        source: LocalizedText(
          sourceSpans.map(\.text).joined(), of: source, fit: try fitToDraw(sourceSweep)),
        hasSource: hasSource,
        fitFailure: failure.map {
          FitFailure(
            kind, from: $0.size, fit: $0.fit, isUncertain: $0.isUncertain,
            typesetter: context.typesetter)
        }, sourceFrom: sourceFrom,
        cause: cause)
    }
  }

  private func expander(for localization: Localization) throws -> MessageExpander {
    var expander = MessageExpander(
      for: signature, language: try context.rules(of: localization.languageTag),
      arguments: box.arguments, display: box.display(on: options.device))
    expander.values = box.values
    return expander
  }

  private func sweep(
    _ expansion: ExpandedMessage, _ spans: [TextSpan], of localization: Localization
  ) throws -> SizeSweep {
    let language = localization.languageTag
    let subject = Translation(
      parts: expansion.parts, variant: expansion.variant, entry: string.entry)
    let text =
      if let scene = box.scene {
        try BoxedText(
          subject, readsMarkdown: readsMarkdown, language: language, in: scene, box: box,
          context: context)
      } else {
        try BoxedText(spans, language: language, in: box, context: context)
      }
    return try SizeSweep(text, options: options, typesetter: context.typesetter)
  }

  private mutating func sweepSource(_ expansion: ExpandedMessage, _ spans: [TextSpan]) throws
    -> SizeSweep
  {
    try sourceSweeps[spans]
      ?? sourceSweeps.insert(sweep(expansion, spans, of: string.source), for: spans)
  }
}

/// What one thread needs to check strings.
final class CheckContext {
  let typesetter: Typesetter
  private var localeRules = LocaleRules.Cache()

  init(fonts: FontLibrary) { typesetter = Typesetter(fonts: fonts) }

  func rules(of language: String) throws -> LocaleRules { try localeRules.rules(of: language) }
}
