/// The room that a view likes to keep from its neighbours, where no spacing is given.
///
/// Each edge carries marks (plain, spacer or text), and two facing edges decide a gap together.
public struct ViewSpacing: Sendable {
  static let standardGap: Double = 8

  private var plainEdges: Edge.Set = []
  private var spacerEdges: Edge.Set = []
  /// The gaps that a text's top edge keeps from a plain edge and from another text.
  private var textTop: (fromPlain: Double, fromText: Double)?
  /// The gap that a text's bottom edge keeps from a plain edge.
  private var textBottom: Double?

  /// Creates spacing with no preference of its own, as the start of a union.
  public init() {}

  /// Spacing that asks for no gap on any edge.
  public static let zero = ViewSpacing(spacerEdges: .all)

  /// Adds the preferences that `other` has on `edges`.
  public mutating func formUnion(_ other: ViewSpacing, edges: Edge.Set = .all) {
    plainEdges.formUnion(other.plainEdges.intersection(edges))
    spacerEdges.formUnion(other.spacerEdges.intersection(edges))
    if let top = other.textTop, edges.contains(.top) {
      let own = textTop ?? top
      textTop = (max(own.fromPlain, top.fromPlain), max(own.fromText, top.fromText))
    }
    if let bottom = other.textBottom, edges.contains(.bottom) {
      textBottom = max(textBottom ?? bottom, bottom)
    }
  }

  /// This spacing, with the preferences that `other` has on `edges` added.
  public func union(_ other: ViewSpacing, edges: Edge.Set = .all) -> ViewSpacing {
    var union = self
    union.formUnion(other, edges: edges)
    return union
  }

  /// The default gap between this view and `next`, which follows it along `axis`.
  public func distance(to next: ViewSpacing, along axis: Axis) -> CGFloat {
    CGFloat(gap(to: next, along: axis))
  }
}

extension ViewSpacing {
  static let plain = ViewSpacing().makingPlain(.all)

  init(spacerEdges: Edge.Set) { self.spacerEdges = spacerEdges }

  /// The spacing of a text, from the unrounded metrics of its tallest font.
  package init(ascent: Double, descent: Double, capHeight: Double, lineGap: Double, grid: PixelGrid)
  {
    let margin = grid.roundingUp((ascent + descent) / 10)
    plainEdges = .horizontal
    textTop = (margin + descent, grid.roundingUp(lineGap))
    textBottom = margin + max(ascent + descent - capHeight, descent)
  }

  func makingPlain(_ edges: Edge.Set) -> ViewSpacing {
    var spacing = ViewSpacing().union(self, edges: Edge.Set.all.subtracting(edges))
    spacing.plainEdges.formUnion(edges)
    return spacing
  }

  func gap(to next: ViewSpacing, along axis: Axis) -> Double {
    if axis == .vertical, let gap = textGap(above: next) { return gap }
    let touchesSpacer =
      spacerEdges.contains(axis.endEdge) || next.spacerEdges.contains(axis.startEdge)
    return touchesSpacer ? 0 : Self.standardGap
  }

  private func textGap(above lower: ViewSpacing) -> Double? {
    guard textBottom != nil || lower.textTop != nil else { return nil }
    let gaps = [
      lower.plainEdges.contains(.top) ? textBottom : nil,
      plainEdges.contains(.bottom) ? lower.textTop?.fromPlain : nil,
      textBottom != nil ? lower.textTop?.fromText : nil,
    ]
    return gaps.compactMap { $0 }.max()
  }
}
