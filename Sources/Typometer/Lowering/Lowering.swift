/// Turns views into nodes: reads bodies, hands down the environment, and checks numbers and
/// limits. A view may become any number of nodes, as a group does.
final class Lowering {
  /// What a leaf shows.
  enum Leaf {
    indirect case painted(PlacedView.Content)
    /// An index into `texts`.
    case text(Int)
  }

  /// What is known of each node.
  struct Details {
    var leaf: Leaf?
    var source: Int32?
    /// An index into `notes`.
    var notes: Int32?
  }

  let typesetter: Typesetter
  let rootValues: EnvironmentValues
  let isLenient: Bool
  let lookupsByID: [String: StringLookup]
  let tree = LayoutTree()
  /// Shared by all images that have no pixels.
  let blankImage = Leaf.painted(.image(nil))
  /// What the root will be offered.
  var proposal: Proposal

  /// By node. No access to this, or to the stacks below, lasts across a call that could overlap it.
  @exclusivity(unchecked) var details = [Details()]
  private(set) var notes: [NodeNotes] = []
  private(set) var sources: [SourceLine] = []
  /// The nodes that each use of an id names.
  private(set) var namedNodes: [String: [[NodeID]]] = [:]
  private(set) var diagnostics: [Diagnostic] = []

  /// The texts, which are prepared together at the end, when they are known to be within the limit.
  var declaredTexts: [DeclaredText] = []
  var texts: [TextLeaf] = []
  /// An overlay on a group is repeated for each view, so a small tree can hold much text.
  var textBytes = 0

  /// What the views so far have handed to the navigation stack around them.
  var bars = BarContent()
  /// Whether pictures should show the screen in the colour behind an inset list.
  var hasGroupedList = false
  var readers: GeometryReaders

  /// The nodes that are waiting for their parents. Each view leaves its own on top.
  @exclusivity(unchecked) private var orphans: [NodeID] = []
  /// The scopes of the modifiers that are waiting for their views, the innermost last.
  @exclusivity(unchecked) private var modifierScopes: [Scope] = []
  private var reportedMessages: Set<String> = []
  private var typesWithoutEnvironment: Set<ObjectIdentifier> = []
  @exclusivity(unchecked) private var viewCount = 0

  init(
    typesetter: Typesetter, values: EnvironmentValues, proposal: Proposal, readers: GeometryReaders
  ) {
    self.proposal = proposal
    self.typesetter = typesetter
    self.readers = readers
    rootValues = values
    isLenient = values.isLenient
    lookupsByID = values.lookupsByID
  }

  /// As in SwiftUI, several views at the root make a column.
  func lower(root: AnyView) throws(TypometerError) -> NodeID {
    try rootValues.validate()
    let node = try subview(root, in: Scope(root: rootValues)).node
    try prepareTexts()
    return node
  }

  /// Lowers `views` for a container that arranges them by their traits.
  func subviews(_ views: [AnyView], in scope: Scope) throws(TypometerError) -> [Subview] {
    let start = orphans.count
    try lowerEach(views, in: scope.inner)
    defer { orphans.removeSubrange(start...) }
    return orphans[start...].map { Subview(node: $0, values: tree.traits(of: $0).layoutValues) }
  }

  /// Lowers `view` as one node, in a column if it is several.
  func subview(_ view: AnyView, in scope: Scope) throws(TypometerError) -> Subview {
    let start = orphans.count
    try lower(view, in: scope.inner)
    let node = try join(from: start, in: .stack(VStackLayout().stack), scope)
    return Subview(node: node, values: tree.traits(of: node).layoutValues)
  }

  // MARK: Views

  private func lower(_ view: AnyView, in outer: Scope) throws(TypometerError) {
    // The environment passes from the outermost modifier inward, and nodes are built back out.
    var scope = outer
    var doubts: [Doubt] = []
    for step in view.steps.reversed() { try enter(step, &scope, doubts: &doubts) }
    guard scope.depth <= Limits.nesting else { throw .tooDeep(at: path(of: scope)) }
    let start = orphans.count
    try lowerContent(of: view, in: scope)
    for step in view.steps {
      try apply(step.modifier, from: start, in: modifierScopes.removeLast())
    }
    if !doubts.isEmpty {
      for node in orphans[start...] { changeNotes(of: node) { $0.doubts += doubts } }
    }
  }

