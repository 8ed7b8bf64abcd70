extension View {
  /// Puts `content` in front of this view, proposing it this view's size.
  public func overlay(alignment: Alignment = .center, @ViewBuilder content: () -> some View)
    -> some View
  {
    overlay(content(), alignment: alignment)
  }

  /// Puts `overlay` in front of this view, proposing it this view's size.
  public func overlay(_ overlay: some View, alignment: Alignment = .center) -> some View {
    modified(.layer(.overlay(alignment), AnyView(overlay).members))
  }

  /// Covers this view with `color`.
  public func overlay(_ color: Color) -> some View { overlay(color, alignment: .center) }

  /// Puts `shape` in `color` in front of this view.
  public func overlay(_ color: Color, in shape: some Shape) -> some View {
    overlay(shape.fill(color))
  }

  /// Covers this view with `style`.
  @_disfavoredOverload public func overlay(
    _ style: some ShapeStyle, ignoresSafeAreaEdges edges: Edge.Set = .all
  ) -> some View { overlay(style, in: .rect) }

  /// Puts `shape` in `style` in front of this view.
  public func overlay(_ style: some ShapeStyle, in shape: some Shape) -> some View {
    overlay(shape.fill(style))
  }

  /// Puts `content` behind this view, proposing it this view's size.
  public func background(alignment: Alignment = .center, @ViewBuilder content: () -> some View)
    -> some View
  {
    background(content(), alignment: alignment)
  }

  /// Puts `background` behind this view, proposing it this view's size.
  public func background(_ background: some View, alignment: Alignment = .center) -> some View {
    modified(.layer(.background(alignment), AnyView(background).members))
  }

  /// Puts `shape` in `color` behind this view.
  public func background(_ color: Color, in shape: some Shape) -> some View {
    background(shape.fill(color))
  }

  /// Puts `color` behind this view.
  public func background(_ color: Color) -> some View { background(color, alignment: .center) }

  /// Puts `style` behind this view.
  @_disfavoredOverload public func background(
    _ style: some ShapeStyle, ignoresSafeAreaEdges edges: Edge.Set = .all
  ) -> some View { background(style, in: .rect) }

  /// Puts `shape` in `style` behind this view.
  public func background(_ style: some ShapeStyle = .background, in shape: some Shape) -> some View
  {
    background(shape.fill(style))
  }
}
