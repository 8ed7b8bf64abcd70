/// The values that a number in a request may take. NaN is in no range.
package struct NumberRange: Sendable {
  private let lowest: Double
  private let includesLowest: Bool
  private let highest: Double

  package init(from lowest: Double, through highest: Double) {
    (self.lowest, includesLowest, self.highest) = (lowest, true, highest)
  }

  package init(above lowest: Double, through highest: Double) {
    (self.lowest, includesLowest, self.highest) = (lowest, false, highest)
  }

  package func contains(_ value: Double) -> Bool {
    (includesLowest ? value >= lowest : value > lowest) && value <= highest
  }

  /// Throws an error that names `path` and the range, unless `value` is nil or within it.
  package func check(_ value: Double?, at path: @autoclosure () -> String) throws(TypometerError) {
    guard let value, !contains(value) else { return }
    let floor = "\(includesLowest ? "at least" : "above") \(plainNumber(lowest))"
    let ceiling = highest.isFinite ? " and at most \(plainNumber(highest))" : ""
    throw TypometerError(
      kind: .outOfRange, path: path(),
      message: "must be \(floor)\(ceiling), not \(plainNumber(value))")
  }
}
