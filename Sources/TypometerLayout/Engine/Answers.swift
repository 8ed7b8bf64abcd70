/// Every answer that one node has given.
///
/// None is evicted: with a few slots a node, nested stacks would take exponential time. But most
/// nodes get only a few proposals, and searching those is quicker than hashing.
struct Answers {
  private static let searchedCount = 8

  private var first: [SizedView] = []
  private var later: [Proposal: SizedView] = [:]

  subscript(proposal: Proposal) -> SizedView? {
    for view in first where view.proposal == proposal { return view }
    return later[proposal]
  }

  mutating func add(_ view: SizedView) {
    if first.count < Self.searchedCount { first.append(view) } else { later[view.proposal] = view }
  }
}
