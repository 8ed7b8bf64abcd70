/// Views lined up on one guide, starting from 0.
struct AlignedViews {
  let guide: Guide
  /// Where the guide lies: the greatest of the views' values for it.
  let line: Double
  /// The length that the views cover together.
  let extent: Double

  init(_ answers: [AnswerID], on guide: Guide, in engine: LayoutEngine) {
    var before = answers.isEmpty ? 0 : -Double.infinity
    var after = before
    var isInfinite = false
    for answer in answers {
      let (value, length) = (
        engine.value(of: guide, in: answer), engine.size(of: answer)[guide.axis]
      )
      before = max(before, value)
      after = max(after, length.less(value))
      isInfinite = isInfinite || !length.isFinite || !value.isFinite
    }
    self.guide = guide
    line = before
    extent = isInfinite ? .infinity : before + after
  }

  /// Where a view starts if its guide is on the line.
  func position(of answer: AnswerID, in engine: LayoutEngine) -> Double {
    line.less(engine.value(of: guide, in: answer))
  }

  var alignmentLine: AlignmentLine { AlignmentLine(guide: guide, position: line) }
}

/// A guide that a container aligned its children on, and where in the container it lies.
package struct AlignmentLine: Sendable {
  package let guide: Guide
  package let position: Double
}
