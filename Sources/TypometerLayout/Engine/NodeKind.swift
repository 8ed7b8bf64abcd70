/// Everything that a node can be.
package enum NodeKind {
  case box(Box)
  case circle
  case spacer(minLength: Double?)
  case divider(thickness: Double)
  /// An index into the tree's `measuredLeaves`.
  case measured(Int)

  case stack(Stack)
  case zStack(Alignment)
  case grid(GridRule)
  case viewThatFits(Axis.Set)
  indirect case custom(AnyLayout)

  case fixedFrame(FixedFrame)
  case flexibleFrame(FlexibleFrame)
  case padding(Padding)
  case offset(Point)
  case position(Point)
  case fixedSize(Axis.Set)
  case aspectRatio(Double?, ContentMode)
  /// Gives what it wraps the default spacing of a view that is not text.
  case plainSpacing
  case alignmentGuide(Guide, (ViewDimensions) -> CGFloat)
  /// Its children are the base, then the content.
  case overlay(Alignment)
  /// Its children are the base, then the content.
  case background(Alignment)

  /// The word for this kind in scenes, paths and printed trees.
  package var name: StaticString {
    switch self {
    case .box: "box"
    case .circle: "circle"
    case .spacer: "spacer"
    case .divider: "divider"
    case .measured: "text"
    case .stack(let stack): stack.axis == .horizontal ? "hstack" : "vstack"
    case .zStack: "zstack"
    case .grid: "grid"
    case .viewThatFits: "viewThatFits"
    case .custom: "layout"
    case .fixedFrame, .flexibleFrame: "frame"
    case .padding: "padding"
    case .offset: "offset"
    case .position: "position"
    case .fixedSize: "fixedSize"
    case .aspectRatio: "aspectRatio"
    case .plainSpacing: "spacing"
    case .alignmentGuide: "alignmentGuide"
    case .overlay: "overlay"
    case .background: "background"
    }
  }

  func rule(childCount: Int) -> any LayoutRule {
    switch self {
    case .box(let box): box
    case .circle: CircleRule.shared
    case .spacer(let minLength): SpacerRule(minLength: minLength)
    case .divider(let thickness): DividerRule(thickness: thickness)
    case .measured(let index): MeasuredLeafRule(index: index)
    case .stack(let stack): childCount == 1 ? SingleChildStack.shared : stack
    case .zStack(let alignment):
      childCount == 1 ? SingleChildStack.shared : ZStackRule(alignment: alignment)
    case .grid(let grid): grid
    case .viewThatFits(let axes): ViewThatFitsRule(axes: axes)
    case .custom(let layout): CustomLayoutRule(layout: layout)
    case .fixedFrame(let frame): frame
    case .flexibleFrame(let frame): frame
    case .padding(let padding): padding
    case .offset(let distance): Offset(distance: distance)
    case .position(let center): Position(center: center)
    case .fixedSize(let axes): FixedSize(axes: axes)
    case .aspectRatio(let ratio, let mode): AspectRatio(ratio: ratio, mode: mode)
    case .plainSpacing: PlainSpacing()
    case .alignmentGuide(let guide, let value): GuideSetter(guide: guide, value: value)
    case .overlay(let alignment): Layer(alignment: alignment, isInFront: true)
    case .background(let alignment): Layer(alignment: alignment, isInFront: false)
    }
  }

  /// The stack axis inside a node of this kind, given the one around it.
  func stackAxis(within outer: Axis?) -> Axis? {
    switch self {
    case .stack(let stack): stack.axis
    case .zStack, .grid: nil
    case .custom(let layout): layout.stackAxis
    default: outer
    }
  }
}
