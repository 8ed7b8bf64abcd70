extension Typesetter {
  /// Lays a view out as an iPhone would: centred in the safe area of `screen`, under `ios` rules.
  ///
  /// A view that sets a title or a toolbar gets a navigation stack around it. The other arguments
  /// are those of `layout(_:width:height:rules:scale:images:language:strings:)`.
  public func layout(
    _ view: some View, on screen: DeviceScreen, images: [String: ImageMetrics] = [:],
    language: String? = nil, strings: (any StringTable)? = nil
  ) throws(TypometerError) -> LayoutResult {
    var values = EnvironmentValues(rules: .ios, scale: nil, images: images, strings: strings)
    values.setLanguage(language)
    return try layout(AnyView(view), on: screen, in: values, fillsScreen: true)
  }

  /// Lays a view out on `screen` at each type size and in each language, and returns every text
  /// that does not fit, by language and then from the smallest size.
  public func faults(
    in view: some View, on screen: DeviceScreen, images: [String: ImageMetrics] = [:],
    typeSizes: some Sequence<TypeSize> = TypeSize.allCases, languages: [String] = [],
    strings: (any StringTable)? = nil
  ) throws(TypometerError) -> [Fault] {
    let values = EnvironmentValues(rules: .ios, scale: nil, images: images, strings: strings)
    var faults: [Fault] = []
    for values in values.variants(typeSizes: typeSizes, languages: languages) {
      faults += try layout(AnyView(view), on: screen, in: values, fillsScreen: true).faults(
        atTypeSize: values.dynamicTypeSize)
    }
    return faults
  }

  /// A view that does not fill the screen gets only its width. If `fillsScreen` is nil, a view
  /// fills it when it is a list, scroll view, reader or stack of screens, or sets a title or toolbar.
  package func layout(
    _ view: AnyView, on screen: DeviceScreen, in inherited: EnvironmentValues, fillsScreen: Bool?
  ) throws(TypometerError) -> LayoutResult {
    var values = inherited
    values.screen = screen
    values.options.scale = values.options.scale ?? screen.scale.native
    // Documented: in portrait, only iPads are this wide.
    if screen.size.width >= 700 { values.horizontalSizeClass = .regular }
    let root: AnyView.Expansion = { lowering, scope throws(TypometerError) in
      let (content, bars) = try lowering.subviewAndBars(view, in: scope)
      guard fillsScreen ?? (!bars.isEmpty || lowering.fillsScreen(content.node)) else {
        lowering.proposal.height = nil
        return content.fillingWidth(alignment: .center).noting {
          ($0.kind, $0.isControl) = ("screen", true)
        }
      }
      let inside =
        bars.isEmpty
        ? content.body : try BarBuilder(bars, by: lowering, in: scope).screen(around: content)
      return inside.frame(minWidth: 0, maxWidth: .infinity, minHeight: 0, maxHeight: .infinity)
        .padding(screen.safeAreaInsets)
        .background((lowering.hasGroupedList ? Color.groupedBackground : .white).asDecoration)
        .noting { ($0.kind, $0.isControl) = ("screen", true) }
    }
    let proposal = Proposal(width: screen.size.width.native, height: screen.size.height.native)
    return try layout(AnyView(content: .expanding(root)), proposal: proposal, in: values)
  }
}

extension Lowering {
  /// Whether `node`, inside its modifiers, is a view that is made to fill a screen.
  fileprivate func fillsScreen(_ node: NodeID) -> Bool {
    let notes = notes(of: node)
    if notes?.fillsScreen == true { return true }
    let children = tree.children(of: node)
    if notes?.kind == "safeAreaInset" { return children.contains(where: fillsScreen) }
    guard let first = children.first, tree.isModifier(node) || children.count == 1 else {
      return false
    }
    return fillsScreen(first)
  }
}
