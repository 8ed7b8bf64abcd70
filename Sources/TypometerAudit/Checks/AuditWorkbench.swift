import Typometer

/// What one thread needs to check strings.
final class AuditWorkbench {
  let setter: Typesetter
  private var conventions = BoundedCache<String, LanguageConventions>(capacity: 256)

  init(fonts: FontLibrary) { setter = Typesetter(fonts: fonts) }

  func conventions(of language: String) throws -> LanguageConventions {
    try conventions[language]
      ?? conventions.insert(LanguageConventions(language: language), for: language)
  }
}
