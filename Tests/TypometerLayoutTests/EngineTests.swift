import Testing
import TypometerLayout

/// Like a text 100 wide, it gets taller as it gets narrower.
private final class WrappingLeaf: MeasuredLeaf {
  let spacing = ViewSpacing()
  let cost: Int
  var measurements = 0

  init(cost: Int) { self.cost = cost }

  func metrics(for proposal: Proposal) -> LeafMetrics {
    measurements += 1
    let width = min(max(proposal.width ?? 100, 10), 100)
    let height = (100 / width).rounded(.up) * 10
    return LeafMetrics(
      size: Size(width: width, height: height), baselines: (8, height - 2), capHeightLine: 1,
      xHeightLine: 3)
  }
}

/// Builds trees by hand, with leaves that count how often they are measured.
private final class Builder {
  let tree = LayoutTree()
  private var leaves: [WrappingLeaf] = []

  var measurements: Int { leaves.reduce(0) { $0 + $1.measurements } }

  func add(_ kind: NodeKind, _ children: [NodeID] = []) throws -> NodeID {
    try kind.validate()
    return tree.add(kind, children: children[...], direction: .leftToRight, at: ViewPaths.root)
  }

  func wrappingLeaf(cost: Int = 0) throws -> NodeID {
    leaves.append(WrappingLeaf(cost: cost))
    tree.measuredLeaves.append(leaves[leaves.count - 1])
    return try add(.measured(leaves.count - 1))
  }

  func stack(_ axis: Axis, _ children: [NodeID]) throws -> NodeID {
    try add(.stack(Stack(alignedOn: .center(axis.other), spacing: nil)), children)
  }

  func layOut(_ root: NodeID) throws -> TreeLayout {
    try TreeLayout(tree, root: root, proposal: Proposal(width: 2000, height: 2000))
  }
}

struct EngineTests {
  private func measurements(underNestedStacks depth: Int) throws -> Int {
    let builder = Builder()
    var node = try builder.wrappingLeaf()
    for level in 0..<depth {
      node = try builder.stack(
        level.isMultiple(of: 2) ? .horizontal : .vertical, [node, builder.wrappingLeaf()])
    }
    #expect(try builder.layOut(node).placedNodes.count == 2 * depth + 1)
    return builder.measurements
  }

  @Test func nestedStacksCostPolynomialWork() throws {
    let counts = try [10, 20, 40].map(measurements(underNestedStacks:))
    // Twice the depth costs at most eight times as much if the growth is cubic; if it were
    // exponential it would cost a thousand times as much.
    #expect(counts[1] <= 8 * counts[0] && counts[2] <= 8 * counts[1], "\(counts)")
    #expect(counts[1] < 2000)
  }

  @Test func tenTimesTheRowsCostTenTimesTheMeasurements() throws {
    func measurements(rows: Int) throws -> Int {
      let builder = Builder()
      let rows = try (0..<rows).map { _ in
        try builder.stack(
          .horizontal, [builder.wrappingLeaf(), builder.add(.spacer(minLength: nil))])
      }
      _ = try builder.layOut(builder.stack(.vertical, rows))
      return builder.measurements
    }
    #expect(try measurements(rows: 3000) == 10 * measurements(rows: 300))
  }

  @Test func aLeafIsMeasuredOnceUnderAHundredParents() throws {
    let builder = Builder()
    var node = try builder.wrappingLeaf()
    for _ in 0..<100 {
      node = try builder.add(.padding(Padding(insets: EdgeInsets(top: 1))), [node])
    }
    let layout = try builder.layOut(node)
    #expect(builder.measurements == 1)
    #expect(layout.placedNodes.last?.origin == Point(x: 0, y: 100))
  }

  @Test func guidesAreComputedOnDemandAndOnce() throws {
    let builder = Builder()
    var calls = 0
    let top = VerticalAlignment.top.guide
    let setter = NodeKind.alignmentGuide(top) { _ in
      calls += 1
      return 4
    }
    let layout = try builder.layOut(builder.add(setter, [builder.wrappingLeaf()]))
    #expect(calls == 0)
    #expect(try [layout.value(of: top), layout.value(of: top)] == [4, 4])
    #expect(calls == 1)
  }

  @Test func workPastTheAllowanceIsRefused() throws {
    let builder = Builder()
    let leaves = try (0..<10).map { _ in try builder.wrappingLeaf(cost: Limits.layoutSteps / 4) }
    let error = #expect(throws: TypometerError.self) {
      try builder.layOut(builder.stack(.horizontal, leaves))
    }
    #expect(error?.message == "laying this out takes more than the limit of 5000300 steps")
    #expect(builder.measurements == 4)
  }

  @Test func textKeepsADistanceThatDependsOnWhatItFaces() {
    // Noto Sans at 17 points.
    let text = ViewSpacing(
      ascent: 18.173, descent: 4.981, capHeight: 12.138, lineGap: 0.2, grid: PixelGrid(scale: 2))
    #expect(text.distance(to: text, along: .vertical) == 0.5)
    #expect(text.distance(to: text, along: .horizontal) == 8)
    #expect(text.distance(to: .zero, along: .vertical) == 0)
    #expect(ViewSpacing().union(text, edges: .top).distance(to: text, along: .vertical) == 8)
  }
}
