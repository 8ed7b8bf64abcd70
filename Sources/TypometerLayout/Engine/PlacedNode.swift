/// A node in its final place.
package struct PlacedNode {
  package let id: NodeID
  /// How many nodes enclose this one.
  package let depth: Int
  /// From the root's top left, with any mirroring done.
  package let origin: Point
  let view: SizedView

  package var size: Size { view.size }
  /// The last proposal, which decided the node's size and contents.
  package var proposal: Proposal { view.proposal }
  package var isRightToLeft: Bool { view.node.direction == .rightToLeft }

  package var frame: CGRect {
    CGRect(x: origin.x, y: origin.y, width: size.width, height: size.height)
  }

  /// The guides that this node aligned its children on, measured from its top or leading edge.
  package var alignmentLines: [AlignmentLine] { view.arrangement.lines }

  func child(_ placement: Placement) -> PlacedNode {
    let (child, offset) = (placement.view, placement.origin)
    let x = isRightToLeft ? size.width.less(offset.x + child.size.width) : offset.x
    return PlacedNode(
      id: child.node.id, depth: depth + 1, origin: Point(x: origin.x + x, y: origin.y + offset.y),
      view: child)
  }
}
