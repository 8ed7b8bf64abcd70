/// What fixed and flexible frames share: the child is aligned as if on a plain box of the same size
/// as the frame.
private protocol FrameRule: ModifierRule {
  var alignment: Alignment { get }
  func setsAnything(on axis: Axis) -> Bool
}

extension FrameRule {
  func spacing(of node: NodeRef) -> ViewSpacing {
    let child = node.child
    if case .spacer = node.engine.tree.kind(of: child.id) { return child.spacing }
    let sides: Edge.Set = setsAnything(on: .horizontal) ? .horizontal : []
    let edges = setsAnything(on: .vertical) ? sides.union(.vertical) : sides
    return edges == .all ? .plain : child.spacing.makingPlain(edges)
  }

  fileprivate func align(_ child: SizedView, in view: SizedView) {
    let (node, size) = (view.node, view.size)
    view.place(
      child, at: Point { node.plainValue(of: alignment[$0], in: size).less(child[alignment[$0]]) })
  }
}

/// A frame with a given width, height or both.
package final class FixedFrame: FrameRule {
  package let width: Double?
  package let height: Double?
  let alignment: Alignment

  package init(width: Double?, height: Double?, alignment: Alignment) {
    self.width = width
    self.height = height
    self.alignment = alignment
  }

  var behavior: Behavior {
    .modifier(
      keepsPriority: false, rigidity: width != nil && height != nil ? .always : .withChildren)
  }

  func childProposal(of node: NodeRef, for proposal: Proposal) -> Proposal {
    Proposal { length($0) ?? proposal[$0] }
  }

  func size(of node: NodeRef, for proposal: Proposal) -> Size {
    if let width = length(.horizontal), let height = length(.vertical) {
      return Size(width: width, height: height)
    }
    let inner = child(of: node, for: proposal).size
    return Size { length($0) ?? inner[$0] }
  }

  func arrange(_ view: SizedView) { align(child(of: view), in: view) }

  func setsAnything(on axis: Axis) -> Bool { length(axis) != nil }

  private func length(_ axis: Axis) -> Double? {
    (axis == .horizontal ? width : height).map { max($0, 0) }
  }
}

/// A frame with any of a least, an ideal and a greatest length on each axis.
package final class FlexibleFrame: FrameRule {
  package struct Bounds {
    let minimum: Double?
    let ideal: Double?
    package let maximum: Double?

    package init(minimum: Double? = nil, ideal: Double? = nil, maximum: Double? = nil) {
      self.minimum = minimum
      self.ideal = ideal
      self.maximum = maximum
    }
  }

  package let width: Bounds
  package let height: Bounds
  let alignment: Alignment

  package init(width: Bounds, height: Bounds, alignment: Alignment) {
    self.width = width
    self.height = height
    self.alignment = alignment
  }

  var behavior: Behavior { .modifier(keepsPriority: false, rigidity: .never) }

  func childProposal(of node: NodeRef, for proposal: Proposal) -> Proposal {
    Proposal { bounds($0).offer(for: proposal[$0]) }
  }

  func size(of node: NodeRef, for proposal: Proposal) -> Size {
    let answer = child(of: node, for: proposal).size
    return Size { bounds($0).length(for: proposal[$0], childLength: answer[$0]) }
  }

  func arrange(_ view: SizedView) {
    let proposal = Proposal { bounds($0).lastOffer(for: view.proposal[$0], length: view.size[$0]) }
    align(view.node.child.sized(proposal), in: view)
  }

  func setsAnything(on axis: Axis) -> Bool {
    let bounds = bounds(axis)
    return (bounds.minimum ?? bounds.ideal ?? bounds.maximum) != nil
  }

  private func bounds(_ axis: Axis) -> Bounds { (axis == .horizontal ? width : height).ordered }
}

extension FlexibleFrame.Bounds {
  /// Each value raised to at least 0 and the one before it.
  fileprivate var ordered: Self {
    let minimum = minimum.map { max($0, 0) }
    let ideal = ideal.map { max($0, minimum ?? 0) }
    return Self(
      minimum: minimum, ideal: ideal, maximum: maximum.map { max($0, ideal ?? minimum ?? 0) })
  }

  fileprivate func offer(for proposal: Double?) -> Double? { (proposal ?? ideal).map(clamped) }

  fileprivate func length(for proposal: Double?, childLength: Double) -> Double {
    guard let offer = proposal.map(clamped) else { return ideal ?? clamped(childLength) }
    switch (minimum, maximum) {
    case (nil, nil): return childLength
    case (nil, _): return clamped(max(offer, childLength))
    case (_, nil): return clamped(min(offer, childLength))
    default: return offer
    }
  }

  /// The frame's own length, unless the child chose that freely and may choose it again.
  fileprivate func lastOffer(for proposal: Double?, length: Double) -> Double? {
    let isUnbounded = length > minimum ?? -.infinity && length < maximum ?? .infinity
    return offer(for: proposal) == nil && isUnbounded ? nil : length
  }

  private func clamped(_ length: Double) -> Double {
    min(max(length, minimum ?? length), maximum ?? .infinity)
  }
}
