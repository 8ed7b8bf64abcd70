/// Moves the view that it wraps. Its own frame and guides stay where they were.
final class Offset: ModifierRule {
  let distance: Point

  init(distance: Point) {
    self.distance = distance
  }

  func arrange(_ view: SizedView) { view.place(child(of: view), at: distance) }

  func explicitValue(of guide: Guide, in view: SizedView) -> Double? {
    child(of: view).explicitValue(of: guide)
  }
}

/// Fills the proposal, and centres what it wraps on a point.
final class Position: ModifierRule {
  let center: Point

  init(center: Point) {
    self.center = center
  }

  var behavior: Behavior { .modifier(keepsPriority: false, rigidity: .never) }

  func size(of node: NodeRef, for proposal: Proposal) -> Size {
    Size { proposal[$0] ?? child(of: node, for: proposal).size[$0] }
  }

  func arrange(_ view: SizedView) {
    let child = view.node.child.sized(Proposal(view.size))
    view.place(child, at: Point { center[$0] - child.size[$0] / 2 })
  }

  func spacing(of node: NodeRef) -> ViewSpacing { .plain }
}

/// Gives one guide an explicit value, computed on the view that it wraps.
final class GuideSetter: ModifierRule {
  let guide: Guide
  let value: (ViewDimensions) -> CGFloat

  init(guide: Guide, value: @escaping (ViewDimensions) -> CGFloat) {
    self.guide = guide
    self.value = value
  }

  var behavior: Behavior {
    var behavior = Behavior.transparent
    behavior.ownGuides = guide.mask
    return behavior
  }

  func explicitValue(of guide: Guide, in view: SizedView) -> Double? {
    let child = child(of: view)
    guard guide == self.guide else { return child.explicitValue(of: guide) }
    return view.engine.checked(value(ViewDimensions(child)), for: guide, in: view.answer)
  }
}
