/// One child's claim on the length of a stack.
struct StackClaim {
  /// The child's position in source order.
  let index: Int
  /// The children of this priority that are still to be served, this one included.
  private(set) var peersLeft = 1
  /// The least lengths of all children of lower priority.
  private(set) var reservedForLower = 0.0

  private let priority: Double
  private let minimum: Double
  private let flexibility: Double

  /// Higher priorities first, and within one the least flexible first.
  static func inServingOrder(of children: [NodeRef], along axis: Axis, for proposal: Proposal)
    -> [StackClaim]
  {
    var claims: [StackClaim] = []
    for (index, child) in children.enumerated() {
      let minimum = child.sized(proposal.setting(axis, to: 0)).size[axis]
      let maximum = child.sized(proposal.setting(axis, to: .infinity)).size[axis]
      claims.append(
        StackClaim(
          index: index, priority: child.priority, minimum: minimum,
          flexibility: maximum.less(minimum)))
    }
    return ordered(claims)
  }

  private static func ordered(_ unordered: [StackClaim]) -> [StackClaim] {
    var claims = unordered.sorted { $0.rank < $1.rank }
    var laterMinimums = 0.0
    for position in claims.indices.dropLast().reversed() {
      let next = claims[position + 1]
      let isPeer = next.priority == claims[position].priority
      laterMinimums += next.minimum
      claims[position].peersLeft = isPeer ? next.peersLeft + 1 : 1
      claims[position].reservedForLower = isPeer ? next.reservedForLower : laterMinimums
    }
    return claims
  }

  private var rank: (Double, Double, Double, Int) {
    (-priority, flexibility, flexibility.isInfinite ? -minimum : 0, index)
  }
}
