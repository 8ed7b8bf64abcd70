/// A layout that is a plain box from outside: no guide or spacing of its contents comes through.
protocol OpaqueLayout: Layout where Cache == Void {}

extension OpaqueLayout {
  func explicitAlignment(
    of guide: HorizontalAlignment, in bounds: CGRect, proposal: ProposedViewSize,
    subviews: Subviews, cache: inout Void
  ) -> CGFloat? { nil }

  func explicitAlignment(
    of guide: VerticalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews,
    cache: inout Void
  ) -> CGFloat? { nil }

  func spacing(subviews: Subviews, cache: inout Void) -> ViewSpacing { .plain }
}
