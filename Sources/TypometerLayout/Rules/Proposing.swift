/// Offers what it wraps no length on `axes`, so that it takes its ideal there.
final class FixedSize: ModifierRule {
  let axes: Axis.Set

  init(axes: Axis.Set) {
    self.axes = axes
  }

  var behavior: Behavior {
    .modifier(
      keepsPriority: false, rigidity: axes == [.horizontal, .vertical] ? .always : .withChildren)
  }

  func childProposal(of node: NodeRef, for proposal: Proposal) -> Proposal {
    Proposal { axes.contains(Axis.Set($0)) ? nil : proposal[$0] }
  }
}

/// How a shape of fixed proportions meets a proposal of other proportions.
public enum ContentMode: String, CaseIterable, Sendable {
  /// As large as fits inside.
  case fit
  /// As small as covers it.
  case fill
}

/// Offers what it wraps a size of the given proportions.
final class AspectRatio: ModifierRule {
  /// Width over height; that of the child's ideal size if nil.
  let ratio: Double?
  let mode: ContentMode

  init(ratio: Double?, mode: ContentMode) {
    self.ratio = ratio
    self.mode = mode
  }

  var behavior: Behavior { .modifier(keepsPriority: false) }

  func childProposal(of node: NodeRef, for proposal: Proposal) -> Proposal {
    guard let ratio = ratio ?? idealRatio(of: node.child) else { return proposal }
    let candidates = [
      proposal.width.map { Size(width: $0, height: $0 / ratio) },
      proposal.height.map { Size(width: $0 * ratio, height: $0) },
    ]
    let ascending = candidates.compactMap { $0 }.sorted { $0.width < $1.width }
    return (mode == .fit ? ascending.first : ascending.last).map { Proposal($0) } ?? proposal
  }

  /// Nil for a view with no area, which has no proportions.
  private func idealRatio(of node: NodeRef) -> Double? {
    let ideal = node.sized(Proposal()).size
    let ratio = ideal.width / ideal.height
    return ratio.isFinite && ratio > 0 ? ratio : nil
  }
}
