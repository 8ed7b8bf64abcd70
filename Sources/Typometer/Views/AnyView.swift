/// A view of any type. Every view comes down to one of these.
public struct AnyView: View, BuiltInView {
  /// Makes a view once its place in the tree is known. It may lower other views to decide.
  typealias Expansion = (Lowering, Scope) throws(TypometerError) -> AnyView

  /// What a view is, before its modifiers.
  indirect enum Content {
    /// Views that stand in for this one in its container.
    case group([AnyView])
    case repeated(count: Int, element: (Int) -> AnyView, identity: (Int) -> AnyHashable)
    case gridRow(VerticalAlignment?, [AnyView])
    case container(NodeKind, [AnyView])
    /// A caller's view, whose body has yet to be read.
    case composite(any View)
    case modified(AnyView, by: any ViewModifier)
    case expanding(Expansion)
    /// A view that an expansion has lowered already.
    case lowered(NodeID)

    /// A leaf that paints nothing.
    case leaf(NodeKind)
    case painted(PaintedLeaf)
    case image(Image)
    case text(Text)

    /// Replaces content that is nested past the limit. Freeing a much deeper value would overflow
    /// the stack, so it is dropped as soon as it is too deep.
    case tooDeep
  }

  /// A modifier, and its index as paths show it.
  struct Step {
    let modifier: Modifier
    let position: Int32
  }

  let content: Content
  /// From the innermost to the outermost.
  private(set) var steps: [Step] = []
  /// The levels of nesting known so far. Bodies that have yet to be read will add more.
  private var depth: Int32
  /// The index that paths will show for the next modifier.
  package var nextPosition: Int32 = 0

  /// Wraps `view`.
  public init(_ view: some View) { self = Self.erasing(view) }

  /// The view itself.
  public var body: AnyView { self }

  /// `captured` are the views that a closure in `content` holds, which count as nested in it.
  init(content: Content, capturing captured: [AnyView] = []) {
    let depth: Int32 =
      switch content {
      case .group(let views): Self.depth(of: views)
      case .gridRow(_, let views), .container(_, let views): Self.depth(of: views) + 1
      case .modified(let view, _): view.depth + 1
      default: Self.depth(of: captured) + 1
      }
    (self.content, self.depth) = depth > Limits.nesting ? (.tooDeep, 1) : (content, depth)
  }

  /// Several views as one. Groups within it are dissolved, so they add no nesting.
  package init(grouping views: [AnyView]) {
    let members = views.contains(where: \.isPlainGroup) ? views.flatMap(\.members) : views
    self = members.count == 1 ? members[0] : AnyView(content: .group(members))
  }

  init(_ kind: NodeKind, content: some View) {
    self.init(content: .container(kind, AnyView(content).members))
  }

  /// `children`, laid out by `layout`.
  package init(layout: some Layout, children: [AnyView]) {
    self.init(AnyLayout(layout).nodeKind, content: AnyView(grouping: children))
  }

  /// A view that is made when it is lowered, from the environment there.
  package init(
    capturing captured: [AnyView] = [], deferred content: @escaping (EnvironmentValues) -> AnyView
  ) {
    self.init(content: .expanding { content($1.values) }, capturing: captured)
  }

  /// The views of a plain group, or else this one.
  package var members: [AnyView] {
    if case .group(let views) = content, steps.isEmpty { views } else { [self] }
  }

  /// The ids that this view and its modifiers declare.
  package var ids: [String] { steps.compactMap(\.modifier.id) }

  /// This view under the `id` key of a scene's node, which takes no index among its modifiers.
  package consuming func named(_ name: String) -> AnyView {
    steps.append(Step(modifier: .name(name), position: 0))
    return self
  }

  consuming func adding(_ modifier: Modifier) -> AnyView {
    steps.append(Step(modifier: modifier, position: nextPosition))
    nextPosition += 1
    if case .layer(_, let content) = modifier { depth = max(depth, Self.depth(of: content)) }
    if modifier.addsNode { depth += 1 }
    let isTooDeep = depth > Limits.nesting || steps.count > Limits.modifiers
    return isTooDeep ? AnyView(content: .tooDeep) : self
  }

  private var isPlainGroup: Bool {
    if case .group = content { steps.isEmpty } else { false }
  }

  private static func erasing<Wrapped: View>(_ view: Wrapped) -> AnyView {
    guard Wrapped.self == AnyView.self || Wrapped.self is any BuiltInView.Type,
      let body = view.body as? AnyView
    else { return AnyView(content: .composite(view)) }
    return body
  }

  private static func depth(of views: [AnyView]) -> Int32 { views.reduce(0) { max($0, $1.depth) } }
}

extension Limits {
  /// On one view. Only those that add a node count toward `nesting` too.
  static let modifiers = 10 * nesting
}