  private func lowerContent(of view: AnyView, in scope: Scope) throws(TypometerError) {
    let start = orphans.count
    switch view.content {
    case .group(let views):
      try lowerEach(views, in: scope)
    case .repeated(let count, let element, let identity):
      try lowerElements(count: count, element, identity: identity, in: scope.inner)
    case .gridRow(let alignment, let views):
      try lowerEach(views, in: scope.inner)
      let row = GridCellTraits.Row(alignment: alignment)
      for cell in orphans[start...] { tree.changeTraits(of: cell) { $0.cell.row = row } }
    case .container(let kind, let views):
      try lowerEach(views, in: scope.inner)
      orphans.append(try adopt(from: start, by: kind, scope))
    case .composite(let view):
      try lowerBody(of: view, in: scope)
    case .modified(let view, let modifier):
      try lowerBody(of: modifier, content: view, in: scope)
    case .expanding(let expansion):
      scope.installBindings()
      try lower(expansion(self, scope), in: scope.inner)
    case .lowered(let node):
      changeNotes(of: node) { $0.isContent = true }
      orphans.append(node)
    case .leaf(let kind): orphans.append(try add(kind, in: scope))
    case .painted(let leaf): orphans.append(try add(leaf, in: scope))
    case .image(let image): orphans.append(try add(image, in: scope))
    case .text(let text): orphans.append(try add(text, of: view, in: scope))
    case .tooDeep: throw .tooDeep(at: path(of: scope))
    }
  }

  private func lowerEach(_ views: [AnyView], in scope: Scope) throws(TypometerError) {
    for index in views.indices { try lower(views[index], asChild: index, in: scope) }
  }

  /// In a picker, an element's identity is the tag of any view that has none of its own.
  private func lowerElements(
    count: Int, _ element: (Int) -> AnyView, identity: (Int) -> AnyHashable, in scope: Scope
  ) throws(TypometerError) {
    guard count <= Limits.nodes else { throw .tooManyNodes(at: path(of: scope)) }
    let isInPicker = scope.inherited.values.controls.place == .pickerOption
    let nodesBefore = details.count
    for index in 0..<count {
      let start = orphans.count
      scope.installBindings()
      try lower(element(index), asChild: index, in: scope)
      // The first element foretells the rest, and the arrays are cheapest to move while short.
      if index == 0 { makeRoom(forNodes: details.count + count * (details.count - nodesBefore)) }
      guard isInPicker else { continue }
      for node in orphans[start...] where tree.traits(of: node).layoutValues[Tag.self] == nil {
        tree.changeTraits(of: node) { $0.layoutValues[Tag.self] = identity(index) }
      }
    }
  }

  private func lower(_ view: AnyView, asChild index: Int, in parent: Scope) throws(TypometerError) {
    var scope = parent
    scope.path = tree.paths.add(.child(index), to: parent.path)
    let start = orphans.count
    try lower(view, in: scope)
    // Views that come to nothing are counted too, or an endless run of them would never stop.
    if orphans.count == start { try count(in: parent) }
  }

  private func lowerBody(of view: some View, in scope: Scope) throws(TypometerError) {
    let inner = enterBody(of: view, in: scope)
    try lower(AnyView(view.body), in: inner)
  }

  private func lowerBody(of modifier: some ViewModifier, content: AnyView, in scope: Scope)
    throws(TypometerError)
  {
    let inner = enterBody(of: modifier, in: scope)
    try lower(AnyView(modifier.body(content: content)), in: inner)
  }

