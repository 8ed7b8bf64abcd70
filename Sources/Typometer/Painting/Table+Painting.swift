extension Table {
  private static let color = Parameter("color", .color).sceneOnly

  static let paintedViews: [ViewEntry] = [
    .view("Rectangle", scene: "rectangle", [color, Parameter("cornerRadius", .number).sceneOnly]) {
      try shape(.rectangle(cornerRadius: $0.number("cornerRadius") ?? 0), $0)
    },
    .view("Circle", scene: "circle", [color]) { try shape(.circle, $0) },
    .view("Divider", scene: "divider", [color]) {
      AnyView(content: .painted(.divider(color: try $0.color("color")?.components)))
    },
    .view("Capsule", scene: "capsule", [color, Parameter("style", .ignored)]) {
      try shape(.capsule, $0)
    },
    .view(
      "RoundedRectangle", scene: nil,
      [Parameter("cornerRadius", .number), Parameter("style", .ignored)]
    ) { RoundedRectangle(cornerRadius: try $0.length("cornerRadius") ?? 0) },
  ]

  static let paintModifiers: [ModifierEntry] = [
    layer("overlay", NodeKind.overlay), layer("background", NodeKind.background),
    .modifier("hidden") { view, _ in view.hidden() },
  ]

  static let paintTextStyles: [TextStyleEntry] = ["foregroundStyle", "foregroundColor"].map {
    .textStyle($0, [.unlabelled("color", .color)]) {
      let color = try $0.color("color")?.components
      return { $0.attributes.color = color }
    }
  }

  private static func shape(_ kind: ShapeKind, _ arguments: Arguments) throws -> AnyView {
    AnyView(content: .painted(.shape(kind, color: try arguments.color("color")?.components)))
  }

  private static func layer(_ name: String, _ kind: @escaping @Sendable (Alignment) -> NodeKind)
    -> ModifierEntry
  {
    let parameters = [
      Parameter("alignment", .alignment), Parameter.unlabelled("color", .color).sourceOnly,
      Parameter("shape", .shape, labels: ["in"]).sourceOnly, .children,
    ]
    return .modifier(name, parameters) { view, arguments in
      let alignment = try arguments.alignment("alignment") ?? .center
      let (color, shape) = (try arguments.color("color"), try arguments.shape("shape"))
      let fill = (shape ?? color?.body).map { [AnyView($0.foregroundColor(color))] }
      return view.adding(.layer(kind(alignment), try fill ?? arguments.views("children")))
    }
  }
}
