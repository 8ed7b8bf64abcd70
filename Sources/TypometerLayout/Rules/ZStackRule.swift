/// Children on top of each other. Those of the highest priority alone decide the size.
final class ZStackRule: LayoutRule {
  let alignment: Alignment

  init(alignment: Alignment) {
    self.alignment = alignment
  }

  var behavior: Behavior { Behavior(rigidity: .withChildren) }

  func size(of node: NodeRef, for proposal: Proposal) -> Size {
    let answers = decidingChildren(of: node).map { $0.sized(proposal).answer }
    return Size { AlignedViews(answers, on: alignment[$0], in: node.engine).extent }
  }

  func arrange(_ view: SizedView) {
    let (proposal, engine) = (Proposal(view.size), view.engine)
    let deciding = decidingChildren(of: view.node).map { $0.sized(proposal).answer }
    let across = AlignedViews(deciding, on: alignment[.horizontal], in: engine)
    let down = AlignedViews(deciding, on: alignment[.vertical], in: engine)
    for node in view.node.children {
      let child = node.sized(proposal)
      view.place(
        child,
        at: Point { ($0 == .horizontal ? across : down).position(of: child.answer, in: engine) })
    }
    view.note(across.alignmentLine)
    view.note(down.alignmentLine)
  }

  func spacing(of node: NodeRef) -> ViewSpacing { decidingChildren(of: node).joinedSpacing }

  private func decidingChildren(of node: NodeRef) -> [NodeRef] {
    let children = node.children
    let highest = children.map(\.priority).max()
    return children.filter { $0.priority == highest }
  }
}