  /// The scope of the body of `owner`, whose properties can read the environment from now on.
  func enterBody<Owner>(of owner: Owner, in outer: Scope) -> Scope {
    var scope = outer.inner
    scope.path = tree.paths.add(.body(of: Owner.self), to: outer.path)
    // Reflection is slow, and most types have nothing to bind.
    guard !typesWithoutEnvironment.contains(ObjectIdentifier(Owner.self)) else { return scope }
    if let binding = EnvironmentBinding(of: owner, to: outer.values) {
      binding.install()
      scope.inherited = .init(values: outer.values, bindings: outer.inherited.bindings + [binding])
    } else {
      typesWithoutEnvironment.insert(ObjectIdentifier(Owner.self))
    }
    return scope
  }

  // MARK: Modifiers

  /// Takes `scope` from outside a modifier to inside it.
  private func enter(_ step: AnyView.Step, _ scope: inout Scope, doubts: inout [Doubt])
    throws(TypometerError)
  {
    var place = scope
    if case .name = step.modifier {
      place.path = tree.paths.add(.key("id"), to: scope.path)
    } else {
      place.path = tree.paths.add(.modifier(step.position, step.modifier.name), to: scope.path)
    }
    modifierScopes.append(place)
    if step.modifier.addsNode { scope.depth += 1 }
    switch step.modifier {
    case .environment(let change):
      let changed = scope.changingValues(change)
      do {
        try changed.values.validate()
        scope = changed
      } catch {
        doubts.append(try tolerate(error, in: place))
      }
    case .source(let line):
      scope.source = Int32(sources.count)
      sources.append(line)
    case .bars(let change): change(&bars, scope)
    case .wrap(.fixedFrame(let frame)) where frame.width != nil && frame.height != nil:
      scope.isInFixedFrame = true
    default: break
    }
  }

  /// Applies a modifier to each of the orphans from `start` on.
  private func apply(_ modifier: Modifier, from start: Int, in scope: Scope) throws(TypometerError)
  {
    let indices = start..<orphans.count
    switch modifier {
    case .wrap(let kind):
      for index in indices {
        orphans[index] = try add(scope.binding(kind), children: orphans[index...index], in: scope)
      }
    case .layer(let kind, let views):
      for index in indices {
        try lowerEach(views, in: scope.inner)
        let content = try join(from: indices.upperBound, in: .zStack(.center), scope)
        orphans[index] = try add(kind, children: [orphans[index], content], in: scope)
      }
    case .traits(_, let change):
      for index in indices { try changeTraits(of: orphans[index], by: change, in: scope) }
    case .note(let change):
      for index in indices { changeNotes(of: orphans[index], by: change) }
    case .id(let name), .name(let name): try register(name, for: Array(orphans[indices]), in: scope)
    case .environment, .source, .bars: break
    }
  }

  private func changeTraits(of node: NodeID, by change: (inout Traits) -> Void, in scope: Scope)
    throws(TypometerError)
  {
    var traits = tree.traits(of: node)
    change(&traits)
    do {
      try traits.validate()
      tree.changeTraits(of: node) { $0 = traits }
    } catch {
      let doubt = try tolerate(error, in: scope)
      changeNotes(of: node) { $0.doubts.append(doubt) }
    }
  }

  private func register(_ name: String, for nodes: [NodeID], in scope: Scope) throws(TypometerError)
  {
    for node in nodes { changeNotes(of: node) { $0.ids.append(name) } }
    namedNodes[name, default: []].append(nodes)
    guard namedNodes[name]?.count == 2 else { return }
    if rootValues.requiresUniqueIDs {
      throw TypometerError(
        kind: .duplicateID, path: path(of: scope),
        message: "duplicate id: \(quoted(name)) is used twice")
    }
    report(
      .repeatedID, "the id \(quoted(name)) is repeated; frames and texts hold its first view",
      in: scope)
  }

  // MARK: Nodes

