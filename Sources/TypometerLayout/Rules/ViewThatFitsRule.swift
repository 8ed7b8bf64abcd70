/// Shows the first child whose ideal size fits the proposal on `axes`, or else the last.
final class ViewThatFitsRule: LayoutRule {
  let axes: Axis.Set

  init(axes: Axis.Set) {
    self.axes = axes
  }

  var behavior: Behavior { Behavior(passedGuides: .all) }

  func size(of node: NodeRef, for proposal: Proposal) -> Size {
    chosenChild(of: node, for: proposal)?.size ?? .zero
  }

  func arrange(_ view: SizedView) {
    if let child = chosenChild(of: view.node, for: view.proposal) { view.place(child, at: .zero) }
  }

  func explicitValue(of guide: Guide, in view: SizedView) -> Double? {
    chosenChild(of: view.node, for: view.proposal)?.explicitValue(of: guide)
  }

  func spacing(of node: NodeRef) -> ViewSpacing { node.children.first?.spacing ?? .plain }

  private func chosenChild(of node: NodeRef, for proposal: Proposal) -> SizedView? {
    let trial = Proposal { axes.contains(Axis.Set($0)) ? nil : proposal[$0] }
    let children = node.children
    for child in children.dropLast() where fits(child.sized(trial).size, in: proposal) {
      return child.sized(proposal)
    }
    return children.last?.sized(proposal)
  }

  private func fits(_ size: Size, in proposal: Proposal) -> Bool {
    Axis.allCases.allSatisfy {
      !axes.contains(Axis.Set($0)) || size[$0] <= (proposal[$0] ?? .infinity) + fitTolerance
    }
  }
}
