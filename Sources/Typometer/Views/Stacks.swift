/// Views in a row.
public struct HStack: View, BuiltInView {
  /// The row.
  public let body: AnyView

  /// Creates a row lined up on `alignment`, with default spacing unless `spacing` is given.
  public init(
    alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> some View
  ) {
    body = AnyView(
      .stack(HStackLayout(alignment: alignment, spacing: spacing).stack), content: content())
  }
}

/// Views in a column.
public struct VStack: View, BuiltInView {
  /// The column.
  public let body: AnyView

  /// Creates a column lined up on `alignment`, with default spacing unless `spacing` is given.
  public init(
    alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> some View
  ) {
    body = AnyView(
      .stack(VStackLayout(alignment: alignment, spacing: spacing).stack), content: content())
  }
}

/// Views on top of each other.
public struct ZStack: View, BuiltInView {
  /// The layers.
  public let body: AnyView

  /// Creates layers, from back to front, that meet at `alignment`.
  public init(alignment: Alignment = .center, @ViewBuilder content: () -> some View) {
    body = AnyView(.zStack(alignment), content: content())
  }
}

/// Rows of cells whose columns line up. A child that is not a `GridRow` spans every column.
public struct Grid: View, BuiltInView {
  /// The grid.
  public let body: AnyView

  /// Creates a grid, with default spacing where none is given.
  public init(
    alignment: Alignment = .center, horizontalSpacing: CGFloat? = nil,
    verticalSpacing: CGFloat? = nil, @ViewBuilder content: () -> some View
  ) {
    let grid = GridRule(
      alignment: alignment, horizontalSpacing: horizontalSpacing?.native,
      verticalSpacing: verticalSpacing?.native)
    body = AnyView(.grid(grid), content: content())
  }
}

/// The cells of one row of a `Grid`. Anywhere else it is a `Group`.
public struct GridRow: View, BuiltInView {
  /// The cells.
  public let body: AnyView

  /// Creates a row lined up on `alignment`, or else as its grid says.
  public init(alignment: VerticalAlignment? = nil, @ViewBuilder content: () -> some View) {
    body = AnyView(content: .gridRow(alignment, AnyView(content()).members))
  }
}

/// The first of several views whose ideal size fits, or else the last.
public struct ViewThatFits: View, BuiltInView {
  /// The choice.
  public let body: AnyView

  /// Creates a choice that tests for fit on `axes`.
  public init(in axes: Axis.Set = [.horizontal, .vertical], @ViewBuilder content: () -> some View) {
    body = AnyView(.viewThatFits(axes), content: content())
  }
}

extension Layout {
  /// A view that lays out `content` with this layout.
  public func callAsFunction(@ViewBuilder _ content: () -> some View) -> some View {
    AnyView(AnyLayout(self).nodeKind, content: content())
  }
}