  /// Adds a node. Where a number out of range is tolerated, the node does without its numbers.
  func add(_ kind: NodeKind, children: ArraySlice<NodeID> = [], in scope: Scope)
    throws(TypometerError) -> NodeID
  {
    do {
      try kind.validate()
    } catch {
      let doubt = try tolerate(error, in: scope)
      let node = try add(kind.withoutNumbers, children: children, in: scope)
      changeNotes(of: node) { $0.doubts.append(doubt) }
      return node
    }
    try count(in: scope)
    makeRoom(forNodes: details.count + 1)
    details.append(Details(source: scope.source))
    return tree.add(
      kind, children: children, direction: scope.inherited.values.layoutDirection, at: scope.path)
  }

  /// Grows the arrays at least sixteenfold, if at all. Untouched capacity costs no memory, and
  /// doubling would copy the whole tree twice.
  private func makeRoom(forNodes needed: Int) {
    guard needed > details.capacity else { return }
    let count = min(max(needed + needed / 8, 16 * details.count), Limits.nodes + 1)
    details.reserveCapacity(count)
    tree.reserveCapacity(forNodes: count)
  }

  func changeNotes(of node: NodeID, by change: (inout NodeNotes) -> Void) {
    if let index = details[node].notes { return change(&notes[Int(index)]) }
    details[node].notes = Int32(notes.count)
    notes.append(NodeNotes())
    change(&notes[notes.count - 1])
  }

  /// Makes the orphans from `start` on the children of a new node.
  private func adopt(from start: Int, by kind: NodeKind, _ scope: Scope) throws(TypometerError)
    -> NodeID
  {
    let parent = try add(kind, children: orphans[start...], in: scope)
    orphans.removeSubrange(start...)
    return parent
  }

  /// Takes the orphans from `start` on as one node, in `container` unless there is just one.
  private func join(from start: Int, in container: NodeKind, _ scope: Scope) throws(TypometerError)
    -> NodeID
  {
    orphans.count == start + 1 ? orphans.removeLast() : try adopt(from: start, by: container, scope)
  }

  private func count(in scope: Scope) throws(TypometerError) {
    viewCount += 1
    guard viewCount <= Limits.nodes else { throw .tooManyNodes(at: path(of: scope)) }
  }

  // MARK: Errors and diagnostics

  func path(of scope: Scope) -> String { tree.paths.description(of: scope.path) }

  func source(at index: Int32?) -> SourceLine? { index.map { sources[Int($0)] } }

  /// Adds a diagnostic, unless one with the same message has been added.
  func report(
    _ kind: Diagnostic.Kind, _ message: String, in scope: Scope, at line: SourceLine? = nil
  ) {
    guard reportedMessages.insert(message).inserted else { return }
    diagnostics.append(
      Diagnostic(
        kind: kind, path: path(of: scope), source: line ?? source(at: scope.source),
        message: message))
  }

  /// Throws `error` at `scope`, unless the layout is lenient and can go on with a doubt.
  func tolerate(_ error: TypometerError, in scope: Scope, at line: SourceLine? = nil)
    throws(TypometerError) -> Doubt
  {
    let kinds: [TypometerError.Kind: Diagnostic.Kind] = [
      .unknownFont: .unknownFont, .unknownImage: .unknownImage, .outOfRange: .outOfRange,
    ]
    guard isLenient, let kind = kinds[error.kind] else { throw error.within(path(of: scope)) }
    let message = kind == .outOfRange ? error.description : error.message
    report(kind, message, in: scope, at: line)
    return Doubt(name: message, source: line ?? source(at: scope.source))
  }
}

/// A view that has been lowered, and is yet to be put in its container.
struct Subview: View, BuiltInView {
  let node: NodeID
  let values: LayoutValues

  var body: AnyView { AnyView(content: .lowered(node)) }

  subscript<Key: LayoutValueKey>(key: Key.Type) -> Key.Value { values[key] }
}

extension TypometerError {
  package static func tooDeep(at path: String = "") -> TypometerError {
    TypometerError(
      kind: .limitExceeded, path: path,
      message: "nesting is deeper than the limit of \(Limits.nesting) levels, modifiers included")
  }

  package static func tooManyNodes(at path: String = "") -> TypometerError {
    TypometerError(
      kind: .limitExceeded, path: path,
      message: "there are more nodes than the limit of \(Limits.nodes)")
  }
}
