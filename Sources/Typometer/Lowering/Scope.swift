/// Where in a tree of views the lowering has got to.
struct Scope {
  /// What a view inherits. It is behind a reference to keep the recursion's stack frames small.
  final class Inherited {
    let values: EnvironmentValues
    /// Those of the callers' views around this one, from the outermost.
    let bindings: [EnvironmentBinding]

    init(values: EnvironmentValues, bindings: [EnvironmentBinding]) {
      self.values = values
      self.bindings = bindings
    }
  }

  var inherited: Inherited
  var path = ViewPaths.root
  /// An index into the lowering's source lines.
  var source: Int32?
  /// The root is at 1, and each container, body and modifier that adds a node adds 1.
  var depth: Int32 = 0
  /// Whether a frame around this place fixes both its width and its height.
  var isInFixedFrame = false

  init(root values: EnvironmentValues) { inherited = Inherited(values: values, bindings: []) }

  var values: EnvironmentValues { inherited.values }

  /// One level further in.
  var inner: Scope {
    var scope = self
    scope.depth += 1
    return scope
  }

  func changingValues(_ change: (inout EnvironmentValues) -> Void) -> Scope {
    var (scope, values) = (self, values)
    change(&values)
    scope.inherited = Inherited(values: values, bindings: inherited.bindings)
    return scope
  }

  /// Lets a caller's closure see this scope's environment, whatever has been lowered since.
  func installBindings() {
    for binding in inherited.bindings { binding.install() }
  }

  /// `kind`, with any closure in it seeing this scope's environment whenever the engine calls it.
  func binding(_ kind: NodeKind) -> NodeKind {
    guard !inherited.bindings.isEmpty, case .alignmentGuide(let guide, let value) = kind else {
      return kind
    }
    return .alignmentGuide(guide) { dimensions in
      installBindings()
      return value(dimensions)
    }
  }
}
