/// How the layers of a symbol are coloured.
@nonexhaustive public enum SymbolRenderingMode: Sendable {
  /// One colour, its shades, a palette, or the symbol's own.
  case monochrome, hierarchical, palette, multicolor
}

/// The outline of a bordered button. Pictures show a capsule.
@nonexhaustive public enum ButtonBorderShape: Sendable {
  /// The outlines that SwiftUI has.
  case automatic, capsule, circle, roundedRectangle
}

/// How a view's colours mix with those behind it. Pictures show every mode as `normal`.
@nonexhaustive public enum BlendMode: Sendable {
  /// The modes that apps most often use.
  case normal, multiply, screen, overlay, darken, lighten, difference, plusLighter, destinationOut
}

/// When a scroll view bounces at its ends.
@nonexhaustive public enum ScrollBounceBehavior: Sendable {
  /// As the system chooses, always, or only if its content does not fit.
  case automatic, always, basedOnSize
}

// Effects that change no frame, and that pictures leave out. They let an app's views compile.
extension View {
  /// This view, which pictures show unturned.
  public func rotationEffect(_ angle: Angle, anchor: UnitPoint = .center) -> some View { self }

  /// This view, which pictures show at its own size.
  public func scaleEffect(_ scale: CGFloat, anchor: UnitPoint = .center) -> some View { self }

  /// This view, which pictures show at its own size.
  public func scaleEffect(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center) -> some View
  {
    self
  }

  /// This view, which pictures show sharp.
  public func blur(radius: CGFloat, opaque: Bool = false) -> some View { self }

  /// This view, which pictures show in the order in which it is written.
  public func zIndex(_ value: Double) -> some View { self }
}

extension View {
  /// Changes nothing.
  public func scaleEffect(_ scale: CGSize, anchor: UnitPoint = .center) -> some View { self }

  /// Changes nothing.
  public func rotation3DEffect(
    _ angle: Angle, axis: (x: CGFloat, y: CGFloat, z: CGFloat), anchor: UnitPoint = .center
  ) -> some View { self }

  /// Changes nothing.
  public func brightness(_ amount: Double) -> some View { self }

  /// Changes nothing.
  public func saturation(_ amount: Double) -> some View { self }

  /// Changes nothing.
  public func grayscale(_ amount: Double) -> some View { self }

  /// Changes nothing.
  public func contrast(_ amount: Double) -> some View { self }

  /// Changes nothing.
  public func colorMultiply(_ color: Color) -> some View { self }

  /// Changes nothing.
  public func hueRotation(_ angle: Angle) -> some View { self }

  /// Changes nothing.
  public func blendMode(_ blendMode: BlendMode) -> some View { self }

  /// Changes nothing.
  public func flipsForRightToLeftLayoutDirection(_ enabled: Bool) -> some View { self }

  /// Changes nothing.
  public func privacySensitive(_ sensitive: Bool = true) -> some View { self }

  /// Changes nothing.
  public func geometryGroup() -> some View { self }

  /// Changes nothing.
  public func compositingGroup() -> some View { self }

  /// Changes nothing.
  public func drawingGroup() -> some View { self }

  /// Changes nothing.
  public func backgroundStyle(_ style: some ShapeStyle) -> some View { self }

  /// Changes nothing.
  public func preferredColorScheme(_ colorScheme: ColorScheme?) -> some View { self }

  /// Changes nothing.
  public func symbolRenderingMode(_ mode: SymbolRenderingMode?) -> some View { self }

  /// Changes nothing.
  public func buttonBorderShape(_ shape: ButtonBorderShape) -> some View { self }

  /// Changes nothing.
  public func listRowSeparator(_ visibility: Visibility) -> some View { self }

  /// Changes nothing.
  public func listRowSeparatorTint(_ color: Color?) -> some View { self }

  /// Changes nothing.
  public func listSectionSeparator(_ visibility: Visibility) -> some View { self }

  /// Changes nothing.
  public func listRowBackground(_ view: (some View)?) -> some View { self }

  /// Changes nothing.
  public func scrollContentBackground(_ visibility: Visibility) -> some View { self }

  /// Changes nothing.
  public func scrollBounceBehavior(_ behavior: ScrollBounceBehavior, axes: Axis.Set = .vertical)
    -> some View
  { self }

  /// Changes nothing.
  public func scrollClipDisabled(_ disabled: Bool = true) -> some View { self }

  /// Changes nothing.
  public func toolbarBackground(_ visibility: Visibility, for bars: ToolbarPlacement...)
    -> some View
  { self }

  /// Changes nothing.
  public func toolbarBackground(_ style: some ShapeStyle, for bars: ToolbarPlacement...)
    -> some View
  { self }

  /// Changes nothing.
  public func scrollIndicators(_ visibility: Visibility) -> some View { self }
}

extension Image {
  /// Where an image takes its colours from.
  @nonexhaustive public enum TemplateRenderingMode: Sendable {
    /// The foreground, or its own pixels.
    case template, original
  }

  /// How well an image is resampled.
  @nonexhaustive public enum Interpolation: Sendable {
    /// From the nearest pixel to the smoothest.
    case none, low, medium, high
  }

  /// Changes nothing.
  public func interpolation(_ interpolation: Interpolation) -> Image { self }

  /// Changes nothing.
  public func antialiased(_ isAntialiased: Bool) -> Image { self }

  /// Changes nothing.
  public func renderingMode(_ renderingMode: TemplateRenderingMode?) -> Image { self }

  /// Changes nothing.
  public func symbolRenderingMode(_ mode: SymbolRenderingMode?) -> Image { self }
}
