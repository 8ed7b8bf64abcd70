import Foundation

/// A text as spans: translated, formatted, and with all that it inherits filled in.
struct ResolvedText {
  private(set) var spans: [TextSpan] = []
  private(set) var lookups: [PlacedText.Lookup] = []
  private(set) var source: SourceLine?
  var doubts: [Doubt] = []
  private(set) var hasSample = false
  /// Whether any run is more than a sample.
  private(set) var hasKnownText = false
  private(set) var hasEstimatedImage = false
  private(set) var attributes: TextAttributes
  let options: TextOptions
  let minimumLines: Int?

  /// Where an image gets its size.
  typealias ImageSizer = (Image, EnvironmentValues) throws(TypometerError) -> SizedImage

  /// What a run inherits from the run that it is interpolated in.
  private struct Context {
    var values: EnvironmentValues
    var caseChange: Text.CaseChange?
    var depth = 0
  }

  init(_ text: Text, in inherited: EnvironmentValues, sizer: ImageSizer) throws(TypometerError) {
    var values = inherited
    text.settings?(&values)
    (attributes, options, minimumLines) = (values.attributes, values.options, values.minimumLines)
    try append(text, in: Context(values: values), sizer: sizer)
  }

  var byteCount: Int { spans.reduce(0) { $0 + $1.text.utf8.count } }

  mutating func replaceAttributes(_ change: (inout TextAttributes) -> Void) {
    change(&attributes)
    for index in spans.indices { change(&spans[index].attributes) }
  }

  private mutating func append(_ text: Text, in outer: Context, sizer: ImageSizer)
    throws(TypometerError)
  {
    guard outer.depth <= Limits.nesting else { throw .tooDeep() }
    for run in text.runs {
      source = source ?? run.source
      doubts += run.doubts
      // Most runs change nothing, and a context is costly to copy.
      guard !run.settings.isEmpty || run.caseChange != nil else {
        try append(run, in: outer, sizer: sizer)
        continue
      }
      var context = outer
      for setting in run.settings.reversed() { setting(&context.values) }
      context.caseChange = outer.caseChange ?? run.caseChange
      try append(run, in: context, sizer: sizer)
    }
  }

  private mutating func append(_ run: Text.Run, in context: Context, sizer: ImageSizer)
    throws(TypometerError)
  {
    switch run.content {
    case .sample(let sample):
      hasSample = true
      return append(TextSpan(context.values.hidesUnknowns ? "" : sample), in: context)
    case .span(let span): append(span, in: context)
    case .formatted(let format): append(TextSpan(format(context.values.localeIfSet)), in: context)
    case .image(let image):
      let sized = try sizer(image, context.values)
      hasEstimatedImage = hasEstimatedImage || sized.isEstimated
      if let doubt = sized.doubt { doubts.append(doubt) }
      return append(TextSpan(box: sized.inlineBox), in: context)
    case .lookup(let written, let untranslated):
      let lookup = written.formattingArguments(for: context.values)
      let translation = context.values.strings?.translation(
        of: lookup, language: context.values.attributes.language)
      lookups.append(PlacedText.Lookup(lookup, translation: translation, source: run.source))
      let parts = translation?.parts ?? untranslated ?? lookup.untranslatedParts
      try append(parts, of: lookup, in: context, sizer: sizer)
    }
    hasKnownText = true
  }

  private mutating func append(
    _ parts: [Translation.Part], of lookup: StringLookup, in context: Context, sizer: ImageSizer
  ) throws(TypometerError) {
    var pieces: [MarkdownPiece] = []
    var embedded: [(piece: Int, text: Text)] = []
    for part in parts {
      switch part {
      case .literal(let literal): pieces.append(.markup(literal))
      case .value(let value): pieces.append(.verbatim(value))
      case .sample(let sample):
        hasSample = true
        pieces.append(.verbatim(context.values.hidesUnknowns ? "" : sample))
      case .argument(let index):
        let argument = lookup.arguments.indices.contains(index) ? lookup.arguments[index] : nil
        if case .text(let text) = argument { embedded.append((pieces.count, text)) }
        if case .string(let value) = argument {
          pieces.append(.verbatim(value))
        } else {
          pieces.append(.verbatim(""))
        }
      }
    }
    let spans = lookup.spans(of: pieces)
    guard !embedded.isEmpty else { return spans.forEach { append($0, in: context) } }

    // Markup may open before a text and close after it. So the whole is read again, with a
    // character that it does not otherwise contain in the place of each text.
    let used = Set(spans.lazy.flatMap(\.text.unicodeScalars))
    let markers = (0xF0000...0x10FFFF).lazy.compactMap(Unicode.Scalar.init).filter {
      !used.contains($0)
    }
    var texts: [Unicode.Scalar: Text] = [:]
    for ((piece, text), marker) in zip(embedded, markers) {
      pieces[piece] = .verbatim(String(marker))
      texts[marker] = text
    }
    for span in lookup.spans(of: pieces) {
      try append(span, embedding: texts, in: context, sizer: sizer)
    }
  }

  private mutating func append(
    _ span: TextSpan, embedding texts: [Unicode.Scalar: Text], in context: Context,
    sizer: ImageSizer
  ) throws(TypometerError) {
    var inner = context
    inner.values.attributes = span.attributes.inheriting(from: context.values.attributes)
    inner.depth += 1
    var rest = span.text.unicodeScalars[...]
    while let next = rest.first {
      if let text = texts[next] {
        try append(text, in: inner, sizer: sizer)
        rest.removeFirst()
      } else {
        let plain = rest.prefix { texts[$0] == nil }
        append(TextSpan(String(plain), attributes: span.attributes), in: context)
        rest = rest[plain.endIndex...]
      }
    }
  }

  private mutating func append(_ span: TextSpan, in context: Context) {
    let attributes = span.attributes.inheriting(from: context.values.textAttributes)
    if let box = span.box { return spans.append(TextSpan(box: box, attributes: attributes)) }
    let text =
      switch context.caseChange {
      case nil: span.text
      case .uppercase: span.text.uppercased(with: context.values.locale)
      case .lowercase: span.text.lowercased(with: context.values.locale)
      case .capitalized: span.text.capitalized(with: context.values.locale)
      }
    spans.append(TextSpan(text, attributes: attributes))
  }
}

extension StringLookup {
  /// This lookup, with each argument that is only a formatted value turned into its string.
  fileprivate func formattingArguments(for values: EnvironmentValues) -> StringLookup {
    guard !arguments.isEmpty else { return self }
    var lookup = self
    lookup.arguments = arguments.map { argument -> Argument in
      guard case .text(let text) = argument, text.runs.count == 1, text.runs[0].settings.isEmpty,
        case .formatted(let format) = text.runs[0].content
      else { return argument }
      return .string(format(values.localeIfSet))
    }
    return lookup
  }

  fileprivate func spans(of pieces: [MarkdownPiece]) -> [TextSpan] {
    if readsMarkdown { return TextSpan.parsing(markdown: pieces) }
    let texts = pieces.map { piece in
      switch piece {
      case .markup(let text), .verbatim(let text): text
      }
    }
    return [TextSpan(texts.joined())]
  }
}

extension EnvironmentValues {
  fileprivate var localeIfSet: Locale? { attributes.language == nil ? nil : locale }
}
