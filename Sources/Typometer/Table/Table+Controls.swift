extension Table {
  /// The ways to give a control its label: a title with perhaps an icon, or any views.
  private static let titled = [
    Parameter.unlabelled("title", .text), Parameter("systemImage", .string),
    Parameter("image", .image).sourceOnly,
  ]
  private static let label = Parameter.unlabelled("label", .views, or: "label")
  /// Inside an app's style, what it was given: the label, and then any icon or content.
  private static let configuration = Parameter.unlabelled("configuration", .views).sourceOnly
  private static let prompt = Parameter("prompt", .text)

  private static func ignored(_ labels: String...) -> [Parameter] {
    labels.map { Parameter($0, .ignored) }
  }

  private static func actions(_ labels: String...) -> [Parameter] {
    labels.map { Parameter($0, .action) }
  }

  static let controls: [ViewEntry] = buttons + rows + fields + composedControls

  private static let buttons: [ViewEntry] = [
    .view(
      "Button", scene: "button",
      titled + [Parameter("role", .choice(ButtonRole.self))] + actions("action") + [label]
        + ignored("intent")
    ) {
      let role: ButtonRole? = try $0.choice("role")
      // With only a role, the system supplies a symbol.
      let standard = role.map { Image(systemName: $0 == .confirm ? "checkmark" : "xmark").body }
      return Button(label: try $0.label() ?? standard ?? $0.requiredLabel(), role: role)
    },
    .view("Link", scene: "link", titled + ignored("destination") + [label]) {
      Button(label: try $0.requiredLabel(), kind: "link")
    },
    .view(
      "Menu", scene: "menu",
      titled + [Parameter("content", .systemViews), label] + actions("primaryAction")
    ) {
      Button(label: try $0.requiredLabel(), kind: "menu")
    },
    .view(
      "NavigationLink", scene: "navigationLink",
      titled + [Parameter("destination", .screen), label]
        + ignored("value", "isActive", "tag", "selection")
    ) { NavigationLink(label: try $0.requiredLabel()) },
    .view(
      "Label", scene: "label",
      titled + [
        Parameter.unlabelled("label", .views, or: "title"), Parameter("icon", .views),
        configuration,
      ]
    ) {
      if let icon = try $0.view("icon") ?? $0.icon() {
        return Label(title: try $0.text("title")?.body ?? $0.required("label", $0.view), icon: icon)
      }
      // An unlabelled argument binds to `label` first, even if it is a configuration.
      let parts = try $0.views("configuration") + $0.views("label")
      guard parts.count == 2 else { return try $0.requiredLabel() }
      return Label(title: parts[0], icon: parts[1])
    },
  ]

  private static let rows: [ViewEntry] = [
    .view(
      "LabeledContent", scene: "labeledContent",
      titled + [
        Parameter("value", .text), .unlabelled("content", .views, or: "content"), label,
        configuration,
      ] + ignored("format")
    ) {
      let content = try $0.text("value")?.body ?? $0.view("content")
      if let label = try $0.label() {
        return LabeledContent(label: label, content: content ?? Text(sample: "128").body)
      }
      let parts = try $0.views("configuration") + $0.views("content")
      guard parts.count == 2 else { return try $0.requiredLabel() }
      return LabeledContent(label: parts[0], content: parts[1])
    },
    .view(
      "Toggle", scene: "toggle",
      titled + [Parameter("isOn", .flag), label, configuration] + ignored("sources")
    ) {
      let label = try $0.label() ?? $0.views("configuration").first ?? $0.requiredLabel()
      return Toggle(isOn: .constant(try $0.flag("isOn") ?? true)) { label }
    },
    .view(
      "Stepper", scene: "stepper",
      titled + ignored("value", "in", "step", "format") + [label]
        + actions("onIncrement", "onDecrement", "onEditingChanged")
    ) { Stepper(label: try $0.requiredLabel()) },
    .view(
      "Picker", scene: "picker",
      titled + selection + [.children, label] + ignored("sources", "currentValueLabel")
    ) {
      Picker(
        label: try $0.label() ?? EmptyView().body, options: try $0.content(),
        selection: try $0.selection())
    },
    .view(
      "ContentUnavailableView", scene: "contentUnavailable",
      titled + [label, Parameter("description", .views), Parameter("actions", .views)]
    ) {
      let (label, description, actions) = try (
        $0.requiredLabel(), $0.view("description"), $0.view("actions")
      )
      return ContentUnavailableView(
        label: { label }, description: { description }, actions: { actions })
    },
  ]

  private static let fields: [ViewEntry] = [
    .view(
      "TextField", scene: "textField",
      titled + [
        Parameter("text", .string), prompt, Parameter("axis", .choice(["horizontal", "vertical"])),
        label,
      ]
        + ignored("value", "format", "formatter", "selection")
        + actions("onEditingChanged", "onCommit")
    ) {
      try TextField(
        placeholder: $0.text("prompt")?.body ?? $0.requiredLabel(), text: $0.string("text") ?? "",
        wraps: $0.string("axis") == "vertical")
    },
    .view(
      "SecureField", scene: "secureField",
      titled + [Parameter("text", .string), prompt, label] + actions("onCommit")
    ) {
      try TextField(
        placeholder: $0.text("prompt")?.body ?? $0.requiredLabel(), text: $0.string("text") ?? "",
        isSecure: true)
    },
    .view(
      "Slider", scene: "slider",
      [
        Parameter("value", .number), Parameter("in", .range).sourceOnly,
        Parameter("label", .systemViews),
        Parameter("minimumValueLabel", .views), Parameter("maximumValueLabel", .views),
      ] + ignored("step") + actions("onEditingChanged")
    ) {
      let range = try $0.range("in")
      let (least, most) = (range?.from ?? 0, range?.through ?? 1)
      return try Slider(
        fraction: $0.number("value").map { ($0 - least) / (most - least) } ?? 0.5,
        ends: [AnyView($0.view("minimumValueLabel")), AnyView($0.view("maximumValueLabel"))])
    },
    .view(
      "ProgressView", scene: "progress",
      titled + [
        Parameter("value", .number), Parameter("total", .number), label,
        Parameter("currentValueLabel", .views),
      ]
    ) {
      let total = try $0.number("total") ?? 1
      return try ProgressView(
        fraction: $0.number("value").map { $0 / total }, label: AnyView($0.label()),
        valueLabel: AnyView($0.view("currentValueLabel")))
    },
  ]

  /// Nothing of these is recorded. They are assumed to be like the controls that they are made of.
  private static let composedControls: [ViewEntry] = [
    .view(
      "ShareLink", scene: nil,
      titled + [label] + ignored("item", "items", "subject", "message", "preview")
    ) {
      try ShareLink(title: $0.text("title"), label: $0.view("label"))
    },
    .view("EditButton", scene: nil) { _ in EditButton() },
    .view(
      "PhotosPicker", scene: nil,
      titled + [label] + ignored("selection", "maxSelectionCount", "matching", "photoLibrary")
    ) {
      Button(label: try $0.requiredLabel())
    },
    .view(
      "DatePicker", scene: nil, titled + [label] + ignored("selection", "in", "displayedComponents")
    ) {
      DatePicker(label: try $0.requiredLabel())
    },
    .view("ColorPicker", scene: nil, titled + [label] + ignored("selection", "supportsOpacity")) {
      let well = Circle().frame(width: IOS.switchSize.height, height: IOS.switchSize.height)
      return try LabeledContent(
        label: $0.requiredLabel(), content: well.asDecoration, kind: "colorPicker")
    },
    .view(
      "DisclosureGroup", scene: nil, titled + [Parameter("isExpanded", .flag), .children, label]
    ) {
      // Unless it is known to be closed, it is open, so that its content is checked too.
      try DisclosureGroup(
        label: $0.requiredLabel(), rows: $0.flag("isExpanded") == false ? [] : $0.views("children"))
    },
    .view("TextEditor", scene: nil, ignored("text", "selection")) { _ in
      TextEditor(text: .constant(""))
    },
    .view("GroupBox", scene: nil, titled + [.children, label]) {
      try GroupBox(label: $0.label(), content: $0.content())
    },
    .view("ControlGroup", scene: nil, [.children, Parameter("label", .systemViews)]) {
      AnyView(.stack(HStackLayout().stack), content: try $0.content())
    },
  ]

  static let selection = [
    Parameter("selection", .identifier), Parameter("selectedIndex", .integer(Limits.length)),
  ]

  static let controlModifiers: [ModifierEntry] = [
    style("buttonStyle", \.buttonStyle), style("labelStyle", \.labelStyle),
    style("toggleStyle", \.toggleStyle),
    .modifier(
      "labeledContentStyle",
      [.unlabelled("style", .choice(["automatic"])), .unlabelled("custom", .style)], inScenes: false
    ) {
      view, arguments in
      try arguments.style("custom").map { view.styled(\.labeledContentStyle, by: $0) }
        ?? view.transformingEnvironment { $0.controls.labeledContentStyle = .builtIn(()) }
    },
    setting("pickerStyle", \.pickerStyle), setting("textFieldStyle", \.textFieldStyle),
    setting("progressViewStyle", \.progressViewStyle), setting("listStyle", \.listStyle),
    setting("controlSize", \.size),
    .modifier("labelsHidden") { view, _ in view.labelsHidden() },
    .modifier("tag", [.unlabelled("tag", .identifier), Parameter("includeOptional", .ignored)]) {
      $0.layoutValue(key: Tag.self, value: try $1.string("tag"))
    },
  ]

  private typealias Named = CaseIterable & RawRepresentable<String> & SendableMetatype

  private static func setting<Value: Named>(
    _ name: String, _ setting: any WritableKeyPath<ControlSettings, Value> & Sendable
  ) -> ModifierEntry {
    .modifier(name, [.unlabelled("style", .choice(Value.self))]) { view, arguments in
      guard let value: Value = try arguments.choice("style") else { return view }
      return view.transformingEnvironment { $0.controls[keyPath: setting] = value }
    }
  }

  private static func style<Value: Named>(
    _ name: String, _ setting: any WritableKeyPath<ControlSettings, ControlStyle<Value>> & Sendable
  ) -> ModifierEntry {
    .modifier(name, [.unlabelled("style", .choice(Value.self)), .unlabelled("custom", .style)]) {
      view, arguments in
      if let custom = try arguments.style("custom") { return view.styled(setting, by: custom) }
      guard let value: Value = try arguments.choice("style") else { return view }
      return view.transformingEnvironment { $0.controls[keyPath: setting] = .builtIn(value) }
    }
  }
}

extension Arguments {
  /// A control's `title` with any icon, or else its `label`.
  func label() throws -> AnyView? {
    guard let title = try text("title") else { return try view("label") }
    return try icon().map { Label(title: title.body, icon: $0).body } ?? title.body
  }

  func selection() throws -> Selection {
    try integer("selectedIndex").map(Selection.index) ?? string("selection").map { .tag($0) }
      ?? .index(0)
  }

  fileprivate func requiredLabel() throws -> AnyView { try required("title") { _ in try label() } }

  fileprivate func icon() throws -> AnyView? {
    try (string("systemImage").map(Image.init(systemName:)) ?? image("image"))?.body
  }
}
