/// A view in its final place. Each modifier that adds a frame is a view around the one it modifies.
public struct PlacedView: CustomStringConvertible {
  /// A guide, and where it lies.
  public struct Line: Sendable {
    /// The guide's name, such as `firstTextBaseline`.
    public let name: String
    /// A `vertical` guide is a level line, at some y.
    public let axis: Axis
    /// From the view's top or leading edge.
    public let value: Double
    /// As an x or a y from the root's top left, with any mirroring done.
    public let position: Double
  }

  /// The word that a scene has for it, such as `hstack`, `rectangle` or `padding`.
  public let kind: String
  /// How many views enclose this one.
  public let depth: Int
  /// The ids that name this view.
  public let ids: [String]
  /// From the root's top left.
  public let frame: CGRect
  /// The guides that have an explicit value in this view.
  public let explicitGuides: [Line]
  /// The text, if this view is one.
  public let text: PlacedText?
  /// Where the view is written, if it was read from source.
  public let source: SourceLine?
  /// What is unknown about this view or those around it.
  public let doubts: [Doubt]
  /// Whether the size of this view, or of one inside it, is an estimate.
  public fileprivate(set) var isEstimated: Bool
  /// Whether something is unknown about this view, one around it or one inside it.
  public fileprivate(set) var restsOnUnknown: Bool

  package let content: Content
  /// From the innermost. They apply to this view and all that is inside it.
  package let effects: [PaintEffect]
  /// What a stack or a grid lined up its children on.
  package let alignmentLines: [Line]
  package let isModifier: Bool
  package let isRightToLeft: Bool
  package let isListRow: Bool
  /// Whether this view only draws a control: a switch, a separator, the card behind a section.
  package let isDecoration: Bool
  /// Whether this is a nameless stack, frame or shape that a control is composed of.
  package let isControlPart: Bool
  /// Those along which this view scrolls its contents.
  package let scrollAxes: Axis.Set
  /// What is unknown, if this view stands in for it.
  package let placeholderName: String?

  /// The kind, the ids, and the text or the frame.
  public var description: String {
    let words = [kind] + ids.map { "#" + printable($0) } + [text?.description ?? frame.summary]
    return words.joined(separator: " ")
  }
}

extension PlacedView: CustomLeafReflectable {
  /// A mirror with no children, so that a failed expectation prints only the description.
  public var customMirror: Mirror { Mirror(self, children: []) }
}

extension LayoutResult {
  /// Every view that is shown, each before those inside it, from back to front.
  ///
  /// It computes every guide, and throws if one fails.
  public func placedViews() throws(TypometerError) -> [PlacedView] {
    let guides = try layout.explicitGuidesOfPlacedNodes()
    let lines = layout.alignmentLinesOfPlacedNodes()
    var views: [PlacedView] = []
    var parents: [Int] = []
    var enclosing: [Int] = []
    lowering.forEachPlacedNode(of: layout) { node, surroundings in
      enclosing.removeLast(enclosing.count - node.depth)
      parents.append(enclosing.last ?? 0)
      enclosing.append(views.count)
      views.append(
        placedView(node, in: surroundings, guides: guides[views.count], lines: lines[views.count]))
    }
    for (index, parent) in parents.enumerated().reversed() {
      if views[index].isEstimated { views[parent].isEstimated = true }
      if views[index].restsOnUnknown { views[parent].restsOnUnknown = true }
    }
    return views
  }

  private func placedView(
    _ node: PlacedNode, in surroundings: Surroundings, guides: [AlignmentLine],
    lines: [AlignmentLine]
  )
    -> PlacedView
  {
    let notes = lowering.notes(of: node.id) ?? NodeNotes()
    let leaf = lowering.text(at: node.id)
    let text = leaf.map { PlacedText($0, at: node, in: surroundings, of: self) }
    var content = text.map { PlacedView.Content.text($0.measurement) } ?? .nothing
    if case .painted(let painted) = lowering.details[node.id].leaf { content = painted }
    let doubts = text?.doubts ?? surroundings.doubts
    let isNamed =
      notes.kind != nil || !notes.ids.isEmpty || lowering.details[node.id].leaf != nil
      || notes.placeholderName != nil
    return PlacedView(
      kind: notes.kind ?? content.name ?? lowering.tree.kind(of: node.id).name.description,
      depth: node.depth, ids: notes.ids, frame: node.frame, explicitGuides: guides.map(node.line),
      text: text, source: text?.source ?? lowering.source(at: lowering.details[node.id].source),
      doubts: doubts,
      isEstimated: notes.isEstimated || text?.measurement.isEstimated == true
        || leaf?.resolved.hasEstimatedImage == true,
      restsOnUnknown: !doubts.isEmpty || notes.placeholderName != nil || text?.hasSample == true,
      content: content, effects: notes.effects, alignmentLines: lines.map(node.line),
      isModifier: notes.kind == nil && lowering.tree.isModifier(node.id),
      isRightToLeft: node.isRightToLeft, isListRow: notes.isListRow,
      isDecoration: surroundings.isDecoration,
      isControlPart: surroundings.isDecoration || surroundings.isInControl && !isNamed,
      scrollAxes: notes.scrollAxes,
      placeholderName: notes.placeholderName)
  }
}

extension PlacedNode {
  fileprivate func line(_ line: AlignmentLine) -> PlacedView.Line {
    let x = origin.x + (isRightToLeft ? size.width - line.position : line.position)
    return PlacedView.Line(
      name: line.guide.name, axis: line.guide.axis, value: line.position,
      position: line.guide.axis == .horizontal ? x : origin.y + line.position)
  }
}
