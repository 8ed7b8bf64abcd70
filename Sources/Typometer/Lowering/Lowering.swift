/// Turns views into nodes: reads bodies, hands down the environment, prepares text and checks
/// numbers and limits. A view may become any number of nodes, as a group does.
final class Lowering {
  let typesetter: Typesetter
  let images: [String: ImageMetrics]
  let replacement: TextReplacement?

  private(set) var tree = LayoutTree()
  /// What leaves paint. Any other node paints nothing.
  var leaves: [NodeID: Leaf] = [:]
  /// The nodes that each id names.
  private(set) var names: [String: [NodeID]] = [:]
  private var viewCount = 0
  /// An overlay on a group is repeated for each view, so a small tree can hold much text.
  var textBytes = 0

  init(typesetter: Typesetter, images: [String: ImageMetrics], replacement: TextReplacement?) {
    self.typesetter = typesetter
    self.images = images
    self.replacement = replacement
  }

  /// As in SwiftUI, several views at the root make a column.
  func lower(root: AnyView, in values: EnvironmentValues) throws(TypometerError) -> NodeID {
    try values.validate()
    let scope = Scope(root: values)
    let column = Stack(alignedOn: .center(.horizontal), spacing: nil)
    return try single(lower(root, in: scope), joinedBy: .stack(column), in: scope)
  }

  func add(_ kind: NodeKind, children: [NodeID] = [], in scope: Scope) throws(TypometerError)
    -> NodeID
  {
    try count(in: scope)
    return try tree.add(
      kind, children: children, direction: scope.values.layoutDirection, at: scope.path)
  }

  private func lower(_ view: AnyView, in outer: Scope) throws(TypometerError) -> [NodeID] {
    // The environment passes from the outermost modifier inward, and nodes are built back out.
    var scope = outer
    var modifierScopes: [Scope] = []
    for (index, modifier) in view.modifiers.enumerated().reversed() {
      modifierScopes.append(scope.at(.modifier(index, name: modifier.name)))
      scope = try innerScope(of: modifier, in: scope, at: modifierScopes[modifierScopes.count - 1])
    }
    guard scope.depth <= Limits.nesting else { throw .tooDeep(at: scope.path.description) }
    var nodes = try lowerContent(of: view, in: scope)
    if let name = view.name { try register(name, for: nodes, at: "\(scope.path).id") }
    for (modifier, scope) in zip(view.modifiers, modifierScopes.reversed()) {
      try apply(modifier, to: &nodes, in: scope)
    }
    return nodes
  }

  private func innerScope(of modifier: Modifier, in scope: Scope, at place: Scope)
    throws(TypometerError) -> Scope
  {
    guard case .environment(let change) = modifier else { return scope.inner }
    let inner = scope.inner.changingValues(change)
    try place.locatingErrors(inner.values.validate)
    return inner
  }

  private func lowerContent(of view: AnyView, in scope: Scope) throws(TypometerError) -> [NodeID] {
    switch view.content {
    case .group(let views):
      return try lowerEach(views, in: scope)
    case .repeated(let count, let element):
      guard count <= Limits.nodes else { throw .tooManyNodes(at: scope.path.description) }
      let elements = (0..<count).lazy.map { index in
        scope.installBindings()
        return element(index)
      }
      return try lowerEach(elements, in: scope.inner)
    case .gridRow(let alignment, let views):
      return join(try lowerEach(views, in: scope.inner), inRowAlignedOn: alignment)
    case .container(let kind, let views):
      return [try add(kind, children: lowerEach(views, in: scope.inner), in: scope)]
    case .composite(let view):
      return try lowerBody(of: view, in: scope)
    case .modified(let view, let modifier):
      return try lowerBody(of: modifier, content: view, in: scope)
    case .leaf, .shape, .divider, .image, .text, .tooDeep:
      return [try addLeaf(view, in: scope)]
    }
  }

  private func lowerEach(_ views: some Sequence<AnyView>, in scope: Scope) throws(TypometerError)
    -> [NodeID]
  {
    var nodes: [NodeID] = []
    for (index, view) in views.enumerated() {
      let lowered = try lower(view, in: scope.at(.child(index)))
      // Views that come to nothing are counted too, or an endless run of them would never stop.
      if lowered.isEmpty { try count(in: scope) }
      nodes += lowered
    }
    return nodes
  }

  private func lowerBody(of view: some View, in scope: Scope) throws(TypometerError) -> [NodeID] {
    let inner = scope.enteringBody(of: view)
    return try lower(AnyView(view.body), in: inner)
  }

  private func lowerBody(of modifier: some ViewModifier, content: AnyView, in scope: Scope)
    throws(TypometerError) -> [NodeID]
  {
    let inner = scope.enteringBody(of: modifier)
    return try lower(AnyView(modifier.body(content: content)), in: inner)
  }

  private func apply(_ modifier: Modifier, to nodes: inout [NodeID], in scope: Scope)
    throws(TypometerError)
  {
    if case .id(let name) = modifier {
      return try register(name, for: nodes, at: scope.path.description)
    }
    for (index, node) in nodes.enumerated() {
      switch modifier {
      case .wrap(let kind):
        nodes[index] = try add(scope.binding(kind), children: [node], in: scope)
      case .layer(let kind, let views):
        let content = try single(
          lowerEach(views, in: scope.inner), joinedBy: .zStack(.center), in: scope)
        nodes[index] = try add(kind, children: [node, content], in: scope)
      default:
        try setTraits(of: node, by: modifier, in: scope)
      }
    }
  }

  private func setTraits(of node: NodeID, by modifier: Modifier, in scope: Scope)
    throws(TypometerError)
  {
    modifier.apply(to: &tree[node].traits)
    try scope.locatingErrors(tree[node].traits.validate)
  }

  private func join(_ cells: [NodeID], inRowAlignedOn alignment: VerticalAlignment?) -> [NodeID] {
    let row = GridCellTraits.Row(alignment: alignment)
    for cell in cells { tree[cell].traits.cell.row = row }
    return cells
  }

  private func single(_ nodes: [NodeID], joinedBy container: NodeKind, in scope: Scope)
    throws(TypometerError) -> NodeID
  {
    nodes.count == 1 ? nodes[0] : try add(container, children: nodes, in: scope)
  }

  private func register(_ name: String, for nodes: [NodeID], at path: @autoclosure () -> String)
    throws(TypometerError)
  {
    guard names.updateValue(nodes, forKey: name) == nil else {
      throw TypometerError(path: path(), message: "duplicate id: \(quoted(name)) is used twice")
    }
  }

  private func count(in scope: Scope) throws(TypometerError) {
    viewCount += 1
    guard viewCount <= Limits.nodes else { throw .tooManyNodes(at: scope.path.description) }
  }
}

extension TypometerError {
  package static func tooDeep(at path: String = "") -> TypometerError {
    TypometerError(
      path: path,
      message: "nesting is deeper than the limit of \(Limits.nesting) levels, modifiers included")
  }

  package static func tooManyNodes(at path: String = "") -> TypometerError {
    TypometerError(path: path, message: "there are more nodes than the limit of \(Limits.nodes)")
  }
}
