/// A colour or a gradient to paint with. It changes no frame, and only pictures show it.
///
/// A type of your own that conforms paints as the foreground.
public protocol ShapeStyle: Sendable {}

protocol BuiltInStyle: ShapeStyle {
  var paint: Paint { get }
}

/// A style of any type.
public struct AnyShapeStyle: ShapeStyle, BuiltInStyle {
  let paint: Paint

  /// Wraps `style`.
  public init(_ style: some ShapeStyle) { paint = Paint(style) }

  init(paint: Paint) { self.paint = paint }
}

extension ShapeStyle {
  /// This style, with its opacity multiplied by `opacity`.
  @_disfavoredOverload public func opacity(_ opacity: Double) -> some ShapeStyle {
    AnyShapeStyle(paint: Paint(self).opacity(opacity))
  }

  /// This style for less important content.
  public var secondary: some ShapeStyle { AnyShapeStyle(paint: Paint(self).opacity(0.6)) }
  /// This style for yet less important content.
  public var tertiary: some ShapeStyle { AnyShapeStyle(paint: Paint(self).opacity(0.3)) }
}

/// A level of importance. Pictures show the colours of iOS's labels in the light appearance.
public struct HierarchicalShapeStyle: ShapeStyle, BuiltInStyle {
  let paint: Paint

  fileprivate init(_ color: UIColor) { paint = Paint(color.components) }
}

extension ShapeStyle where Self == HierarchicalShapeStyle {
  /// The first level.
  public static var primary: HierarchicalShapeStyle { Self(.label) }
  /// The second level.
  public static var secondary: HierarchicalShapeStyle { Self(.secondaryLabel) }
  /// The third level.
  public static var tertiary: HierarchicalShapeStyle { Self(.tertiaryLabel) }
  /// The fourth level.
  public static var quaternary: HierarchicalShapeStyle { Self(.quaternaryLabel) }
  /// The fifth level.
  public static var quinary: HierarchicalShapeStyle { Self(.quaternarySystemFill) }
}

/// Frosted glass. Pictures show a translucent grey of an assumed strength, and no blur.
public struct Material: ShapeStyle, BuiltInStyle {
  let paint: Paint

  private init(opacity: Double) { paint = Paint(RGBAColor(hex: 0xEFEFF4, opacity: opacity)) }

  /// Mostly clear.
  public static let ultraThin = Material(opacity: 0.5)
  /// More clear than not.
  public static let thin = Material(opacity: 0.65)
  /// Somewhat clear.
  public static let regular = Material(opacity: 0.8)
  /// More opaque than not.
  public static let thick = Material(opacity: 0.9)
  /// Mostly opaque.
  public static let ultraThick = Material(opacity: 0.95)
}

extension ShapeStyle where Self == Material {
  /// Mostly clear glass.
  public static var ultraThinMaterial: Material { .ultraThin }
  /// A thin glass.
  public static var thinMaterial: Material { .thin }
  /// Somewhat clear glass.
  public static var regularMaterial: Material { .regular }
  /// A thick glass.
  public static var thickMaterial: Material { .thick }
  /// Mostly opaque glass.
  public static var ultraThickMaterial: Material { .ultraThick }
  /// The glass of a toolbar.
  public static var bar: Material { .thick }
}

extension ShapeStyle where Self == AnyShapeStyle {
  /// The colour that `tint(_:)` sets, or else blue.
  public static var tint: AnyShapeStyle { Self(paint: Paint(.tint)) }
  /// The style that `foregroundStyle(_:)` sets.
  public static var foreground: AnyShapeStyle { Self(paint: Paint(.foreground)) }
  /// White.
  public static var background: AnyShapeStyle { Self(Color(.systemBackground)) }
  /// The grey of a control's shape.
  public static var fill: AnyShapeStyle { Self(Color(.systemFill)) }
  /// The grey of a line between rows.
  public static var separator: AnyShapeStyle { Self(Color(.separator)) }
  /// The grey of an empty field's prompt.
  public static var placeholder: AnyShapeStyle { Self(Color(.placeholderText)) }
  /// The blue of a link.
  public static var link: AnyShapeStyle { Self(Color(.link)) }
}

extension ShapeStyle where Self == Color {
  /// Black.
  public static var black: Color { Color.black }
  /// Blue.
  public static var blue: Color { Color.blue }
  /// Brown.
  public static var brown: Color { Color.brown }
  /// No colour at all.
  public static var clear: Color { Color.clear }
  /// Cyan.
  public static var cyan: Color { Color.cyan }
  /// Grey.
  public static var gray: Color { Color.gray }
  /// Green.
  public static var green: Color { Color.green }
  /// Indigo.
  public static var indigo: Color { Color.indigo }
  /// Mint.
  public static var mint: Color { Color.mint }
  /// Orange.
  public static var orange: Color { Color.orange }
  /// Pink.
  public static var pink: Color { Color.pink }
  /// Purple.
  public static var purple: Color { Color.purple }
  /// Red.
  public static var red: Color { Color.red }
  /// Teal.
  public static var teal: Color { Color.teal }
  /// White.
  public static var white: Color { Color.white }
  /// Yellow.
  public static var yellow: Color { Color.yellow }
}
