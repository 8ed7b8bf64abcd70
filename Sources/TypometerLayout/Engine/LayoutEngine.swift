/// The index of one node's answer to one proposal.
typealias AnswerID = Int

/// What stands in for parts of a tree in one layout of it.
package struct Substitutions {
  /// By index into the tree's `measuredLeaves`.
  package var leaves: [Int: any MeasuredLeaf] = [:]
  /// Nodes that take a given size, and show nothing of what is in them.
  package var sizes: [NodeID: Size] = [:]

  package init() {}
}

/// The caches and the limits of one layout. Placements and guides are computed on demand, once.
///
/// Nothing here throws, as callers' guide formulas and layouts sit in the middle of the recursion
/// and cannot. The first failure is kept instead, and from then on every question gets an empty
/// answer, which is not cached.
final class LayoutEngine {
  private struct Answer {
    let size: Size
    let node: Int32
    /// Into `placements`; nil until the children have been placed.
    var arrangement: Range<Int32>?
    /// Whether the node shows nothing of its children or guides.
    var isOpaque = false
    var isPlaced = false
  }

  private struct GuideKey: Hashable {
    let identity: ObjectIdentifier
    let axis: Axis
    let isDefault: Bool
  }

  private enum GuideValue {
    case unknown, computing
    case known(Double?)
  }

  /// The answer to every question after a failure.
  private static let emptyAnswer: AnswerID = 0

  let tree: LayoutTree
  /// The state of each custom layout that has been asked anything.
  var customLayouts: [NodeID: CustomLayoutState] = [:]

  // No access to these lasts across a call to a rule, so none can overlap another.
  @exclusivity(unchecked) private(set) var placements: [Placement] = []
  /// Every line that an answer's children were aligned on.
  @exclusivity(unchecked) private(set) var lines: [(answer: AnswerID, line: AlignmentLine)] = []
  @exclusivity(unchecked) private var answers: ChainedCache<Proposal, Answer>
  @exclusivity(unchecked) private var guideValues = ChainedCache<GuideKey, GuideValue>()
  /// The placements of the arrangements in progress, the innermost last.
  @exclusivity(unchecked) private var pendingPlacements: [Placement] = []
  /// By node: an index into `spacings`, or -1.
  @exclusivity(unchecked) private var spacingIndices: [Int32]
  @exclusivity(unchecked) private var spacings = [ViewSpacing.plain]
  /// The nodes whose questions are open, the innermost last.
  @exclusivity(unchecked) private var openNodes: [NodeID] = []
  @exclusivity(unchecked) private var steps = 0
  @exclusivity(unchecked) private var hasFailed = false

  private let substitutions: Substitutions
  private let stepLimit: Int
  private var failure: (error: TypometerError, isLocated: Bool)? {
    didSet { hasFailed = failure != nil }
  }
  /// Failures that count only if their answer comes to be placed.
  private var guideFailures: [AnswerID: TypometerError] = [:]

  init(_ tree: LayoutTree, substitutions: Substitutions) {
    tree.resolveStackAxes()
    self.tree = tree
    self.substitutions = substitutions
    answers = ChainedCache(owners: tree.nodes.count)
    spacingIndices = Array(repeating: -1, count: tree.nodes.count)
    stepLimit = Limits.layoutSteps + Limits.layoutStepsPerNode * tree.nodes.count
    let empty = Answer(size: .zero, node: Int32(LayoutTree.plainBox), isOpaque: true)
    _ = answers.add(empty, as: Proposal(width: .nan), for: LayoutTree.plainBox)
  }

  func reserveCapacity(forNodes count: Int) {
    // A stack asks a child for its least, its greatest and its real size. Much more room is not
    // free: the allocator keeps smaller blocks for the next layout, but maps the largest afresh.
    answers.reserveCapacity(4 * count)
    placements.reserveCapacity(count)
  }

  func leaf(at index: Int) -> any MeasuredLeaf {
    (substitutions.leaves.isEmpty ? nil : substitutions.leaves[index]) ?? tree.measuredLeaves[index]
  }

  // MARK: Sizes

  func node(of answer: AnswerID) -> NodeID { NodeID(answers[answer].node) }
  func proposal(of answer: AnswerID) -> Proposal { answers.key(at: answer) }
  func size(of answer: AnswerID) -> Size { answers[answer].size }

