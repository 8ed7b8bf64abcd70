/// What the views around a placed node, and the node itself, mean for the text in it.
struct Surroundings {
  /// From the innermost.
  private(set) var ids: [String] = []
  private(set) var doubts: [Doubt] = []
  private(set) var isJudged = true
  private(set) var isDecoration = false
  /// Whether the node lies between a control and the views that the caller gave it.
  private(set) var isInControl = false
  private var holdsControlParts = false
  /// Whether no view beside this one, and no frame, takes from the width of its screen or row.
  private(set) var hasWholeWidth = true
  private(set) var scrollAxes: Axis.Set = []
  /// The least width and height of the fixed frames around, with no scroll view between.
  private(set) var fixedFrame = Size(width: .infinity, height: .infinity)

  fileprivate mutating func enter(_ node: NodeID, of lowering: Lowering) {
    let notes = lowering.notes(of: node)
    if let notes { enter(notes) }
    isInControl = holdsControlParts && notes?.isContent != true
    holdsControlParts = isInControl || notes?.isControl == true
    let tree = lowering.tree
    switch tree.kind(of: node) {
    case .fixedFrame(let frame):
      fixedFrame.width = min(fixedFrame.width, frame.width ?? .infinity)
      fixedFrame.height = min(fixedFrame.height, frame.height ?? .infinity)
      enterFrame(width: frame.width, height: frame.height)
    case .flexibleFrame(let frame) where notes?.isControlRow != true:
      enterFrame(width: frame.width.maximum, height: frame.height.maximum)
    case .stack(let stack) where stack.axis == .horizontal && notes?.isControlRow != true:
      let sharers = tree.children(of: node).count {
        if case .spacer = tree.kind(of: $0) { false } else { true }
      }
      if sharers > 1 { hasWholeWidth = false }
    case .grid: hasWholeWidth = false
    case .custom where notes?.isControlRow != true && tree.children(of: node).count > 1:
      hasWholeWidth = false
    default: break
    }
  }

  private mutating func enter(_ notes: NodeNotes) {
    if !notes.ids.isEmpty { ids = notes.ids + ids }
    if !notes.doubts.isEmpty { doubts = notes.doubts + doubts }
    if notes.stopsDoubts { doubts.removeAll { !$0.isPervasive } }
    if notes.isRedacted || notes.effects.contains(where: \.hidesContent) { isJudged = false }
    if notes.isDecoration { isDecoration = true }
    scrollAxes.formUnion(notes.scrollAxes)
    if notes.scrollAxes.contains(.horizontal) { fixedFrame.width = .infinity }
    if notes.scrollAxes.contains(.vertical) { fixedFrame.height = .infinity }
  }

  private mutating func enterFrame(width: Double?, height: Double?) {
    if min(width ?? 1, height ?? 1) <= 0 { isJudged = false }
    if width?.isFinite == true { hasWholeWidth = false }
  }
}

extension Lowering {
  /// Visits the nodes that are shown, each before those inside it, from back to front.
  func forEachPlacedNode(
    of layout: TreeLayout, within outer: Surroundings = Surroundings(),
    _ visit: (PlacedNode, Surroundings) -> Void
  ) {
    var enclosing = [outer]
    for node in layout.placedNodes {
      enclosing.removeLast(enclosing.count - node.depth - 1)
      var surroundings = enclosing[node.depth]
      surroundings.enter(node.id, of: self)
      visit(node, surroundings)
      enclosing.append(surroundings)
    }
  }
}
