/// The room that a view likes to keep from its neighbours, where no spacing is given.
///
/// Each edge carries marks (plain, spacer, text or symbol), and two facing edges decide a gap together.
public struct ViewSpacing: Sendable {
  static let standardGap: Double = 8

  private var plainEdges: Edge.Set = []
  private var spacerEdges: Edge.Set = []
  /// The gaps that a text's top edge keeps from a plain edge and from another text.
  private var textTop: (fromPlain: Double, fromText: Double)?
  /// The gap that a text's bottom edge keeps from a plain edge.
  private var textBottom: Double?
  /// The gaps that a symbol's edges keep from a plain edge. From text and symbols they keep none.
  private var symbolTop: Double?
  private var symbolBottom: Double?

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
    if let top = other.symbolTop, edges.contains(.top) { symbolTop = max(symbolTop ?? top, top) }
    if let bottom = other.symbolBottom, edges.contains(.bottom) {
      symbolBottom = max(symbolBottom ?? bottom, bottom)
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
  package static let plain = ViewSpacing().makingPlain(.all)

  init(spacerEdges: Edge.Set) { self.spacerEdges = spacerEdges }

  /// The spacing of a text, from the unrounded metrics of its tallest font.
  package init(ascent: Double, descent: Double, capHeight: Double, lineGap: Double, grid: PixelGrid)
  {
    let margin = grid.roundingUp((ascent + descent) / 10)
    plainEdges = .horizontal
    textTop = (margin + descent, grid.roundingUp(lineGap))
    textBottom = margin + max(ascent + descent - capHeight, descent)
  }

  package init(symbolGapAbove above: Double, below: Double) {
    plainEdges = .horizontal
    (symbolTop, symbolBottom) = (above, below)
  }

  func makingPlain(_ edges: Edge.Set) -> ViewSpacing {
    var spacing = ViewSpacing().union(self, edges: Edge.Set.all.subtracting(edges))
    spacing.plainEdges.formUnion(edges)
    return spacing
  }

  func gap(to next: ViewSpacing, along axis: Axis) -> Double {
    if axis == .vertical, let gap = markedGap(above: next) { return gap }
    let touchesSpacer =
      spacerEdges.contains(axis.endEdge) || next.spacerEdges.contains(axis.startEdge)
    return touchesSpacer ? 0 : Self.standardGap
  }

  /// The largest gap that any pair of marks on the facing edges asks for, unless both are plain.
  private func markedGap(above lower: ViewSpacing) -> Double? {
    var largest: Double?
    func consider(_ gap: Double?) { if let gap { largest = max(largest ?? gap, gap) } }
    if lower.plainEdges.contains(.top) {
      consider(textBottom)
      consider(symbolBottom)
    }
    if plainEdges.contains(.bottom) {
      consider(lower.textTop?.fromPlain)
      consider(lower.symbolTop)
    }
    if textBottom != nil { consider(lower.textTop?.fromText) }
    if textBottom != nil, lower.symbolTop != nil { consider(0) }
    if symbolBottom != nil, lower.symbolTop != nil || lower.textTop != nil { consider(0) }
    return largest
  }
}
