/// A screen's content under a bar with its title and buttons. An untitled screen has no bar.
public struct NavigationStack: View, BuiltInView {
  /// The screen.
  public let body: AnyView

  /// Creates a stack that shows `root`.
  public init(@ViewBuilder root: () -> some View) {
    let root = AnyView(root())
    body = .control(
      "navigationStack", capturing: [root],
      lowering: { lowering, scope throws(TypometerError) in
        let (content, bars) = try lowering.subviewAndBars(root, in: scope)
        return try BarBuilder(bars, by: lowering, in: scope).screen(around: content)
      })
  }

  /// Creates a stack that shows `root`, whatever is on `path`.
  public init(path: Binding<some Any>, @ViewBuilder root: () -> some View) { self.init(root: root) }
}

/// The older name of `NavigationStack`.
public typealias NavigationView = NavigationStack

/// The screens above a stack's root. It stays empty, as only the root is laid out.
public struct NavigationPath: Sendable {
  /// Creates an empty path.
  public init() {}

  /// Does nothing.
  public mutating func append(_ value: some Hashable) {}

  /// Does nothing.
  public mutating func removeLast(_ count: Int = 1) {}
}

extension Lowering {
  /// Lowers the content of a navigation stack, and takes what it hands up.
  func subviewAndBars(_ view: AnyView, in scope: Scope) throws(TypometerError) -> (
    Subview, BarContent
  ) {
    let outer = bars
    defer { bars = outer }
    bars = BarContent()
    let content = try subview(
      view, in: scope.changingValues { $0.controls.isInNavigationStack = true })
    return (content, bars)
  }
}
