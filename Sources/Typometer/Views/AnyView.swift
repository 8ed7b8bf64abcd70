/// A view of any type. Every view comes down to one of these.
public struct AnyView: View, BuiltInView {
  /// What a view is, before its modifiers.
  package indirect enum Content {
    /// Views that stand in for this one in its container.
    case group([AnyView])
    case repeated(count: Int, (Int) -> AnyView)
    case gridRow(VerticalAlignment?, [AnyView])
    case container(NodeKind, [AnyView])
    /// A caller's view, whose body has yet to be read.
    case composite(any View)
    case modified(AnyView, by: any ViewModifier)

    /// A leaf that paints nothing.
    case leaf(NodeKind)
    /// Without a colour of its own, a shape or a divider takes the environment's.
    case shape(ShapeKind, color: RGBAColor? = nil)
    case divider(color: RGBAColor?)
    case image(Image)
    case text(Text)

    /// Stands for content that is nested past the limit, and was let go while that was safe:
    /// freeing a very deep value overflows the stack.
    case tooDeep
  }

  let content: Content
  /// An id that names the content, inside all modifiers.
  package var name: String?
  /// From the innermost to the outermost.
  private(set) var modifiers: [Modifier] = []
  /// The levels of nesting known so far. Bodies that have yet to be read will add more.
  private var depth: Int

  /// Wraps `view`.
  public init(_ view: some View) {
    self = (view as? any BuiltInView)?.body ?? AnyView(content: .composite(view))
  }

  /// The view itself.
  public var body: AnyView { self }

  package init(content: Content) {
    let depth =
      switch content {
      case .group(let views): Self.depth(of: views)
      case .gridRow(_, let views), .container(_, let views): Self.depth(of: views) + 1
      case .modified(let view, _): view.depth + 1
      default: 1
      }
    (self.content, self.depth) = depth > Limits.nesting ? (.tooDeep, 1) : (content, depth)
  }

  /// Groups within groups are dissolved, so that only what can be seen counts as nesting.
  init(grouping views: [AnyView]) {
    let members = views.flatMap(\.members)
    self = members.count == 1 ? members[0] : AnyView(content: .group(members))
  }

  init(_ kind: NodeKind, content: some View) {
    self.init(content: .container(kind, AnyView(content).members))
  }

  /// The views of a plain group, or else this one.
  var members: [AnyView] {
    if case .group(let views) = content, modifiers.isEmpty { views } else { [self] }
  }

  package func adding(_ modifier: Modifier) -> AnyView {
    var view = self
    view.modifiers.append(modifier)
    if case .layer(_, let content) = modifier { view.depth = max(depth, Self.depth(of: content)) }
    view.depth += 1
    return view.depth > Limits.nesting ? AnyView(content: .tooDeep) : view
  }

  private static func depth(of views: [AnyView]) -> Int { views.reduce(0) { max($0, $1.depth) } }
}
