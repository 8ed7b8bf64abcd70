extension LayoutPart {
  /// The part with the language, `strings`, `widthFactor` and `hidesUnknowns` of `values`.
  ///
  /// No body is read again, so views that branch on these, and readers' sizes, stay as they were.
  package func translated(by values: EnvironmentValues) throws(TypometerError) -> TranslatedPart {
    let lowering = result.lowering
    var translated = TranslatedPart(part: self)
    translated.substitutions.sizes = innerParts
    if values.hidesUnknowns {
      lowering.collapseUnknowns(under: root.id, in: &translated.substitutions)
      translated.substitutions.sizes.merge(innerParts) { $1 }
    }
    var pending = [root.id]
    while let node = pending.popLast() {
      guard translated.substitutions.sizes[node] == nil else { continue }
      pending += lowering.tree.children(of: node)
      guard case .text(let index) = lowering.details[node].leaf else { continue }
      let leaf = try lowering.leaf(forTextAt: index, under: values)
      (translated.leaves[node], translated.substitutions.leaves[index]) = (leaf, leaf)
    }
    return translated
  }
}

/// A part whose texts are ready in some language, and have yet to be laid out.
package struct TranslatedPart {
  /// The size of each text in one layout of a part.
  package struct Room { fileprivate var sizes: [NodeID: Size] = [:] }

  fileprivate let part: LayoutPart
  fileprivate var substitutions = Substitutions()
  fileprivate var leaves: [NodeID: TextLeaf] = [:]

  /// The width of all its texts, each on one line.
  package var length: Double { leaves.values.reduce(0) { $0 + $1.measure(Proposal()).width } }

  /// Whether each text is whole in the size that it had in `room`.
  package func fits(in room: Room) -> Bool {
    leaves.allSatisfy { node, leaf in
      guard let size = room.sizes[node] else { return false }
      let box = leaf.measure(Proposal(width: size.width, height: nil))
      return box.height <= size.height && !box.isTruncated && box.brokenWords == 0
        && box.scaleFactor == 1
    }
  }

  package func layOut() throws(TypometerError) -> (texts: [PlacedText], room: Room) {
    let (root, lowering) = (part.root, part.result.lowering)
    let layout = try TreeLayout(
      lowering.tree, root: root.id, proposal: root.proposal, origin: root.origin,
      substitutions: substitutions)
    // A part that grows in a column that is centred, or right to left, keeps its place in it.
    let shift = (root.size.width - layout.placedNodes[0].size.width) * part.anchor
    var (texts, room): ([PlacedText], Room) = ([], Room())
    lowering.forEachPlacedNode(of: layout, within: part.surroundings) { node, surroundings in
      guard let text = leaves[node.id] else { return }
      texts.append(PlacedText(text, at: node.shifted(by: shift), in: surroundings, of: part.result))
      room.sizes[node.id] = node.size
    }
    return (texts, room)
  }
}
