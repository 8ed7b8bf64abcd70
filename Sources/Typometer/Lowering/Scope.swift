/// Where in a tree of views the lowering has got to.
struct Scope {
  /// What a view inherits. It is behind a reference to keep the recursion's stack frames small.
  private final class Inherited {
    let values: EnvironmentValues
    /// Those of the callers' views around this one, from the outermost.
    let bindings: [EnvironmentBinding]

    init(values: EnvironmentValues, bindings: [EnvironmentBinding]) {
      self.values = values
      self.bindings = bindings
    }
  }

  private(set) var path = ViewPath()
  /// The root is at 1, and each container, modifier and body adds 1.
  private(set) var depth = 1
  private var inherited: Inherited

  init(root values: EnvironmentValues) { inherited = Inherited(values: values, bindings: []) }

  var values: EnvironmentValues { inherited.values }

  func at(_ step: ViewPath.Step) -> Scope {
    var scope = self
    scope.path = ViewPath(path, step)
    return scope
  }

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

  /// The scope of the body of `owner`, whose properties can read the environment from now on.
  func enteringBody<Owner>(of owner: Owner) -> Scope {
    var scope = inner.at(.body { String(describing: Owner.self) })
    if let binding = EnvironmentBinding(of: owner, to: values) {
      binding.install()
      scope.inherited = Inherited(values: values, bindings: inherited.bindings + [binding])
    }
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

  /// Runs `body`, and puts this scope's path in front of that of any error.
  func locatingErrors<Result>(_ body: () throws(TypometerError) -> Result) throws(TypometerError)
    -> Result
  {
    do { return try body() } catch { throw error.within(path.description) }
  }
}
