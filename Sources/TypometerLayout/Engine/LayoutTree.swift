/// A node's index in its tree.
package typealias NodeID = Int

package final class Node {
  package let kind: NodeKind
  package let children: [NodeID]
  package var traits: Traits
  let path: ViewPath
  let rule: any LayoutRule
  let direction: LayoutDirection
  /// Which guides can be explicit here. The others need no search of the nodes inside.
  let explicitGuides: ExplicitGuides
  fileprivate(set) var stackAxis: Axis?

  fileprivate init(
    _ kind: NodeKind, children: [NodeID], in nodes: [Node], direction: LayoutDirection,
    path: ViewPath
  ) {
    self.kind = kind
    self.children = children
    self.path = path
    self.direction = direction
    rule = kind.rule(childCount: children.count)
    traits = rule.traits(firstChild: children.first.map { nodes[$0].traits } ?? Traits())
    explicitGuides = children.reduce(rule.explicitGuides) { max($0, nodes[$1].explicitGuides) }
  }

  package var isModifier: Bool { rule is any ModifierRule && !(rule is SingleChildStack) }
}

/// Views in one flat array, each after its children.
package final class LayoutTree {
  /// A node outside the tree that takes any size and has no explicit guides.
  static let plainBox: NodeID = 0

  private(set) var nodes = [
    Node(.box(.flexible), children: [], in: [], direction: .leftToRight, path: ViewPaths.root)
  ]

  package var paths = ViewPaths()
  /// What each `NodeKind.measured` refers to.
  package var measuredLeaves: [any MeasuredLeaf] = []

  package init() {}

  /// The view inside all the modifiers at `id`.
  package func core(of id: NodeID) -> NodeID {
    var core = id
    while nodes[core].isModifier { core = nodes[core].children[0] }
    return core
  }

  /// Adds a node, whose numbers the caller has validated.
  package func add(
    _ kind: NodeKind, children: ArraySlice<NodeID> = [], direction: LayoutDirection,
    at path: ViewPath
  ) -> NodeID {
    nodes.append(Node(kind, children: Array(children), in: nodes, direction: direction, path: path))
    return nodes.count - 1
  }

  package func kind(of id: NodeID) -> NodeKind { nodes[id].kind }

  package func children(of id: NodeID) -> ArraySlice<NodeID> { nodes[id].children[...] }

  package func isModifier(_ id: NodeID) -> Bool { nodes[id].isModifier }

  package func traits(of id: NodeID) -> Traits { nodes[id].traits }

  package func changeTraits(of id: NodeID, by change: (inout Traits) -> Void) {
    change(&nodes[id].traits)
  }

  /// Tells each node its stack axis, which only the finished tree knows.
  func resolveStackAxes() {
    for node in nodes.reversed() {
      let axis = node.kind.stackAxis(within: node.stackAxis)
      for child in node.children { nodes[child].stackAxis = axis }
    }
  }
}
