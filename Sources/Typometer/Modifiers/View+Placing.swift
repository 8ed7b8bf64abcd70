extension View {
  /// Gives `guide` an explicit value. A larger one moves this view toward the leading edge.
  public func alignmentGuide(
    _ guide: HorizontalAlignment, computeValue: @escaping (ViewDimensions) -> CGFloat
  ) -> some View {
    modified(.wrap(.alignmentGuide(guide.guide, computeValue)))
  }

  /// Gives `guide` an explicit value. A larger one moves this view up.
  public func alignmentGuide(
    _ guide: VerticalAlignment, computeValue: @escaping (ViewDimensions) -> CGFloat
  ) -> some View {
    modified(.wrap(.alignmentGuide(guide.guide, computeValue)))
  }

  /// Moves this view, and nothing around it.
  public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some View {
    modified(.wrap(.offset(Point(x: x.native, y: y.native))))
  }

  /// Moves this view, and nothing around it.
  public func offset(_ offset: CGSize) -> some View {
    self.offset(x: offset.width, y: offset.height)
  }

  /// Takes all that is proposed, and centres this view on a point in it.
  public func position(x: CGFloat = 0, y: CGFloat = 0) -> some View {
    modified(.wrap(.position(Point(x: x.native, y: y.native))))
  }

  /// Takes all that is proposed, and centres this view on a point in it.
  public func position(_ position: CGPoint) -> some View {
    self.position(x: position.x, y: position.y)
  }

  /// Names this view's frame in the result, by the description of `id`.
  ///
  /// On a group or a grid row, it names the rectangle that holds all its views.
  public func id(_ id: some Hashable) -> some View { modified(.id(String(describing: id))) }
}

// Of two grid modifiers of one kind, the inner one wins.
extension View {
  /// Makes this cell span `count` columns.
  public func gridCellColumns(_ count: Int) -> some View {
    modified(.traits(name: "gridCellColumns") { $0.cell.columns = $0.cell.columns ?? count })
  }

  /// Puts this cell at a fraction of the spare room in its slot, instead of aligning it.
  public func gridCellAnchor(_ anchor: UnitPoint) -> some View {
    modified(.traits(name: "gridCellAnchor") { $0.cell.anchor = $0.cell.anchor ?? anchor })
  }

  /// Lines up the column that this cell starts in on `guide`.
  public func gridColumnAlignment(_ guide: HorizontalAlignment) -> some View {
    modified(
      .traits(name: "gridColumnAlignment") {
        $0.cell.columnAlignment = $0.cell.columnAlignment ?? guide
      })
  }

  /// Offers this cell, on `axes`, only the room that the other cells make.
  public func gridCellUnsizedAxes(_ axes: Axis.Set) -> some View {
    modified(.traits(name: "gridCellUnsizedAxes") { $0.cell.unsizedAxes.formUnion(axes) })
  }
}
