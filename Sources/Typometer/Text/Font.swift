/// A typeface at a size.
public struct Font: Hashable, Sendable {
  /// How heavy a font's strokes are.
  public typealias Weight = FontWeight
  /// A face of the system font.
  public typealias Design = FontDesign
  /// A Dynamic Type style.
  public typealias TextStyle = TypometerText.TextStyle

  private(set) var attributes: TextAttributes

  /// A font that sets nothing, and so leaves the defaults of `prepare`.
  package static let unspecified = Font(attributes: TextAttributes())

  /// The system font in a Dynamic Type style.
  public static func system(_ style: TextStyle, weight: Weight? = nil) -> Font {
    Font(attributes: TextAttributes(font: TextAttributes.systemFont, style: style, weight: weight))
  }

  /// The system font at a size that Dynamic Type does not change.
  public static func system(size: CGFloat, weight: Weight? = nil) -> Font {
    Font(
      attributes: TextAttributes(font: TextAttributes.systemFont, size: size.native, weight: weight)
    )
  }

  /// A design of the system font, in a Dynamic Type style.
  public static func system(_ style: TextStyle, design: Design?, weight: Weight? = nil) -> Font {
    system(style, weight: weight).changing { $0.design = design }
  }

  /// A design of the system font, at a size that Dynamic Type does not change.
  public static func system(size: CGFloat, weight: Weight? = nil, design: Design?) -> Font {
    system(size: size, weight: weight).changing { $0.design = design }
  }

  /// A family, PostScript name or font file, at a size that scales as `textStyle` does.
  public static func custom(_ name: String, size: CGFloat, relativeTo textStyle: TextStyle = .body)
    -> Font
  {
    Font(attributes: TextAttributes(font: name, size: size.native, style: textStyle))
      .changing { $0.styleOnlyScales = true }
  }

  /// A family, PostScript name or font file, at a size that Dynamic Type does not change.
  public static func custom(_ name: String, fixedSize: CGFloat) -> Font {
    Font(attributes: TextAttributes(font: name, size: fixedSize.native))
  }

  /// This font in another weight.
  public func weight(_ weight: Weight) -> Font { changing { $0.weight = weight } }

  /// This font in bold. Most styles of the system font take that as semibold.
  public func bold() -> Font { changing { $0.emphasize() } }

  /// The monospaced design of this font, if it is the system font.
  public func monospaced() -> Font { changing { $0.design = .monospaced } }

  /// This font with OpenType features, such as `["liga": 0]`. SwiftUI has no such modifier.
  public func features(_ features: [String: Int]) -> Font {
    changing { $0.features = features.merging($0.features ?? [:]) { new, _ in new } }
  }

  /// This font at a point on its axes, such as `["wdth": 80]`. SwiftUI has no such modifier.
  public func variations(_ variations: [String: Double]) -> Font {
    changing { $0.variations = variations.merging($0.variations ?? [:]) { new, _ in new } }
  }

  /// This font, with `fonts` tried first for what it lacks. SwiftUI has no such modifier.
  public func fallback(_ fonts: [String]) -> Font { changing { $0.fallback = fonts } }

  /// This font in italic.
  public func italic() -> Font { changing { $0.italic = true } }

  /// This font with digits that are all as wide as each other.
  public func monospacedDigit() -> Font { changing { $0.useTabularDigits() } }

  /// The system font in the `largeTitle` style.
  public static let largeTitle = system(.largeTitle)
  /// The system font in the `title` style.
  public static let title = system(.title)
  /// The system font in the `title2` style.
  public static let title2 = system(.title2)
  /// The system font in the `title3` style.
  public static let title3 = system(.title3)
  /// The system font in the `headline` style.
  public static let headline = system(.headline)
  /// The system font in the `body` style.
  public static let body = system(.body)
  /// The system font in the `callout` style.
  public static let callout = system(.callout)
  /// The system font in the `subheadline` style.
  public static let subheadline = system(.subheadline)
  /// The system font in the `footnote` style.
  public static let footnote = system(.footnote)
  /// The system font in the `caption` style.
  public static let caption = system(.caption)
  /// The system font in the `caption2` style.
  public static let caption2 = system(.caption2)

  func changing(_ change: (inout TextAttributes) -> Void) -> Font {
    var font = self
    change(&font.attributes)
    return font
  }
}

extension TextAttributes {
  mutating func useTabularDigits() { features = (features ?? [:]).merging(["tnum": 1]) { $1 } }
}
