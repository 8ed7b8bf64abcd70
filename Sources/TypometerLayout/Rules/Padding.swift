package final class Padding: ModifierRule {
  let insets: EdgeInsets

  package init(insets: EdgeInsets) {
    self.insets = insets
  }

  var behavior: Behavior { .modifier(keepsPriority: false) }

  func childProposal(of node: NodeRef, for proposal: Proposal) -> Proposal {
    Proposal { axis in proposal[axis].map { max($0 - total(along: axis), 0) } }
  }

  func size(of node: NodeRef, for proposal: Proposal) -> Size {
    let inner = child(of: node, for: proposal).size
    return Size { max(inner[$0] + total(along: $0), 0) }
  }

  func arrange(_ view: SizedView) {
    view.place(child(of: view), at: Point(x: insets.leading.native, y: insets.top.native))
  }

  func spacing(of node: NodeRef) -> ViewSpacing {
    var padded: Edge.Set = []
    if insets.top != 0 { padded.insert(.top) }
    if insets.leading != 0 { padded.insert(.leading) }
    if insets.bottom != 0 { padded.insert(.bottom) }
    if insets.trailing != 0 { padded.insert(.trailing) }
    return padded == .all ? .plain : node.child.spacing.makingPlain(padded)
  }

  private func total(along axis: Axis) -> Double {
    (axis == .horizontal ? insets.leading + insets.trailing : insets.top + insets.bottom).native
  }
}

final class PlainSpacing: ModifierRule {
  func spacing(of node: NodeRef) -> ViewSpacing { .plain }
}
