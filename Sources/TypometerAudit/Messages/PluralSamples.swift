extension LanguageConventions {
  /// The form of a plural that `value` shows. A `zero` form takes 0 in every language.
  func form(for value: Double, among forms: some Collection<String>) -> String {
    if value == 0, forms.contains("zero") { return "zero" }
    let category = pluralCategory(of: value)
    return forms.contains(category) ? category : Message.otherForm
  }

  /// The number nearest to `sample` that shows `form`, or `sample` itself if none does: no whole
  /// number is `other` in Polish.
  func number(showing form: String, among forms: some Collection<String>, near sample: Double)
    -> Double
  {
    if form == "zero" { return 0 }
    // Every language's rules repeat within a hundred, but for small numbers and whole millions.
    let whole = sample.rounded()
    let nearby = (0...100).flatMap { [whole - Double($0), whole + Double($0)] }
    let small = (0...20).reversed().map(Double.init)
    let candidates = [sample] + nearby + small + [1_000_000]
    return candidates.first { $0 >= 0 && self.form(for: $0, among: forms) == form } ?? sample
  }
}
