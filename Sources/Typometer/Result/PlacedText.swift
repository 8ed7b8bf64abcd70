/// A text in its final place, and how it fared there.
public struct PlacedText: Sendable, CustomStringConvertible {
  /// A key that a text looked up.
  public struct Lookup: Sendable {
    /// The key.
    public var key: String { request.key }
    /// The table's name; nil for `Localizable`.
    public var table: String? { request.table }
    /// The forms that were chosen, such as `["plural": "few"]`.
    public let variant: [String: String]
    /// The string table's own name for the entry that it used.
    public let entry: String?
    package let request: StringLookup
    package let source: SourceLine?

    init(_ lookup: StringLookup, translation: Translation?, source: SourceLine?) {
      (request, self.source) = (lookup, source ?? lookup.source)
      (variant, entry) = (translation?.variant ?? [:], translation?.entry)
    }
  }

  /// The lines and baselines, measured from the top left of `frame`.
  public let measurement: TextMeasurement
  /// The text's own rectangle, inside any padding or frame, from the root's top left.
  public let frame: CGRect
  /// The size that the text was last offered.
  public let proposal: ProposedViewSize
  /// The ids of this text and of the views around it, from the innermost.
  public let ids: [String]
  /// Where the text is written, if it was read from source.
  public let source: SourceLine?
  /// The keys that the text was made from.
  public let lookups: [Lookup]
  /// False for text that nobody reads: hidden, redacted, transparent or in a frame of no size.
  public let isJudged: Bool
  /// What is unknown about this text or the views around it.
  public let doubts: [Doubt]
  /// What is wrong with the text; nothing if it is not judged.
  public private(set) var faults: [Fault.Kind] = []
  /// The same in every layout of its part.
  package let node: NodeID
  /// Whether part of the text stands for something unknown.
  package let hasSample: Bool
  /// Whether the text has the width of its screen or row to itself, short of a control's own parts.
  package let hasWholeWidth: Bool

  /// All of the text, whether or not it is shown.
  public var string: String { measurement.source.text }

  /// The string, its frame, and any faults with the lines as they are shown.
  public var description: String {
    let shown = measurement.lines.map { quoted($0.text) }.joined(separator: " / ")
    let faults = faults.map(\.rawValue).joined(separator: ", ")
    return "\(quoted(string)), \(frame.summary)" + (faults.isEmpty ? "" : ", \(faults): \(shown)")
  }
}

extension PlacedText: CustomLeafReflectable {
  /// A mirror with no children, so that a failed expectation prints only the description.
  public var customMirror: Mirror { Mirror(self, children: []) }
}

extension PlacedText {
  init(
    _ text: TextLeaf, at node: PlacedNode, in surroundings: Surroundings, of result: LayoutResult
  ) {
    let resolved = text.resolved
    measurement = text.measure(node.proposal)
    (self.node, frame) = (node.id, node.frame)
    proposal = ProposedViewSize(node.proposal)
    ids = surroundings.ids
    source = resolved.source ?? result.lowering.source(at: result.lowering.details[node.id].source)
    lookups = resolved.lookups
    isJudged = surroundings.isJudged && resolved.hasKnownText
    doubts = resolved.doubts + surroundings.doubts
    hasSample = resolved.hasSample
    hasWholeWidth = surroundings.hasWholeWidth
    guard isJudged, !string.isEmpty else { return }
    if measurement.isTruncated { faults.append(.truncated) }
    if measurement.brokenWords > 0 { faults.append(.brokenWord) }
    if measurement.scaleFactor < 1 { faults.append(.shrunk) }
    let overflows = Axis.allCases.contains { axis in
      node.size[axis] - surroundings.fixedFrame[axis] > measurement.size / 2
        || !surroundings.scrollAxes.contains(Axis.Set(axis)) && result.isOutside(node, along: axis)
    }
    if overflows { faults.append(.overflow) }
  }
}

extension LayoutResult {
  /// Every text that is shown, with an id or without, from back to front.
  public var placedTexts: [PlacedText] {
    var placed: [PlacedText] = []
    lowering.forEachPlacedNode(of: layout) { node, surroundings in
      guard node.showsContents, let text = lowering.text(at: node.id) else { return }
      placed.append(PlacedText(text, at: node, in: surroundings, of: self))
    }
    return placed
  }

  /// Whether `node` passes a side of the proposal, which starts at the root's top leading corner.
  fileprivate func isOutside(_ node: PlacedNode, along axis: Axis) -> Bool {
    guard let length = proposal[axis], length.isFinite else { return false }
    let root = layout.placedNodes[0]
    let start = axis == .horizontal && root.isRightToLeft ? root.size.width - length : 0
    // A text's box is rounded up to a pixel, which may take it past the room that it was offered.
    let slack = 1 / lowering.rootValues.displayScale.native
    return node.origin[axis] < start - slack
      || node.origin[axis] + node.size[axis] > start + length + slack
  }
}
