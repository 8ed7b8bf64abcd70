/// The top or the bottom.
public enum VerticalEdge: Sendable {
  /// The top.
  case top
  /// The bottom.
  case bottom
}

/// The side where reading starts, or where it ends.
public enum HorizontalEdge: Sendable {
  /// The side where reading starts.
  case leading
  /// The side where reading ends.
  case trailing
}

/// What a safe area keeps clear. No keyboard is ever shown.
@nonexhaustive public enum SafeAreaRegions: String, CaseIterable, Sendable {
  /// Everything, the screen's edges, or the keyboard.
  case all, container, keyboard
}

extension View {
  /// Puts `content` above or below this view, which gets the height that is left.
  public func safeAreaInset(
    edge: VerticalEdge, alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> some View
  ) -> some View {
    inset(by: AnyView(content()), atStart: edge == .top, guide: alignment.guide, spacing: spacing)
  }

  /// Puts `content` beside this view, which gets the width that is left.
  public func safeAreaInset(
    edge: HorizontalEdge, alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> some View
  ) -> some View {
    inset(
      by: AnyView(content()), atStart: edge == .leading, guide: alignment.guide, spacing: spacing)
  }

  /// Lets this view reach the edges of the screen, along each axis on which it is offered the whole
  /// safe area.
  public func ignoresSafeArea(_ regions: SafeAreaRegions = .all, edges: Edge.Set = .all)
    -> some View
  {
    let view = AnyView(self)
    return AnyView(capturing: [view]) { values in
      guard let screen = values.screen, regions != .keyboard else { return view }
      return view.adding(.wrap(AnyLayout(SafeAreaBleed(screen: screen, edges: edges)).nodeKind))
    }
  }

  /// The older name of `ignoresSafeArea(_:edges:)`.
  public func edgesIgnoringSafeArea(_ edges: Edge.Set) -> some View {
    ignoresSafeArea(edges: edges)
  }

  func inset(by content: AnyView, atStart: Bool, guide: Guide, spacing: CGFloat?) -> AnyView {
    let stack = Stack(alignedOn: guide, spacing: (spacing ?? IOS.gap).native)
    let bar = AnyView(VStack { content }.layoutPriority(1))
    return AnyView(
      content: .container(.stack(stack), atStart ? [bar, AnyView(self)] : [AnyView(self), bar])
    )
    .noting { $0.kind = "safeAreaInset" }
  }
}

/// Offers its view the insets too, and leaves them out of its own size.
private struct SafeAreaBleed: Layout {
  let screen: DeviceScreen
  let edges: Edge.Set

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    let size = subviews[0].sizeThatFits(bleed(for: proposal).offer)
    let offer = bleed(for: proposal).offer
    func length(_ own: CGFloat, offered: CGFloat?, proposed: CGFloat?) -> CGFloat {
      offered == proposed ? own : min(own, proposed ?? own)
    }
    return CGSize(
      width: length(size.width, offered: offer.width, proposed: proposal.width),
      height: length(size.height, offered: offer.height, proposed: proposal.height))
  }

  func placeSubviews(
    in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void
  ) {
    let (offer, insets) = bleed(for: proposal)
    let size = subviews[0].sizeThatFits(offer)
    let origin = CGPoint(
      x: bounds.minX - (size.width > bounds.width ? insets.leading : 0),
      y: bounds.minY - (size.height > bounds.height ? insets.top : 0))
    subviews[0].place(at: origin, proposal: offer)
  }

  private func bleed(for proposal: ProposedViewSize) -> (
    offer: ProposedViewSize, insets: EdgeInsets
  ) {
    let safe = screen.safeAreaInsets
    let spansWidth = proposal.width ?? 0 >= screen.size.width - safe.leading - safe.trailing
    let spansHeight = proposal.height ?? 0 >= screen.size.height - safe.top - safe.bottom
    let reached = edges.intersection([spansWidth ? .horizontal : [], spansHeight ? .vertical : []])
    let insets = EdgeInsets(
      top: reached.contains(.top) ? safe.top : 0,
      leading: reached.contains(.leading) ? safe.leading : 0,
      bottom: reached.contains(.bottom) ? safe.bottom : 0,
      trailing: reached.contains(.trailing) ? safe.trailing : 0)
    let offer = ProposedViewSize(
      width: proposal.width.map { $0 + insets.leading + insets.trailing },
      height: proposal.height.map { $0 + insets.top + insets.bottom })
    return (offer, insets)
  }
}
