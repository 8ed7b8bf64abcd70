/// An overlay or a background. Only its base counts toward size, guides and spacing.
struct Layer: ModifierRule {
  let alignment: Alignment
  let isInFront: Bool

  func arrange(_ view: SizedView) -> Arrangement {
    let base = child(of: view)
    let content = view.node.children[1].sized(Proposal(base.size))
    let meeting = Point { base[alignment[$0]] }
    let layers = [
      Placement(view: base, origin: .zero),
      Placement(view: content, origin: Point { meeting[$0].less(content[alignment[$0]]) }),
    ]
    return Arrangement(placements: isInFront ? layers : layers.reversed())
  }

  func explicitValue(of guide: Guide, in view: SizedView) -> Double? {
    child(of: view).explicitValue(of: guide)
  }
}
