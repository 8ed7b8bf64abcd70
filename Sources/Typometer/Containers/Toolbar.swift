/// What the views in a navigation stack hand up to it. Of two titles the inner or later one wins.
struct BarContent {
  /// A view, and the place that declared it, whose environment it keeps.
  struct Item {
    let view: AnyView
    let scope: Scope
  }

  var title: Item?
  var subtitle: Item?
  var searchPrompt: Item?
  var toolbars: [Item] = []
  var displayMode = TitleDisplayMode.automatic
  var isHidden = false
  var isPushed = false
  var hidesBackButton = false

  var isEmpty: Bool { title == nil && searchPrompt == nil && toolbars.isEmpty && !isPushed }
  var hasLargeTitle: Bool { title != nil && displayMode != .inline && !isHidden }
}

/// Where a navigation stack shows its title.
@nonexhaustive public enum TitleDisplayMode: String, CaseIterable, Sendable {
  /// In large type, below the buttons.
  case automatic, large
  /// Between the buttons.
  case inline
}

/// Where a toolbar item goes.
@nonexhaustive public enum ToolbarItemPlacement: String, CaseIterable, Sendable {
  /// At the trailing end of the navigation bar.
  case automatic, primaryAction, confirmationAction, destructiveAction
  /// At the trailing end of the navigation bar.
  case topBarTrailing, navigationBarTrailing
  /// At the leading end of the navigation bar.
  case topBarLeading, navigationBarLeading, navigation, cancellationAction
  /// In the place of the title.
  case principal
  /// In the bottom toolbar.
  case bottomBar, status
  /// In a menu or over the keyboard, and so not laid out.
  case secondaryAction, keyboard

  enum Area: LayoutValueKey {
    case leading, title, trailing, bottom, elsewhere

    static let defaultValue = Area.trailing
  }

  var area: Area {
    switch self {
    case .topBarLeading, .navigationBarLeading, .navigation, .cancellationAction: .leading
    case .principal: .title
    case .bottomBar, .status: .bottom
    case .secondaryAction, .keyboard: .elsewhere
    default: .trailing
    }
  }
}

/// One of a screen's bars.
@nonexhaustive public enum ToolbarPlacement: String, CaseIterable, Sendable {
  /// The navigation bar.
  case automatic, navigationBar
  /// A bar at the bottom.
  case tabBar, bottomBar
}

/// Where a search field goes. It is laid out below the title in every case (assumed).
@nonexhaustive public enum SearchFieldPlacement: Sendable {
  /// Whether a field in the navigation bar scrolls away.
  public enum NavigationBarDrawerDisplayMode: Sendable {
    /// It does, or it stays.
    case automatic, always
  }

  /// As the system chooses, or in the toolbar.
  case automatic, toolbar
  /// In the navigation bar.
  case navigationBarDrawer(displayMode: NavigationBarDrawerDisplayMode)
}

/// Views to put in a bar.
public struct ToolbarItem: View, BuiltInView {
  /// The views.
  public let body: AnyView

  /// Creates an item.
  public init(placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> some View) {
    body = content().layoutValue(key: ToolbarItemPlacement.Area.self, value: placement.area)
      .transformingEnvironment {
        if placement == .confirmationAction { $0.useControlFont(.body.weight(.semibold)) }
        guard placement == .principal else { return }
        $0.useControlFont(.headline)
        $0.controls.place = .other
      }
  }
}

/// Several views to put in a bar, each as a button of its own.
public typealias ToolbarItemGroup = ToolbarItem
/// What a toolbar holds. Toolbar items are ordinary views here.
public typealias ToolbarContent = View
/// Builds what a toolbar holds.
public typealias ToolbarContentBuilder = ViewBuilder

extension View {
  /// Sets the title of the navigation stack around this view.
  public func navigationTitle(_ title: Text) -> some View {
    modified(.bars { $0.title = BarContent.Item(view: title.body, scope: $1) })
  }

  /// Sets a title to translate.
  public func navigationTitle(_ title: LocalizedStringKey) -> some View {
    navigationTitle(Text(title))
  }

  /// Sets a title that is shown as it is.
  @_disfavoredOverload public func navigationTitle(_ title: some StringProtocol) -> some View {
    navigationTitle(Text(title))
  }

  /// Sets a title to translate and where it is shown, in SwiftUI's older form.
  public func navigationBarTitle(
    _ title: LocalizedStringKey, displayMode: TitleDisplayMode = .automatic
  ) -> some View {
    navigationTitle(title).navigationBarTitleDisplayMode(displayMode)
  }

  /// Sets a line to show under the title.
  public func navigationSubtitle(_ subtitle: Text) -> some View {
    modified(.bars { $0.subtitle = BarContent.Item(view: subtitle.body, scope: $1) })
  }

  /// Sets a line to translate and show under the title.
  public func navigationSubtitle(_ subtitle: LocalizedStringKey) -> some View {
    navigationSubtitle(Text(subtitle))
  }

  /// Sets where the title is shown.
  public func navigationBarTitleDisplayMode(_ mode: TitleDisplayMode) -> some View {
    modified(.bars { bars, _ in bars.displayMode = mode })
  }

  /// Sets where the title is shown.
  public func toolbarTitleDisplayMode(_ mode: TitleDisplayMode) -> some View {
    navigationBarTitleDisplayMode(mode)
  }

  /// Hides the navigation bar.
  public func navigationBarHidden(_ hidden: Bool) -> some View {
    modified(.bars { bars, _ in bars.isHidden = hidden })
  }

  /// Hides the back button of a screen that has one.
  public func navigationBarBackButtonHidden(_ hidden: Bool = true) -> some View {
    modified(.bars { bars, _ in bars.hidesBackButton = hidden })
  }

  /// Adds items to the bars of the navigation stack around this view.
  public func toolbar(@ViewBuilder content: () -> some View) -> some View {
    let items = AnyView(content())
    return modified(.bars { $0.toolbars.append(BarContent.Item(view: items, scope: $1)) })
  }

  /// Adds items to the ends of the navigation bar, in SwiftUI's older form.
  public func navigationBarItems(
    leading: some View = EmptyView(), trailing: some View = EmptyView()
  ) -> some View {
    toolbar {
      ToolbarItem(placement: .topBarLeading) { leading }
      trailing
    }
  }

  /// Hides the navigation bar, if `bars` names it or is empty. The other bars keep their room.
  public func toolbar(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
    let isTopBar = bars.isEmpty || bars.contains { $0 == .automatic || $0 == .navigationBar }
    return modified(
      .bars { content, _ in if isTopBar, visibility == .hidden { content.isHidden = true } })
  }

  /// Adds a search field below the title.
  public func searchable(
    text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: Text? = nil
  ) -> some View {
    // The system supplies, and translates, the default prompt.
    let prompt = (prompt ?? Text(sample: "Search")).body.secondary
    return modified(.bars { $0.searchPrompt = BarContent.Item(view: prompt, scope: $1) })
  }

  /// Adds a search field with a prompt to translate.
  public func searchable(
    text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: LocalizedStringKey
  ) -> some View {
    searchable(text: text, prompt: Text(prompt))
  }

  /// This view as a destination, whose bar has a back button.
  package func pushed() -> AnyView { modified(.bars { bars, _ in bars.isPushed = true }) }
}
