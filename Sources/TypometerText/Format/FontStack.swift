/// The faces that a span may draw from, in order. It does not depend on the size.
final class FontStack: Sendable, IdentityHashable {
  struct Request: Hashable {
    let font: String?
    let fallback: [String]
    let style: StyleRequest
    let language: String?
    let usesSystemFont: Bool
    let synthesizesNoBreakGlyphs: Bool

    init(_ attributes: TextAttributes, platform: PlatformRules) {
      let ramp = platform.typeRamp
      synthesizesNoBreakGlyphs = platform.synthesizesNoBreakGlyphs
      font = attributes.font
      fallback = attributes.fallback ?? []
      let takesStyleWeight =
        attributes.isEmphasized && attributes.usesSystemFont && !attributes.styleOnlyScales
      let emphasized = takesStyleWeight ? attributes.style.map(ramp.emphasizedWeight) : nil
      style = StyleRequest(
        weight: (emphasized ?? attributes.weight)?.value, isItalic: attributes.italic,
        defaultWeight: attributes.styleOnlyScales
          ? nil : attributes.style.map { ramp.step($0, at: .large).weight.value })
      language = attributes.language
      usesSystemFont = attributes.usesSystemFont
    }
  }

  /// What the first face stands for.
  enum Role {
    case itself
    /// San Francisco, by Inter with estimated widths.
    case estimatedSystemFont
    /// San Francisco, by the user's own copy.
    case installedSystemFont
  }

  let role: Role
  let primary: StyledFace
  /// The requested fallbacks, then Inter. Installed fonts are found only when these fail.
  let fallbacks: [StyledFace]
  let language: LanguageTag?
  let synthesizesNoBreakGlyphs: Bool

  init(_ request: Request, in library: FontLibrary) throws(TypometerError) {
    func face(_ name: String?, _ style: StyleRequest, at path: String) throws(TypometerError)
      -> StyledFace
    {
      do { return try library.face(named: name, style) } catch { throw error.within(path) }
    }
    do { language = try request.language.map(LanguageTag.init) } catch {
      throw error.within("language")
    }

    if !request.usesSystemFont {
      role = .itself
      do { primary = try face(request.font, request.style, at: "font") } catch {
        throw error.suggestingSystemFont(for: request.font ?? "")
      }
    } else if library.hasFamily(SanFrancisco.installedFamily) {
      role = .installedSystemFont
      primary = try face(SanFrancisco.installedFamily, request.style, at: "font")
    } else {
      // San Francisco's italic is as wide as its upright, and Inter's is not.
      role = .estimatedSystemFont
      primary = try face(nil, StyleRequest(weight: request.style.resolved().weight), at: "font")
    }

    synthesizesNoBreakGlyphs = request.synthesizesNoBreakGlyphs

    let wanted = request.usesSystemFont ? request.style.resolved() : primary.style
    let following = StyleRequest(isItalic: wanted.isItalic, defaultWeight: wanted.weight)
    var fallbacks: [StyledFace] = []
    for (index, name) in request.fallback.enumerated() {
      let path = "fallback[\(index)]"
      guard !TextAttributes(font: name).usesSystemFont else {
        throw TypometerError(path: path, message: "\(quoted(name)) can only be the main font")
      }
      fallbacks.append(try face(name, following, at: path))
    }
    self.fallbacks = fallbacks + [try face(nil, following, at: "font")]
  }
}

extension TypometerError {
  /// The library has no font called `system`, so it cannot suggest it.
  fileprivate func suggestingSystemFont(for name: String) -> TypometerError {
    let names = [TextAttributes.systemFont, SanFrancisco.installedFamily, "San Francisco"]
    guard suggestion == nil, nearestWord(to: name, among: names) != nil else { return self }
    return TypometerError(
      kind: kind, path: path, message: message, suggestion: TextAttributes.systemFont)
  }
}

/// A face that draws what a span's own font lacks.
struct FallbackFace: Hashable, Sendable {
  let face: StyledFace
  /// Set if it stands in for the system font in another script, and so takes that one's widths.
  var standIn: StandIn?
}

/// A fallback face as one of a text's spans uses it.
struct FallbackUse: Sendable {
  /// An index into the format's spans.
  let format: Int
  let fallback: FallbackFace
}
