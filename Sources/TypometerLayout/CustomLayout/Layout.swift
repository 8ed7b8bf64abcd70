/// A container of your own, with SwiftUI's requirements.
///
/// Lay out from left to right; the result is mirrored where the layout direction asks for it.
public protocol Layout {
  /// What the layout keeps between calls.
  associatedtype Cache = Void
  /// The views being laid out.
  typealias Subviews = LayoutSubviews

  /// What the layout tells the views inside it. By default it has no stack axis.
  static var layoutProperties: LayoutProperties { get }

  /// Creates the cache, once for each call of `layout`.
  func makeCache(subviews: Subviews) -> Cache

  /// The size that the layout takes under `proposal`. Placing a subview here is an error.
  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) -> CGSize

  /// Places the subviews in `bounds`. One that is never placed gets `proposal` and is centred.
  func placeSubviews(
    in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache)

  /// The layout's explicit value for `guide`, if any. By default it merges its subviews' values.
  func explicitAlignment(
    of guide: HorizontalAlignment, in bounds: CGRect, proposal: ProposedViewSize,
    subviews: Subviews, cache: inout Cache
  ) -> CGFloat?

  /// The layout's explicit value for `guide`, if any. By default it merges its subviews' values.
  func explicitAlignment(
    of guide: VerticalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews,
    cache: inout Cache
  ) -> CGFloat?

  /// The room that the layout likes around it. By default it joins its subviews' preferences.
  func spacing(subviews: Subviews, cache: inout Cache) -> ViewSpacing
}

/// What a layout tells the views inside it.
public struct LayoutProperties: Sendable {
  /// The axis along which spacers stretch and across which dividers lie.
  public var stackOrientation: Axis?

  /// Creates properties with no stack axis.
  public init() {}
}

extension Layout where Cache == Void {
  /// A layout without a cache has nothing to create.
  public func makeCache(subviews: Subviews) {}
}

extension Layout {
  /// No stack axis.
  public static var layoutProperties: LayoutProperties { LayoutProperties() }

  /// The merged values of the placed subviews.
  public func explicitAlignment(
    of guide: HorizontalAlignment, in bounds: CGRect, proposal: ProposedViewSize,
    subviews: Subviews, cache: inout Cache
  ) -> CGFloat? {
    merged(guide.guide, in: bounds, proposal: proposal, subviews: subviews, cache: &cache)
  }

  /// The merged values of the placed subviews.
  public func explicitAlignment(
    of guide: VerticalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews,
    cache: inout Cache
  ) -> CGFloat? {
    merged(guide.guide, in: bounds, proposal: proposal, subviews: subviews, cache: &cache)
  }

  /// The preferences of all the subviews, on every edge.
  public func spacing(subviews: Subviews, cache: inout Cache) -> ViewSpacing {
    subviews.nodes.joinedSpacing
  }

  private func merged(
    _ guide: Guide, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews,
    cache: inout Cache
  ) -> CGFloat? {
    guard guide.merge != .never, let engine = subviews.engine else { return nil }
    let placements = subviews.placements(in: bounds, proposal: Proposal(proposal)) {
      placeSubviews(in: bounds, proposal: proposal, subviews: subviews, cache: &cache)
    }
    return guide.merged(from: placements[...], in: engine).map { CGFloat($0) }
  }
}
