/// One of the views in a custom layout.
public struct LayoutSubview: Equatable {
  let node: NodeRef
  /// Among all the layout's subviews.
  let position: Int
  let recorder: PlacementRecorder

  /// The view's layout priority.
  public var priority: Double { node.priority }
  /// The room that the view likes around it.
  public var spacing: ViewSpacing { node.spacing }

  /// The value that the view set for `key`, or else the key's default.
  public subscript<Key: LayoutValueKey>(key: Key.Type) -> Key.Value {
    node.traits.layoutValues[key]
  }

  /// The size that the view takes under `proposal`.
  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize {
    CGSize(node.sized(Proposal(proposal)).size)
  }

  /// The view's size and guides under `proposal`.
  public func dimensions(in proposal: ProposedViewSize) -> ViewDimensions {
    ViewDimensions(node.sized(Proposal(proposal)))
  }

  /// Sizes the view by `proposal` and puts its `anchor` at `position`. The last call wins.
  public func place(
    at position: CGPoint, anchor: UnitPoint = .topLeading, proposal: ProposedViewSize
  ) {
    let view = node.sized(Proposal(proposal))
    let point = Point(x: position.x.native, y: position.y.native)
    let origin = Point { point[$0].less(view.size[$0].times(anchor[$0])) }
    recorder.record(Placement(answer: view.answer, origin: origin), of: self)
  }

  /// Whether both stand for the same view.
  public static func == (lhs: LayoutSubview, rhs: LayoutSubview) -> Bool {
    lhs.node.id == rhs.node.id && lhs.recorder === rhs.recorder
  }
}

/// The views in a custom layout, in source order.
public struct LayoutSubviews: RandomAccessCollection, Equatable {
  /// The direction around the layout. Mirroring is done for you.
  public let layoutDirection: LayoutDirection
  private let subviews: ArraySlice<LayoutSubview>

  /// The position of the first view.
  public var startIndex: Int { subviews.startIndex }
  /// The position after the last view.
  public var endIndex: Int { subviews.endIndex }

  /// The view at `index`.
  public subscript(index: Int) -> LayoutSubview { subviews[index] }

  /// The views in `bounds`, which keep their indices.
  public subscript(bounds: Range<Int>) -> LayoutSubviews {
    LayoutSubviews(layoutDirection: layoutDirection, subviews: subviews[bounds])
  }
}

extension LayoutSubviews {
  init(of parent: NodeRef) {
    let recorder = PlacementRecorder(count: parent.childIDs.count)
    self.init(
      layoutDirection: parent.direction,
      subviews: parent.children.enumerated().map {
        LayoutSubview(node: $1, position: $0, recorder: recorder)
      }[...])
  }

  var nodes: [NodeRef] { subviews.map(\.node) }
  var engine: LayoutEngine? { subviews.first?.node.engine }

  /// Where `place` puts each of these views, measured from the origin of `bounds`.
  func placements(in bounds: CGRect, proposal: Proposal, _ place: () -> Void) -> [Placement] {
    let recorded = subviews.first?.recorder.recording(place) ?? []
    let (corner, size) = (
      Point(x: bounds.origin.x.native, y: bounds.origin.y.native), Size(bounds.size)
    )
    return subviews.map { subview in
      guard let placed = recorded[subview.position] else {
        let view = subview.node.sized(proposal)
        return Placement(answer: view.answer, origin: Point { size[$0].less(view.size[$0]) / 2 })
      }
      return Placement(answer: placed.answer, origin: Point { placed.origin[$0].less(corner[$0]) })
    }
  }
}

/// Takes down where a custom layout places its subviews, while it is allowed to.
final class PlacementRecorder {
  private let count: Int
  /// By the subview's position; nil outside `placeSubviews`.
  private var placements: [Placement?]?

  init(count: Int) { self.count = count }

  func recording(_ place: () -> Void) -> [Placement?] {
    let outer = placements
    placements = Array(repeating: nil, count: count)
    defer { placements = outer }
    place()
    return placements ?? []
  }

  func record(_ placement: Placement, of subview: LayoutSubview) {
    let engine = subview.node.engine
    if placements == nil { engine.fail("a subview is placed outside placeSubviews") }
    if placement.origin.x.isNaN || placement.origin.y.isNaN {
      engine.fail("a subview is placed at a position that is NaN")
    }
    placements?[subview.position] = placement
  }
}
