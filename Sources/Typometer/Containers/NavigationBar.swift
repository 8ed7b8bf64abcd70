/// Makes the bars of one navigation stack.
struct BarBuilder {
  private let bars: BarContent
  private let lowering: Lowering
  private let values: EnvironmentValues
  private var items: [Subview] = []

  init(_ bars: BarContent, by lowering: Lowering, in scope: Scope) throws(TypometerError) {
    (self.bars, self.lowering, values) = (bars, lowering, scope.values)
    for toolbar in bars.toolbars {
      items += try lowering.subviews(
        [styled(toolbar.view, font: .body.weight(.medium))], in: toolbar.scope)
    }
  }

  func screen(around content: Subview) throws(TypometerError) -> AnyView {
    let (top, bottom) = (try topBar(), bottomBar)
    return VStack(spacing: 0) {
      top?.noting { ($0.kind, $0.isPart) = ("navigationBar", true) }
      content.frame(minWidth: 0, maxWidth: .infinity, minHeight: 0, maxHeight: .infinity)
      bottom?.noting { ($0.kind, $0.isPart) = ("bottomBar", true) }
    }.withPlainSpacing.noting { ($0.stopsDoubts, $0.fillsScreen) = (true, true) }
  }

  private func topBar() throws(TypometerError) -> AnyView? {
    let back = bars.isPushed && !bars.hidesBackButton ? [backButton] : []
    let (leading, trailing) = (back + buttons(in: .leading), buttons(in: .trailing))
    let principal = items(in: .title).map(\.body)
    let hasItems = !leading.isEmpty || !trailing.isEmpty || !principal.isEmpty
    guard !bars.isHidden, hasItems || bars.title != nil || bars.searchPrompt != nil else {
      return nil
    }
    let title =
      principal.isEmpty && !bars.hasLargeTitle ? try inlineTitle() : AnyView(grouping: principal)
    let row = AnyView(
      layout: BarLayout(), children: [group(leading), HStack { title }.body, group(trailing)])
    let (large, search) = (try largeTitle(), try searchField())
    let top = max(IOS.Bar.minimumTop - (values.screen?.safeAreaInsets.top ?? 0), 0)
    return VStack(spacing: 0) {
      row
      large
      search
    }.padding(EdgeInsets(top: top, leading: IOS.Bar.margin, trailing: IOS.Bar.margin)).atIdealHeight
  }

  private var bottomBar: AnyView? {
    let buttons = buttons(in: .bottom, height: IOS.Bar.bottom.buttonHeight)
    guard !buttons.isEmpty else { return nil }
    let height = max(
      IOS.Bar.bottom.height - (values.screen?.safeAreaInsets.bottom ?? 0),
      IOS.Bar.bottom.buttonHeight)
    return group(buttons).fillingWidth(alignment: .center).padding(
      .horizontal, IOS.Bar.bottom.margin
    )
    .inSlot(height: height, alignment: .top)
  }

  private func inlineTitle() throws(TypometerError) -> AnyView {
    guard bars.subtitle != nil else { return AnyView(try lowered(bars.title, font: .headline)) }
    let sizes = IOS.Bar.titleOverSubtitle
    let title = try lowered(bars.title, font: .system(size: sizes.title, weight: .semibold))
    let subtitle = try lowered(bars.subtitle, font: .system(size: sizes.subtitle))
    return VStack(spacing: 0) {
      title
      subtitle
    }.body
  }

  private func largeTitle() throws(TypometerError) -> AnyView? {
    guard bars.hasLargeTitle else { return nil }
    let font = Font.largeTitle.bold()
    let title = try lowered(bars.title, font: font, isCapped: false)
    let subtitle = try lowered(
      bars.subtitle, font: .system(size: IOS.Bar.titleOverSubtitle.subtitle))
    let height = IOS.Bar.largeTitleHeight(
      pointSize: font.attributes.pointSize(options: values.options))
    return VStack(alignment: .leading, spacing: 0) {
      title.atIdealHeight.inSlot(height: height)
      subtitle
    }.fillingWidth()
  }

  /// Assumed: a capsule as tall as a button, with a symbol and the prompt.
  private func searchField() throws(TypometerError) -> AnyView? {
    guard let prompt = try lowered(bars.searchPrompt, font: .body) else { return nil }
    let row = HStack(spacing: IOS.gap) {
      styled(Image(systemName: "magnifyingglass").body, font: .body).secondary.asDecoration
      prompt
    }.asControlRow
    return row.fillingWidth().padding(.horizontal, IOS.Bar.titleGap).inSlot(
      height: IOS.Bar.buttonHeight
    )
    .background(Capsule().fill(Color.controlFill).asDecoration).padding(.bottom, IOS.gap)
    .noting { $0.kind = "searchField" }
  }