  func answer(of node: NodeID, to offer: Proposal) -> AnswerID {
    let proposal = tree.nodes[node].isRigid && !offer.hasNaN ? Proposal() : offer
    if spend(1), let known = answers.index(of: proposal, for: node) { return known }
    return newAnswer(of: node, to: proposal)
  }

  @inline(never) private func newAnswer(of node: NodeID, to proposal: Proposal) -> AnswerID {
    guard enter(node) else { return Self.emptyAnswer }
    if proposal.hasNaN { fail("is proposed a size that is NaN") }
    let given = hasFailed ? .zero : substitutions.sizes.isEmpty ? nil : substitutions.sizes[node]
    let size =
      given ?? tree.nodes[node].rule.size(of: NodeRef(engine: self, id: node), for: proposal)
    if size.width.isNaN || size.height.isNaN { fail("has a size that is NaN") }
    guard leave(node) else { return Self.emptyAnswer }
    return answers.add(
      Answer(size: size, node: Int32(node), isOpaque: given != nil), as: proposal, for: node)
  }

  func spacing(of node: NodeID) -> ViewSpacing {
    tree.nodes[node].hasMarks ? markedSpacing(of: node) : .plain
  }

  @inline(never) private func markedSpacing(of node: NodeID) -> ViewSpacing {
    if spacingIndices[node] >= 0 { return spacings[Int(spacingIndices[node])] }
    guard enter(node) else { return .plain }
    let spacing = tree.nodes[node].rule.spacing(of: NodeRef(engine: self, id: node))
    guard leave(node) else { return spacing }
    spacingIndices[node] = spacing.isPlain ? 0 : Int32(spacings.count)
    if !spacing.isPlain { spacings.append(spacing) }
    return spacing
  }

  // MARK: Placements

  /// Where in `placements` the children of `answer` are.
  func arrangement(of answer: AnswerID) -> Range<Int> {
    if let known = answers[answer].arrangement {
      return Int(known.lowerBound)..<Int(known.upperBound)
    }
    let node = node(of: answer)
    guard !tree.childRange(of: node).isEmpty, !answers[answer].isOpaque, enter(node) else {
      return 0..<0
    }
    let first = pendingPlacements.count
    tree.nodes[node].rule.arrange(SizedView(engine: self, answer: answer))
    let start = placements.count
    for index in first..<pendingPlacements.count { placements.append(pendingPlacements[index]) }
    pendingPlacements.removeLast(pendingPlacements.count - first)
    if leave(node) { answers[answer].arrangement = Int32(start)..<Int32(placements.count) }
    return start..<placements.count
  }

  func place(_ placement: Placement) { pendingPlacements.append(placement) }

  func note(_ line: AlignmentLine, in answer: AnswerID) { lines.append((answer, line)) }

  /// Tells that `answer` is the one that its node is shown with, and whether its contents are too.
  func markPlaced(_ answer: AnswerID) -> Bool {
    answers[answer].isPlaced = true
    if !guideFailures.isEmpty, let error = guideFailures[answer] {
      fail(with: error, isLocated: true)
    }
    return !answers[answer].isOpaque
  }

  // MARK: Guides

  /// The guide's explicit value, or else its default.
  func value(of guide: Guide, in answer: AnswerID) -> Double {
    explicitValue(of: guide, in: answer) ?? guide.fraction.map {
      size(of: answer)[guide.axis].times($0)
    }
      ?? customDefault(of: guide, in: answer)
  }

  func explicitValue(of guide: Guide, in answer: AnswerID) -> Double? {
    let node = node(of: answer)
    guard tree.nodes[node].guides.contains(guide.mask), !answers[answer].isOpaque, spend(1) else {
      return nil
    }
    let slot = slot(for: guide, in: answer, isDefault: false)
    if case .known(let value) = guideValues[slot] { return value }
    guard enter(node) else { return nil }
    var value = tree.nodes[node].rule.explicitValue(
      of: guide, in: SizedView(engine: self, answer: answer))
    if value?.isNaN == true { value = 0 }
    if leave(node) { guideValues[slot] = .known(value) }
    return value
  }

