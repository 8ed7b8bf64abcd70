extension Table {
  static let paintedViews: [ViewEntry] = [
    shape("Rectangle", scene: "rectangle", [Parameter("cornerRadius", .number).sceneOnly]) {
      .rectangle(cornerRadius: try $0.number("cornerRadius") ?? 0)
    },
    shape("Circle", scene: "circle") { _ in .circle },
    .view("Divider", scene: "divider", [Parameter("color", .color).sceneOnly]) {
      AnyView(content: .painted(.divider(color: try $0.paint("color")?.color)))
    },
    shape("Capsule", scene: "capsule") { _ in .capsule },
    shape("Ellipse", scene: "ellipse") { _ in .ellipse },
    shape("ContainerRelativeShape", scene: nil) { _ in .rectangle(cornerRadius: 0) },
    shape(
      "RoundedRectangle", scene: nil,
      [Parameter("cornerRadius", .number), Parameter("cornerSize", .size)]
    ) {
      ShapeKind(cornerRadius: try $0.length("cornerRadius") ?? $0.size("cornerSize")?.width ?? 0)
    },
    shape("UnevenRoundedRectangle", scene: nil, corners.map { Parameter($0, .number) }) {
      arguments in .unevenRectangle(try corners.map { try arguments.number($0) ?? 0 })
    },
    .view(
      "LinearGradient", scene: "linearGradient",
      [colors, Parameter("startPoint", .unitPoint), Parameter("endPoint", .unitPoint)]
    ) {
      LinearGradient(
        gradient: try $0.gradient("colors"), startPoint: try $0.unitPoint("startPoint") ?? .top,
        endPoint: try $0.unitPoint("endPoint") ?? .bottom)
    },
    flatGradient("RadialGradient", "startRadius", "endRadius"),
    flatGradient("AngularGradient", "angle", "startAngle", "endAngle"),
    flatGradient("EllipticalGradient", "startRadiusFraction", "endRadiusFraction"),
  ]

  static let paintModifiers: [ModifierEntry] =
    [
      layer("overlay", NodeKind.overlay), layer("background", NodeKind.background),
      .modifier("hidden") { view, _ in view.hidden() },
      .modifier("opacity", [.unlabelled("opacity", .number)]) {
        $0.opacity(try $1.number("opacity") ?? 1)
      },
      .modifier("clipShape", [.unlabelled("shape", .shape), Parameter("style", .ignored)]) {
        $0.applying(.clip(ShapeKind(of: try $1.shape("shape"))))
      },
      .modifier("mask", [Parameter("alignment", .ignored), .children], inScenes: false) {
        $0.mask(try $1.content())
      },
      .modifier("clipped", [antialiased]) { view, _ in view.clipped() },
      .modifier("cornerRadius", [.unlabelled("radius", .number), antialiased]) {
        $0.cornerRadius(try $1.length("radius") ?? 0)
      },
      .modifier("border", [style, Parameter("width", .number)]) {
        $0.applying(.border(try $1.paintOrForeground, width: try $1.number("width") ?? 1))
      },
      .modifier(
        "shadow",
        [Parameter("color", .color)] + ["radius", "x", "y"].map { Parameter($0, .number) }
      ) {
        $0.applying(
          .shadow(
            try $1.paint("color")?.color ?? Color.shadow.components,
            radius: try $1.number("radius") ?? 0, x: try $1.number("x") ?? 0,
            y: try $1.number("y") ?? 0))
      },
      tint("tint", inScenes: true), tint("accentColor", inScenes: false),
    ] + shapeModifiers + undrawnEffects

  private static let shapeModifiers: [ModifierEntry] = [
    .modifier("fill", [style, Parameter("style", .ignored)], inScenes: false) {
      $0.painting(try $1.paintOrForeground)
    },
    stroke("stroke", isInside: false), stroke("strokeBorder", isInside: true),
    .modifier("inset", [Parameter("by", .number)], inScenes: false) {
      AnyShape(body: $0).inset(by: try $1.length("by") ?? 0)
    },
    .modifier("trim", [Parameter("from", .number), Parameter("to", .number)], inScenes: false) {
      AnyShape(body: $0).trim(from: try $1.length("from") ?? 0, to: try $1.length("to") ?? 1)
    },
  ]

  static let paintTextStyles: [TextStyleEntry] = ["foregroundStyle", "foregroundColor"].map {
    let layers = ["secondary", "tertiary"].map { Parameter.unlabelled($0, .ignored) }
    return .textStyle($0, [style] + layers) {
      guard let paint = try $0.paint("color") else { return { $0.attributes.color = nil } }
      return { $0.foreground = paint }
    }
  }

  /// The static members of `Color`, `UIColor` and `ShapeStyle`, by name.
  package static let paints: [String: Paint] = {
    let styles: [String: any ShapeStyle] = [
      "tertiary": .tertiary, "quaternary": .quaternary, "quinary": .quinary, "tint": .tint,
      "foreground": .foreground, "background": .background, "fill": .fill,
      "placeholder": .placeholder, "ultraThinMaterial": .ultraThinMaterial,
      "thinMaterial": .thinMaterial, "regularMaterial": .regularMaterial,
      "thickMaterial": .thickMaterial, "ultraThickMaterial": .ultraThickMaterial, "bar": .bar,
    ]
    var paints = styles.mapValues { Paint($0) }
    for name in RGBAColor.Name.allCases { paints[name.rawValue] = Paint(RGBAColor(name)) }
    for name in UIColor.allCases { paints[name.rawValue] = Paint(name.components) }
    return paints
  }()

  private static let style = Parameter.unlabelled("color", .color)
  private static let colors = Parameter(
    "colors", .gradient, labels: ["colors", "stops", "gradient"])
  private static let antialiased = Parameter("antialiased", .ignored)
  private static let corners = ["topLeading", "topTrailing", "bottomTrailing", "bottomLeading"].map
  {
    $0 + "Radius"
  }

  /// In a scene, a shape's `color` fills it, and its `stroke` runs along its edge.
  private static func shape(
    _ swift: String, scene: String?, _ parameters: [Parameter] = [],
    kind: @escaping @Sendable (Arguments) throws -> ShapeKind
  ) -> ViewEntry {
    let line = [Parameter("stroke", .color).sceneOnly, Parameter("lineWidth", .number).sceneOnly]
    let all = [style.sceneOnly] + parameters + line + [Parameter("style", .ignored)]
    return .view(swift, scene: scene, all) {
      let shape = AnyView(
        content: .painted(.shape(try kind($0), color: try $0.paint("color")?.color)))
      guard let stroke = try $0.paint("stroke") else { return shape }
      return shape.painting(stroke, stroke: StrokeStyle(lineWidth: try $0.length("lineWidth") ?? 1))
    }
  }

  /// A gradient that pictures show as the mean of its colours.
  private static func flatGradient(_ name: String, _ ignored: String...) -> ViewEntry {
    .view(name, scene: nil, [colors] + (["center"] + ignored).map { Parameter($0, .ignored) }) {
      RadialGradient(
        gradient: try $0.gradient("colors"), center: .center, startRadius: 0, endRadius: 0)
    }
  }

  private static func stroke(_ name: String, isInside: Bool) -> ModifierEntry {
    let parameters = [
      style, Parameter("lineWidth", .number), Parameter("style", .strokeStyle), antialiased,
    ]
    return .modifier(name, parameters, inScenes: false) { view, arguments in
      var stroke = StrokeStyle(lineWidth: try arguments.length("lineWidth") ?? 1)
      if case .strokeStyle(let style) = try arguments["style"] { stroke = style }
      return view.painting(try arguments.paintOrForeground, stroke: stroke, isInside: isInside)
    }
  }

  private static func tint(_ name: String, inScenes: Bool) -> ModifierEntry {
    .modifier(name, [style], inScenes: inScenes) { view, arguments in
      let paint = try arguments.paint("color")
      return view.transformingEnvironment { $0.setTint(paint) }
    }
  }

  private static func layer(_ name: String, _ kind: @escaping @Sendable (Alignment) -> NodeKind)
    -> ModifierEntry
  {
    let parameters = [
      Parameter("alignment", .alignment), style.sourceOnly,
      Parameter("shape", .shape, labels: ["in"]).sourceOnly, .children,
      Parameter("ignoresSafeAreaEdges", .ignored), Parameter("fillStyle", .ignored),
    ]
    return .modifier(name, parameters) { view, arguments in
      let alignment = try arguments.alignment("alignment") ?? .center
      let (paint, shape) = (try arguments.paint("color"), try arguments.shape("shape"))
      let fill =
        shape?.painting(paint ?? Paint(.background)).body ?? paint.map(AnyView.init(filledWith:))
      return view.adding(
        .layer(kind(alignment), try fill.map { [$0] } ?? arguments.views("children")))
    }
  }
}

extension Arguments {
  /// An argument of the kind `color`, which may be any style.
  func paint(_ name: String) throws -> Paint? {
    switch try self[name] {
    case .color(let color): color.paint
    case .paint(let paint): paint
    default: nil
    }
  }

  fileprivate var paintOrForeground: Paint {
    get throws { try paint("color") ?? Paint(.foreground) }
  }

  /// A gradient whose colours are unknown is grey.
  fileprivate func gradient(_ name: String) throws -> Gradient {
    if case .gradient(let value) = try self[name] { value } else { Gradient(colors: [.unknown]) }
  }

  /// The image in a scene's `file`. A `width` or a `height` alone keeps its proportions.
  func imageFile() throws -> Image? {
    guard let file = try image("file"), case .size(let own) = file.source else { return nil }
    let (width, height) = (try length("width"), try length("height"))
    let scale = width.map { $0 / own.width } ?? height.map { $0 / own.height } ?? 1
    var image = Image(
      size: CGSize(width: width ?? own.width * scale, height: height ?? own.height * scale))
    image.bitmap = file.bitmap
    return image
  }
}
