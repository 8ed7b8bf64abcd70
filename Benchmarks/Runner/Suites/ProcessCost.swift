/// The time or the memory that a job takes, against what it is held to.
struct ProcessCost: Row {
  let job: String
  let against: String
  let unit: String
  let cost: Double
  let reference: Double
  let ratio: Double
  /// The greatest ratio that the project accepts.
  let limit: Double

  init(
    _ job: String, _ cost: Double, against: String, _ reference: Double, unit: String, limit: Double
  ) {
    (self.job, self.against, self.unit) = (job, against, unit)
    (self.cost, self.reference, self.limit) = (cost, reference, limit)
    ratio = cost / reference
  }

  static let headings = ["job", "cost", "against", "its cost", "ratio", "at most"]

  var cells: [String] {
    let places = unit == "s" ? 3 : 0
    return [
      job, "\(fixed(cost, places)) \(unit)", against, "\(fixed(reference, places)) \(unit)",
      fixed(ratio, 2), fixed(limit, 2),
    ]
  }
}
