/// The row that `HStack` makes, as a layout: for `AnyLayout`, or to build on in your own.
public struct HStackLayout: Layout, Sendable {
  /// The guide that the subviews line up on.
  public var alignment: VerticalAlignment
  /// The gap between subviews; their default spacing if nil.
  public var spacing: CGFloat?

  /// Creates a row.
  public init(alignment: VerticalAlignment = .center, spacing: CGFloat? = nil) {
    self.alignment = alignment
    self.spacing = spacing
  }

  /// The stack axis is horizontal.
  public static let layoutProperties = LayoutProperties(stackOrientation: .horizontal)

  /// The size of the row.
  public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void)
    -> CGSize
  {
    CGSize(stack.size(of: subviews.nodes, for: Proposal(proposal)))
  }

  /// Places the subviews in a row.
  public func placeSubviews(
    in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void
  ) {
    stack.place(subviews, in: bounds, for: proposal)
  }

  package var stack: Stack { Stack(alignedOn: alignment.guide, spacing: spacing?.native) }
}

/// The column that `VStack` makes, as a layout: for `AnyLayout`, or to build on in your own.
public struct VStackLayout: Layout, Sendable {
  /// The guide that the subviews line up on.
  public var alignment: HorizontalAlignment
  /// The gap between subviews; their default spacing if nil.
  public var spacing: CGFloat?

  /// Creates a column.
  public init(alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil) {
    self.alignment = alignment
    self.spacing = spacing
  }

  /// The stack axis is vertical.
  public static let layoutProperties = LayoutProperties(stackOrientation: .vertical)

  /// The size of the column.
  public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void)
    -> CGSize
  {
    CGSize(stack.size(of: subviews.nodes, for: Proposal(proposal)))
  }

  /// Places the subviews in a column.
  public func placeSubviews(
    in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void
  ) {
    stack.place(subviews, in: bounds, for: proposal)
  }

  package var stack: Stack { Stack(alignedOn: alignment.guide, spacing: spacing?.native) }
}

extension LayoutProperties {
  fileprivate init(stackOrientation: Axis) { self.stackOrientation = stackOrientation }
}

extension Stack {
  fileprivate func place(
    _ subviews: LayoutSubviews, in bounds: CGRect, for proposal: ProposedViewSize
  ) {
    let arrangement = arrange(subviews.nodes, in: Size(bounds.size), for: Proposal(proposal))
    for (subview, placement) in zip(subviews, arrangement.placements) {
      subview.place(
        at: CGPoint(
          x: bounds.origin.x.native + placement.origin.x,
          y: bounds.origin.y.native + placement.origin.y),
        proposal: ProposedViewSize(placement.view.proposal))
    }
  }
}
