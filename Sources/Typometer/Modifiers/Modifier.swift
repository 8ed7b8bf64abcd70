/// One step that a view has been put through.
package indirect enum Modifier {
  /// Puts a node around the view.
  case wrap(NodeKind)
  /// Puts a node around the view and the views in its overlay or background.
  case layer(NodeKind, [AnyView])
  case priority(Double)
  case gridCellColumns(Int)
  case gridCellAnchor(UnitPoint)
  case gridColumnAlignment(HorizontalAlignment)
  case gridCellUnsizedAxes(Axis.Set)
  case layoutValue((inout LayoutValues) -> Void)
  case environment((inout EnvironmentValues) -> Void)
  case id(String)

  /// The word for this modifier in scenes and paths.
  var name: String {
    switch self {
    case .wrap(let kind), .layer(let kind, _): kind.name
    case .priority: "layoutPriority"
    case .gridCellColumns: "gridCellColumns"
    case .gridCellAnchor: "gridCellAnchor"
    case .gridColumnAlignment: "gridColumnAlignment"
    case .gridCellUnsizedAxes: "gridCellUnsizedAxes"
    case .layoutValue: "layoutValue"
    case .environment: "environment"
    case .id: "id"
    }
  }

  /// Changes what a view tells its container. Of two grid modifiers, the inner one wins.
  func apply(to traits: inout Traits) {
    switch self {
    case .priority(let priority): traits.priority = priority
    case .gridCellColumns(let count): traits.cell.columns = traits.cell.columns ?? count
    case .gridCellAnchor(let anchor): traits.cell.anchor = traits.cell.anchor ?? anchor
    case .gridColumnAlignment(let guide):
      traits.cell.columnAlignment = traits.cell.columnAlignment ?? guide
    case .gridCellUnsizedAxes(let axes): traits.cell.unsizedAxes.formUnion(axes)
    case .layoutValue(let set): set(&traits.layoutValues)
    case .wrap, .layer, .environment, .id: break
    }
  }
}

extension View {
  func modified(_ modifier: Modifier) -> AnyView { AnyView(self).adding(modifier) }
}
