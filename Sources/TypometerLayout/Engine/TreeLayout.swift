/// A node in its final place.
package struct PlacedNode {
  package let id: NodeID
  /// How many nodes enclose this one.
  package let depth: Int
  /// From the root's top left, with any mirroring done.
  package let origin: Point
  let view: SizedView

  package var size: Size { view.size }
  /// The last proposal, which decided the node's size and contents.
  package var proposal: Proposal { view.proposal }
  package var isRightToLeft: Bool { view.node.direction == .rightToLeft }

  package var frame: CGRect {
    CGRect(x: origin.x, y: origin.y, width: size.width, height: size.height)
  }

  /// The guides that this node aligned its children on, measured from its top or leading edge.
  package var alignmentLines: [AlignmentLine] { view.arrangement.lines }
}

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

extension PlacedNode {
  fileprivate func child(_ placement: Placement) -> PlacedNode {
    let (child, offset) = (placement.view, placement.origin)
    let x = isRightToLeft ? size.width.less(offset.x + child.size.width) : offset.x
    return PlacedNode(
      id: child.node.id, depth: depth + 1, origin: Point(x: origin.x + x, y: origin.y + offset.y),
      view: child)
  }
}
