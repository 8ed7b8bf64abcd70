/// The label of a tab.
private enum TabItem: LayoutValueKey {
  static var defaultValue: AnyView? { nil }
}

/// The selected tab's content, over a bar with every tab's label.
public struct TabView: View, BuiltInView {
  /// The screen.
  public let body: AnyView

  /// Creates tabs, of which the first is shown.
  public init(@ViewBuilder content: () -> some View) {
    self.init(AnyView(content()), selection: .index(0))
  }

  /// Creates tabs, of which the one with `selection` as its tag is shown.
  public init(selection: Binding<some Hashable>, @ViewBuilder content: () -> some View) {
    self.init(AnyView(content()), selection: .tag(selection.wrappedValue))
  }

  init(_ content: AnyView, selection: Selection) {
    body = .control(
      "tabView", capturing: [content],
      lowering: { lowering, scope throws(TypometerError) in
        // A tab's title belongs to a navigation stack inside that tab.
        let outerBars = lowering.bars
        let tabs = try lowering.subviews(content.members, in: scope)
        lowering.bars = outerBars
        let selected = selection.index(among: tabs)
        return VStack(spacing: 0) {
          ZStack { selected.map { tabs[$0] } }
            .frame(minWidth: 0, maxWidth: .infinity, minHeight: 0, maxHeight: .infinity)
          Self.bar(for: tabs, selected: selected, in: scope.values)
        }.withPlainSpacing.noting { $0.fillsScreen = true }
      })
  }

  private static func bar(for tabs: [Subview], selected: Int?, in values: EnvironmentValues)
    -> AnyView?
  {
    let shown = tabs.prefix(tabs.count > IOS.Tabs.mostItems ? IOS.Tabs.mostItems - 1 : tabs.count)
    var items = shown.enumerated().compactMap { index, tab in
      tab[TabItem.self].map { item($0, isSelected: index == selected, in: values) }
    }
    guard !items.isEmpty else { return nil }
    if shown.count < tabs.count {
      items.append(
        item(Text(sample: "More").label(systemImage: "ellipsis"), isSelected: false, in: values))
    }
    let (width, pitch) = IOS.Tabs.fewItems
    let isFew = items.count <= 3
    let row = HStack(spacing: isFew ? pitch - width : 0) {
      AnyView(
        grouping: items.map {
          isFew ? $0.inSlot(width: width) : $0.fillingWidth(alignment: .center)
        })
    }
    let height = IOS.Tabs.height - (values.screen?.safeAreaInsets.bottom ?? 0)
    return row.atIdealHeight.padding(.vertical, IOS.gap).background(
      Capsule().fill(Color.controlFill).asDecoration
    )
    .padding(.horizontal, isFew ? 0 : IOS.Tabs.margins / 2).inSlot(height: height, alignment: .top)
    .noting { ($0.kind, $0.isPart) = ("tabBar", true) }
  }

  private static func item(_ label: AnyView, isSelected: Bool, in values: EnvironmentValues)
    -> AnyView
  {
    // The icon's size is assumed. Only pictures show it.
    let stacked = label.styled(\.labelStyle) { parts in
      VStack(spacing: 2) {
        parts.content.transformingEnvironment { $0.useControlFont(.system(size: 20)) }.fixedSize()
          .inSlot(height: 28)
        parts.label
      }.body
    }
    let font = Font.system(size: IOS.Tabs.fontSize, weight: isSelected ? .semibold : .medium)
    return VStack(spacing: 2) { stacked }.foregroundStyle(isSelected ? values.tint : Color.primary)
      .transformingEnvironment { $0.useBarStyle(font: font, of: values) }
  }
}

/// One tab of a `TabView`.
public struct Tab: View, BuiltInView {
  /// The tab's content.
  public let body: AnyView

  /// Creates a tab with a title to translate and a symbol, which `value` selects.
  public init(
    _ title: LocalizedStringKey, systemImage: String, value: AnyHashable? = nil,
    @ViewBuilder content: () -> some View
  ) {
    self.init(
      label: Text(title).label(systemImage: systemImage), content: AnyView(content()), value: value)
  }

  init(label: AnyView, content: AnyView, value: AnyHashable?) {
    body = AnyView(VStack { content }.tabItem { label }.layoutValue(key: Tag.self, value: value))
  }
}

extension View {
  /// Sets this view's label in the bar of the `TabView` around it.
  public func tabItem(@ViewBuilder _ label: () -> some View) -> some View {
    layoutValue(key: TabItem.self, value: AnyView(label()))
  }
}
