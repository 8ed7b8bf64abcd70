/// A layout paired with its cache, which hides the types of both.
protocol LayoutWithCache {
  mutating func size(for proposal: ProposedViewSize, subviews: LayoutSubviews) -> CGSize
  mutating func place(_ subviews: LayoutSubviews, in bounds: CGRect, for proposal: ProposedViewSize)
  mutating func explicitValue(
    of guide: Guide, in bounds: CGRect, for proposal: ProposedViewSize, subviews: LayoutSubviews
  ) -> CGFloat?
  mutating func spacing(of subviews: LayoutSubviews) -> ViewSpacing
}

extension Layout {
  func withNewCache(for subviews: Subviews) -> any LayoutWithCache {
    Pair(layout: self, cache: makeCache(subviews: subviews))
  }
}

private struct Pair<Base: Layout>: LayoutWithCache {
  let layout: Base
  var cache: Base.Cache

  mutating func size(for proposal: ProposedViewSize, subviews: LayoutSubviews) -> CGSize {
    layout.sizeThatFits(proposal: proposal, subviews: subviews, cache: &cache)
  }

  mutating func place(_ subviews: LayoutSubviews, in bounds: CGRect, for proposal: ProposedViewSize)
  {
    layout.placeSubviews(in: bounds, proposal: proposal, subviews: subviews, cache: &cache)
  }

  mutating func explicitValue(
    of guide: Guide, in bounds: CGRect, for proposal: ProposedViewSize, subviews: LayoutSubviews
  ) -> CGFloat? {
    switch guide.axis {
    case .horizontal:
      layout.explicitAlignment(
        of: HorizontalAlignment(guide: guide), in: bounds, proposal: proposal, subviews: subviews,
        cache: &cache)
    case .vertical:
      layout.explicitAlignment(
        of: VerticalAlignment(guide: guide), in: bounds, proposal: proposal, subviews: subviews,
        cache: &cache)
    }
  }

  mutating func spacing(of subviews: LayoutSubviews) -> ViewSpacing {
    layout.spacing(subviews: subviews, cache: &cache)
  }
}
