/// Moves what it wraps without telling anyone: its own frame and guides stay where they were.
struct Offset: ModifierRule {
  let distance: Point

  func arrange(_ view: SizedView) -> Arrangement { Arrangement(child(of: view), at: distance) }

  func explicitValue(of guide: Guide, in view: SizedView) -> Double? {
    child(of: view).explicitValue(of: guide)
  }
}

/// Fills the proposal, and centres what it wraps on a point.
struct Position: ModifierRule {
  let center: Point

  var keepsPriority: Bool { false }

  func size(of node: NodeRef, for proposal: Proposal) -> Size {
    Size { proposal[$0] ?? child(of: node, for: proposal).size[$0] }
  }

  func arrange(_ view: SizedView) -> Arrangement {
    let child = view.node.child.sized(Proposal(view.size))
    return Arrangement(child, at: Point { center[$0] - child.size[$0] / 2 })
  }

  func spacing(of node: NodeRef) -> ViewSpacing { .plain }
}

/// Gives one guide an explicit value, computed on the view that it wraps.
struct GuideSetter: ModifierRule {
  let guide: Guide
  let value: (ViewDimensions) -> CGFloat

  var explicitGuides: ExplicitGuides { .any }

  func explicitValue(of guide: Guide, in view: SizedView) -> Double? {
    let child = child(of: view)
    guard guide == self.guide else { return child.explicitValue(of: guide) }
    return view.checked(value(ViewDimensions(child)), for: guide)
  }
}
