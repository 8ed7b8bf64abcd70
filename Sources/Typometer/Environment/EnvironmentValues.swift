public import Foundation

/// The reader's choice of text size.
public typealias DynamicTypeSize = TypeSize

/// The settings that a view inherits from the views around it.
public struct EnvironmentValues: Sendable {
  /// The font of text that sets none; `body` if nil.
  public var font: Font?

  /// Settings that hold whatever the font, such as a weight given by `bold()`.
  package var attributes = TextAttributes()
  package var options = TextOptions()
  var textCase: Text.Case?

  package init() {}

  /// The reader's text size.
  public var dynamicTypeSize: DynamicTypeSize {
    get { options.effectiveTypeSize }
    set { options.typeSize = newValue }
  }

  /// Which side leads. It mirrors containers, and is the base direction of paragraphs.
  public var layoutDirection: LayoutDirection {
    get { options.direction == .rtl ? .rightToLeft : .leftToRight }
    set { options.direction = newValue == .rightToLeft ? .rtl : .ltr }
  }

  /// Pixels per point.
  public var displayScale: CGFloat { CGFloat(options.pixelGrid.scale) }

  /// The locale whose language steers shaping, line breaks, fallback fonts, letter case and the
  /// formats of values in text.
  public var locale: Locale {
    get { Locale(identifier: attributes.language ?? "") }
    set { attributes.language = newValue.identifier.isEmpty ? nil : newValue.identifier(.bcp47) }
  }

  /// The attributes of text that sets none of its own.
  var textAttributes: TextAttributes { attributes.inheriting(from: (font ?? .body).attributes) }

  /// Turning bold off undoes `bold()`, and leaves any other weight.
  mutating func setBold(_ isActive: Bool) {
    if isActive {
      attributes.weight = .bold
    } else if attributes.weight == .bold {
      attributes.weight = nil
    }
  }

  func validate() throws(TypometerError) {
    try textAttributes.validate()
    try options.validate()
  }
}
