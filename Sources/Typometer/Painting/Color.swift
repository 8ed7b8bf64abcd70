public import Foundation

/// A colour. As a view, it is a rectangle that takes the size proposed to it.
public struct Color: View, BuiltInView, ShapeStyle, BuiltInStyle, Hashable, Sendable {
  let components: RGBAColor

  var paint: Paint { Paint(components) }

  /// Creates an sRGB colour from components between 0 and 1.
  public init(red: Double, green: Double, blue: Double, opacity: Double = 1) {
    components = RGBAColor(red: red, green: green, blue: blue, opacity: opacity)
  }

  /// Creates a grey, from 0 for black to 1 for white.
  public init(white: Double, opacity: Double = 1) {
    self.init(red: white, green: white, blue: white, opacity: opacity)
  }

  package init(components: RGBAColor) { self.components = components }

  private init(named name: RGBAColor.Name) { components = RGBAColor(name) }

  /// This colour, with its opacity multiplied by `opacity`.
  public func opacity(_ opacity: Double) -> Color { Color(components: components.opacity(opacity)) }

  /// A rectangle of this colour.
  public var body: AnyView { AnyView(filledWith: paint) }

  /// Black.
  public static let black = Color(named: .black)
  /// Blue.
  public static let blue = Color(named: .blue)
  /// Brown.
  public static let brown = Color(named: .brown)
  /// No colour at all.
  public static let clear = Color(named: .clear)
  /// Cyan.
  public static let cyan = Color(named: .cyan)
  /// Grey.
  public static let gray = Color(named: .gray)
  /// Green.
  public static let green = Color(named: .green)
  /// Indigo.
  public static let indigo = Color(named: .indigo)
  /// Mint.
  public static let mint = Color(named: .mint)
  /// Orange.
  public static let orange = Color(named: .orange)
  /// Pink.
  public static let pink = Color(named: .pink)
  /// Purple.
  public static let purple = Color(named: .purple)
  /// Red.
  public static let red = Color(named: .red)
  /// Teal.
  public static let teal = Color(named: .teal)
  /// White.
  public static let white = Color(named: .white)
  /// Yellow.
  public static let yellow = Color(named: .yellow)
  /// The colour of main content.
  public static let primary = Color(named: .primary)
  /// The colour of less important content.
  public static let secondary = Color(named: .secondary)
  /// The default accent, which is blue.
  public static let accentColor = Color(named: .accentColor)
}

extension Color {
  /// A space of colours. Pictures take each for sRGB.
  @nonexhaustive public enum RGBColorSpace: Sendable {
    case sRGB, sRGBLinear, displayP3
  }

  /// Stands for a colour that cannot be known, such as one in an asset catalog. It is translucent,
  /// so that text of this colour still shows on a ground of it.
  package static let unknown = Color(components: RGBAColor(hex: 0x6B7280, opacity: 0.55))
  /// SwiftUI's default.
  static let shadow = Color(white: 0, opacity: 0.33)

  /// Creates a colour from components between 0 and 1.
  public init(
    _ colorSpace: RGBColorSpace, red: Double, green: Double, blue: Double, opacity: Double = 1
  ) { self.init(red: red, green: green, blue: blue, opacity: opacity) }

  /// Creates a grey, from 0 for black to 1 for white.
  public init(_ colorSpace: RGBColorSpace, white: Double, opacity: Double = 1) {
    self.init(white: white, opacity: opacity)
  }

  /// Creates a colour from a hue, a saturation and a brightness between 0 and 1.
  public init(hue: Double, saturation: Double, brightness: Double, opacity: Double = 1) {
    func level(_ offset: Double) -> Double {
      let sector = (offset + hue * 6).truncatingRemainder(dividingBy: 6)
      return brightness * (1 - saturation * max(0, min(sector, 4 - sector, 1)))
    }
    self.init(red: level(5), green: level(3), blue: level(1), opacity: opacity)
  }

  /// Creates one of UIKit's colours.
  public init(_ color: UIColor) { components = color.components }

  /// Creates one of UIKit's colours.
  public init(uiColor: UIColor) { self.init(uiColor) }

  /// Creates a colour of an asset catalog. None is read, so pictures show it as grey.
  public init(_ name: String, bundle: Bundle? = nil) { self = .unknown }
}
