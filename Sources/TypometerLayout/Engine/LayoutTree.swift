/// A node's index in its tree.
package typealias NodeID = Int

/// Views in one flat array, each after its children.
package final class LayoutTree {
  struct Node {
    let kind: NodeKind
    let rule: any LayoutRule
    var priority: Double
    /// Which guides can be explicit here. The others need no search of the nodes inside.
    let guides: GuideMask
    /// Into `childIDs`.
    fileprivate let children: Range<Int32>
    /// An index into `sharedTraits`.
    fileprivate var traits: Int32
    let path: ViewPath
    let direction: LayoutDirection
    /// Whether every proposal gives the same layout, so that one answer serves them all.
    let isRigid: Bool
    /// False if the node's spacing is plain, as nothing in it has any other mark.
    let hasMarks: Bool
    fileprivate(set) var stackAxis: Axis?
  }

  /// A node outside the tree that takes any size and has no explicit guides.
  static let plainBox: NodeID = 0

  // Nothing re-enters the tree while it changes, so each read can skip the check for that.
  @exclusivity(unchecked) private(set) var nodes: [Node] = []
  @exclusivity(unchecked) private(set) var childIDs: [NodeID] = []
  @exclusivity(unchecked) package var paths = ViewPaths()
  /// What each `NodeKind.measured` refers to.
  @exclusivity(unchecked) package var measuredLeaves: [any MeasuredLeaf] = []
  /// The traits but for priority. Most nodes have the first, and a modifier has its view's.
  private var sharedTraits = [Traits()]
  private var hasStackAxes = false

  package init() { _ = add(.box(.flexible), direction: .leftToRight, at: ViewPaths.root) }

  /// Adds a node, whose numbers the caller has validated.
  package func add(
    _ kind: NodeKind, children: ArraySlice<NodeID> = [], direction: LayoutDirection,
    at path: ViewPath
  ) -> NodeID {
    let rule = kind.rule(childCount: children.count)
    let behavior = rule.behavior
    var (guides, areChildrenRigid, hasMarks) = (GuideMask(), true, behavior.hasMarks)
    for child in children {
      guides.formUnion(nodes[child].guides)
      areChildrenRigid = areChildrenRigid && nodes[child].isRigid
      hasMarks = hasMarks || nodes[child].hasMarks
      childIDs.append(child)
    }
    let first = children.first ?? Self.plainBox
    nodes.append(
      Node(
        kind: kind, rule: rule, priority: behavior.priority ?? nodes[first].priority,
        guides: behavior.ownGuides.union(guides.intersection(behavior.passedGuides)),
        children: Int32(childIDs.count - children.count)..<Int32(childIDs.count),
        traits: behavior.keepsTraits ? nodes[first].traits : 0, path: path, direction: direction,
        isRigid: behavior.rigidity == .always
          || behavior.rigidity == .withChildren && areChildrenRigid, hasMarks: hasMarks))
    hasStackAxes = false
    return nodes.count - 1
  }

  package func reserveCapacity(forNodes count: Int) {
    nodes.reserveCapacity(count)
    childIDs.reserveCapacity(count)
    paths.reserveCapacity(2 * count)
  }

  package func kind(of id: NodeID) -> NodeKind { nodes[id].kind }

  package func children(of id: NodeID) -> ArraySlice<NodeID> { childIDs[childRange(of: id)] }

  /// Into `childIDs`.
  func childRange(of id: NodeID) -> Range<Int> {
    Int(nodes[id].children.lowerBound)..<Int(nodes[id].children.upperBound)
  }

  package func isModifier(_ id: NodeID) -> Bool { nodes[id].rule.behavior.keepsTraits }

  /// The view inside all the modifiers at `id`.
  package func core(of id: NodeID) -> NodeID {
    var core = id
    while isModifier(core) { core = childIDs[childRange(of: core).lowerBound] }
    return core
  }

  package func traits(of id: NodeID) -> Traits {
    var traits = sharedTraits[Int(nodes[id].traits)]
    traits.priority = nodes[id].priority
    return traits
  }

  package func changeTraits(of id: NodeID, by change: (inout Traits) -> Void) {
    var traits = traits(of: id)
    change(&traits)
    (nodes[id].priority, nodes[id].traits) = (traits.priority, Int32(sharedTraits.count))
    sharedTraits.append(traits)
  }

  /// Tells each node its stack axis, which only the finished tree knows.
  func resolveStackAxes() {
    guard !hasStackAxes else { return }
    for id in nodes.indices.reversed() where !nodes[id].children.isEmpty {
      let axis = nodes[id].kind.stackAxis(within: nodes[id].stackAxis)
      for position in childRange(of: id) { nodes[childIDs[position]].stackAxis = axis }
    }
    hasStackAxes = true
  }
}
