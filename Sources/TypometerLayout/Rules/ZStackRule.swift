/// Children on top of each other. Those of the highest priority alone decide the size.
struct ZStackRule: LayoutRule {
  let alignment: Alignment

  func size(of node: NodeRef, for proposal: Proposal) -> Size {
    let views = decidingChildren(of: node).map { $0.sized(proposal) }
    return Size { AlignedViews(views, on: alignment[$0]).extent }
  }

  func arrange(_ view: SizedView) -> Arrangement {
    let proposal = Proposal(view.size)
    let deciding = decidingChildren(of: view.node).map { $0.sized(proposal) }
    let across = AlignedViews(deciding, on: alignment[.horizontal])
    let down = AlignedViews(deciding, on: alignment[.vertical])
    let placements = view.node.children.map { node in
      let child = node.sized(proposal)
      return Placement(
        view: child, origin: Point(x: across.position(of: child), y: down.position(of: child)))
    }
    return Arrangement(
      placements: placements,
      lines: placements.isEmpty ? [] : [across.alignmentLine, down.alignmentLine])
  }

  func spacing(of node: NodeRef) -> ViewSpacing { decidingChildren(of: node).joinedSpacing }

  private func decidingChildren(of node: NodeRef) -> [NodeRef] {
    let children = node.children
    let highest = children.map(\.priority).max()
    return children.filter { $0.priority == highest }
  }
}
