import TypometerSupport

/// Makes variants of one view until every arm of every branch on an unknown has been taken.
///
/// Each variant takes as many new arms as it can, so their number follows the largest `switch` and
/// the deepest nesting, and not the number of combinations.
final class Exploration {
  /// The arms that any exploration of an app has taken, whatever the data.
  final class Record {
    fileprivate var sites: Set<Variant.Arm.Site> = []
  }

  /// An arm that was passed by, and the variant and moment in which that happened.
  private struct Lead {
    let arm: Variant.Arm
    let variant: Variant
    let answerCount: Int

    /// The answers that led to the arm's branch.
    var way: [(Variant.Question, Variant.Answer)] {
      variant.history.prefix(answerCount).compactMap { question in
        variant.answers[question].map { (question, $0) }
      }
    }
  }

  private let record: Record
  private var taken: Set<Variant.Arm> = []
  private var seen: Set<Variant.Arm> = []
  private var leads: [Lead] = []
  /// For a branch with no new arm: the answers that lead to new arms further in.
  private var hints: [Variant.Question: Variant.Answer] = [:]
  private var count = 0

  /// Whether it stopped at the limit, with code left that has never been run.
  private(set) var isIncomplete = false

  init(sharing record: Record = Record()) { self.record = record }

  /// The next variant, to be laid out before another is asked for.
  func next() -> Variant? {
    count += 1
    if count == 1 { return Variant(exploration: self) }
    leads.removeAll { taken.contains($0.arm) }
    // Code that has been run already, for other data or in another view, gets few turns.
    let fresh = leads.first { !record.sites.contains($0.arm.site) }
    guard let lead = fresh ?? (count <= Limits.sourceVariants.repeating ? leads.first : nil)
    else { return nil }
    guard count <= Limits.sourceVariants.all else {
      isIncomplete = true
      return nil
    }
    // An arm gets one try, as some can never be taken: an inner test may repeat an outer one.
    let (question, answer) = (lead.arm.question, lead.arm.answer)
    leads.removeAll {
      $0.variant === lead.variant && $0.arm.question == question && $0.arm.answer == answer
    }
    hints = leads.last.map { Dictionary($0.way) { $1 } } ?? [:]
    return Variant(
      answers: lead.way.filter { $0.0 != question } + [(question, answer)], exploration: self)
  }

  /// One of the `open` indices of `arms`, which are in order of preference.
  func choose(among arms: [Variant.Arm], open: [Int], in variant: Variant) -> Int {
    let choice =
      open.first { !taken.contains(arms[$0]) }
      ?? open.first { arms[$0].answer.combined(with: hints[arms[$0].question]) != nil } ?? open[0]
    taken.insert(arms[choice])
    record.sites.insert(arms[choice].site)
    for arm in arms where seen.insert(arm).inserted && !taken.contains(arm) {
      leads.append(Lead(arm: arm, variant: variant, answerCount: variant.history.count))
    }
    return choice
  }
}
