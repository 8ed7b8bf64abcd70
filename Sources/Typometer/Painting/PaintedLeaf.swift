/// A leaf that paints itself, as it is declared. Without a colour it takes the environment's.
enum PaintedLeaf {
  case shape(ShapeKind, color: RGBAColor? = nil)
  case divider(color: RGBAColor?)
  /// A style used as a view, which is a rectangle of it.
  case fill(Paint)

  /// How the leaf is sized, and what it paints.
  func lowered(in values: EnvironmentValues) throws(TypometerError) -> (
    NodeKind, PlacedView.Content
  ) {
    switch self {
    case .shape(let shape, let color):
      if case .rectangle(let radius) = shape { try Limits.length.check(radius, at: "cornerRadius") }
      var painting = values[ShapePaintingKey.self]
      try painting.validate()
      if color != nil || painting.passes.isEmpty {
        painting.passes.insert(.init(paint: color.map { Paint($0) } ?? Paint(.foreground)), at: 0)
      }
      for index in painting.passes.indices {
        painting.passes[index].paint = painting.passes[index].paint.resolved(in: values)
      }
      return (shape == .circle ? .circle : .box(.flexible), .shape(shape, painting))
    case .fill(let paint):
      let painting = ShapePainting(passes: [.init(paint: paint.resolved(in: values))])
      return (.box(.flexible), .shape(.rectangle(cornerRadius: 0), painting))
    case .divider(let color):
      return (
        .divider(thickness: values.options.hairline), .divider(color ?? values.attributes.color)
      )
    }
  }
}

extension AnyView {
  /// A rectangle of `paint`.
  init(filledWith paint: Paint) { self.init(content: .painted(.fill(paint))) }
}

extension Paint {
  /// The paint of a view that is a colour or a gradient; nil for any other.
  package init?(view: AnyView) {
    guard case .painted(.fill(let paint)) = view.content else { return nil }
    self = paint
  }
}

extension Image {
  /// What this image paints.
  func content(in values: EnvironmentValues) -> PlacedView.Content {
    if case .symbol = source { .symbol(values.attributes.color) } else { .image(bitmap) }
  }
}

extension PlacedView {
  /// What a view paints by itself. A colour is nil where none was set.
  package enum Content {
    /// A container, a modifier, a spacer or a box.
    case nothing
    case shape(ShapeKind, ShapePainting)
    case divider(RGBAColor?)
    /// With no pixels, it is only the room that an image takes.
    case image(Bitmap?)
    case symbol(RGBAColor?)
    /// The text's box starts at the frame's top left.
    case text(TextMeasurement)

    /// The name of a leaf that the engine knows only as a box.
    var name: String? {
      switch self {
      case .shape(.rectangle, _), .shape(.unevenRectangle, _): "rectangle"
      case .shape(.capsule, _): "capsule"
      case .shape(.ellipse, _): "ellipse"
      case .shape(.custom, _): "shape"
      case .image, .symbol: "image"
      default: nil
      }
    }
  }
}
