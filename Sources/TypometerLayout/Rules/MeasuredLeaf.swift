/// A leaf that its owner measures. This is how text takes part without the engine knowing fonts.
package protocol MeasuredLeaf: AnyObject {
  var spacing: ViewSpacing { get }
  /// How many steps of the layout's allowance one measurement takes.
  var cost: Int { get }
  func metrics(for proposal: Proposal) -> LeafMetrics
}

/// A size, and the lines of text in it, from its top.
package struct LeafMetrics {
  let size: Size
  let baselines: (first: Double, last: Double)
  let capHeightLine: Double
  let xHeightLine: Double

  package init(
    size: Size, baselines: (first: Double, last: Double), capHeightLine: Double,
    xHeightLine: Double
  ) {
    self.size = size
    self.baselines = baselines
    self.capHeightLine = capHeightLine
    self.xHeightLine = xHeightLine
  }
}

final class MeasuredLeafRule: LayoutRule {
  let index: Int

  init(index: Int) {
    self.index = index
  }

  var behavior: Behavior { Behavior(ownGuides: .text, hasMarks: true) }

  func size(of node: NodeRef, for proposal: Proposal) -> Size {
    let leaf = node.engine.leaf(at: index)
    return node.engine.spend(leaf.cost) ? leaf.metrics(for: proposal).size : .zero
  }

  func explicitValue(of guide: Guide, in view: SizedView) -> Double? {
    let leaf = view.node.engine.leaf(at: index)
    guard view.node.engine.spend(leaf.cost) else { return nil }
    let metrics = leaf.metrics(for: view.proposal)
    switch guide {
    case .firstTextBaseline: return metrics.baselines.first
    case .lastTextBaseline: return metrics.baselines.last
    case .firstTextCapHeight: return metrics.capHeightLine
    case .firstTextXHeight: return metrics.xHeightLine
    default: return nil
    }
  }

  func spacing(of node: NodeRef) -> ViewSpacing { node.engine.leaf(at: index).spacing }
}
