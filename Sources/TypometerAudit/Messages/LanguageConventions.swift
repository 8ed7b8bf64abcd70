import CTypometerICU
import TypometerSupport

/// How one language counts, writes numbers and runs, by ICU's data. One per thread.
final class LanguageConventions {
  let isRightToLeft: Bool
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
