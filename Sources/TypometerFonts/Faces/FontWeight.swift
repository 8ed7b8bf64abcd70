/// How heavy a font's strokes are, on OpenType's scale of 1 to 1000.
public struct FontWeight: Hashable, Sendable {
  /// The weight on OpenType's scale, where 400 is regular and 700 bold.
  public let value: Double

  /// Creates a weight from 1 to 1000.
  public init(_ value: Double) { self.value = value }

  /// Weight 100.
  public static let ultraLight = FontWeight(100)
  /// Weight 200.
  public static let thin = FontWeight(200)
  /// Weight 300.
  public static let light = FontWeight(300)
  /// Weight 400.
  public static let regular = FontWeight(400)
  /// Weight 500.
  public static let medium = FontWeight(500)
  /// Weight 600.
  public static let semibold = FontWeight(600)
  /// Weight 700.
  public static let bold = FontWeight(700)
  /// Weight 800.
  public static let heavy = FontWeight(800)
  /// Weight 900.
  public static let black = FontWeight(900)

  package static let named: KeyValuePairs<String, FontWeight> = [
    "ultraLight": ultraLight, "thin": thin, "light": light, "regular": regular, "medium": medium,
    "semibold": semibold, "bold": bold, "heavy": heavy, "black": black,
  ]
}
