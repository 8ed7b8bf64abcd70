/// Resolves attributes and options to formats, and remembers them: most texts repeat a format.
struct FormatResolver {
  enum Resizing: Hashable {
    case typeSize(TypeSize)
    /// The first span goes to this size, and the others in proportion.
    case pointSize(Double)
  }

  private struct Request: Hashable {
    let attributes: TextAttributes
    let options: TextOptions
  }

  private struct Resized: Hashable {
    let format: TextFormat
    let resizing: Resizing
  }

  private struct Fallback: Hashable {
    let primary: SizedFont
    let face: Face
    let standIn: StandIn?
  }

  lazy var dictionaries = DictionaryFolder.installed

  private let library: FontLibrary
  private var stacks = BoundedCache<FontStack.Request, FontStack>(capacity: 1024)
  private var shapingFonts = ShapingFontCache()
  /// An audit takes a few styles through fifty languages and twelve sizes.
  private var formats = BoundedCache<Request, TextFormat>(capacity: 4096)
  private var resizedFormats = BoundedCache<Resized, TextFormat>(capacity: 1024)
  /// Searched before `resizedFormats`, since a text is mostly taken through the same few sizes.
  private var recentResizes: [(from: TextFormat, resizing: Resizing, to: TextFormat)] = []
  private var fallbackFonts = BoundedCache<Fallback, SizedFont>(capacity: 1024)
  /// Comparing with the last request is several times cheaper than hashing it.
  private var latest: TextFormat?
  /// The attributes of `latest`. Reading them from its array would copy them for each comparison.
  private var latestAttributes = TextAttributes()

  init(library: FontLibrary) { self.library = library }

  /// The format of a text that has one span.
  mutating func format(for attributes: TextAttributes, options: TextOptions) throws(TypometerError)
    -> TextFormat
  {
    if let latest, latest.options == options, latestAttributes == attributes {
      return latest
    }
    let request = Request(attributes: attributes, options: options)
    let format: TextFormat
    if let known = formats[request] {
      format = known
    } else {
      try options.validate()
      let span = try span(attributes, options: options)
      format = formats.insert(self.format(of: [span], options: options), for: request)
    }
    (latest, latestAttributes) = (format, attributes)
    return format
  }

  mutating func span(_ attributes: TextAttributes, options: TextOptions) throws(TypometerError)
    -> SizedSpan
  {
    try attributes.validate()
    let request = FontStack.Request(attributes, platform: PlatformRules(options))
    let stack: FontStack
    if let known = stacks[request] {
      stack = known
    } else {
      stack = stacks.insert(try FontStack(request, in: library), for: request)
    }
    var dictionary: HyphenationDictionary?
    if options.hyphens == .auto, let language = stack.language {
      do { dictionary = try dictionaries.dictionary(for: language) } catch {
        throw error.within("hyphens")
      }
    }
    return SizedSpan(attributes, stack: stack, dictionary: dictionary, options: options)
  }

  mutating func format(of spans: [SizedSpan], options: TextOptions) -> TextFormat {
    let fonts = spans.map { span in
      SizedFont(shapingFonts.primary(for: span), for: span, options: options)
    }
    return TextFormat(spans: spans, fonts: fonts, options: options)
  }

  mutating func resize(_ format: TextFormat, _ resizing: Resizing) -> TextFormat {
    for index in recentResizes.indices
    where recentResizes[index].from === format && recentResizes[index].resizing == resizing {
      return recentResizes[index].to
    }
    let key = Resized(format: format, resizing: resizing)
    if let known = resizedFormats[key] {
      if recentResizes.count == TypeSize.allCases.count { recentResizes.removeFirst() }
      recentResizes.append((format, resizing, known))
      return known
    }
    var options = format.options
    let spans: [SizedSpan]
    switch resizing {
    case .typeSize(let typeSize):
      options.typeSize = typeSize
      spans = format.spans.map {
        SizedSpan($0.attributes, stack: $0.stack, dictionary: $0.dictionary, options: options)
      }
    case .pointSize(let size):
      spans = format.spans.map { $0.scaled(from: format.size, to: size) }
    }
    let resized = self.format(of: spans, options: options)
    // A format of several spans belongs to one text, and may be as large as that text.
    return spans.count == 1 ? resizedFormats.insert(resized, for: key) : resized
  }

  /// The format's own fonts, followed by the fallbacks that a text uses: one for each font slot.
  mutating func fonts(with fallbacks: [FallbackUse], in format: TextFormat) -> [SizedFont] {
    guard !fallbacks.isEmpty else { return format.fonts }
    return format.fonts + fallbacks.map { font(for: $0, in: format) }
  }

  private mutating func font(for use: FallbackUse, in format: TextFormat) -> SizedFont {
    let (span, primary) = (format.spans[use.format], format.fonts[use.format])
    let (face, standIn) = (use.fallback.face, use.fallback.standIn)
    let key = Fallback(primary: primary, face: face.face, standIn: standIn)
    if let known = fallbackFonts[key] { return known }
    let font = SizedFont(
      shapingFonts.fallback(face, for: span), for: span, options: format.options, primary: primary,
      standIn: standIn)
    return fallbackFonts.insert(font, for: key)
  }
}
