/// The memory and the limits of one layout.
///
/// Nothing here throws, as callers' guide formulas and layouts sit in the middle of the recursion
/// and cannot. The first failure is kept instead, and from then on every question gets an empty
/// answer, which is not remembered.
final class LayoutEngine {
  let tree: LayoutTree
  let nodes: [Node]
  /// The state of each custom layout that has been asked anything.
  var customLayouts: [NodeID: CustomLayoutState] = [:]

  private var answers: [Answers]
  private var spacings: [ViewSpacing?]
  private var failure: (error: TypometerError, isLocated: Bool)?
  /// The nodes whose questions are open, the innermost last.
  private var nodesAtWork: [NodeID] = []
  private let stepLimit: Int
  private var steps = 0

  init(_ tree: LayoutTree) {
    tree.resolveStackAxes()
    self.tree = tree
    nodes = tree.nodes
    answers = Array(repeating: Answers(), count: nodes.count)
    spacings = Array(repeating: nil, count: nodes.count)
    stepLimit = Limits.layoutSteps + Limits.layoutStepsPerNode * nodes.count
  }

  func sized(_ node: NodeRef, for proposal: Proposal) -> SizedView {
    if spend(1), let known = answers[node.id][proposal] { return known }
    guard enter(node) else { return SizedView(node: node, proposal: Proposal(), size: .zero) }
    // NaN equals nothing, so it would never be found again.
    if proposal.hasNaN { fail("is proposed a size that is NaN") }
    let size = failure == nil ? node.rule.size(of: node, for: proposal) : .zero
    if size.width.isNaN || size.height.isNaN { fail("has a size that is NaN") }
    guard leave(node) else { return SizedView(node: node, proposal: Proposal(), size: .zero) }
    let view = SizedView(node: node, proposal: proposal, size: size)
    answers[node.id].add(view)
    return view
  }

  func spacing(of node: NodeRef) -> ViewSpacing {
    if let known = spacings[node.id] { return known }
    guard enter(node) else { return .plain }
    let spacing = node.rule.spacing(of: node)
    if leave(node) { spacings[node.id] = spacing }
    return spacing
  }

  /// Asks a question from outside, with a fresh allowance of work, and throws if it fails.
  func run<Answer>(at node: NodeRef, _ question: () -> Answer) throws(TypometerError) -> Answer {
    steps = 0
    let answer = question()
    locateFailure(at: node)
    guard let error = failure?.error else { return answer }
    failure = nil
    throw error
  }

  /// Counts work, and tells whether to go on.
  func spend(_ work: Int) -> Bool {
    steps += work
    if steps > stepLimit, failure == nil {
      fail("laying this out takes more than the limit of \(stepLimit) steps", kind: .limitExceeded)
    }
    return failure == nil
  }

  /// Starts on a question about `node`, and tells whether to go on. If so, `leave` must follow.
  func enter(_ node: NodeRef) -> Bool {
    if nodesAtWork.count >= Limits.layoutRecursion {
      fail("views and guides depend on each other past the nesting limit", kind: .limitExceeded)
    }
    guard failure == nil else { return false }
    nodesAtWork.append(node.id)
    return true
  }

  /// Ends a question about `node`, and tells whether its answer is sound.
  func leave(_ node: NodeRef) -> Bool {
    nodesAtWork.removeLast()
    locateFailure(at: node)
    return failure == nil
  }

  func fail(_ message: String, kind: TypometerError.Kind = .layoutFailed) {
    fail(with: TypometerError(kind: kind, message: message), isLocated: false)
  }

  /// An error that is not located yet is put within the path of the innermost node at work.
  func fail(with error: TypometerError, isLocated: Bool) {
    if failure == nil { failure = (error, isLocated) }
  }

  /// `error`, within the path of the innermost node at work.
  func located(_ error: TypometerError) -> TypometerError {
    let node = nodesAtWork.last { $0 != LayoutTree.plainBox }
    return node.map { error.within(tree.paths.description(of: nodes[$0].path)) } ?? error
  }

  func locateFailure(at node: NodeRef) {
    guard case (let error, isLocated: false)? = failure, node.id != LayoutTree.plainBox else {
      return
    }
    failure = (error.within(tree.paths.description(of: nodes[node.id].path)), true)
  }
}
