/// The views that stay in sight while a lazy container scrolls. It changes no frame.
public struct PinnedScrollableViews: OptionSet, Sendable {
  /// The bits that stand for the views.
  public let rawValue: Int

  /// Creates a set from its bits.
  public init(rawValue: Int) { self.rawValue = rawValue }

  /// The headers of sections.
  public static let sectionHeaders = Self(rawValue: 1)
  /// The footers of sections.
  public static let sectionFooters = Self(rawValue: 2)
}

/// A column that takes the width proposed to it, and gives each view its ideal height.
public struct LazyVStack: View, BuiltInView {
  /// The column.
  public let body: AnyView

  /// Creates a column. All its views are laid out.
  public init(
    alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
    pinnedViews: PinnedScrollableViews = [], @ViewBuilder content: () -> some View
  ) {
    body = VStack(alignment: alignment, spacing: spacing, content: content).atIdealHeight
      .fillingWidth(alignment: Alignment(horizontal: alignment, vertical: .center))
      .noting { $0.kind = "lazyVStack" }
  }
}

/// A row that takes the height proposed to it, and gives each view its ideal width.
public struct LazyHStack: View, BuiltInView {
  /// The row.
  public let body: AnyView

  /// Creates a row. All its views are laid out.
  public init(
    alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
    pinnedViews: PinnedScrollableViews = [], @ViewBuilder content: () -> some View
  ) {
    body = HStack(alignment: alignment, spacing: spacing, content: content)
      .fixedSize(horizontal: true, vertical: false)
      .frame(
        minHeight: 0, maxHeight: .infinity,
        alignment: Alignment(horizontal: .center, vertical: alignment)
      )
      .noting { $0.kind = "lazyHStack" }
  }
}
