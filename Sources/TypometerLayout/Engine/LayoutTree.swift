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
package struct LayoutTree {
  /// A node outside the tree that takes any size and has no explicit guides.
  static let plainBox: NodeID = 0

  private(set) var nodes = [
    Node(.box(.flexible), children: [], in: [], direction: .leftToRight, path: ViewPath())
  ]

  package init() {}

  package subscript(id: NodeID) -> Node { nodes[id] }

  /// The view inside all the modifiers at `id`.
  package func core(of id: NodeID) -> NodeID {
    var core = id
    while nodes[core].isModifier { core = nodes[core].children[0] }
    return core
  }

  /// Checks a node's numbers and adds it.
  package mutating func add(
    _ kind: NodeKind, children: [NodeID] = [], direction: LayoutDirection, at path: ViewPath
  ) throws(TypometerError) -> NodeID {
    do {
      try kind.validate()
    } catch {
      throw error.within(path.description)
    }
    let node = Node(kind, children: children, in: nodes, direction: direction, path: path)
    nodes.append(node)
    return nodes.count - 1
  }

  /// Tells each node its stack axis, which only the finished tree knows.
  func resolveStackAxes() {
    for node in nodes.reversed() {
      let axis = node.kind.stackAxis(within: node.stackAxis)
      for child in node.children { nodes[child].stackAxis = axis }
    }
  }
}
