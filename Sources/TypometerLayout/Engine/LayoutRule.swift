/// How one kind of node sizes itself and places its children.
///
/// The engine caches every answer, so a rule asks its children freely and keeps no state.
protocol LayoutRule: AnyObject {
  var behavior: Behavior { get }
  func size(of node: NodeRef, for proposal: Proposal) -> Size
  /// Places the children, from back to front, with `view.place`. It works as if left to right:
  /// mirroring comes last, and is the same for all.
  func arrange(_ view: SizedView)
  func explicitValue(of guide: Guide, in view: SizedView) -> Double?
  func spacing(of node: NodeRef) -> ViewSpacing
}

/// What is known of a rule before any layout. The defaults suit leaves and containers.
struct Behavior {
  /// When every proposal gives the same layout.
  enum Rigidity {
    case never, withChildren, always
  }

  /// Nil for that of the first child.
  var priority: Double? = 0
  /// Whether the first child's other traits show through, as they do through a modifier.
  var keepsTraits = false
  /// The guides that the rule can make explicit by itself.
  var ownGuides = GuideMask()
  /// The guides that can come through from the children.
  var passedGuides = GuideMask.all.subtracting(.edges)
  var rigidity = Rigidity.never
  /// Whether the rule can give an edge a spacing mark other than plain, without a child's help.
  var hasMarks = false

  /// That of a node which is the view that it wraps in every respect.
  static let transparent = modifier(keepsPriority: true)

  static func modifier(keepsPriority: Bool, rigidity: Rigidity = .withChildren) -> Behavior {
    Behavior(
      priority: keepsPriority ? nil : 0, keepsTraits: true, passedGuides: .all, rigidity: rigidity)
  }
}

/// The defaults suit leaves and containers.
extension LayoutRule {
  var behavior: Behavior { Behavior() }

  func arrange(_ view: SizedView) {}

  func explicitValue(of guide: Guide, in view: SizedView) -> Double? {
    guide.merge == .never ? nil : guide.merged(from: view.placements, in: view.engine)
  }

  func spacing(of node: NodeRef) -> ViewSpacing { .plain }
}

/// A rule for a node that wraps one view, and by default is that view in every respect.
protocol ModifierRule: LayoutRule {
  /// What the wrapped view is offered.
  func childProposal(of node: NodeRef, for proposal: Proposal) -> Proposal
}

extension ModifierRule {
  var behavior: Behavior { .transparent }

  func childProposal(of node: NodeRef, for proposal: Proposal) -> Proposal { proposal }

  func child(of node: NodeRef, for proposal: Proposal) -> SizedView {
    node.child.sized(childProposal(of: node, for: proposal))
  }

  func child(of view: SizedView) -> SizedView { child(of: view.node, for: view.proposal) }

  func size(of node: NodeRef, for proposal: Proposal) -> Size {
    child(of: node, for: proposal).size
  }

  func arrange(_ view: SizedView) { view.place(child(of: view), at: .zero) }

  func explicitValue(of guide: Guide, in view: SizedView) -> Double? {
    view.placements.first?.explicitValue(of: guide, in: view.engine)
  }

  func spacing(of node: NodeRef) -> ViewSpacing { node.child.spacing }
}

/// A child, under its last proposal, at a position in its parent.
struct Placement {
  let answer: AnswerID
  var origin: Point

  /// The child's explicit value for `guide`, measured in the parent.
  func explicitValue(of guide: Guide, in engine: LayoutEngine) -> Double? {
    engine.explicitValue(of: guide, in: answer).map { $0 + origin[guide.axis] }
  }
}
