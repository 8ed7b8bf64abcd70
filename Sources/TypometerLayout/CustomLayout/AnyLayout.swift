/// A layout of any type, so that one can be chosen at run time.
public struct AnyLayout: Layout {
  /// The wrapped layout's cache.
  public struct Cache {
    fileprivate var layout: any LayoutWithCache
  }

  let base: any Layout

  /// Wraps `layout`.
  public init(_ layout: some Layout) { base = (layout as? AnyLayout)?.base ?? layout }

  /// Creates the wrapped layout's cache.
  public func makeCache(subviews: Subviews) -> Cache {
    Cache(layout: base.withNewCache(for: subviews))
  }

  /// The wrapped layout's size.
  public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache)
    -> CGSize
  {
    cache.layout.size(for: proposal, subviews: subviews)
  }

  /// Places the subviews as the wrapped layout does.
  public func placeSubviews(
    in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache
  ) {
    cache.layout.place(subviews, in: bounds, for: proposal)
  }

  /// The wrapped layout's value for a horizontal guide.
  public func explicitAlignment(
    of guide: HorizontalAlignment, in bounds: CGRect, proposal: ProposedViewSize,
    subviews: Subviews, cache: inout Cache
  ) -> CGFloat? {
    cache.layout.explicitValue(of: guide.guide, in: bounds, for: proposal, subviews: subviews)
  }

  /// The wrapped layout's value for a vertical guide.
  public func explicitAlignment(
    of guide: VerticalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews,
    cache: inout Cache
  ) -> CGFloat? {
    cache.layout.explicitValue(of: guide.guide, in: bounds, for: proposal, subviews: subviews)
  }

  /// The wrapped layout's spacing.
  public func spacing(subviews: Subviews, cache: inout Cache) -> ViewSpacing {
    cache.layout.spacing(of: subviews)
  }
}

extension AnyLayout {
  /// The stack layouts become real stacks, so that they behave as those do with one child too.
  package var nodeKind: NodeKind {
    let stack = (base as? HStackLayout)?.stack ?? (base as? VStackLayout)?.stack
    return stack.map(NodeKind.stack) ?? .custom(self)
  }

  var stackAxis: Axis? { type(of: base).layoutProperties.stackOrientation }
}
