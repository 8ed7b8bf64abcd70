/// Views lined up on one guide, starting from 0.
struct AlignedViews {
  let guide: Guide
  /// Where the guide lies: the greatest of the views' values for it.
  let line: Double
  /// The length that the views cover together.
  let extent: Double

  init(_ views: [SizedView], on guide: Guide) {
    var before = views.isEmpty ? 0 : -Double.infinity
    var after = before
    var isEndless = false
    for view in views {
      let (value, length) = (view[guide], view.size[guide.axis])
      before = max(before, value)
      after = max(after, length.less(value))
      isEndless = isEndless || !length.isFinite || !value.isFinite
    }
    self.guide = guide
    line = before
    extent = isEndless ? .infinity : before + after
  }

  /// Where `view` starts if its guide is on the line.
  func position(of view: SizedView) -> Double { line.less(view[guide]) }

  var alignmentLine: AlignmentLine { AlignmentLine(guide: guide, position: line) }
}

/// A guide that a container aligned its children on, and where in the container it lies.
package struct AlignmentLine: Sendable {
  package let guide: Guide
  package let position: Double
}