  private var backButton: AnyView {
    capsule(
      around: styled(Image(systemName: "chevron.left").body, font: .body),
      height: IOS.Bar.buttonHeight, hasText: false
    ).asDecoration
  }

  private func items(in area: ToolbarItemPlacement.Area) -> [Subview] {
    items.filter { $0[ToolbarItemPlacement.Area.self] == area }
  }

  private func buttons(in area: ToolbarItemPlacement.Area, height: CGFloat = IOS.Bar.buttonHeight)
    -> [AnyView]
  {
    items(in: area).map { item in
      if case .spacer = lowering.tree.kind(of: item.node) { return item.body }
      return capsule(
        around: item.body, height: height, hasText: !lowering.textIndices(in: item).isEmpty)
    }
  }

  private func capsule(around content: AnyView, height: CGFloat, hasText: Bool) -> AnyView {
    let padding = hasText ? IOS.Bar.buttonSpacing(screenWidth: lowering.proposal.width).padding : 0
    return AnyView(
      content.padding(.horizontal, padding).frame(minWidth: height).inSlot(height: height)
        .background(Capsule().fill(Color.controlFill).asDecoration))
  }

  private func group(_ buttons: [AnyView]) -> AnyView {
    HStack(spacing: IOS.Bar.buttonSpacing(screenWidth: lowering.proposal.width).gap) {
      AnyView(grouping: buttons)
    }.body
  }

  private func lowered(_ item: BarContent.Item?, font: Font, isCapped: Bool = true)
    throws(TypometerError) -> Subview?
  {
    guard let item else { return nil }
    return try lowering.subview(styled(item.view, font: font, isCapped: isCapped), in: item.scope)
  }

  /// `view` in a bar's own style, whatever the views around its declaration set.
  private func styled(_ view: AnyView, font: Font, isCapped: Bool = true) -> AnyView {
    view.transformingEnvironment { [values] in
      $0.useBarStyle(font: font, of: values)
      if isCapped { $0.dynamicTypeSize = min($0.dynamicTypeSize, IOS.Bar.largestTypeSize) }
    }
  }
}

extension EnvironmentValues {
  package var isInBar: Bool { controls.place == .bar }

  /// Starts again from the text settings of `container`, in `font` and on one line.
  mutating func useBarStyle(font barFont: Font, of container: EnvironmentValues) {
    (font, options) = (container.font, container.options)
    attributes = TextAttributes(
      font: container.attributes.font, fallback: container.attributes.fallback,
      language: container.attributes.language)
    useControlFont(barFont)
    useSingleLine()
    controls = ControlSettings()
    controls.place = .bar
  }
}

/// Lays out the leading buttons, the title and the trailing buttons, inside the bar's margins.
private struct BarLayout: OpaqueLayout {
  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    func idealWidth() -> CGFloat {
      subviews.reduce(2 * IOS.Bar.titleGap) { $0 + $1.sizeThatFits(.unspecified).width }
    }
    return CGSize(width: proposal.width ?? idealWidth(), height: IOS.Bar.height)
  }

  func placeSubviews(
    in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void
  ) {
    guard bounds.width.isFinite else { return }
    let ideals = subviews.map { $0.sizeThatFits(.unspecified).width }
    // Assumed: buttons that do not fit share the bar, each group keeping at least half.
    let room = bounds.width - (ideals[0] > 0 && ideals[2] > 0 ? IOS.Bar.titleGap : 0)
    let offers = [ideals[2], ideals[0]].map { max(room - $0, room / 2) }
    let (leading, trailing) = (min(ideals[0], offers[0]), min(ideals[2], offers[1]))
    func place(_ index: Int, x: CGFloat, anchor: UnitPoint, width: CGFloat) {
      subviews[index].place(
        at: CGPoint(x: bounds.minX + x, y: bounds.minY + IOS.Bar.buttonHeight / 2), anchor: anchor,
        proposal: ProposedViewSize(width: max(width, 0), height: IOS.Bar.height))
    }
    place(0, x: 0, anchor: .leading, width: offers[0])
    place(2, x: bounds.width, anchor: .trailing, width: offers[1])

    let taken = max(leading, trailing)
    let centredRoom = bounds.width - 2 * (taken > 0 ? taken + IOS.Bar.titleClearance : 0)
    if ideals[1] <= centredRoom {
      return place(1, x: bounds.width / 2, anchor: .center, width: centredRoom)
    }
    let (start, end) = (
      leading > 0 ? leading + IOS.Bar.titleGap : 0, trailing > 0 ? trailing + IOS.Bar.titleGap : 0
    )
    place(1, x: start, anchor: .leading, width: bounds.width - start - end)
  }
}
