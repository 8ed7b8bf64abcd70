/// An overlay or a background. Only its base counts toward size, guides and spacing.
final class Layer: ModifierRule {
  let alignment: Alignment
  let isInFront: Bool

  init(alignment: Alignment, isInFront: Bool) {
    self.alignment = alignment
    self.isInFront = isInFront
  }

  func arrange(_ view: SizedView) {
    let base = child(of: view)
    let content = view.node.child(at: 1).sized(Proposal(base.size))
    let meeting = Point { base[alignment[$0]] }
    if isInFront { view.place(base, at: .zero) }
    view.place(content, at: Point { meeting[$0].less(content[alignment[$0]]) })
    if !isInFront { view.place(base, at: .zero) }
  }

  func explicitValue(of guide: Guide, in view: SizedView) -> Double? {
    child(of: view).explicitValue(of: guide)
  }
}
