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
  private var keyed = KeyedValues()

  package init() {}

  /// The value of `key`: the one set nearest around the view, or else the key's default.
  public subscript<Key: EnvironmentKey>(key: Key.Type) -> Key.Value {
    get { keyed.value(for: key) ?? Key.defaultValue }
    set { keyed.set(newValue, for: key) }
  }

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

  /// Sets what an iPhone does for an interface language: the language itself, the direction, and
  /// for Arabic and Thai taller lines.
  package mutating func setLanguage(_ tag: String?) {
    attributes.language = tag
    guard let tag else { return }
    let language = Locale.Language(identifier: tag)
    layoutDirection = language.characterDirection == .rightToLeft ? .rightToLeft : .leftToRight
    options.tallLines = [.arabic, .thai].contains(language.languageCode)
  }

  /// The attributes of text that sets none of its own.
  var textAttributes: TextAttributes { attributes.inheriting(from: (font ?? .body).attributes) }

  /// Turning bold off undoes `bold()`, and leaves any other weight.
  mutating func setBold(_ isActive: Bool) {
    if isActive {
      attributes.emphasize()
    } else if attributes.weight == .bold {
      attributes.weight = nil
    }
  }

  /// As in SwiftUI, a limit below 1 is 1, and `.max` is as good as none.
  mutating func setLineLimit(_ limit: Int?, reservesSpace: Bool = false) {
    options.lineLimit = limit.flatMap { $0 == .max ? nil : max($0, 1) }
    options.reservesSpace = reservesSpace
    minimumLines = nil
  }

  func validate() throws(TypometerError) {
    try textAttributes.validate()
    try options.validate()
  }
}
