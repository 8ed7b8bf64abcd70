/// Where everything went.
public struct LayoutResult: CustomStringConvertible {
  /// What is looked up by id, which is gathered when it is first asked for.
  private final class Index {
    var frames: [String: CGRect]?
    var texts: [String: TextMeasurement]?
  }

  let lowering: Lowering
  let layout: TreeLayout
  private let index = Index()

  init(_ lowering: Lowering, layout: TreeLayout) {
    self.lowering = lowering
    self.layout = layout
  }

  /// The frame of each view that has an id and is shown: unrounded, from the root's top left.
  ///
  /// Of several views with one id, this has the first.
  public var frames: [String: CGRect] {
    let frames =
      index.frames
      ?? lowering.namedNodes.compactMapValues { $0.lazy.compactMap(layout.frame(around:)).first }
    index.frames = frames
    return frames
  }

  /// The lines and baselines of each text that has an id and is shown, measured from the text's own
  /// top left. For every text, and its own frame inside any padding, use ``placedTexts``.
  public var texts: [String: TextMeasurement] {
    let texts = index.texts ?? namedTexts.mapValues { $0.text.measure($0.node.proposal) }
    index.texts = texts
    return texts
  }

  /// What is worth knowing about this layout, but did not stop it.
  public var diagnostics: [Diagnostic] { lowering.diagnostics }

  /// What was proposed to the root.
  package var proposal: Proposal { lowering.proposal }

  package var typesetter: Typesetter { lowering.typesetter }

  /// The environment of the root.
  package var environment: EnvironmentValues { lowering.rootValues }

  /// The root's size and guides. A guide that fails when it is first read here gives NaN.
  public var dimensions: ViewDimensions { layout.dimensions }

  /// The root's size.
  public var size: CGSize { CGSize(width: dimensions.width, height: dimensions.height) }

  /// The root's size, and then a line for each text.
  public var description: String {
    let size = "\(shortNumber(size.width.native)) × \(shortNumber(size.height.native))"
    return (["layout of \(size)"] + placedTexts.map { "  \($0)" }).joined(separator: "\n")
  }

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

  private var namedTexts: [String: (text: TextLeaf, node: PlacedNode)] {
    lowering.namedNodes.compactMapValues { uses in
      for nodes in uses where nodes.count == 1 {
        guard let core = layout.placement(of: lowering.tree.core(of: nodes[0])) else { continue }
        return lowering.text(at: core.id).map { ($0, core) }
      }
      return nil
    }
  }
}

// A failed expectation prints a value's mirror, which should not list the engine's private parts.
extension LayoutResult: CustomLeafReflectable {
  /// A mirror with no children.
  public var customMirror: Mirror { Mirror(self, children: []) }
}

extension Lowering {
  func text(at node: NodeID) -> TextLeaf? {
    if case .text(let index) = details[node].leaf { texts[index] } else { nil }
  }

  func notes(of node: NodeID) -> NodeNotes? { details[node].notes.map { notes[Int($0)] } }
}

extension CGRect {
  /// `12 × 20 at (0, 8)`. A stack with negative spacing can have a negative size, which is kept.
  var summary: String {
    let numbers = [size.width, size.height, origin.x, origin.y].map { shortNumber($0.native) }
    return "\(numbers[0]) × \(numbers[1]) at (\(numbers[2]), \(numbers[3]))"
  }
}
