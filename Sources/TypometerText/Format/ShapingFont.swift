internal import Synchronization

/// All that decides how characters become glyphs and advances, apart from script and direction.
///
/// The size is not part of it, so text keeps its shaping at every size that gives the same one.
final class ShapingFont: Sendable {
  private static let lastSerial = Atomic(0)

  /// Names this font in caches that should not keep it alive. Never reused.
  let serial = lastSerial.add(1, ordering: .relaxed).newValue
  let instance: FontInstance
  /// Of two with one tag, the later wins.
  let features: [FontFeature]
  /// A BCP 47 tag, if the font treats the text's language in a way of its own.
  let language: String?
  let estimate: WidthEstimate?

  fileprivate init(instance: FontInstance, settings: ShapingFontCache.Settings) {
    self.instance = instance
    features = settings.features
    language = settings.language
    estimate = settings.estimate.map {
      WidthEstimate(
        $0, inter: instance,
        hasTabularDigits: settings.features.contains { $0.tag == .tabularNumbers && $0.value != 0 })
    }
  }
}

/// Gives equal settings the same `ShapingFont`, so that identity tells when shaping can be reused.
struct ShapingFontCache {
  fileprivate struct Point: Hashable {
    let face: Face
    let coordinates: [Double]
  }

  fileprivate struct Settings: Hashable {
    let point: Point
    let features: [FontFeature]
    let language: String?
    let estimate: WidthEstimate.Parameters?
  }

  private struct Language: Hashable {
    let face: Face
    let tag: LanguageTag
  }

  private var languages = BoundedCache<Language, String?>(capacity: 1024)
  private var instances = BoundedCache<Point, FontInstance>(capacity: 256)
  private var fonts = BoundedCache<Settings, ShapingFont>(capacity: 1024)

  mutating func primary(for span: SizedSpan) -> ShapingFont {
    let face = span.stack.primary
    guard span.stack.role == .estimatedSystemFont else { return fallback(face, for: span) }
    let variations = span.attributes.variations ?? [:]
    let weight =
      face.face.value(for: OpenTypeTag.weight.description, in: variations) ?? face.style.weight
    return font(
      face, for: span, opticalSize: SanFrancisco.interOpticalSize(for: span.size),
      estimate: WidthEstimate.Parameters(weight: weight, size: span.size))
  }

  mutating func fallback(_ face: StyledFace, for span: SizedSpan) -> ShapingFont {
    font(face, for: span, opticalSize: span.size, estimate: nil)
  }

  private mutating func font(
    _ face: StyledFace, for span: SizedSpan, opticalSize: Double,
    estimate: WidthEstimate.Parameters?
  ) -> ShapingFont {
    let attributes = span.attributes
    var disabled = attributes.tracking ?? 0 == 0 ? [] : OpenTypeTag.optionalLigatures
    // Inter's contextual alternates include arrows and the like, which San Francisco lacks.
    if estimate != nil { disabled.append(.contextualAlternates) }
    let requested = (attributes.features ?? [:]).sorted(by: <).compactMap { name, value in
      face.face.featureTag(name).map {
        FontFeature(tag: $0, value: UInt32(clamping: value))
      }
    }
    let point = Point(
      face: face.face,
      coordinates: face.coordinates(
        opticalSize: opticalSize, variations: attributes.variations ?? [:]))
    let settings = Settings(
      point: point, features: disabled.map { FontFeature(tag: $0, value: 0) } + requested,
      language: span.stack.language.flatMap { shapingLanguage($0, in: face.face) },
      estimate: estimate)
    if let known = fonts[settings] { return known }
    let instance =
      instances[point]
      ?? instances.insert(
        FontInstance(face: point.face, coordinates: point.coordinates), for: point)
    return fonts.insert(ShapingFont(instance: instance, settings: settings), for: settings)
  }

  /// Languages that the face does not know share one font, and HarfBuzz's one plan for it.
  private mutating func shapingLanguage(_ tag: LanguageTag, in face: Face) -> String? {
    let key = Language(face: face, tag: tag)
    if let known = languages[key] { return known }
    let identifier = tag.shapingIdentifier
    return languages.insert(face.hasRules(forLanguage: identifier) ? identifier : nil, for: key)
  }
}
