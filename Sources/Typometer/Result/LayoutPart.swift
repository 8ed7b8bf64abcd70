/// A piece of a layout whose width does not depend on the text outside it: a row of a list, a view
/// in a column that scrolls, a bar, or all the rest. It can be laid out again by itself.
package struct LayoutPart {
  /// The part's texts, as they are in the whole layout.
  package fileprivate(set) var texts: [PlacedText] = []
  /// Equal for parts that would have the same faults in any language. It changes between runs.
  package var fingerprint: Int { hasher.finalize() }
  /// For each of `texts`, a hash of all that its faults depend on but the room that it is offered.
  package fileprivate(set) var settings: [Int] = []
  /// Whether `hidesUnknowns` would change anything in this part.
  package fileprivate(set) var hasUnknowns = false

  let result: LayoutResult
  let root: PlacedNode
  /// Those of the root's parent.
  let surroundings: Surroundings
  /// The views that hold other parts, at the sizes that they have in the whole layout.
  fileprivate(set) var innerParts: [NodeID: Size] = [:]
  /// Where across its parent the part sits: 0 at the left, and 1 at the right.
  fileprivate(set) var anchor = 0.0
  fileprivate var hasher = Hasher()
}

extension LayoutResult {
  /// The parts that have any text. Each text is in exactly one.
  package var parts: [LayoutPart] {
    /// A node that encloses the one being visited.
    struct Level {
      let node: PlacedNode
      let surroundings: Surroundings
      let part: Int
      /// Whether the width that the children are offered is the same whatever the text.
      let settlesChildren: Bool
      /// Whether each child is a part.
      let splits: Bool
    }

    var parts: [LayoutPart] = []
    var levels: [Level] = []
    lowering.forEachPlacedNode(of: layout) { node, surroundings in
      levels.removeLast(levels.count - node.depth)
      let (parent, notes) = (levels.last, lowering.notes(of: node.id))
      let isSettled = parent.map { $0.settlesChildren && isInFlow(node, of: $0.node) } ?? true
      var part = parent?.part ?? 0
      if parent == nil || isSettled && (parent?.splits == true || notes?.isPart == true) {
        if let parent {
          parts[part].innerParts[parent.splits ? parent.node.id : node.id] =
            parent.splits ? parent.node.size : node.size
        }
        part = parts.count
        parts.append(
          LayoutPart(
            result: self, root: node, within: parent?.node,
            surroundings: parent?.surroundings ?? Surroundings()))
      }
      parts[part].add(node, notes: notes, in: surroundings)
      let settlesChildren = isSettled && passesWidthOn(node, notes: notes)
      // Views in a column do not affect each other if it has all the height it likes.
      let hasNoHeightLimit = surroundings.scrollAxes.contains(.vertical) || proposal.height == nil
      let splits =
        settlesChildren && hasNoHeightLimit && node.proposal.height == nil
        && lowering.isColumn(node.id)
      levels.append(
        Level(
          node: node, surroundings: surroundings, part: part, settlesChildren: settlesChildren,
          splits: splits))
    }
    return parts.filter { !$0.texts.isEmpty }
  }

  /// False for the content of an overlay or a background, which is offered the size of its base.
  private func isInFlow(_ node: PlacedNode, of parent: PlacedNode) -> Bool {
    !lowering.tree.isModifier(parent.id) || lowering.tree.children(of: parent.id).first == node.id
  }

  /// Whether the width that `node` last offers its children follows from its own proposal alone.
  private func passesWidthOn(_ node: PlacedNode, notes: NodeNotes?) -> Bool {
    guard let width = node.proposal.width else { return false }
    let tree = lowering.tree
    switch tree.kind(of: node.id) {
    case .stack, .zStack:
      return tree.children(of: node.id).count == 1 || lowering.isColumn(node.id)
        || isFilledZStack(node)
    case .flexibleFrame(let frame): return frame.width.maximum != nil && node.size.width <= width
    case .custom: return notes?.fillsScreen == true
    case .grid, .viewThatFits, .aspectRatio: return false
    default: return true
    }
  }

  private func isFilledZStack(_ node: PlacedNode) -> Bool {
    if case .zStack = lowering.tree.kind(of: node.id) {
      node.size.width == node.proposal.width
    } else {
      false
    }
  }
}

extension LayoutPart {
  fileprivate init(
    result: LayoutResult, root: PlacedNode, within parent: PlacedNode?, surroundings: Surroundings
  ) {
    (self.result, self.root, self.surroundings) = (result, root, surroundings)
    if let parent, case .stack(let column) = result.lowering.tree.kind(of: parent.id) {
      anchor = column.guide.fraction ?? 0
    }
    if parent?.isRightToLeft == true { anchor = 1 - anchor }
    hasher.combine(result.proposal)
    hasher.combine(root.proposal)
    hasher.combine(surroundings.fixedFrame.width)
    hasher.combine(surroundings.fixedFrame.height)
  }

  fileprivate mutating func add(
    _ node: PlacedNode, notes: NodeNotes?, in surroundings: Surroundings
  ) {
    if notes?.placeholderName != nil || notes?.doubts.isEmpty == false { hasUnknowns = true }
    guard !surroundings.isDecoration || node.depth == root.depth || notes?.isDecoration == true
    else { return }
    hasher.combine(node.depth - root.depth)
    hasher.combine(node.origin.x)
    hasher.combine(node.size.width)
    hasher.combine(node.size.height)
    guard node.showsContents, let leaf = result.lowering.text(at: node.id) else { return }
    let text = PlacedText(leaf, at: node, in: surroundings, of: result)
    texts.append(text)
    if text.hasSample || !leaf.resolved.doubts.isEmpty { hasUnknowns = true }
    var setting = Hasher()
    setting.combine(leaf.resolved.spans)
    setting.combine(leaf.resolved.options)
    setting.combine(text.source)
    setting.combine(text.doubts)
    setting.combine([surroundings.fixedFrame.width, surroundings.fixedFrame.height])
    setting.combine(
      [text.isJudged, text.hasWholeWidth]
        + Axis.allCases.map { surroundings.scrollAxes.contains(Axis.Set($0)) })
    for lookup in text.lookups { setting.combine([lookup.key, lookup.table]) }
    settings.append(setting.finalize())
    hasher.combine(settings.last)
    hasher.combine(node.proposal)
  }
}

extension Lowering {
  /// Gives no size to each placeholder under `node`, and to each doubted view that holds no list,
  /// scroll view or navigation stack. Returns whether `node` holds one of those.
  @discardableResult func collapseUnknowns(
    under node: NodeID, in substitutions: inout Substitutions
  ) -> Bool {
    let notes = notes(of: node)
    var stopsDoubts = notes?.stopsDoubts == true
    for child in tree.children(of: node) where collapseUnknowns(under: child, in: &substitutions) {
      stopsDoubts = true
    }
    let isUnknown = notes.map { $0.placeholderName != nil || !$0.doubts.isEmpty } ?? false
    if isUnknown, !stopsDoubts { substitutions.sizes[node] = .zero }
    return stopsDoubts
  }

  fileprivate func isColumn(_ node: NodeID) -> Bool {
    if case .stack(let stack) = tree.kind(of: node) {
      stack.axis == .vertical && tree.children(of: node).count > 1
    } else {
      false
    }
  }
}
