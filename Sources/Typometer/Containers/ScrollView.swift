/// A column of views that has all the room it likes along the axes that scroll.
public struct ScrollView: View, BuiltInView {
  /// The scroll view.
  public let body: AnyView

  /// Creates a view that scrolls along `axes`.
  public init(
    _ axes: Axis.Set = .vertical, showsIndicators: Bool = true,
    @ViewBuilder content: () -> some View
  ) {
    body = AnyView(layout: ScrollViewport(axes: axes), children: [VStack(content: content).body])
      .scrolling(axes).noting { $0.kind = "scrollView" }
  }
}

/// What a `ScrollViewReader` gives its content. Nothing is ever scrolled.
public struct ScrollViewProxy: Sendable {
  /// Does nothing.
  public func scrollTo(_ id: some Hashable, anchor: UnitPoint? = nil) {}
}

/// Exactly its content.
public struct ScrollViewReader: View, BuiltInView {
  /// The content.
  public let body: AnyView

  /// Creates a reader.
  public init(@ViewBuilder content: (ScrollViewProxy) -> some View) {
    body = AnyView(content(ScrollViewProxy()))
  }
}

extension AnyView {
  func scrolling(_ axes: Axis.Set) -> AnyView {
    noting { ($0.scrollAxes, $0.stopsDoubts, $0.fillsScreen) = (axes, true, true) }
  }
}

/// Takes the proposal along the axes that scroll, and across them is exactly its content (recorded).
private struct ScrollViewport: OpaqueLayout {
  let axes: Axis.Set

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    let content = subviews[0].sizeThatFits(offer(for: proposal))
    return CGSize(
      width: axes.contains(.horizontal) ? proposal.width ?? content.width : content.width,
      height: axes.contains(.vertical) ? proposal.height ?? content.height : content.height)
  }

  func placeSubviews(
    in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void
  ) {
    subviews[0].place(at: bounds.origin, proposal: offer(for: proposal))
  }

  private func offer(for proposal: ProposedViewSize) -> ProposedViewSize {
    ProposedViewSize(
      width: axes.contains(.horizontal) ? nil : proposal.width,
      height: axes.contains(.vertical) ? nil : proposal.height)
  }
}
