extension View {
  /// Puts this view in a frame of the given width, height or both.
  public func frame(width: CGFloat? = nil, height: CGFloat? = nil, alignment: Alignment = .center)
    -> some View
  {
    let frame = FixedFrame(width: width?.native, height: height?.native, alignment: alignment)
    return modified(.wrap(.fixedFrame(frame)))
  }

  /// Puts this view in a frame that follows the proposal, within bounds.
  public func frame(
    minWidth: CGFloat? = nil, idealWidth: CGFloat? = nil, maxWidth: CGFloat? = nil,
    minHeight: CGFloat? = nil, idealHeight: CGFloat? = nil, maxHeight: CGFloat? = nil,
    alignment: Alignment = .center
  ) -> some View {
    let frame = FlexibleFrame(
      width: .init(minimum: minWidth?.native, ideal: idealWidth?.native, maximum: maxWidth?.native),
      height: .init(
        minimum: minHeight?.native, ideal: idealHeight?.native, maximum: maxHeight?.native),
      alignment: alignment)
    return modified(.wrap(.flexibleFrame(frame)))
  }

  /// Adds `insets` around this view. They may be negative.
  public func padding(_ insets: EdgeInsets) -> some View {
    modified(.wrap(.padding(Padding(insets: insets))))
  }

  /// Adds `length`, or else 16, on each of `edges`.
  public func padding(_ edges: Edge.Set = .all, _ length: CGFloat? = nil) -> some View {
    func inset(_ edge: Edge.Set) -> CGFloat { edges.contains(edge) ? length ?? 16 : 0 }
    return padding(
      EdgeInsets(
        top: inset(.top), leading: inset(.leading), bottom: inset(.bottom),
        trailing: inset(.trailing)))
  }

  /// Adds `length` on every edge.
  public func padding(_ length: CGFloat) -> some View { padding(.all, length) }

  /// Gives this view its ideal size, whatever is proposed.
  public func fixedSize() -> some View { fixedSize(horizontal: true, vertical: true) }

  /// Gives this view its ideal size on the chosen axes, whatever is proposed.
  public func fixedSize(horizontal: Bool, vertical: Bool) -> some View {
    modified(.wrap(.fixedSize([horizontal ? .horizontal : [], vertical ? .vertical : []])))
  }

  /// Proposes a size whose width over its height is `aspectRatio`, or else this view's ideal ratio.
  public func aspectRatio(_ aspectRatio: CGFloat? = nil, contentMode: ContentMode) -> some View {
    modified(.wrap(.aspectRatio(aspectRatio?.native, contentMode)))
  }

  /// Proposes a size with the proportions of `aspectRatio`.
  public func aspectRatio(_ aspectRatio: CGSize, contentMode: ContentMode) -> some View {
    self.aspectRatio(aspectRatio.width / aspectRatio.height, contentMode: contentMode)
  }

  /// Fits this view inside the proposal, keeping its proportions.
  public func scaledToFit() -> some View { aspectRatio(contentMode: .fit) }

  /// Covers the proposal with this view, keeping its proportions.
  public func scaledToFill() -> some View { aspectRatio(contentMode: .fill) }

  /// Lets this view choose its size before siblings of a lower priority. The default is 0.
  public func layoutPriority(_ value: Double) -> some View {
    modified(.traits(name: "layoutPriority") { $0.priority = value })
  }

  /// Hands `value` to the custom layout around this view.
  public func layoutValue<Key: LayoutValueKey>(key: Key.Type, value: Key.Value) -> some View {
    modified(.traits(name: "layoutValue") { $0.layoutValues[key] = value })
  }
}
