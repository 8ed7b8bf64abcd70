import Typometer

/// Checks the languages of one key, each against the source.
struct StringCheck {
  typealias Localization = CatalogString.Localization

  private let string: CatalogString
  private let box: StringBox
  private let options: AuditOptions
  private let bench: AuditWorkbench
  /// The source as the app shows it: an empty value gives way to the key.
  private let sourceMessage: Message
  private let formats: FormatCheck
  /// Most translations are compared with the same source text, which is then measured once.
  private var sourceSweeps = BoundedCache<[TextSpan], SizeSweep>(capacity: Limits.variants)

  init(_ string: CatalogString, in box: StringBox, options: AuditOptions, bench: AuditWorkbench)
    throws
  {
    (self.string, self.box, self.options, self.bench) = (string, box, options, bench)
    sourceMessage = string.source.message.isEmpty ? .format(string.key) : string.source.message
    formats = try FormatCheck(
      source: sourceMessage, key: string.key,
      language: try bench.conventions(of: string.source.languageTag))
  }

  /// In order of variant, then of kind.
  mutating func findings(in localization: Localization) throws -> [Finding] {
    try expander(for: localization).renditions(of: localization.message)
      .sorted { $0.variant.summary < $1.variant.summary }
      .flatMap { try findings(in: $0, of: localization) }
  }

  private mutating func findings(in rendition: Rendition, of localization: Localization) throws
    -> [Finding]
  {
    let source = string.source
    let isSource = localization.language == source.language
    let original =
      isSource
      ? rendition : try expander(for: source).rendition(of: sourceMessage, matching: rendition)
    let readsMarkdown = box.readsMarkdown ?? string.readsMarkdown
    let spans = rendition.spans(readsMarkdown: readsMarkdown)
    let sweep = isSource ? try sweepSource(spans) : try sweep(spans, of: localization)

    let hasSource = string.isKnown(source)
    let isCompared = !isSource && hasSource && original.fault == nil
    let mismatch = isCompared ? formats.fault(in: rendition, standingFor: original) : nil
    let doubt = string.origin == .key ? " (no Base.lproj or en.lproj file has this key)" : ""
    let causes: [Finding.Kind: String?] = [
      .badFormat: rendition.fault ?? mismatch.map { $0 + doubt },
      .missingGlyph: fontAdvice(forMissing: sweep.missing, in: bench.setter.fonts),
    ]

    return try Finding.Kind.allCases.compactMap { kind in
      let (cause, onset) = (causes[kind] ?? nil, sweep.onsets[kind])
      guard cause != nil || onset != nil else { return nil }
      let sourceSpans = original.spans(readsMarkdown: readsMarkdown)
      let sourceSweep = hasSource ? try sweepSource(sourceSpans) : nil
      let sourceFrom = sourceSweep?.onsets[kind]?.size
      if options.onlyRegressions, let sourceFrom, let onset, sourceFrom <= onset.size { return nil }

      func fitToDraw(_ sweep: SizeSweep?) throws -> Fit? {
        guard options.keepsFits else { return nil }
        return try sweep?.text.fit(at: onset?.size ?? box.usualTypeSize, by: bench.setter)
      }
      return Finding(
        kind: kind, key: string.key, variant: rendition.variant,
        subject: Finding.Wording(spans, of: localization, fit: try fitToDraw(sweep)),
        source: Finding.Wording(sourceSpans, of: source, fit: try fitToDraw(sourceSweep)),
        hasSource: hasSource, misfit: onset.map { misfit(kind, at: $0) }, sourceFrom: sourceFrom,
        cause: cause)
    }
  }

  private func misfit(_ kind: Finding.Kind, at onset: SizeSweep.Onset) -> Finding.Misfit {
    Finding.Misfit(
      from: onset.size, shown: onset.fit.measurement.lines.map(\.text),
      firstSplitLine: onset.fit.measurement.lines.firstIndex(where: \.splitsWord),
      width: onset.fit.width,
      neededWidth: onset.fit.widthClearing(kind, by: bench.setter),
      isEstimated: onset.fit.measurement.isEstimated, isUncertain: onset.isUncertain)
  }

  private func expander(for localization: Localization) throws -> MessageExpander {
    MessageExpander(
      language: try bench.conventions(of: localization.languageTag), arguments: box.arguments,
      surroundings: .init(device: options.device.rawValue, width: box.widthInEms),
      countedArgument: formats.passed.firstNumber, sparesProse: formats.passed.isEmpty)
  }

  private func sweep(_ spans: [TextSpan], of localization: Localization) throws -> SizeSweep {
    let language = localization.languageTag
    let text = try BoxedText(
      spans, language: language, isRightToLeft: bench.conventions(of: language).isRightToLeft,
      in: box, setter: bench.setter)
    return try SizeSweep(text, margin: options.margin, setter: bench.setter)
  }

  private mutating func sweepSource(_ spans: [TextSpan]) throws -> SizeSweep {
    try sourceSweeps[spans] ?? sourceSweeps.insert(sweep(spans, of: string.source), for: spans)
  }
}
