/// Faces in order of preference, which can be searched for a character without touching each.
final class FaceRanking {
  private let records: [FaceRecord]
  /// By the start of a page of Unicode: the positions of the faces that have any of it.
  private var pages: [UInt32: [Int]] = [:]

  init(_ records: [FaceRecord]) { self.records = records }

  /// The first result that `choose` gives for the faces that meet `query`, in order.
  @inline(__always)
  func firstResult(meeting query: CoverageQuery, of choose: (FaceRecord) -> StyledFace?)
    -> StyledFace?
  {
    for index in candidates(for: query) where query.isMet(by: records[index]) {
      if let face = choose(records[index]) { return face }
    }
    return nil
  }

  private func candidates(for query: CoverageQuery) -> [Int] {
    var candidates: [Int] = []
    for form in query.forms {
      guard let first = form.first else { return Array(records.indices) }
      let more = positions(inPageOf: first)
      candidates = candidates.isEmpty || candidates == more ? more : Set(candidates + more).sorted()
    }
    return candidates
  }

  private func positions(inPageOf scalar: UInt32) -> [Int] {
    let start = scalar & ~0xFF
    if let known = pages[start] { return known }
    let found = records.indices.filter { records[$0].coversAny(inPageAt: start) }
    pages[start] = found
    return found
  }
}
