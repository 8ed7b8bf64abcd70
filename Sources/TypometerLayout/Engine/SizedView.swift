/// A node's answer to one proposal. Its children's places and its guides are found on demand, once.
final class SizedView {
  let node: NodeRef
  let proposal: Proposal
  let size: Size

  private var knownArrangement: Arrangement?
  private var explicitValues: [Guide: Double?] = [:]
  /// NaN marks a default that is being computed.
  private var defaultValues: [Guide: Double] = [:]
  private var isPlaced = false
  private var guideFault: TypometerError?

  init(node: NodeRef, proposal: Proposal, size: Size) {
    self.node = node
    self.proposal = proposal
    self.size = size
  }

  var arrangement: Arrangement {
    if let knownArrangement { return knownArrangement }
    guard node.engine.enter(node) else { return Arrangement() }
    let arrangement = node.rule.arrange(self)
    if node.engine.leave(node) { knownArrangement = arrangement }
    return arrangement
  }

  /// The guide's explicit value, or else its default.
  subscript(guide: Guide) -> Double { explicitValue(of: guide) ?? defaultValue(of: guide) }

  func explicitValue(of guide: Guide) -> Double? {
    let engine = node.engine
    let needed: ExplicitGuides = guide.isSuppliedByText ? .ofText : .any
    guard engine.nodes[node.id].explicitGuides >= needed, engine.spend(1) else { return nil }
    if let known = explicitValues[guide] { return known }
    guard engine.enter(node) else { return nil }
    var value = node.rule.explicitValue(of: guide, in: self)
    if value?.isNaN == true { value = 0 }
    if engine.leave(node) { explicitValues[guide] = value }
    return value
  }

  /// What a caller's formula gave for `guide`, unless that is no position.
  ///
  /// Stacks probe their children with endless proposals, under which a sound formula may well give
  /// infinity or NaN. Those are let pass.
  func checked(_ value: CGFloat, for guide: Guide) -> Double {
    if value.isFinite { return value.native }
    guard size.isFinite else { return value.isNaN ? 0 : value.native }
    let message = "the guide \(quoted(guide.name)) is \(plainNumber(value.native))"
    failGuide(with: TypometerError(kind: .layoutFailed, message: message), isLocated: false)
    return 0
  }

  /// Fails the layout for a formula that has no value in this view.
  ///
  /// Stacks also probe with nothing at all, where even `height / width` has none. So in a view
  /// with an empty side the fault counts only if the view comes to be placed.
  func failGuide(with error: TypometerError, isLocated: Bool) {
    guard !isPlaced, size.width == 0 || size.height == 0 else {
      return node.engine.fail(with: error, isLocated: isLocated)
    }
    guideFault = guideFault ?? (isLocated ? error : node.engine.located(error))
  }

  func markPlaced() {
    isPlaced = true
    if let guideFault { node.engine.fail(with: guideFault, isLocated: true) }
  }

  private func defaultValue(of guide: Guide) -> Double {
    guard guide.merge == .mean else { return guide.defaultValue(ViewDimensions(self)).native }
    let engine = node.engine
    guard engine.spend(1) else { return 0 }
    if let known = defaultValues[guide] { return known.isNaN ? reportCycle(through: guide) : known }
    guard engine.enter(node) else { return 0 }
    defaultValues[guide] = .nan
    let value = checked(guide.defaultValue(ViewDimensions(self)), for: guide)
    defaultValues[guide] = engine.leave(node) ? value : nil
    return value
  }

  private func reportCycle(through guide: Guide) -> Double {
    node.engine.fail("the default of the guide \(quoted(guide.name)) depends on itself, in a cycle")
    return 0
  }
}
