/// How one kind of node sizes itself and places its children.
///
/// The engine remembers every answer, so a rule asks its children freely and keeps no state.
protocol LayoutRule {
  func size(of node: NodeRef, for proposal: Proposal) -> Size
  /// Places the children as if left to right; mirroring comes last and is the same for all.
  func arrange(_ view: SizedView) -> Arrangement
  func explicitValue(of guide: Guide, in view: SizedView) -> Double?
  func spacing(of node: NodeRef) -> ViewSpacing
  func traits(firstChild: Traits) -> Traits
  /// The guides that this rule can make explicit by itself, without a child's help.
  var explicitGuides: ExplicitGuides { get }
}

/// A bound on the guides that can be explicit in a view.
enum ExplicitGuides: Comparable {
  case none
  /// The baselines, the cap height and the x-height.
  case ofText
  case any
}

/// The defaults suit leaves and containers.
extension LayoutRule {
  func arrange(_ view: SizedView) -> Arrangement { Arrangement() }

  func explicitValue(of guide: Guide, in view: SizedView) -> Double? {
    guide.merge == .never ? nil : guide.merged(from: view.arrangement.placements)
  }

  func spacing(of node: NodeRef) -> ViewSpacing { .plain }
  func traits(firstChild: Traits) -> Traits { Traits() }
  var explicitGuides: ExplicitGuides { .none }
}

/// A rule for a node that wraps one view, and by default is that view in every respect.
protocol ModifierRule: LayoutRule {
  /// What the wrapped view is offered.
  func childProposal(of node: NodeRef, for proposal: Proposal) -> Proposal
  /// Whether the wrapped view's priority shows through.
  var keepsPriority: Bool { get }
}

extension ModifierRule {
  func childProposal(of node: NodeRef, for proposal: Proposal) -> Proposal { proposal }
  var keepsPriority: Bool { true }

  func child(of node: NodeRef, for proposal: Proposal) -> SizedView {
    node.child.sized(childProposal(of: node, for: proposal))
  }

  func child(of view: SizedView) -> SizedView { child(of: view.node, for: view.proposal) }

  func size(of node: NodeRef, for proposal: Proposal) -> Size {
    child(of: node, for: proposal).size
  }

  func arrange(_ view: SizedView) -> Arrangement { Arrangement(child(of: view), at: .zero) }

  func explicitValue(of guide: Guide, in view: SizedView) -> Double? {
    view.arrangement.placements.first?.explicitValue(of: guide)
  }

  func spacing(of node: NodeRef) -> ViewSpacing { node.child.spacing }

  func traits(firstChild: Traits) -> Traits {
    var traits = firstChild
    if !keepsPriority { traits.priority = 0 }
    return traits
  }
}

/// A child, under its last proposal, at a position in its parent.
struct Placement {
  let view: SizedView
  var origin: Point

  /// The child's explicit value for `guide`, measured in the parent.
  func explicitValue(of guide: Guide) -> Double? {
    guard let value = view.explicitValue(of: guide) else { return nil }
    return value + origin[guide.axis]
  }
}

/// A node's placed children, from back to front, and the lines that it aligned them on.
struct Arrangement {
  var placements: [Placement] = []
  var lines: [AlignmentLine] = []
}

extension Arrangement {
  init(_ child: SizedView, at origin: Point) {
    self.init(placements: [Placement(view: child, origin: origin)])
  }
}
