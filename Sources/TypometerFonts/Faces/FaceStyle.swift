/// The weight and slant of a face.
package struct FaceStyle: Hashable, Sendable {
  package var weight: Double
  package var isItalic: Bool

  package init(weight: Double, isItalic: Bool) {
    self.weight = weight
    self.isItalic = isItalic
  }

  /// How badly a face suits this style; lower is better. Width counts first, then slant, then
  /// weight, because fontconfig lists condensed faces under the plain family name.
  func distance(
    toWidths widths: ClosedRange<Double> = 100...100, isItalic: Bool, weights: ClosedRange<Double>
  ) -> (Double, Int, Double, Double) {
    let nearest = weights.nearest(to: weight)
    // As in CSS, a tie goes to the lighter face up to medium, and to the heavier one above.
    let tieBreak = weight > FontWeight.medium.value ? -nearest : nearest
    return (
      abs(widths.nearest(to: 100) - 100), isItalic == self.isItalic ? 0 : 1, abs(nearest - weight),
      tieBreak
    )
  }
}

/// What a text asks of a face. What it leaves out comes from a named face, else from the default.
package struct StyleRequest: Hashable, Sendable {
  let weight: Double?
  let isItalic: Bool?
  /// The weight for a name that has none of its own, such as a family's.
  let defaultWeight: Double

  package init(weight: Double? = nil, isItalic: Bool? = nil, defaultWeight: Double? = nil) {
    self.weight = weight
    self.isItalic = isItalic
    self.defaultWeight = defaultWeight ?? FontWeight.regular.value
  }

  /// The style to look for in a family, or beside the face whose own style is `named`.
  package func resolved(against named: FaceStyle? = nil) -> FaceStyle {
    FaceStyle(
      weight: weight ?? named?.weight ?? defaultWeight,
      isItalic: isItalic ?? named?.isItalic ?? false)
  }
}

extension ClosedRange<Double> {
  func nearest(to value: Double) -> Double { Swift.min(Swift.max(value, lowerBound), upperBound) }
}
