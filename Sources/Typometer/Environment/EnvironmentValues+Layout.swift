/// The settings that the caller of a layout gives its root.
private struct LayoutSettings: EnvironmentKey {
  static let defaultValue = LayoutSettings()

  var strings: (any StringTable)?
  var lookupsByID: [String: StringLookup] = [:]
  var images: [String: ImageMetrics] = [:]
  var widthFactor: (@Sendable (PreparedText) -> Double)?
  var screen: DeviceScreen?
  var hidesUnknowns = false
  var isLenient = false
  var requiresUniqueIDs = false
}

private enum MinimumLines: EnvironmentKey {
  static let defaultValue: Int? = nil
}

extension EnvironmentValues {
  /// Translates the texts that have a key.
  package var strings: (any StringTable)? {
    get { self[LayoutSettings.self].strings }
    set { self[LayoutSettings.self].strings = newValue }
  }

  /// What the texts with these ids show in place of their own content.
  package var lookupsByID: [String: StringLookup] {
    get { self[LayoutSettings.self].lookupsByID }
    set { self[LayoutSettings.self].lookupsByID = newValue }
  }

  /// The metrics of named images in points, and of symbols in ems.
  package var images: [String: ImageMetrics] {
    get { self[LayoutSettings.self].images }
    set { self[LayoutSettings.self].images = newValue }
  }

  /// The factor by which a text behaves as if it were narrower, such as 1.03. Read at the root.
  package var widthFactor: (@Sendable (PreparedText) -> Double)? {
    get { self[LayoutSettings.self].widthFactor }
    set { self[LayoutSettings.self].widthFactor = newValue }
  }

  /// The screen that the layout is on, if it is on one.
  package var screen: DeviceScreen? {
    get { self[LayoutSettings.self].screen }
    set { self[LayoutSettings.self].screen = newValue }
  }

  /// Whether placeholders have no size, and sample text is empty.
  package var hidesUnknowns: Bool {
    get { self[LayoutSettings.self].hidesUnknowns }
    set { self[LayoutSettings.self].hidesUnknowns = newValue }
  }

  /// Whether an unknown font or image, or a number out of range, is a diagnostic and a doubt
  /// instead of an error. Read at the root.
  package var isLenient: Bool {
    get { self[LayoutSettings.self].isLenient }
    set { self[LayoutSettings.self].isLenient = newValue }
  }

  /// Whether an id that is used twice is an error, as it is in scenes. Read at the root.
  package var requiresUniqueIDs: Bool {
    get { self[LayoutSettings.self].requiresUniqueIDs }
    set { self[LayoutSettings.self].requiresUniqueIDs = newValue }
  }

  /// Takes the language and text settings that these values would have under the root `new` instead
  /// of `old`.
  mutating func adoptLanguageAndSettings(
    of new: EnvironmentValues, inPlaceOf old: EnvironmentValues
  ) {
    self[LayoutSettings.self] = new[LayoutSettings.self]
    if attributes.language == old.attributes.language {
      attributes.language = new.attributes.language
    }
    if options.direction == old.options.direction { options.direction = new.options.direction }
    options.tallLines = new.options.tallLines
  }

  /// The lower bound of a range of lines.
  var minimumLines: Int? {
    get { self[MinimumLines.self] }
    set { if newValue != minimumLines { self[MinimumLines.self] = newValue } }
  }
}
