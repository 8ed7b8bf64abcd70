extension Table {
  private static let title = Parameter.unlabelled("title", .text)
  private static let lazyParameters = [
    Parameter("spacing", .number), Parameter("pinnedViews", .ignored), .children,
  ]
  private static let placement = Parameter("placement", .choice(ToolbarItemPlacement.self))

  static let containers: [ViewEntry] = scrollingContainers + screens

  private static let scrollingContainers: [ViewEntry] = [
    .view("List", scene: "list", [Parameter("selection", .ignored), .children]) {
      List(try $0.content(), kind: "list")
    },
    .view("Form", scene: "form", [.children]) { List(try $0.content(), kind: "form") },
    .view(
      "Section", scene: "section",
      [
        title, Parameter("isExpanded", .ignored), .children, Parameter("header", .views),
        Parameter("footer", .views),
      ]
    ) {
      try Section(
        rows: $0.content(), header: AnyView($0.label() ?? $0.view("header")),
        footer: AnyView($0.view("footer")))
    },
    .view(
      "ScrollView", scene: "scrollView",
      [.unlabelled("axes", .axes), Parameter("showsIndicators", .ignored), .children]
    ) {
      let content = try $0.content()
      return ScrollView(try $0.axes("axes") ?? .vertical) { content }
    },
    .view("ScrollViewReader", scene: nil, [.children]) { try $0.content() },
    .view(
      "LazyVStack", scene: "lazyVStack",
      [Parameter("alignment", .guide(.horizontal))] + lazyParameters
    ) {
      let content = try $0.content()
      return try LazyVStack(
        alignment: $0.horizontalGuide("alignment") ?? .center, spacing: $0.length("spacing")
      ) { content }
    },
    .view(
      "LazyHStack", scene: "lazyHStack",
      [Parameter("alignment", .guide(.vertical))] + lazyParameters
    ) {
      let content = try $0.content()
      return try LazyHStack(
        alignment: $0.verticalGuide("alignment") ?? .center, spacing: $0.length("spacing")
      ) { content }
    },
    .view(
      "LazyVGrid", scene: "lazyVGrid",
      [Parameter("columns", .gridItems), Parameter("alignment", .guide(.horizontal))]
        + lazyParameters
    ) {
      let content = try $0.content()
      return try LazyVGrid(
        columns: $0.gridItems("columns") ?? [GridItem()],
        alignment: $0.horizontalGuide("alignment") ?? .center,
        spacing: $0.length("spacing")
      ) { content }
    },
    .view(
      "LazyHGrid", scene: "lazyHGrid",
      [Parameter("rows", .gridItems), Parameter("alignment", .guide(.vertical))] + lazyParameters
    ) {
      let content = try $0.content()
      return try LazyHGrid(
        rows: $0.gridItems("rows") ?? [GridItem()],
        alignment: $0.verticalGuide("alignment") ?? .center,
        spacing: $0.length("spacing")
      ) { content }
    },
  ]

  private static let screens: [ViewEntry] = [
    navigation(
      "NavigationStack", scene: "navigationStack",
      [Parameter("path", .ignored), .unlabelled("children", .views, or: "root")]),
    navigation("NavigationView", scene: nil, [.children]),
    // On an iPhone the columns are screens of one stack.
    navigation(
      "NavigationSplitView", scene: nil,
      [
        Parameter("columnVisibility", .ignored), Parameter("preferredCompactColumn", .ignored),
        .unlabelled("children", .views, or: "sidebar"), Parameter("content", .screen),
        Parameter("detail", .screen),
      ]),
    .view(
      "ToolbarItem", scene: "toolbarItem", [Parameter("id", .ignored), placement, .children],
      build: toolbarItem),
    .view("ToolbarItemGroup", scene: nil, [placement, .children], build: toolbarItem),
    .view(
      "ToolbarSpacer", scene: nil,
      [.unlabelled("sizing", .ignored), Parameter("placement", .ignored)]
    ) { _ in EmptyView() },
    .view("TabView", scene: "tabView", selection + [.children]) {
      try TabView($0.content(), selection: $0.selection())
    },
    .view(
      "Tab", scene: "tab",
      [
        title, Parameter("systemImage", .string), Parameter("image", .image).sourceOnly,
        Parameter("value", .identifier),
        Parameter("role", .ignored), Parameter("content", .screen),
        Parameter("children", .views).sceneOnly,
        Parameter("label", .views),
      ]
    ) { try Tab(label: AnyView($0.label()), content: $0.content(), value: $0.string("value")) },
  ]

  static let containerModifiers: [ModifierEntry] = [
    .modifier(
      "listRowInsets",
      [
        Parameter.unlabelled("edges", .edges).sourceOnly,
        Parameter.unlabelled("length", .number).sourceOnly, .unlabelled("insets", .insets),
      ]
    ) {
      guard let edges = try $1.edges("edges"), let length = try $1.length("length") else {
        return $0.listRowInsets(try $1.insets("insets"))
      }
      let (padding, margin) = (IOS.List.rowPadding, IOS.List.margin(screenWidth: nil))
      return $0.listRowInsets(
        EdgeInsets(
          top: edges.contains(.top) ? length : padding,
          leading: edges.contains(.leading) ? length : margin,
          bottom: edges.contains(.bottom) ? length : padding,
          trailing: edges.contains(.trailing) ? length : margin))
    },
    .modifier("listRowSpacing", [.unlabelled("spacing", .number)]) {
      $0.listRowSpacing(try $1.length("spacing"))
    },
    .modifier(
      "listSectionSpacing", [.unlabelled("spacing", .number), .unlabelled("named", .ignored)]
    ) { view, arguments in
      try arguments.length("spacing").map { AnyView(view.listSectionSpacing($0)) } ?? view
    },
    .modifier("navigationTitle", [title], apply: navigationTitle),
    .modifier(
      "navigationBarTitle", [title, Parameter("displayMode", .choice(TitleDisplayMode.self))],
      inScenes: false, apply: navigationTitle),
    .modifier("navigationSubtitle", [title]) {
      $0.navigationSubtitle(try $1.required("title", $1.text))
    },
    .modifier(
      "navigationBarTitleDisplayMode", [.unlabelled("mode", .choice(TitleDisplayMode.self))]
    ) {
      $0.navigationBarTitleDisplayMode(try $1.choice("mode") ?? .automatic)
    },
    .modifier(
      "toolbarTitleDisplayMode",
      [.unlabelled("mode", .choice(["automatic", "large", "inline", "inlineLarge"]))],
      inScenes: false
    ) {
      $0.navigationBarTitleDisplayMode(try $1.choice("mode") ?? .automatic)
    },
    .modifier("navigationBarHidden", [.unlabelled("hidden", .flag)]) {
      $0.navigationBarHidden(try $1.flag("hidden") ?? false)
    },
    .modifier("navigationBarBackButtonHidden", [.unlabelled("hidden", .flag)], inScenes: false) {
      $0.navigationBarBackButtonHidden(try $1.flag("hidden") ?? true)
    },
    .modifier(
      "toolbar",
      barVisibility + [Parameter("id", .ignored), Parameter("removing", .ignored), .children],
      apply: toolbar),
    .modifier("toolbarVisibility", barVisibility, inScenes: false, apply: toolbar),
    .modifier(
      "navigationBarItems", [Parameter("leading", .views), Parameter("trailing", .views)],
      inScenes: false
    ) {
      try $0.navigationBarItems(leading: $1.view("leading"), trailing: $1.view("trailing"))
    },
    .modifier(
      "searchable",
      [Parameter("prompt", .text)]
        + ["text", "isPresented", "placement", "tokens"].map { Parameter($0, .ignored) } + [
          Parameter("suggestions", .systemViews)
        ]
    ) { $0.searchable(text: .constant(""), prompt: try $1.text("prompt")) },
    .modifier("tabItem", [.unlabelled("label", .views)]) {
      let label = try $1.view("label")
      return $0.tabItem { label }
    },
    safeAreaInset("safeAreaInset", inScenes: true), safeAreaInset("safeAreaBar", inScenes: false),
    .modifier(
      "ignoresSafeArea",
      [
        Parameter.unlabelled("regions", .choice(SafeAreaRegions.self)).sourceOnly,
        Parameter("edges", .edges),
      ]
    ) {
      try $0.ignoresSafeArea($1.choice("regions") ?? .all, edges: $1.edges("edges") ?? .all)
    },
    .modifier("edgesIgnoringSafeArea", [.unlabelled("edges", .edges)], inScenes: false) {
      $0.ignoresSafeArea(edges: try $1.edges("edges") ?? .all)
    },
  ]

  private static let barVisibility = [
    Parameter.unlabelled("visibility", .choice(Visibility.self)).sourceOnly,
    Parameter("for", .choice(ToolbarPlacement.self)).sourceOnly,
  ]

  private static func navigation(_ name: String, scene: String?, _ parameters: [Parameter])
    -> ViewEntry
  {
    .view(name, scene: scene, parameters) {
      let content = try $0.content()
      return NavigationStack { content }
    }
  }

  private static func navigationTitle(_ view: AnyView, _ arguments: Arguments) throws -> any View {
    let titled = view.navigationTitle(try arguments.required("title", arguments.text))
    guard let mode: TitleDisplayMode = try arguments.choice("displayMode") else { return titled }
    return titled.navigationBarTitleDisplayMode(mode)
  }

  private static func toolbarItem(_ arguments: Arguments) throws -> any View {
    let content = try arguments.content()
    return ToolbarItem(placement: try arguments.choice("placement") ?? .automatic) { content }
  }

  private static func toolbar(_ view: AnyView, _ arguments: Arguments) throws -> any View {
    if let items = try arguments.view("children") { return view.toolbar { items } }
    return try view.toolbar(
      arguments.choice("visibility") ?? .automatic, for: arguments.choice("for") ?? .automatic)
  }

  private static func safeAreaInset(_ name: String, inScenes: Bool) -> ModifierEntry {
    let parameters = [
      Parameter("edge", .choice(["top", "bottom", "leading", "trailing"])),
      Parameter("alignment", .alignment),
      Parameter("spacing", .number), .children,
    ]
    return .modifier(name, parameters, inScenes: inScenes) {
      let (edge, alignment) = try (
        $1.string("edge") ?? "bottom", $1.alignment("alignment") ?? .center
      )
      return try $0.inset(
        by: $1.content(), atStart: edge == "top" || edge == "leading",
        guide: alignment[edge == "top" || edge == "bottom" ? .horizontal : .vertical],
        spacing: $1.length("spacing"))
    }
  }
}
