/// Where everything went.
public struct LayoutResult {
  /// The frame of each view that has an id and is shown: unrounded, from the root's top left.
  public private(set) var frames: [String: CGRect] = [:]
  /// The lines and baselines of each text that has an id and is shown.
  public private(set) var texts: [String: TextMeasurement] = [:]
  /// What was last proposed to each of `texts`.
  package private(set) var textProposals: [String: Proposal] = [:]

  let lowering: Lowering
  let layout: TreeLayout

  init(_ lowering: Lowering, layout: TreeLayout) {
    self.lowering = lowering
    self.layout = layout
    for (name, nodes) in lowering.names {
      frames[name] = layout.frame(around: nodes)
      guard nodes.count == 1, let core = layout.placement(of: lowering.tree.core(of: nodes[0])),
        case .text(let text) = lowering.leaves[core.id]
      else { continue }
      texts[name] = text.measure(core.proposal)
      textProposals[name] = core.proposal
    }
  }

  /// The root's size and guides. A guide that fails when it is first read here gives NaN.
  public var dimensions: ViewDimensions { layout.dimensions }

  /// The root's size.
  public var size: CGSize { CGSize(width: dimensions.width, height: dimensions.height) }

  /// The frame of the view with `id`, of whatever type that is.
  public func frame(of id: some Hashable) -> CGRect? { frames[String(describing: id)] }

  /// The root's value for `guide`, or the reason why it has none.
  public func value(of guide: HorizontalAlignment) throws(TypometerError) -> CGFloat {
    CGFloat(try value(of: guide.guide))
  }

  /// The root's value for `guide`, or the reason why it has none.
  public func value(of guide: VerticalAlignment) throws(TypometerError) -> CGFloat {
    CGFloat(try value(of: guide.guide))
  }

  package func value(of guide: Guide) throws(TypometerError) -> Double {
    try layout.value(of: guide)
  }

  package func explicitValue(of guide: Guide) throws(TypometerError) -> Double? {
    try layout.explicitValue(of: guide)
  }
}
