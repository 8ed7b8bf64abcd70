extension Table {
  private static let spacing = Parameter("spacing", .number)
  private static let alignment = Parameter("alignment", .alignment)

  static let stacks: [ViewEntry] = [
    .view(
      "HStack", scene: "hstack", [Parameter("alignment", .guide(.vertical)), spacing, .children]
    ) {
      let row = HStackLayout(
        alignment: try $0.verticalGuide("alignment") ?? .center, spacing: try $0.length("spacing"))
      return AnyView(.stack(row.stack), content: try $0.content())
    },
    .view(
      "VStack", scene: "vstack", [Parameter("alignment", .guide(.horizontal)), spacing, .children]
    ) {
      let column = VStackLayout(
        alignment: try $0.horizontalGuide("alignment") ?? .center, spacing: try $0.length("spacing")
      )
      return AnyView(.stack(column.stack), content: try $0.content())
    },
    .view("ZStack", scene: "zstack", [alignment, .children]) {
      AnyView(.zStack(try $0.alignment("alignment") ?? .center), content: try $0.content())
    },
    .view(
      "Grid", scene: "grid",
      [
        alignment, Parameter("horizontalSpacing", .number), Parameter("verticalSpacing", .number),
        .children,
      ]
    ) {
      let grid = GridRule(
        alignment: try $0.alignment("alignment") ?? .center,
        horizontalSpacing: try $0.number("horizontalSpacing"),
        verticalSpacing: try $0.number("verticalSpacing"))
      return AnyView(.grid(grid), content: try $0.content())
    },
    .view(
      "ViewThatFits", scene: "viewThatFits", [Parameter("axes", .axes, labels: ["in"]), .children]
    ) {
      AnyView(
        .viewThatFits(try $0.axes("axes") ?? [.horizontal, .vertical]), content: try $0.content())
    },
    .view("GridRow", scene: "gridRow", [Parameter("alignment", .guide(.vertical)), .children]) {
      AnyView(content: .gridRow(try $0.verticalGuide("alignment"), try $0.views("children")))
    },
  ]

  static let basicViews: [ViewEntry] = [
    .view("Spacer", scene: "spacer", [Parameter("minLength", .number)]) {
      Spacer(minLength: try $0.length("minLength"))
    },
    .view("Image", scene: "image", image.parameters) { try image.builder((), $0) },
    .view(
      nil, scene: "box",
      [Parameter("width", .boxLength).sceneOnly, Parameter("height", .boxLength).sceneOnly]
    ) {
      let box = Box(
        width: try $0.boxLength("width") ?? Box.Length(),
        height: try $0.boxLength("height") ?? Box.Length())
      return AnyView(content: .leaf(.box(box)))
    },
    .view("Group", scene: "group", [.children]) { try $0.content() },
    .view("AnyView", scene: nil, [.unlabelled("children", .views, or: "erasing")]) {
      try $0.content()
    },
    .view("EmptyView", scene: nil) { _ in EmptyView() },
    .view("GeometryReader", scene: nil, [.unlabelled("content", .sizedViews, or: "content")]) {
      let content = try $0.sizedViews("content")
      return GeometryReader { content?($0.size) }
    },
  ]

  /// `Image`, as a value that its own modifiers and `Text` can take.
  package static let image = Entry<Void, Image>(
    swift: "Image", scene: "image",
    [
      Parameter("width", .number).sceneOnly, Parameter("height", .number).sceneOnly,
      Parameter("file", .imageFile).sceneOnly,
      Parameter("resizable", .flag).sceneOnly, Parameter("systemName", .string),
      Parameter.unlabelled("name", .string, or: "decorative").sourceOnly,
      Parameter("size", .size).sourceOnly, Parameter("bundle", .ignored),
      Parameter("variableValue", .ignored), Parameter("label", .systemText),
    ]
  ) { _, arguments in
    let image =
      try arguments.imageFile() ?? arguments.string("systemName").map(Image.init(systemName:))
      ?? arguments.string("name").map { Image($0) } ?? arguments.size("size").map(Image.init(size:))
      ?? Image(
        size: CGSize(
          width: arguments.required("width", arguments.length),
          height: arguments.required("height", arguments.length)))
    return try arguments.flag("resizable") == true ? image.resizable() : image
  }

  static let imageEntries: [Entry<Image, Image>] =
    [
      Entry(
        swift: "resizable", scene: nil,
        [Parameter("capInsets", .ignored), Parameter("resizingMode", .ignored)]
      ) { image, _ in image.resizable() }
    ]
    + ["renderingMode", "interpolation", "antialiased", "symbolRenderingMode"].map {
      Entry(swift: $0, scene: nil, [.unlabelled("value", .ignored)]) { image, _ in image }
    }

  private static let frameBounds = [
    "minWidth", "idealWidth", "maxWidth", "minHeight", "idealHeight", "maxHeight",
  ]
  private static let coordinates = [Parameter("x", .number), Parameter("y", .number)]

  static let layoutModifiers: [ModifierEntry] = [
    .modifier(
      "frame", (["width", "height"] + frameBounds).map { Parameter($0, .number) } + [alignment],
      apply: frame),
    .modifier(
      "padding",
      [
        Parameter.unlabelled("edges", .edges).sourceOnly,
        Parameter.unlabelled("length", .number).sourceOnly, .unlabelled("insets", .insets),
      ]
    ) {
      if let insets = try $1.insets("insets") { return $0.padding(insets) }
      return $0.padding(try $1.edges("edges") ?? .all, try $1.length("length"))
    },
    .modifier(
      "alignmentGuide",
      [.unlabelled("guide", .guide(nil)), .unlabelled("value", .guideFunction, or: "computeValue")]
    ) {
      $0.adding(
        .wrap(
          .alignmentGuide(
            try $1.required("guide", $1.guide), try $1.required("value", $1.guideFunction))))
    },
    .modifier("offset", coordinates + [Parameter.unlabelled("size", .size).sourceOnly]) {
      try $0.offset(
        $1.size("size") ?? CGSize(width: $1.length("x") ?? 0, height: $1.length("y") ?? 0))
    },
    .modifier("position", coordinates + [Parameter.unlabelled("point", .point).sourceOnly]) {
      try $0.position($1.point("point") ?? CGPoint(x: $1.length("x") ?? 0, y: $1.length("y") ?? 0))
    },
    .modifier("fixedSize", [Parameter("horizontal", .flag), Parameter("vertical", .flag)]) {
      let (horizontal, vertical) = (try $1.flag("horizontal"), try $1.flag("vertical"))
      let isBare = horizontal == nil && vertical == nil
      return $0.fixedSize(horizontal: horizontal ?? isBare, vertical: vertical ?? isBare)
    },
    .modifier(
      "aspectRatio",
      [
        .unlabelled("ratio", .number), Parameter.unlabelled("size", .size).sourceOnly,
        Parameter("contentMode", .choice(ContentMode.self)),
      ]
    ) {
      let mode: ContentMode = try $1.choice("contentMode") ?? .fit
      let ratio: CGFloat? = try $1.size("size")?.aspectRatio ?? $1.length("ratio")
      return $0.aspectRatio(ratio, contentMode: mode)
    },
    .modifier("scaledToFit", inScenes: false) { view, _ in view.scaledToFit() },
    .modifier("scaledToFill", inScenes: false) { view, _ in view.scaledToFill() },
    .modifier("layoutPriority", [.unlabelled("value", .number)]) {
      $0.layoutPriority(try $1.number("value") ?? 0)
    },
    .modifier("gridCellAnchor", [.unlabelled("anchor", .unitPoint)]) {
      $0.gridCellAnchor(try $1.unitPoint("anchor") ?? .center)
    },
    .modifier("gridCellColumns", [.unlabelled("count", .integer(Limits.gridCellColumns))]) {
      $0.gridCellColumns(try $1.integer("count") ?? 1)
    },
    .modifier("gridColumnAlignment", [.unlabelled("guide", .guide(.horizontal))]) {
      $0.gridColumnAlignment(try $1.horizontalGuide("guide") ?? .center)
    },
    .modifier("gridCellUnsizedAxes", [.unlabelled("axes", .axes)]) {
      $0.gridCellUnsizedAxes(try $1.axes("axes") ?? [])
    },
    .modifier("id", [.unlabelled("id", .identifier)]) { view, arguments in
      try arguments.string("id").map { view.adding(.id($0)) } ?? view
    },
    .modifier("imageScale", [.unlabelled("scale", .choice(Image.Scale.self))]) {
      $0.imageScale(try $1.choice("scale") ?? .medium)
    },
  ]

  private static func frame(_ view: AnyView, _ arguments: Arguments) throws -> any View {
    let alignment = try arguments.alignment("alignment") ?? .center
    let (width, height) = (try arguments.length("width"), try arguments.length("height"))
    let bounds = try frameBounds.map(arguments.length)
    guard let bound = bounds.firstIndex(where: { $0 != nil }) else {
      return view.frame(width: width, height: height, alignment: alignment)
    }
    guard width == nil, height == nil else {
      let (fixed, flexible) = (
        quoted(width == nil ? "height" : "width"), quoted(frameBounds[bound])
      )
      throw TypometerError(
        message: "has both \(fixed) and \(flexible); as in SwiftUI, use two frames")
    }
    return view.frame(
      minWidth: bounds[0], idealWidth: bounds[1], maxWidth: bounds[2], minHeight: bounds[3],
      idealHeight: bounds[4], maxHeight: bounds[5], alignment: alignment)
  }
}

extension CGSize {
  fileprivate var aspectRatio: CGFloat { width / height }
}
