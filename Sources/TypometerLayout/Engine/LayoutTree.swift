/// A node's index in its tree.
package typealias NodeID = Int

package struct Node {
  package let kind: NodeKind
  package let children: [NodeID]
  package let path: ViewPath
  package var traits: Traits
  let rule: any LayoutRule
  let direction: LayoutDirection
  /// Whether this node or one inside it can make a guide explicit other than by being text.
  let setsGuides: Bool
  var stackAxis: Axis?

  package var isModifier: Bool { rule is any ModifierRule && !(rule is SingleChildStack) }
}

/// Views in one flat array, each after its children.
package struct LayoutTree {
  /// A node outside the tree that takes any size and has no explicit guides.
  static let plainBox: NodeID = 0

  private var nodes: [Node]

  package init() {
    nodes = [
      Node(
        kind: .box(.flexible), children: [], path: ViewPath(), traits: Traits(), rule: Box.flexible,
        direction: .leftToRight, setsGuides: false)
    ]
  }

  package subscript(id: NodeID) -> Node {
    get { nodes[id] }
    set { nodes[id] = newValue }
  }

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
    let rule = kind.rule(childCount: children.count)
    do {
      try kind.validate()
    } catch {
      throw error.within(path.description)
    }
    nodes.append(
      Node(
        kind: kind, children: children, path: path,
        traits: rule.traits(firstChild: children.first.map { nodes[$0].traits } ?? Traits()),
        rule: rule, direction: direction,
        setsGuides: rule.setsGuides || children.contains { nodes[$0].setsGuides }))
    return nodes.count - 1
  }

  /// The nodes, each knowing its stack axis, which only the finished tree can tell it.
  func resolvingStackAxes() -> [Node] {
    var resolved = nodes
    for id in resolved.indices.reversed() {
      let axis = resolved[id].kind.stackAxis(within: resolved[id].stackAxis)
      for child in nodes[id].children { resolved[child].stackAxis = axis }
    }
    return resolved
  }
}
