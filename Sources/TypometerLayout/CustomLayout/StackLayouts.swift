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
    stack.size(of: subviews, for: proposal)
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
    stack.size(of: subviews, for: proposal)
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
  fileprivate func size(of subviews: LayoutSubviews, for proposal: ProposedViewSize) -> CGSize {
    guard let engine = subviews.engine else { return .zero }
    return CGSize(size(of: subviews.map(\.node.id)[...], for: Proposal(proposal), in: engine))
  }

  fileprivate func place(
    _ subviews: LayoutSubviews, in bounds: CGRect, for proposal: ProposedViewSize
  ) {
    guard let engine = subviews.engine else { return }
    var remaining = subviews.makeIterator()
    _ = arrange(
      subviews.map(\.node.id)[...], in: Size(bounds.size), for: Proposal(proposal), in: engine
    ) {
      remaining.next()?.place(
        at: CGPoint(
          x: bounds.origin.x.native + $0.origin.x, y: bounds.origin.y.native + $0.origin.y),
        proposal: ProposedViewSize(engine.proposal(of: $0.answer)))
    }
  }
}
