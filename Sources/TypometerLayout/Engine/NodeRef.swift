/// A node as rules see it: something to ask for sizes and traits.
struct NodeRef {
  /// The engine's caches hold these, so a strong reference would be a cycle.
  unowned let engine: LayoutEngine
  let id: NodeID

  var children: [NodeRef] { engine.nodes[id].children.map { NodeRef(engine: engine, id: $0) } }
  /// The view that a modifier wraps.
  var child: NodeRef { NodeRef(engine: engine, id: engine.nodes[id].children[0]) }
  var rule: any LayoutRule { engine.nodes[id].rule }
  var traits: Traits { engine.nodes[id].traits }
  var priority: Double { engine.nodes[id].traits.priority }
  var stackAxis: Axis? { engine.nodes[id].stackAxis }
  var direction: LayoutDirection { engine.nodes[id].direction }
  var spacing: ViewSpacing { engine.spacing(of: self) }

  func sized(_ proposal: Proposal) -> SizedView { engine.sized(self, for: proposal) }

  /// A view of `size` whose every guide is the default.
  func plainBox(_ size: Size) -> SizedView {
    NodeRef(engine: engine, id: LayoutTree.plainBox).sized(Proposal(size))
  }
}

extension [NodeRef] {
  /// The marks of all these nodes on every edge.
  var joinedSpacing: ViewSpacing {
    isEmpty ? .plain : reduce(ViewSpacing()) { $0.union($1.spacing) }
  }
}
