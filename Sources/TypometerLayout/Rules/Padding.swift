struct Padding: ModifierRule {
  let insets: EdgeInsets

  var keepsPriority: Bool { false }

  func childProposal(of node: NodeRef, for proposal: Proposal) -> Proposal {
    Proposal { axis in proposal[axis].map { max($0 - total(along: axis), 0) } }
  }

  func size(of node: NodeRef, for proposal: Proposal) -> Size {
    let inner = child(of: node, for: proposal).size
    return Size { max(inner[$0] + total(along: $0), 0) }
  }

  func arrange(_ view: SizedView) -> Arrangement {
    Arrangement(child(of: view), at: Point(x: insets.leading.native, y: insets.top.native))
  }

  func spacing(of node: NodeRef) -> ViewSpacing {
    let sides: [(edge: Edge.Set, inset: CGFloat)] = [
      (.top, insets.top), (.leading, insets.leading), (.bottom, insets.bottom),
      (.trailing, insets.trailing),
    ]
    return node.child.spacing.makingPlain(Edge.Set(sides.filter { $0.inset != 0 }.map(\.edge)))
  }

  private func total(along axis: Axis) -> Double {
    (axis == .horizontal ? insets.leading + insets.trailing : insets.top + insets.bottom).native
  }
}

struct PlainSpacing: ModifierRule {
  func spacing(of node: NodeRef) -> ViewSpacing { .plain }
}
