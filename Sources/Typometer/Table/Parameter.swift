/// One argument that a view or a modifier can take, in a scene and in Swift source.
package struct Parameter: Sendable {
  /// What an argument holds. Unless noted, it is read as the `Argument` of the same name.
  package enum Kind: Sendable {
    case number
    /// A whole number within a range, read as `.number`.
    case integer(NumberRange)
    case flag
    case string
    /// Any hashable value, such as an id or a tag, read as `.string`.
    case identifier
    case text
    case image
    /// One of some names, such as `.bordered`, read as `.string`.
    case choice([String])
    case axes
    case edges
    /// A guide on the given axis, or on either.
    case guide(Axis?)
    case alignment
    case guideFunction
    /// A colour or another style, read as `.color` or `.paint`.
    case color
    /// A list of colours or of stops.
    case gradient
    case strokeStyle
    /// The path of a PNG or a JPEG, read as `.image`.
    case imageFile
    /// A `Shape`, as a view.
    case shape
    case font
    case weight
    case insets
    case size
    case point
    case unitPoint
    /// A range of numbers, which may be open at either end.
    case range
    /// A type size or a range of them.
    case typeSizes
    case boxLength
    case gridItems
    /// A view, or a builder of views.
    case views
    /// A builder that is handed its container's size.
    case sizedViews
    /// An app's own `ButtonStyle` or the like.
    case style

    // The kinds below are never read. They tell a reader of source what it has found.

    /// A closure that is never run.
    case action
    /// A value that changes no frame, such as a binding.
    case ignored
    /// Text that only the system shows or speaks.
    case systemText
    /// Views that only the system lays out, such as a menu's or an alert's.
    case systemViews
    /// Views that are a screen of their own, such as a sheet or a destination.
    case screen
    /// Views in a popover, which gets no proposal.
    case popover
  }

  /// The key in a scene, and the name that a builder asks for.
  package let name: String
  package let kind: Kind
  /// The labels in Swift, with `_` for none. Empty if only scenes have this parameter.
  package let labels: [String]
  package private(set) var isInScenes = true

  /// Without `labels`, the label in Swift is the name.
  package init(_ name: String, _ kind: Kind, labels: [String]? = nil) {
    self.name = name
    self.kind = kind
    self.labels = labels ?? [name]
    switch kind {
    case .action, .ignored, .systemText, .systemViews, .screen, .popover, .sizedViews, .style,
      .font, .weight:
      isInScenes = false
    default: break
    }
  }

  /// A parameter that Swift passes with no label, or with any of `labels`.
  package static func unlabelled(_ name: String, _ kind: Kind, or labels: String...) -> Parameter {
    Parameter(name, kind, labels: ["_"] + labels)
  }

  /// The views inside a container or a layer.
  package static let children = unlabelled("children", .views, or: "content")

  package var sourceOnly: Parameter {
    var parameter = self
    parameter.isInScenes = false
    return parameter
  }

  package var sceneOnly: Parameter { Parameter(name, kind, labels: []) }
}

/// The value of an argument.
package enum Argument {
  case number(Double)
  case flag(Bool)
  case string(String)
  case text(Text)
  case image(Image)
  case axes(Axis.Set)
  case edges(Edge.Set)
  case guide(Guide)
  case alignment(Alignment)
  case guideFunction((ViewDimensions) -> CGFloat)
  case color(Color)
  case paint(Paint)
  case gradient(Gradient)
  case strokeStyle(StrokeStyle)
  case shape(AnyView)
  case font(Font)
  case weight(Font.Weight)
  case insets(EdgeInsets)
  case size(CGSize)
  case point(CGPoint)
  case unitPoint(UnitPoint)
  /// Both bounds are included.
  case range(from: Double?, through: Double?)
  case typeSizes(ClosedRange<TypeSize>)
  case boxLength(Box.Length)
  case gridItems([GridItem])
  case views([AnyView])
  case sizedViews((CGSize) -> AnyView)
  case style((StyleConfiguration) -> AnyView)
}

/// The arguments of one use of a view or a modifier: a JSON object, or a call in source.
package protocol ArgumentSource {
  /// The argument for `parameter`; nil if it is absent, `nil` or unknown.
  func argument(for parameter: Parameter) throws -> Argument?
}
