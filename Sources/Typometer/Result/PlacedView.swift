/// A view in its final place, with all that a picture or a printed tree shows of it.
package struct PlacedView {
  package enum Content {
    /// A container, a modifier, a spacer or a box.
    case nothing
    /// The colour is nil where none was set.
    case shape(ShapeKind, RGBAColor?)
    case divider(RGBAColor?)
    case image
    /// The text's box starts at the frame's top left.
    case text(TextMeasurement)
  }

  /// A guide, and where it lies.
  package struct Line {
    package let name: String
    /// A `vertical` guide is a level line, at some y.
    package let axis: Axis
    /// From the view's top or leading edge.
    package let value: Double
    /// As an x or a y from the root's top left, with any mirroring done.
    package let position: Double
  }

  /// The word that a scene has for it, such as `hstack`, `rectangle` or `padding`.
  package let kind: String
  package let isModifier: Bool
  /// How many views enclose this one.
  package let depth: Int
  package let ids: [String]
  /// From the root's top left.
  package let frame: CGRect
  package let content: Content
  package let explicitGuides: [Line]
  /// What a stack or a grid lined up its children on.
  package let alignmentLines: [Line]
}

extension LayoutResult {
  /// Every view that is shown, each before those inside it, from back to front.
  package func placedViews() throws(TypometerError) -> [PlacedView] {
    var ids: [NodeID: [String]] = [:]
    for (name, nodes) in lowering.names.sorted(by: { $0.key < $1.key }) {
      for node in nodes { ids[node, default: []].append(name) }
    }
    var views: [PlacedView] = []
    for (node, guides) in zip(layout.placedNodes, try layout.explicitGuidesOfPlacedNodes()) {
      let content = content(of: node)
      views.append(
        PlacedView(
          kind: content.name ?? lowering.tree[node.id].kind.name,
          isModifier: lowering.tree[node.id].isModifier, depth: node.depth, ids: ids[node.id] ?? [],
          frame: node.frame, content: content, explicitGuides: guides.map(node.line),
          alignmentLines: node.alignmentLines.map(node.line)))
    }
    return views
  }

  private func content(of node: PlacedNode) -> PlacedView.Content {
    switch lowering.leaves[node.id] {
    case nil: .nothing
    case .shape(let shape, let color): .shape(shape, color)
    case .divider(let color): .divider(color)
    case .image: .image
    case .text(let text): .text(text.measure(node.proposal))
    }
  }
}

extension PlacedView.Content {
  /// The name of a leaf that the engine knows only as a box.
  fileprivate var name: String? {
    switch self {
    case .shape(.rectangle, _): "rectangle"
    case .shape(.capsule, _): "capsule"
    case .image: "image"
    default: nil
    }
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
