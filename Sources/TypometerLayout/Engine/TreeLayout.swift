/// A node in its final place.
package struct PlacedNode {
  package let id: NodeID
  /// How many nodes enclose this one.
  package let depth: Int
  /// From the root's top left, with any mirroring done.
  package private(set) var origin: Point
  package let size: Size
  /// The last proposal, which decided the node's size and contents.
  package let proposal: Proposal
  fileprivate let answer: Int32
  package let isRightToLeft: Bool
  /// False for a node whose size was substituted, and whose contents are left out.
  package let showsContents: Bool

  package func shifted(by x: Double) -> PlacedNode {
    var node = self
    node.origin.x += x
    return node
  }

  package var frame: CGRect {
    CGRect(x: origin.x, y: origin.y, width: size.width, height: size.height)
  }
}

/// A tree, or a subtree, sized under one proposal and then placed.
package final class TreeLayout {
  /// The nodes that are shown, each before its children, from back to front.
  package let placedNodes: [PlacedNode]
  /// By node: its index in `placedNodes`, or -1.
  private lazy var positions = placedNodes.indices.reduce(
    into: [Int32](repeating: -1, count: engine.tree.nodes.count)
  ) { $0[placedNodes[$1].id] = Int32($1) }
  private let root: SizedView
  private var engine: LayoutEngine { root.engine }

  /// `origin` is where the root's top left goes.
  package init(
    _ tree: LayoutTree, root id: NodeID, proposal: Proposal, origin: Point? = nil,
    substitutions: Substitutions = Substitutions()
  ) throws(TypometerError) {
    let engine = LayoutEngine(tree, substitutions: substitutions)
    let expectedCount = origin == nil ? tree.nodes.count : 16
    engine.reserveCapacity(forNodes: expectedCount)
    let root = NodeRef(engine: engine, id: id).sized(proposal)
    self.root = root
    do {
      placedNodes = try engine.run(at: id) {
        Self.place(root, at: origin ?? .zero, expectedCount: expectedCount)
      }
    } catch {
      engine.customLayouts = [:]
      throw error
    }
  }

  deinit {
    // A custom layout's state holds its subviews, and they the engine.
    engine.customLayouts = [:]
  }

  package var dimensions: ViewDimensions { ViewDimensions(root, finished: self) }

  /// The root's value for `guide`.
  package func value(of guide: Guide) throws(TypometerError) -> Double {
    try engine.run(at: root.node.id) { root[guide] }
  }

  /// The root's explicit value for `guide`.
  package func explicitValue(of guide: Guide) throws(TypometerError) -> Double? {
    try engine.run(at: root.node.id) { root.explicitValue(of: guide) }
  }

  /// Nil for a node that is not shown.
  package func placement(of id: NodeID) -> PlacedNode? {
    positions[id] < 0 ? nil : placedNodes[Int(positions[id])]
  }

  /// The rectangle that holds those of `ids` that are shown, if any is.
  package func frame(around ids: [NodeID]) -> CGRect? {
    let nodes = ids.compactMap(placement)
    guard nodes.count > 1 else { return nodes.first?.frame }
    // `CGRect.union` gives NaN for the infinite frames that an infinite proposal can make.
    let origin = Point { axis in nodes.reduce(.infinity) { min($0, $1.origin[axis]) } }
    let size = Size { axis in
      nodes.reduce(0) { max($0, $1.origin[axis].less(origin[axis]) + $1.size[axis]) }
    }
    return CGRect(x: origin.x, y: origin.y, width: size.width, height: size.height)
  }

  /// For each of `placedNodes`, the lines that it aligned its children on.
  package func alignmentLinesOfPlacedNodes() -> [[AlignmentLine]] {
    let lines = Dictionary(grouping: engine.lines, by: \.answer)
    return placedNodes.map { lines[Int($0.answer)]?.map(\.line) ?? [] }
  }

  /// For each of `placedNodes`, the guides that are explicit in it.
  package func explicitGuidesOfPlacedNodes() throws(TypometerError) -> [[AlignmentLine]] {
    var seen = Set(Guide.builtIn)
    var guides = Guide.builtIn
    for node in engine.tree.nodes {
      if case .alignmentGuide(let guide, _) = node.kind, seen.insert(guide).inserted {
        guides.append(guide)
      }
    }
    let masks = guides.map(\.mask)
    return try engine.run(at: root.node.id) {
      placedNodes.map { node in
        let possible = engine.tree.nodes[node.id].guides
        let candidates = possible.isDisjoint(with: .custom) ? Guide.builtIn.indices : guides.indices
        return candidates.filter { possible.contains(masks[$0]) }.compactMap { index in
          engine.explicitValue(of: guides[index], in: Int(node.answer))
            .map { AlignmentLine(guide: guides[index], position: $0) }
        }
      }
    }
  }

  private static func place(_ root: SizedView, at origin: Point, expectedCount: Int) -> [PlacedNode]
  {
    let engine = root.engine
    var placed: [PlacedNode] = []
    placed.reserveCapacity(expectedCount)
    var pending = [(answer: root.answer, origin: origin, depth: 0)]
    while let (answer, origin, depth) = pending.popLast() {
      let (id, size) = (engine.node(of: answer), engine.size(of: answer))
      let isRightToLeft = engine.tree.nodes[id].direction == .rightToLeft
      placed.append(
        PlacedNode(
          id: id, depth: depth, origin: origin, size: size, proposal: engine.proposal(of: answer),
          answer: Int32(answer), isRightToLeft: isRightToLeft,
          showsContents: engine.markPlaced(answer)))
      for index in engine.arrangement(of: answer).reversed() {
        let (child, offset) = (engine.placements[index].answer, engine.placements[index].origin)
        let x = isRightToLeft ? size.width.less(offset.x + engine.size(of: child).width) : offset.x
        let childOrigin = Point(x: origin.x + x, y: origin.y + offset.y)
        if childOrigin.x.isNaN || childOrigin.y.isNaN {
          engine.fail("has no position, as a size around it is infinite")
          engine.locateFailure(at: engine.node(of: child))
        }
        pending.append((child, childOrigin, depth + 1))
      }
    }
    return placed
  }
}
