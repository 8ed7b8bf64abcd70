// SwiftUI's modifiers that change no frame. Only the code that reads Swift source needs them.
extension Table {
  /// Those whose arguments can all be skipped unread.
  package static let inertModifiers = Set(
    """
    accessibilityAction accessibilityActivationPoint accessibilityAddTraits accessibilityAdjustableAction
    accessibilityElement accessibilityFocused accessibilityHeading accessibilityHidden accessibilityIdentifier
    accessibilityIgnoresInvertColors accessibilityRemoveTraits accessibilityRespondsToUserInteraction
    accessibilityShowsLargeContentViewer accessibilitySortPriority allowsHitTesting anchorPreference animation
    autocapitalization autocorrectionDisabled backgroundExtensionEffect backgroundStyle blendMode brightness
    buttonBorderShape buttonRepeatBehavior colorInvert colorMultiply colorScheme compositingGroup containerBackground
    containerShape contentShape contentTransition contrast coordinateSpace datePickerStyle defaultFocus
    defaultScrollAnchor deleteDisabled disableAutocorrection disabled draggable drawingGroup dropDestination equatable
    fileExporter fileImporter flipsForRightToLeftLayoutDirection focusable focused focusedValue focusEffectDisabled
    focusSection formStyle geometryGroup gesture glassEffect glassEffectID grayscale handlesExternalEvents
    headerProminence highPriorityGesture hoverEffect hueRotation indexViewStyle interactiveDismissDisabled
    invalidatableContent keyboardShortcut keyboardType listItemTint listRowBackground listRowSeparator
    listRowSeparatorTint listSectionSeparator listSectionSeparatorTint matchedGeometryEffect matchedTransitionSource
    menuActionDismissBehavior menuIndicator menuOrder menuStyle modelContainer moveDisabled navigationSplitViewColumnWidth
    navigationSplitViewStyle navigationTransition navigationViewStyle onAppear onChange onContinueUserActivity onDelete
    onDisappear onDrag onDrop onGeometryChange onHover onKeyPress onLongPressGesture onMove onOpenURL
    onPreferenceChange onReceive onScrollGeometryChange onScrollPhaseChange onScrollVisibilityChange onSubmit
    onTapGesture persistentSystemOverlays photosPicker preference preferredColorScheme presentationBackground
    presentationBackgroundInteraction presentationCompactAdaptation presentationContentInteraction
    presentationCornerRadius presentationDetents presentationDragIndicator presentationSizing previewDisplayName
    previewLayout privacySensitive quickLookPreview refreshable rotation3DEffect saturation scrollBounceBehavior
    scrollClipDisabled scrollContentBackground scrollDisabled scrollDismissesKeyboard scrollEdgeEffectStyle
    scrollIndicators scrollPosition scrollTargetBehavior scrollTargetLayout scrollTransition searchFocused
    searchPresentationToolbarBehavior selectionDisabled sensoryFeedback sharedBackgroundVisibility simultaneousGesture
    statusBarHidden submitLabel symbolEffect symbolRenderingMode symbolVariant tabViewStyle task textContentType
    textInputAutocapitalization textSelection toolbarBackground toolbarBackgroundVisibility toolbarColorScheme
    toolbarRole transaction transition unredacted userActivity visualEffect widgetAccentable widgetURL
    """.split(whereSeparator: \.isWhitespace).map(String.init))

  private static let presentation = ["isPresented", "item", "presenting", "error"].map {
    Parameter($0, .ignored)
  }

  private static let dialog =
    [Parameter.unlabelled("title", .systemText), Parameter("titleVisibility", .ignored)]
    + presentation
    + [
      Parameter("actions", .systemViews, labels: ["actions", "content"]),
      Parameter("message", .systemViews),
    ]

  private static let sheet =
    presentation + [Parameter("onDismiss", .ignored), Parameter("content", .screen)]

  private static let menu =
    ["edge", "allowsFullSwipe"].map { Parameter($0, .ignored) }
    + [
      Parameter("content", .systemViews, labels: ["content", "menuItems"]),
      Parameter("preview", .popover),
    ]

  /// Those whose arguments hold text or views that are shown somewhere else.
  static let presentingModifiers: [ModifierEntry] =
    inert(["alert", "confirmationDialog", "actionSheet"], dialog)
    + inert(["sheet", "fullScreenCover", "inspector"], sheet)
    + inert(
      [
        "contextMenu", "swipeActions", "toolbarTitleMenu", "accessibilityActions",
        "accessibilityRepresentation", "searchSuggestions",
      ], menu)
    + inert(
      ["popover"],
      presentation + [
        Parameter("attachmentAnchor", .ignored), Parameter("arrowEdge", .ignored),
        Parameter("content", .popover),
      ])
    + inert(
      ["navigationDestination"],
      presentation + [Parameter("for", .ignored), Parameter("destination", .screen)])
    + inert(
      ["accessibilityLabel", "accessibilityHint", "accessibilityValue", "help", "badge"],
      [
        .unlabelled("text", .systemText), Parameter("isEnabled", .ignored),
        Parameter("content", .action),
      ])

  static let inertEntries = inert(inertModifiers.sorted(), [])

  private static func inert(_ names: [String], _ parameters: [Parameter]) -> [ModifierEntry] {
    names.map { .modifier($0, parameters, inScenes: false) { view, _ in view } }
  }
}

extension Table {
  static let undrawnEffects: [ModifierEntry] = [
    ("rotationEffect", ["_", "anchor"]), ("scaleEffect", ["_", "x", "y", "anchor"]),
    ("blur", ["radius", "opaque"]), ("zIndex", ["_"]),
  ].map { (name: String, labels: [String]) in
    .modifier(name, labels.map { Parameter($0, .ignored) }, inScenes: false) { view, _ in view }
  }
}
