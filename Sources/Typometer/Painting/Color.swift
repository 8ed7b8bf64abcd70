/// A colour. As a view, it is a rectangle that takes the size proposed to it.
public struct Color: View, BuiltInView, Hashable, Sendable {
  let components: RGBAColor

  /// Creates an sRGB colour from components between 0 and 1.
  public init(red: Double, green: Double, blue: Double, opacity: Double = 1) {
    components = RGBAColor(red: red, green: green, blue: blue, opacity: opacity)
  }

  /// Creates a grey, from 0 for black to 1 for white.
  public init(white: Double, opacity: Double = 1) {
    self.init(red: white, green: white, blue: white, opacity: opacity)
  }

  package init(components: RGBAColor) { self.components = components }

  private init(_ name: RGBAColor.Name) { components = RGBAColor(name) }

  /// This colour, with its opacity multiplied by `opacity`.
  public func opacity(_ opacity: Double) -> Color {
    Color(
      red: components.red, green: components.green, blue: components.blue,
      opacity: components.opacity * opacity)
  }

  /// A rectangle of this colour.
  public var body: AnyView {
    AnyView(content: .painted(.shape(.rectangle(cornerRadius: 0), color: components)))
  }

  /// Black.
  public static let black = Color(.black)
  /// Blue.
  public static let blue = Color(.blue)
  /// Brown.
  public static let brown = Color(.brown)
  /// No colour at all.
  public static let clear = Color(.clear)
  /// Cyan.
  public static let cyan = Color(.cyan)
  /// Grey.
  public static let gray = Color(.gray)
  /// Green.
  public static let green = Color(.green)
  /// Indigo.
  public static let indigo = Color(.indigo)
  /// Mint.
  public static let mint = Color(.mint)
  /// Orange.
  public static let orange = Color(.orange)
  /// Pink.
  public static let pink = Color(.pink)
  /// Purple.
  public static let purple = Color(.purple)
  /// Red.
  public static let red = Color(.red)
  /// Teal.
  public static let teal = Color(.teal)
  /// White.
  public static let white = Color(.white)
  /// Yellow.
  public static let yellow = Color(.yellow)
  /// The colour of main content.
  public static let primary = Color(.primary)
  /// The colour of less important content.
  public static let secondary = Color(.secondary)
  /// The default accent, which is blue.
  public static let accentColor = Color(.accentColor)
}

extension View {
  /// Sets the colour of text and shapes, which only pictures show.
  public func foregroundStyle(_ color: Color) -> some View { foregroundColor(color) }

  /// Sets the colour of text and shapes, which only pictures show.
  public func foregroundColor(_ color: Color?) -> some View {
    transformingEnvironment { $0.attributes.color = color?.components }
  }
}

extension Text {
  /// This text in `color`, which only pictures show.
  public func foregroundStyle(_ color: Color) -> Text { foregroundColor(color) }

  /// This text in `color`, which only pictures show.
  public func foregroundColor(_ color: Color?) -> Text {
    setting { $0.attributes.color = color?.components }
  }
}
