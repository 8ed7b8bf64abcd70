/// What a leaf paints.
enum Leaf {
  case shape(ShapeKind, RGBAColor?)
  case divider(RGBAColor?)
  case image
  case text(TextLeaf)
}

extension Lowering {
  func addLeaf(_ view: AnyView, in scope: Scope) throws(TypometerError) -> NodeID {
    let (kind, leaf) = try scope.locatingErrors { () throws(TypometerError) in
      try resolveLeaf(view, in: scope.values)
    }
    let node = try add(kind, in: scope)
    leaves[node] = leaf
    return node
  }

  private func resolveLeaf(_ view: AnyView, in values: EnvironmentValues) throws(TypometerError)
    -> (NodeKind, Leaf?)
  {
    switch view.content {
    case .leaf(let kind):
      return (kind, nil)
    case .shape(let shape, let color):
      if case .rectangle(let radius) = shape { try Limits.length.check(radius, at: "cornerRadius") }
      return (
        shape == .circle ? .circle : .box(.flexible),
        .shape(shape, color ?? values.attributes.color)
      )
    case .divider(let color):
      return (
        .divider(thickness: values.options.hairline), .divider(color ?? values.attributes.color)
      )
    case .image(let image):
      return (.box(try box(for: image, in: values)), .image)
    case .text(let text):
      let replacement = replacement.flatMap { view.isNamed($0.id) ? $0 : nil }
      let leaf = try TextLeaf(
        text, replacedBy: replacement, in: values, images: images, typesetter: typesetter)
      textBytes += leaf.byteCount
      guard textBytes <= Limits.layoutTextBytes else {
        throw TypometerError(
          message: "the texts have more bytes in all than the limit of \(Limits.layoutTextBytes)")
      }
      return (.measured(leaf.measuredLeaf), .text(leaf))
    case .tooDeep, .group, .repeated, .gridRow, .container, .composite, .modified:
      // Of these only the first is ever lowered as a leaf.
      throw .tooDeep()
    }
  }

  private func box(for image: Image, in values: EnvironmentValues) throws(TypometerError) -> Box {
    let pointSize = values.textAttributes.pointSize(options: values.options)
    let metrics = try image.metrics(in: images, pointSize: pointSize)
    func length(_ own: CGFloat) -> Box.Length {
      image.isResizable ? Box.Length(ideal: own.native) : Box.Length(exactly: own.native)
    }
    return Box(
      width: length(metrics.width), height: length(metrics.height),
      baseline: metrics.baseline?.native)
  }
}

extension AnyView {
  /// This view's own id, and those among its modifiers.
  package var names: [String] {
    modifiers.reduce(into: name.map { [$0] } ?? []) {
      if case .id(let name) = $1 { $0.append(name) }
    }
  }

  fileprivate func isNamed(_ id: String) -> Bool { names.contains(id) }
}
