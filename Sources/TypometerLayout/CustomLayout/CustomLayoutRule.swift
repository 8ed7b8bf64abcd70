/// What one custom layout keeps for the length of a layout.
final class CustomLayoutState {
  fileprivate let subviews: LayoutSubviews
  fileprivate var layout: any LayoutWithCache
  /// The proposal that the layout's cache was last filled for.
  private var lastProposal: Proposal?

  fileprivate init(_ layout: AnyLayout, node: NodeRef) {
    subviews = LayoutSubviews(of: node)
    self.layout = layout.base.withNewCache(for: subviews)
  }

  fileprivate func size(for proposal: Proposal) -> Size {
    lastProposal = proposal
    return Size(layout.size(for: ProposedViewSize(proposal), subviews: subviews))
  }

  /// Layouts often place by what `sizeThatFits` last cached, so that must be for this proposal.
  fileprivate func bounds(of view: SizedView) -> CGRect {
    if lastProposal != view.proposal { _ = size(for: view.proposal) }
    return CGRect(origin: .zero, size: CGSize(view.size))
  }
}

/// Runs a caller's `Layout`.
final class CustomLayoutRule: LayoutRule {
  let layout: AnyLayout

  init(layout: AnyLayout) {
    self.layout = layout
  }

  var behavior: Behavior { Behavior(ownGuides: .all, hasMarks: true) }

  func size(of node: NodeRef, for proposal: Proposal) -> Size {
    state(of: node).size(for: proposal)
  }

  func arrange(_ view: SizedView) {
    let state = state(of: view.node)
    let bounds = state.bounds(of: view)
    let placements = state.subviews.placements(in: bounds, proposal: view.proposal) {
      state.layout.place(state.subviews, in: bounds, for: ProposedViewSize(view.proposal))
    }
    placements.forEach(view.engine.place)
  }

  func explicitValue(of guide: Guide, in view: SizedView) -> Double? {
    let state = state(of: view.node)
    let bounds = state.bounds(of: view)
    let value = state.layout.explicitValue(
      of: guide, in: bounds, for: ProposedViewSize(view.proposal), subviews: state.subviews)
    return value.map { view.engine.checked($0, for: guide, in: view.answer) }
  }

  func spacing(of node: NodeRef) -> ViewSpacing {
    let state = state(of: node)
    return state.layout.spacing(of: state.subviews)
  }

  private func state(of node: NodeRef) -> CustomLayoutState {
    if let known = node.engine.customLayouts[node.id] { return known }
    let state = CustomLayoutState(layout, node: node)
    node.engine.customLayouts[node.id] = state
    return state
  }
}
