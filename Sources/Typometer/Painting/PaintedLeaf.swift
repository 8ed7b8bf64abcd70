/// A leaf that paints itself, as it is declared. Without a colour it takes the environment's.
enum PaintedLeaf {
  case shape(ShapeKind, color: RGBAColor? = nil)
  case divider(color: RGBAColor?)

  /// How the leaf is sized, and what it paints.
  func lowered(in values: EnvironmentValues) throws(TypometerError) -> (
    NodeKind, PlacedView.Content
  ) {
    switch self {
    case .shape(let shape, let color):
      if case .rectangle(let radius) = shape { try Limits.length.check(radius, at: "cornerRadius") }
      return (
        shape == .circle ? .circle : .box(.flexible),
        .shape(shape, color ?? values.attributes.color)
      )
    case .divider(let color):
      return (
        .divider(thickness: values.options.hairline), .divider(color ?? values.attributes.color)
      )
    }
  }
}

extension Image {
  /// What this image paints.
  func content(in values: EnvironmentValues) -> PlacedView.Content { .image }
}

extension PlacedView {
  /// What a view paints by itself.
  package enum Content {
    /// A container, a modifier, a spacer or a box.
    case nothing
    /// The colour is nil where none was set.
    case shape(ShapeKind, RGBAColor?)
    case divider(RGBAColor?)
    case image
    /// The text's box starts at the frame's top left.
    case text(TextMeasurement)

    /// The name of a leaf that the engine knows only as a box.
    var name: String? {
      switch self {
      case .shape(.rectangle, _): "rectangle"
      case .shape(.capsule, _): "capsule"
      case .image: "image"
      default: nil
      }
    }
  }
}
