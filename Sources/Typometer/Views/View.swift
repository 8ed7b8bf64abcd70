/// Something to lay out. Declare your own as in SwiftUI, with a `body`.
public protocol View {
  /// The type of the content.
  associatedtype Body: View
  /// The content. It is read once for each call of `layout`.
  @ViewBuilder var body: Body { get }
}

/// A view whose body reads no environment, and so can be taken at once.
protocol BuiltInView: View where Body == AnyView {}

/// No view at all: it takes no room and no spacing.
public struct EmptyView: View, BuiltInView {
  /// Creates an empty view.
  public init() {}

  /// Nothing.
  public var body: AnyView { AnyView(grouping: []) }
}

extension Optional: View, BuiltInView where Wrapped: View {
  /// The wrapped view, if there is one.
  public var body: AnyView { map { AnyView($0) } ?? EmptyView().body }
}

extension Never: View {
  /// Lets a branch of a builder end in `fatalError()`. There is no value to read it from.
  public var body: Never { self }
}

/// Several views, which the container around them takes as its own children.
///
/// A modifier on a group applies to each of its views.
public struct Group: View, BuiltInView {
  /// The views.
  public let body: AnyView

  /// Creates a group.
  public init(@ViewBuilder content: () -> some View) { body = AnyView(content()) }

  init(_ views: [any View]) { body = AnyView(grouping: views.map { AnyView($0) }) }
}

/// Builds views from statements, `if` and `switch` included.
@resultBuilder public enum ViewBuilder {
  /// Makes an empty block an `EmptyView`.
  public static func buildBlock() -> EmptyView { EmptyView() }

  /// Passes a lone view through, so that it keeps its type.
  public static func buildBlock<Content: View>(_ content: Content) -> Content { content }

  /// Groups two views or more.
  public static func buildBlock(_ first: any View, _ second: any View, _ rest: any View...) -> Group
  { Group([first, second] + rest) }

  /// Supports `if` without `else`.
  public static func buildOptional<Content: View>(_ content: Content?) -> Content? { content }

  /// Supports the first branch of `if` and `switch`.
  public static func buildEither(first content: any View) -> Group { Group([content]) }

  /// Supports the other branches of `if` and `switch`.
  public static func buildEither(second content: any View) -> Group { Group([content]) }

  /// Supports `if #available`.
  public static func buildLimitedAvailability(_ content: any View) -> Group { Group([content]) }
}
