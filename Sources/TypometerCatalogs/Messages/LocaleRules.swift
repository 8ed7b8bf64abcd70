import CTypometerICU
import TypometerSupport

/// How one language counts, writes numbers and runs, by ICU's data. One per thread.
package final class LocaleRules {
  /// The rules of the languages used lately.
  package struct Cache {
    private var known = BoundedCache<String, LocaleRules>(capacity: 256)

    package init() {}

    package mutating func rules(of language: String) throws -> LocaleRules {
      try known[language] ?? known.insert(LocaleRules(language: language), for: language)
    }
  }

  package let isRightToLeft: Bool
  private let numbers: OpaquePointer

  init(language: String) throws(TypometerError) {
    guard let numbers = typometer_numbers_open(language) else {
      throw TypometerError(message: "ICU has no number rules for \(quoted(language))")
    }
    self.numbers = numbers
    isRightToLeft = typometer_is_right_to_left(language)
  }

  deinit { typometer_numbers_close(numbers) }

  /// One of `zero`, `one`, `two`, `few`, `many` and `other`.
  func pluralCategory(of value: Double) -> String {
    text(capacity: 16) { typometer_plural_category(numbers, value, &$0, $1) } ?? Message.otherForm
  }

  /// Padding with zeros to `integerDigits` also turns grouping off.
  func format(_ value: Double, integerDigits: Int = 1, fractionDigits: Int = 0) -> String {
    let written = text(capacity: 2 * (integerDigits + fractionDigits) + 64) {
      typometer_format_number(
        numbers, value, Int32(clamping: integerDigits), Int32(clamping: fractionDigits),
        integerDigits == 1, &$0, $1)
    }
    return written ?? plainNumber(value)
  }

  private func text(capacity: Int, write: (inout [UInt16], Int32) -> Int32) -> String? {
    var units = [UInt16](repeating: 0, count: capacity)
    let length = withExtendedLifetime(self) { write(&units, Int32(clamping: capacity)) }
    return length < 0 ? nil : String(decoding: units.prefix(Int(length)), as: UTF16.self)
  }
}

extension LocaleRules {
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
