/// The room that a view likes to keep from its neighbours, where no spacing is given.
///
/// Each edge carries marks (plain, spacer, text or symbol), and two facing edges decide a gap
/// together.
public struct ViewSpacing: Sendable {
  static let standardGap: Double = 8
  /// Stands for a mark that the edge does not have. It is less than any real gap.
  private static let unmarked = -Double.infinity

  // The gap that a text's top keeps from a plain edge and from other text, and its bottom from a
  // plain edge.
  private var textTop = unmarked
  private var textTopFromText = unmarked
  private var textBottom = unmarked
  // The gaps that a symbol's edges keep from a plain edge. From text and symbols they keep none.
  private var symbolTop = unmarked
  private var symbolBottom = unmarked
  private var plainEdges: Edge.Set = []
  private var spacerEdges: Edge.Set = []

  /// Creates spacing with no preference of its own, as the start of a union.
  public init() {}

  /// Spacing that asks for no gap on any edge.
  public static let zero = ViewSpacing(spacerEdges: .all)

  /// Adds the preferences that `other` has on `edges`.
  public mutating func formUnion(_ other: ViewSpacing, edges: Edge.Set = .all) {
    plainEdges.formUnion(other.plainEdges.intersection(edges))
    spacerEdges.formUnion(other.spacerEdges.intersection(edges))
    if edges.contains(.top) {
      textTop = max(textTop, other.textTop)
      textTopFromText = max(textTopFromText, other.textTopFromText)
      symbolTop = max(symbolTop, other.symbolTop)
    }
    if edges.contains(.bottom) {
      textBottom = max(textBottom, other.textBottom)
      symbolBottom = max(symbolBottom, other.symbolBottom)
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
  package static var plain: ViewSpacing { ViewSpacing().makingPlain(.all) }

  init(spacerEdges: Edge.Set) { self.spacerEdges = spacerEdges }

  /// The spacing of a text, from the unrounded metrics of its tallest font.
  package init(ascent: Double, descent: Double, capHeight: Double, lineGap: Double, grid: PixelGrid)
  {
    let margin = grid.roundingUp((ascent + descent) / 10)
    plainEdges = .horizontal
    (textTop, textTopFromText) = (margin + descent, grid.roundingUp(lineGap))
    textBottom = margin + max(ascent + descent - capHeight, descent)
  }

  package init(symbolGapAbove above: Double, below: Double) {
    plainEdges = .horizontal
    (symbolTop, symbolBottom) = (above, below)
  }

  var isPlain: Bool {
    plainEdges == .all && spacerEdges.isEmpty
      && max(max(textTop, textBottom), max(symbolTop, symbolBottom)) == Self.unmarked
  }

  func makingPlain(_ edges: Edge.Set) -> ViewSpacing {
    var spacing = ViewSpacing().union(self, edges: Edge.Set.all.subtracting(edges))
    spacing.plainEdges.formUnion(edges)
    return spacing
  }

  func gap(to next: ViewSpacing, along axis: Axis) -> Double {
    if axis == .vertical, case let gap = markedGap(above: next), gap != Self.unmarked { return gap }
    let touchesSpacer =
      spacerEdges.contains(axis.endEdge) || next.spacerEdges.contains(axis.startEdge)
    return touchesSpacer ? 0 : Self.standardGap
  }

  /// The largest gap that the text and symbol marks on the facing edges ask for.
  private func markedGap(above lower: ViewSpacing) -> Double {
    var gap = Self.unmarked
    if lower.plainEdges.contains(.top) { gap = max(textBottom, symbolBottom) }
    if plainEdges.contains(.bottom) { gap = max(gap, max(lower.textTop, lower.symbolTop)) }
    let (endsInText, endsInSymbol) = (textBottom != Self.unmarked, symbolBottom != Self.unmarked)
    if endsInText { gap = max(gap, lower.textTopFromText) }
    let meetsSymbol = lower.symbolTop != Self.unmarked && (endsInText || endsInSymbol)
    return meetsSymbol || endsInSymbol && lower.textTop != Self.unmarked ? max(gap, 0) : gap
  }
}
