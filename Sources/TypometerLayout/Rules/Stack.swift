/// A row or a column.
package struct Stack: Sendable {
  /// The guide that the children line up on, which lies across the stack.
  let guide: Guide
  let spacing: Double?

  package init(alignedOn guide: Guide, spacing: Double?) {
    self.guide = guide
    self.spacing = spacing
  }

  package var axis: Axis { guide.axis.other }

  func size(of children: [NodeRef], for proposal: Proposal) -> Size {
    let gaps = gaps(between: children).reduce(0, +)
    let views = distribute(proposal, less: gaps, among: children)
    let length = views.reduce(gaps) { $0 + $1.size[axis] }
    let extent = AlignedViews(views, on: guide).extent
    return Size { $0 == axis ? length : extent }
  }

  func arrange(_ children: [NodeRef], in size: Size, for proposal: Proposal) -> Arrangement {
    let gaps = gaps(between: children)
    // Now that the stack has a breadth, flexible children may fill it.
    let proposal = proposal.setting(guide.axis, to: proposal[guide.axis] ?? size[guide.axis])
    let views = distribute(proposal, less: gaps.reduce(0, +), among: children)
    let aligned = AlignedViews(views, on: guide)
    var arrangement = Arrangement(lines: views.isEmpty ? [] : [aligned.alignmentLine])
    var position = 0.0
    for (view, gap) in zip(views, [0] + gaps) {
      position += gap
      let origin = Point { $0 == axis ? position : aligned.position(of: view) }
      arrangement.placements.append(Placement(view: view, origin: origin))
      position += view.size[axis]
    }
    return arrangement
  }

  func spacing(of children: [NodeRef]) -> ViewSpacing {
    guard let first = children.first, let last = children.last else { return .plain }
    return ViewSpacing().union(children.joinedSpacing, edges: guide.axis.edges)
      .union(first.spacing, edges: axis.startEdge).union(last.spacing, edges: axis.endEdge)
  }

  private func gaps(between children: [NodeRef]) -> [Double] {
    zip(children, children.dropFirst()).map {
      spacing ?? $0.spacing.gap(to: $1.spacing, along: axis)
    }
  }

  /// Sizes the children, in source order, sharing the proposed length among them.
  private func distribute(_ proposal: Proposal, less gaps: Double, among children: [NodeRef])
    -> [SizedView]
  {
    guard let length = proposal[axis], length.isFinite else {
      return children.map { $0.sized(proposal) }
    }
    let claims = StackClaim.inServingOrder(of: children, along: axis, for: proposal)
    var views = [SizedView?](repeating: nil, count: children.count)
    var remaining = length - gaps
    for claim in claims {
      let offer = max(0, (remaining - claim.reservedForLower) / Double(claim.peersLeft))
      let view = children[claim.index].sized(proposal.setting(axis, to: offer))
      views[claim.index] = view
      remaining -= view.size[axis]
    }
    return views.compactMap { $0 }
  }
}

extension Stack: LayoutRule {
  func size(of node: NodeRef, for proposal: Proposal) -> Size {
    size(of: node.children, for: proposal)
  }

  func arrange(_ view: SizedView) -> Arrangement {
    arrange(view.node.children, in: view.size, for: view.proposal)
  }

  func spacing(of node: NodeRef) -> ViewSpacing { spacing(of: node.children) }
}

/// A stack of one child, which is that child to everything but a grid or a custom layout.
struct SingleChildStack: ModifierRule {
  func traits(firstChild: Traits) -> Traits { Traits(priority: firstChild.priority) }
}
