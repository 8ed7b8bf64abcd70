/// A row or a column.
package final class Stack: LayoutRule, Sendable {
  /// One child's claim on the length of a stack.
  private struct Claim {
    /// The child's position in source order.
    let index: Int
    let priority: Double
    let minimum: Double
    let flexibility: Double
    /// The children of this priority that are still to be served, this one included.
    var peersLeft = 1.0
    /// The least lengths of all children of lower priority.
    var reservedForLower = 0.0

    /// Higher priorities first, and within one the least flexible first.
    func precedes(_ other: Claim) -> Bool {
      if priority != other.priority { return priority > other.priority }
      if flexibility != other.flexibility { return flexibility < other.flexibility }
      if flexibility.isInfinite, minimum != other.minimum { return minimum > other.minimum }
      return index < other.index
    }
  }

  /// The guide that the children line up on, which lies across the stack.
  package let guide: Guide
  let spacing: Double?
  package let axis: Axis

  package init(alignedOn guide: Guide, spacing: Double?) {
    self.guide = guide
    self.spacing = spacing
    axis = guide.axis.other
  }

  var behavior: Behavior { Behavior(rigidity: .withChildren) }

  func size(of node: NodeRef, for proposal: Proposal) -> Size {
    size(of: node.childIDs, for: proposal, in: node.engine)
  }

  func arrange(_ view: SizedView) {
    let engine = view.engine
    let line = arrange(
      view.node.childIDs, in: view.size, for: view.proposal, in: engine, place: engine.place)
    view.note(line)
  }

  func spacing(of node: NodeRef) -> ViewSpacing {
    let (children, engine) = (node.childIDs, node.engine)
    guard let first = children.first, let last = children.last else { return .plain }
    var spacing = ViewSpacing().union(engine.spacing(of: first), edges: axis.startEdge)
    spacing.formUnion(engine.spacing(of: last), edges: axis.endEdge)
    for child in children { spacing.formUnion(engine.spacing(of: child), edges: axis.other.edges) }
    return spacing
  }

  func size(of children: ArraySlice<NodeID>, for proposal: Proposal, in engine: LayoutEngine)
    -> Size
  {
    let gaps = totalGap(between: children, in: engine)
    let answers = distribute(proposal, less: gaps, among: children, in: engine)
    let length = answers.reduce(gaps) { $0 + engine.size(of: $1)[axis] }
    let extent = AlignedViews(answers, on: guide, in: engine).extent
    return Size { $0 == axis ? length : extent }
  }

  /// Hands each child's placement to `place`, and returns the line that they are aligned on.
  func arrange(
    _ children: ArraySlice<NodeID>, in size: Size, for proposal: Proposal, in engine: LayoutEngine,
    place: (Placement) -> Void
  ) -> AlignmentLine {
    // Now that the stack has a breadth, flexible children may fill it.
    let proposal = proposal.setting(axis.other, to: proposal[axis.other] ?? size[axis.other])
    let gaps = totalGap(between: children, in: engine)
    let answers = distribute(proposal, less: gaps, among: children, in: engine)
    let aligned = AlignedViews(answers, on: guide, in: engine)
    var position = 0.0
    for (index, answer) in zip(children.indices, answers) {
      if index > children.startIndex {
        position += gap(from: children[index - 1], to: children[index], in: engine)
      }
      let across = aligned.position(of: answer, in: engine)
      place(Placement(answer: answer, origin: Point { $0 == axis ? position : across }))
      position += engine.size(of: answer)[axis]
    }
    return aligned.alignmentLine
  }

  private func gap(from first: NodeID, to second: NodeID, in engine: LayoutEngine) -> Double {
    if let spacing { return spacing }
    guard engine.tree.nodes[first].hasMarks || engine.tree.nodes[second].hasMarks else {
      return ViewSpacing.standardGap
    }
    return engine.spacing(of: first).gap(to: engine.spacing(of: second), along: axis)
  }

  private func totalGap(between children: ArraySlice<NodeID>, in engine: LayoutEngine) -> Double {
    children.indices.dropFirst().reduce(0) {
      $0 + gap(from: children[$1 - 1], to: children[$1], in: engine)
    }
  }

  /// Sizes the children, sharing the proposed length among them. The answers are in source order.
  private func distribute(
    _ proposal: Proposal, less gaps: Double, among children: ArraySlice<NodeID>,
    in engine: LayoutEngine
  ) -> [AnswerID] {
    guard let length = proposal[axis], length.isFinite else {
      return children.map { engine.answer(of: $0, to: proposal) }
    }
    var answers = [AnswerID](repeating: 0, count: children.count)
    var remaining = length - gaps
    if let filler = filler(among: children, in: engine.tree) {
      for index in answers.indices where index != filler {
        answers[index] = engine.answer(of: children[children.startIndex + index], to: proposal)
        remaining -= engine.size(of: answers[index])[axis]
      }
      let rest = proposal.setting(axis, to: max(0, remaining))
      answers[filler] = engine.answer(of: children[children.startIndex + filler], to: rest)
      return answers
    }
    for claim in claims(of: children, for: proposal, in: engine) {
      let offer = max(0, (remaining - claim.reservedForLower) / claim.peersLeft)
      let child = children[children.startIndex + claim.index]
      answers[claim.index] = engine.answer(of: child, to: proposal.setting(axis, to: offer))
      remaining -= engine.size(of: answers[claim.index])[axis]
    }
    return answers
  }

  /// The position of a child that is served last while all the others are rigid, as a spacer among
  /// images is. It gets what they leave, so none has to be probed.
  private func filler(among children: ArraySlice<NodeID>, in tree: LayoutTree) -> Int? {
    guard let position = children.firstIndex(where: { !tree.nodes[$0].isRigid }) else { return nil }
    let filler = children[position]
    let isLast = children.allSatisfy {
      $0 == filler
        || tree.nodes[$0].isRigid && tree.nodes[$0].priority > tree.nodes[filler].priority
    }
    return isLast ? position - children.startIndex : nil
  }

  /// In the order in which they are served.
  private func claims(
    of children: ArraySlice<NodeID>, for proposal: Proposal, in engine: LayoutEngine
  ) -> [Claim] {
    let (least, greatest) = (proposal.setting(axis, to: 0), proposal.setting(axis, to: .infinity))
    var claims = children.indices.map { index in
      let child = children[index]
      let minimum = engine.size(of: engine.answer(of: child, to: least))[axis]
      let maximum = engine.size(of: engine.answer(of: child, to: greatest))[axis]
      return Claim(
        index: index - children.startIndex, priority: engine.tree.nodes[child].priority,
        minimum: minimum,
        flexibility: maximum.less(minimum))
    }
    claims.sort { $0.precedes($1) }
    var laterMinimums = 0.0
    for position in claims.indices.dropLast().reversed() {
      let next = claims[position + 1]
      let isPeer = next.priority == claims[position].priority
      laterMinimums += next.minimum
      claims[position].peersLeft = isPeer ? next.peersLeft + 1 : 1
      claims[position].reservedForLower = isPeer ? next.reservedForLower : laterMinimums
    }
    return claims
  }
}

/// A stack of one child, which is that child to everything but a grid or a custom layout.
final class SingleChildStack: ModifierRule, Sendable {
  static let shared = SingleChildStack()

  var behavior: Behavior { Behavior(priority: nil, passedGuides: .all, rigidity: .withChildren) }
}
