/// A leaf that a closure measures. This is how text takes part without the engine knowing fonts.
package struct MeasuredLeaf: LayoutRule {
  /// A size, and the lines of text in it, from its top.
  package struct Metrics {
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

  private let spacing: ViewSpacing
  /// How many steps of the layout's allowance one measurement takes.
  private let cost: Int
  private let measure: (Proposal) -> Metrics

  package init(spacing: ViewSpacing, cost: Int, measure: @escaping (Proposal) -> Metrics) {
    self.spacing = spacing
    self.cost = cost
    self.measure = measure
  }

  var explicitGuides: ExplicitGuides { .ofText }

  func size(of node: NodeRef, for proposal: Proposal) -> Size {
    node.engine.spend(cost) ? measure(proposal).size : .zero
  }

  func explicitValue(of guide: Guide, in view: SizedView) -> Double? {
    guard view.node.engine.spend(cost) else { return nil }
    let metrics = measure(view.proposal)
    switch guide {
    case .firstTextBaseline: return metrics.baselines.first
    case .lastTextBaseline: return metrics.baselines.last
    case .firstTextCapHeight: return metrics.capHeightLine
    case .firstTextXHeight: return metrics.xHeightLine
    default: return nil
    }
  }

  func spacing(of node: NodeRef) -> ViewSpacing { spacing }
}
