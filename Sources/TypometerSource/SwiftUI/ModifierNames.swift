import Typometer

/// SwiftUI's modifiers that the library's table has no need of, since they change no frame.
enum ModifierNames {
  enum Role {
    /// Its arguments are not even evaluated.
    case inert
    /// Its texts and views are spoken, or shown by the system, as in an alert.
    case system
    /// Its last argument is laid out on its own.
    case presenting(Root.Kind)
  }

  static func role(of name: String) -> Role? {
    if let kind = presenters[name] { return .presenting(kind) }
    if system.contains(name) { return .system }
    let prefixes = inertPrefixesByInitial[name.utf8.first ?? 0] ?? []
    return inert.contains(name) || Table.inertModifiers.contains(name)
      || prefixes.contains { name.utf8.starts(with: $0.utf8) } ? .inert : nil
  }

  /// Whether an argument of a `system` modifier may hold words, and is no action or binding.
  static func holdsContent(_ operand: Call.Operand) -> Bool {
    guard case .closure(let closure) = operand.expression else {
      return [nil, "named", "prompt", "subject", "message"].contains(operand.label)
    }
    return closure.seemsToBuildViews
  }

  /// The table's modifiers that only pictures show.
  static let painting = words(
    """
    .foregroundStyle .foregroundColor .tint .accentColor .fill .stroke .strokeBorder .trim .inset
    .clipShape .clipped .cornerRadius .border .shadow .mask
    """)

  /// Those that `Text` has its own form of, which gives a `Text`.
  static let keepText: Set<String> = [
    "underline", "strikethrough", "speechSpellsOutCharacters", "textScale", "customAttribute",
  ]
  /// Those that give a shape when they are applied to one.
  static let keepShape: Set<String> = ["trim", "inset", "rotation", "scale", "size", "transform"]
  /// Those that are as likely to be methods of a model.
  static let alsoOnData: Set<String> = [
    "id", "tag", "size", "scale", "trim", "inset", "transform", "task", "help", "badge", "position",
  ]

  private static let presenters: [String: Root.Kind] = [
    "sheet": .screen, "fullScreenCover": .screen, "navigationDestination": .screen,
    "inspector": .screen, "popover": .popover,
  ]

  private static let system = words(
    """
    alert confirmationDialog actionSheet contextMenu swipeActions help accessibilityLabel
    accessibilityHint accessibilityValue accessibilityAction accessibilityActions
    accessibilityInputLabels accessibilityRepresentation accessibilityCustomContent
    accessibilityChildren toolbarTitleMenu searchSuggestions searchScopes
    """)

  private static let inertPrefixes = [
    "accessibility", "onAppear", "onChange", "onReceive", "onDisappear", "onTap", "onLong",
    "onSubmit",
    "onOpen", "onContinu", "onHover", "onDr", "onKey", "onDelete", "onMove", "onPreference",
    "onGeometry", "onScroll", "onMap", "onPaste", "onPencil", "onExit", "onPlay", "onInsert",
    "presentation", "preview", "symbol", "focus", "keyboard", "scrollDismiss", "scrollIndicator",
    "scrollBounce", "scrollClip", "scrollContentBackground", "scrollPosition", "scrollTarget",
    "scrollTransition", "scrollEdge", "listRowSeparator", "listSectionSeparator", "fileExporter",
    "fileImporter", "fileMover", "toolbarBackground", "toolbarColor", "map", "chart", "glassEffect",
    "matched", "searchFocused", "searchPresentation", "widgetAccent", "widgetURL", "activity",
  ]

  private static let inertPrefixesByInitial = Dictionary(grouping: inertPrefixes) {
    $0.utf8.first ?? 0
  }

  /// Beside `Table.inertModifiers`, which compiled code can call too.
  private static let inert = words(
    """
    accentColor backgroundPreferenceValue badgeProminence blur colorEffect commands containerValue
    defaultAppStorage defersSystemGestures distortionEffect environmentObject fill inset layerEffect
    layoutValue luminanceToAlpha mask modelContext navigationBarBackButtonHidden
    overlayPreferenceValue popoverTip projectionEffect rotation rotationEffect scale scaleEffect
    size statusBar strikethrough stroke strokeBorder submitScope tag tint tipBackground tipViewStyle
    transform transformEffect transformPreference translationPresentation trim typesettingLanguage
    underline windowResizability writingToolsBehavior zIndex
    """)

  private static func words(_ text: String) -> Set<String> {
    Set(text.split(whereSeparator: \.isWhitespace).map(String.init))
  }
}
