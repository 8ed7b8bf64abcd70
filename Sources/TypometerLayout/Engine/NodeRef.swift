/// A node as rules see it: something to ask for sizes and traits.
struct NodeRef {
  let engine: LayoutEngine
  let id: NodeID

  var childIDs: ArraySlice<NodeID> { engine.tree.children(of: id) }
  var children: [NodeRef] { childIDs.map { NodeRef(engine: engine, id: $0) } }
  /// The view that a modifier wraps.
  var child: NodeRef { child(at: 0) }
  var traits: Traits { engine.tree.traits(of: id) }
  var priority: Double { engine.tree.nodes[id].priority }
  var stackAxis: Axis? { engine.tree.nodes[id].stackAxis }
  var direction: LayoutDirection { engine.tree.nodes[id].direction }
  var spacing: ViewSpacing { engine.spacing(of: id) }

  func child(at position: Int) -> NodeRef {
    NodeRef(
      engine: engine, id: engine.tree.childIDs[engine.tree.childRange(of: id).lowerBound + position]
    )
  }

  func sized(_ proposal: Proposal) -> SizedView {
    SizedView(engine: engine, answer: engine.answer(of: id, to: proposal))
  }

  /// The value of `guide` in a view of `size` that has no explicit guides.
  func plainValue(of guide: Guide, in size: Size) -> Double {
    guide.fraction.map { size[guide.axis].times($0) }
      ?? engine.value(of: guide, in: engine.answer(of: LayoutTree.plainBox, to: Proposal(size)))
  }
}

/// A node under one proposal, as rules see it.
struct SizedView {
  let engine: LayoutEngine
  let answer: AnswerID

  var node: NodeRef { NodeRef(engine: engine, id: engine.node(of: answer)) }
  var proposal: Proposal { engine.proposal(of: answer) }
  var size: Size { engine.size(of: answer) }
  var placements: ArraySlice<Placement> {
    let range = engine.arrangement(of: answer)
    return engine.placements[range]
  }

  /// The guide's explicit value, or else its default.
  subscript(guide: Guide) -> Double { engine.value(of: guide, in: answer) }

  func explicitValue(of guide: Guide) -> Double? { engine.explicitValue(of: guide, in: answer) }

  /// Only for a rule that is arranging this view.
  func place(_ child: SizedView, at origin: Point) {
    engine.place(Placement(answer: child.answer, origin: origin))
  }

  /// Notes a line that the children are aligned on. Only for a rule that is arranging this view.
  func note(_ line: AlignmentLine) { engine.note(line, in: answer) }
}

extension [NodeRef] {
  /// The marks of all these nodes on every edge.
  var joinedSpacing: ViewSpacing {
    isEmpty ? .plain : reduce(ViewSpacing()) { $0.union($1.spacing) }
  }
}
