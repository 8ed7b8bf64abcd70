extension View {
  /// Draws a line under text, in `color` or else in the text's own.
  public func underline(_ isActive: Bool = true, color: Color? = nil) -> some View {
    transformingEnvironment { $0.attributes.setUnderline(isActive, color) }
  }

  /// Draws a line through text, in `color` or else in the text's own.
  public func strikethrough(_ isActive: Bool = true, color: Color? = nil) -> some View {
    transformingEnvironment { $0.attributes.setStrikethrough(isActive, color) }
  }

  /// Sets where words may break with a hyphen. `auto` needs a locale, and a dictionary for its
  /// language. SwiftUI has no such modifier.
  public func textHyphens(_ hyphens: TextOptions.Hyphens) -> some View {
    transformingEnvironment { $0.options.hyphens = hyphens }
  }

  /// Sets where Chinese, Japanese and Korean break. SwiftUI has no such modifier.
  public func textWordBreak(_ wordBreak: TextOptions.WordBreak) -> some View {
    transformingEnvironment { $0.options.wordBreak = wordBreak }
  }

  /// Makes each text flow round rectangles, which are measured from its own top left. SwiftUI has
  /// no such modifier.
  public func textExclusions(_ rectangles: [CGRect]) -> some View {
    let exclusions = rectangles.map {
      TextRect(x: $0.origin.x, y: $0.origin.y, width: $0.size.width, height: $0.size.height)
    }
    return transformingEnvironment { $0.options.exclusions = exclusions }
  }

  /// Moves each baseline of a text down to a multiple of `spacing`; none if nil. SwiftUI has no
  /// such modifier.
  public func textBaselineGrid(_ spacing: CGFloat?) -> some View {
    transformingEnvironment { $0.options.baselineGrid = spacing?.native }
  }
}

extension Text {
  /// This text with a line under it, in `color` or else in its own.
  public func underline(_ isActive: Bool = true, color: Color? = nil) -> Text {
    setting { $0.attributes.setUnderline(isActive, color) }
  }

  /// This text with a line through it, in `color` or else in its own.
  public func strikethrough(_ isActive: Bool = true, color: Color? = nil) -> Text {
    setting { $0.attributes.setStrikethrough(isActive, color) }
  }
}

extension TextAttributes {
  mutating func setUnderline(_ isActive: Bool, _ color: Color?) {
    (underline, underlineColor) = (isActive, color?.components)
  }

  mutating func setStrikethrough(_ isActive: Bool, _ color: Color?) {
    (strikethrough, strikethroughColor) = (isActive, color?.components)
  }
}
