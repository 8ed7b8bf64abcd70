/// One step that a view has been put through.
indirect enum Modifier {
  /// Puts a node around the view.
  case wrap(NodeKind)
  /// Puts a node around the view and the views in its overlay or background.
  case layer(NodeKind, [AnyView])
  /// Changes what the view tells its container.
  case traits(name: StaticString, (inout Traits) -> Void)
  case environment((inout EnvironmentValues) -> Void)
  /// Changes what the result says of the view.
  case note((inout NodeNotes) -> Void)
  /// Hands a title or a toolbar to the navigation stack around the view.
  case bars((inout BarContent, Scope) -> Void)
  case source(SourceLine)
  case id(String)
  /// The `id` key of a scene's node.
  case name(String)

  /// The word for this modifier in paths.
  var name: StaticString {
    switch self {
    case .wrap(let kind), .layer(let kind, _): kind.name
    case .traits(let name, _): name
    case .environment: "environment"
    case .note, .source: "note"
    case .bars: "toolbar"
    case .id, .name: "id"
    }
  }

  var id: String? {
    switch self {
    case .id(let id), .name(let id): id
    default: nil
    }
  }

  var addsNode: Bool {
    switch self {
    case .wrap, .layer: true
    default: false
    }
  }
}

extension View {
  func modified(_ modifier: Modifier) -> AnyView { AnyView(self).adding(modifier) }

  func noting(_ change: @escaping (inout NodeNotes) -> Void) -> AnyView { modified(.note(change)) }

  package func transformingEnvironment(_ change: @escaping (inout EnvironmentValues) -> Void)
    -> AnyView
  {
    modified(.environment(change))
  }
}
