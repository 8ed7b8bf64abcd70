/// The length of a view that has no ideal of its own and is proposed none.
private let defaultLength: Double = 10

/// A leaf that takes the proposal, within bounds. Rectangles and images are boxes too.
package final class Box: LayoutRule, Sendable {
  package struct Length: Sendable {
    let minimum: Double
    let ideal: Double
    let maximum: Double

    package init(minimum: Double? = nil, ideal: Double? = nil, maximum: Double? = nil) {
      self.minimum = minimum ?? 0
      self.ideal = ideal ?? defaultLength
      self.maximum = maximum ?? .infinity
    }

    package init(exactly length: Double) {
      self.init(minimum: length, ideal: length, maximum: length)
    }

    func length(for proposal: Double?) -> Double { min(max(proposal ?? ideal, minimum), maximum) }
  }

  package static let flexible = Box(width: Length(), height: Length())

  let width: Length
  let height: Length
  /// The distance from the top to the baseline at the ideal height. It stretches with the box.
  private let baseline: Double?
  private let spacing: ViewSpacing?

  package init(width: Length, height: Length, baseline: Double? = nil, spacing: ViewSpacing? = nil)
  {
    self.spacing = spacing
    self.width = width
    self.height = height
    self.baseline = baseline
  }

  var behavior: Behavior {
    let isExact = width.minimum == width.maximum && height.minimum == height.maximum
    return Behavior(
      ownGuides: baseline == nil ? [] : .text, rigidity: isExact ? .always : .never,
      hasMarks: spacing != nil)
  }

  func size(of node: NodeRef, for proposal: Proposal) -> Size {
    Size(width: width.length(for: proposal.width), height: height.length(for: proposal.height))
  }

  func spacing(of node: NodeRef) -> ViewSpacing { spacing ?? .plain }

  func explicitValue(of guide: Guide, in view: SizedView) -> Double? {
    guard let baseline, guide == .firstTextBaseline || guide == .lastTextBaseline else {
      return nil
    }
    return height.ideal > 0 ? (view.size.height / height.ideal).times(baseline) : baseline
  }
}

final class CircleRule: LayoutRule, Sendable {
  static let shared = CircleRule()

  func size(of node: NodeRef, for proposal: Proposal) -> Size {
    let offered = proposal.width.map { min($0, proposal.height ?? $0) } ?? proposal.height
    return Size { _ in max(offered ?? defaultLength, 0) }
  }
}

final class SpacerRule: LayoutRule {
  let minLength: Double?

  init(minLength: Double?) {
    self.minLength = minLength
  }

  func size(of node: NodeRef, for proposal: Proposal) -> Size {
    let least = minLength ?? ViewSpacing.standardGap
    return Size { $0.other == node.stackAxis ? 0 : max(proposal[$0] ?? least, least) }
  }

  func spacing(of node: NodeRef) -> ViewSpacing {
    ViewSpacing(spacerEdges: node.stackAxis?.edges ?? .all)
  }

  var behavior: Behavior { Behavior(priority: -.infinity, hasMarks: true) }
}

final class DividerRule: LayoutRule {
  let thickness: Double

  init(thickness: Double) {
    self.thickness = thickness
  }

  func size(of node: NodeRef, for proposal: Proposal) -> Size {
    let across = node.stackAxis ?? .vertical
    return Size { $0 == across ? thickness : max(proposal[$0] ?? defaultLength, 0) }
  }
}
