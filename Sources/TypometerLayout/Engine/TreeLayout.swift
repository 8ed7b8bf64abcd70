/// A tree, sized under one proposal and then placed. Its nodes are valid while it lives.
package final class TreeLayout {
  /// The nodes that are shown, each before its children, from back to front.
  package private(set) var placedNodes: [PlacedNode] = []
  /// Each node's index in `placedNodes`.
  private var positions: [Int?]
  private let engine: LayoutEngine
  private let root: SizedView

  package init(_ tree: LayoutTree, root id: NodeID, proposal: Proposal) throws(TypometerError) {
    let engine = LayoutEngine(tree)
    let node = NodeRef(engine: engine, id: id)
    self.engine = engine
    root = node.sized(proposal)
    positions = Array(repeating: nil, count: engine.nodes.count)
    placedNodes = try engine.run(at: node, place)
    for (index, placed) in placedNodes.enumerated() { positions[placed.id] = index }
  }

  deinit {
    // A custom layout's cache may hold its subviews, and they the engine.
    engine.customLayouts = [:]
  }

  package var dimensions: ViewDimensions { ViewDimensions(root, finished: self) }

  /// The root's value for `guide`.
  package func value(of guide: Guide) throws(TypometerError) -> Double {
    try engine.run(at: root.node) { root[guide] }
  }

  /// The root's explicit value for `guide`.
  package func explicitValue(of guide: Guide) throws(TypometerError) -> Double? {
    try engine.run(at: root.node) { root.explicitValue(of: guide) }
  }

  /// Nil for a node that is not shown.
  package func placement(of id: NodeID) -> PlacedNode? { positions[id].map { placedNodes[$0] } }

  /// The rectangle that holds those of `ids` that are shown, if any is.
  package func frame(around ids: [NodeID]) -> CGRect? {
    let nodes = ids.compactMap(placement)
    guard nodes.count > 1 else { return nodes.first?.frame }
    // `CGRect.union` gives NaN for the endless frames that an infinite proposal can make.
    let origin = Point { axis in nodes.reduce(.infinity) { min($0, $1.origin[axis]) } }
    let size = Size { axis in
      nodes.reduce(0) { max($0, $1.origin[axis].less(origin[axis]) + $1.size[axis]) }
    }
    return CGRect(x: origin.x, y: origin.y, width: size.width, height: size.height)
  }

  /// For each of `placedNodes`, the guides that are explicit in it.
  package func explicitGuidesOfPlacedNodes() throws(TypometerError) -> [[AlignmentLine]] {
    var seen = Set(Guide.builtIn)
    var guides = Guide.builtIn
    for node in engine.nodes {
      if case .alignmentGuide(let guide, _) = node.kind, seen.insert(guide).inserted {
        guides.append(guide)
      }
    }
    return try engine.run(at: root.node) {
      placedNodes.map { node in
        guides.compactMap { guide in
          node.view.explicitValue(of: guide).map { AlignmentLine(guide: guide, position: $0) }
        }
      }
    }
  }

  private func place() -> [PlacedNode] {
    var placed: [PlacedNode] = []
    var pending = [PlacedNode(id: root.node.id, depth: 0, origin: .zero, view: root)]
    while let parent = pending.popLast() {
      placed.append(parent)
      parent.view.markPlaced()
      for placement in parent.view.arrangement.placements.reversed() {
        let child = parent.child(placement)
        if child.origin.x.isNaN || child.origin.y.isNaN {
          engine.fail("has no position, as a size around it is infinite")
          engine.locateFailure(at: child.view.node)
        }
        pending.append(child)
      }
    }
    return placed
  }
}