  /// What a caller's formula gave for `guide`, unless that is no position.
  ///
  /// Stacks probe their children with infinite proposals, under which a sound formula may well give
  /// infinity or NaN. Those are let pass.
  func checked(_ value: CGFloat, for guide: Guide, in answer: AnswerID) -> Double {
    if value.isFinite { return value.native }
    guard size(of: answer).isFinite else { return value.isNaN ? 0 : value.native }
    let message = "the guide \(quoted(guide.name)) is \(plainNumber(value.native))"
    failGuide(
      in: answer, with: TypometerError(kind: .layoutFailed, message: message), isLocated: false)
    return 0
  }

  /// Fails the layout for a formula that has no value in `answer`.
  ///
  /// Stacks also probe with a length of 0, where even `height / width` has none. So in a view with
  /// an empty side the failure counts only if the view comes to be placed.
  func failGuide(in answer: AnswerID, with error: TypometerError, isLocated: Bool) {
    let size = size(of: answer)
    guard !answers[answer].isPlaced, size.width == 0 || size.height == 0 else {
      return fail(with: error, isLocated: isLocated)
    }
    guard guideFailures[answer] == nil else { return }
    let node = isLocated ? nil : openNodes.last { $0 != LayoutTree.plainBox }
    guideFailures[answer] = node.map { error.within(path(of: $0)) } ?? error
  }

  private func customDefault(of guide: Guide, in answer: AnswerID) -> Double {
    guard spend(1) else { return 0 }
    let (node, slot) = (node(of: answer), slot(for: guide, in: answer, isDefault: true))
    switch guideValues[slot] {
    case .known(let value): return value ?? 0
    case .computing:
      fail("the default of the guide \(quoted(guide.name)) depends on itself, in a cycle")
    case .unknown: break
    }
    guard enter(node) else { return 0 }
    guideValues[slot] = .computing
    let dimensions = ViewDimensions(SizedView(engine: self, answer: answer))
    let value = checked(guide.defaultValue(dimensions), for: guide, in: answer)
    guideValues[slot] = leave(node) ? .known(value) : .unknown
    return value
  }

  private func slot(for guide: Guide, in answer: AnswerID, isDefault: Bool) -> Int {
    let key = GuideKey(identity: guide.identity, axis: guide.axis, isDefault: isDefault)
    return guideValues.index(of: key, for: answer)
      ?? guideValues.add(.unknown, as: key, for: answer)
  }

  // MARK: Limits and failures

  /// Asks a question from outside, with a fresh allowance of work, and throws if it fails.
  func run<Result>(at node: NodeID, _ question: () -> Result) throws(TypometerError) -> Result {
    steps = 0
    let result = question()
    locateFailure(at: node)
    guard let error = failure?.error else { return result }
    failure = nil
    throw error
  }

  /// Counts work, and tells whether to go on.
  func spend(_ work: Int) -> Bool {
    steps += work
    if steps > stepLimit, !hasFailed { failForSteps() }
    return !hasFailed
  }

  func fail(_ message: String, kind: TypometerError.Kind = .layoutFailed) {
    fail(with: TypometerError(kind: kind, message: message), isLocated: false)
  }

  /// An error that is not located yet is put within the path of the innermost open node.
  func fail(with error: TypometerError, isLocated: Bool) {
    if !hasFailed { failure = (error, isLocated) }
  }

  func locateFailure(at node: NodeID) {
    guard case (let error, isLocated: false)? = failure, node != LayoutTree.plainBox else { return }
    failure = (error.within(path(of: node)), true)
  }

  /// Opens a question about `node`, and tells whether to go on. If so, `leave` must follow.
  private func enter(_ node: NodeID) -> Bool {
    if openNodes.count >= Limits.layoutRecursion {
      fail("views and guides depend on each other past the nesting limit", kind: .limitExceeded)
    }
    if !hasFailed { openNodes.append(node) }
    return !hasFailed
  }

  /// Closes a question about `node`, and tells whether its answer is sound.
  private func leave(_ node: NodeID) -> Bool {
    openNodes.removeLast()
    if hasFailed { locateFailure(at: node) }
    return !hasFailed
  }

  @inline(never) private func failForSteps() {
    fail("laying this out takes more than the limit of \(stepLimit) steps", kind: .limitExceeded)
  }

  private func path(of node: NodeID) -> String { tree.paths.description(of: tree.nodes[node].path) }
}
