/// A change to how a view and everything in it is painted. It changes no frame.
package enum PaintEffect: Sendable {
  case opacity(Double)
  case clip(ShapeKind)
  case border(Paint, width: Double)
  case shadow(RGBAColor, radius: Double, x: Double, y: Double)

  /// Whether nothing under this effect can be seen, so that its text is not judged.
  var hidesContent: Bool {
    if case .opacity(let opacity) = self { opacity <= 0 } else { false }
  }
}

extension View {
  func applying(_ effect: PaintEffect) -> AnyView { noting { $0.effects.append(effect) } }

  /// Hides this view, which still takes its room.
  public func hidden() -> some View { applying(.opacity(0)) }

  /// Makes this view translucent as a whole. At 0, its texts have no faults.
  public func opacity(_ opacity: Double) -> some View { applying(.opacity(opacity)) }

  /// Shows only what lies inside `shape`, which fills this view's frame.
  public func clipShape(_ shape: some Shape) -> some View {
    applying(.clip(ShapeKind(of: AnyView(shape))))
  }

  /// Shows only what lies inside this view's frame.
  public func clipped(antialiased: Bool = false) -> some View { clipShape(.rect) }

  /// Shows only what lies inside this view's frame, with round corners.
  public func cornerRadius(_ radius: CGFloat, antialiased: Bool = true) -> some View {
    clipShape(.rect(cornerRadius: radius))
  }

  /// Shows only what lies inside `mask`, if that is a shape, and else inside this view's frame.
  public func mask(_ mask: some View) -> some View { clipShape(AnyShape(body: AnyView(mask))) }

  /// Shows only what lies inside `mask`, if that is a shape, and else inside this view's frame.
  public func mask(alignment: Alignment = .center, @ViewBuilder _ mask: () -> some View)
    -> some View
  {
    self.mask(mask())
  }

  /// Draws a line along the inside of this view's frame.
  public func border(_ content: some ShapeStyle, width: CGFloat = 1) -> some View {
    applying(.border(Paint(content), width: width.native))
  }

  /// Puts a blurred shadow behind what this view paints, by default in translucent black.
  public func shadow(
    color: Color? = nil, radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0
  ) -> some View {
    applying(
      .shadow((color ?? .shadow).components, radius: radius.native, x: x.native, y: y.native))
  }

  /// Sets the colour of text and shapes.
  public func foregroundStyle(_ color: Color) -> some View { foregroundColor(color) }

  /// Sets the colour of text and shapes.
  public func foregroundColor(_ color: Color?) -> some View {
    transformingEnvironment { $0.attributes.color = color?.components }
  }

  /// Sets the style of text and shapes. Text shows a gradient as the mean of its colours.
  public func foregroundStyle(_ style: some ShapeStyle) -> some View {
    transformingEnvironment { $0.foreground = Paint(style) }
  }

  /// Sets the style of text and shapes. The others, which are for symbols' layers, are not shown.
  public func foregroundStyle(
    _ primary: some ShapeStyle, _ secondary: some ShapeStyle,
    _ tertiary: some ShapeStyle = .tertiary
  ) -> some View { foregroundStyle(primary) }

  /// Sets the colour of controls; nil leaves it as it is.
  public func tint(_ tint: Color?) -> some View {
    transformingEnvironment { $0.setTint(tint?.paint) }
  }

  /// Sets the colour of controls.
  @_disfavoredOverload public func tint(_ tint: some ShapeStyle) -> some View {
    transformingEnvironment { $0.setTint(Paint(tint)) }
  }

  /// Sets the colour of controls, as `tint(_:)` does.
  public func accentColor(_ accentColor: Color?) -> some View { tint(accentColor) }
}

extension Text {
  /// This text in `color`.
  public func foregroundStyle(_ color: Color) -> Text { foregroundColor(color) }

  /// This text in `color`.
  public func foregroundColor(_ color: Color?) -> Text {
    setting { $0.attributes.color = color?.components }
  }

  /// This text in `style`. A gradient shows as the mean of its colours.
  public func foregroundStyle(_ style: some ShapeStyle) -> Text {
    let paint = Paint(style)
    return setting { $0.foreground = paint }
  }
}
