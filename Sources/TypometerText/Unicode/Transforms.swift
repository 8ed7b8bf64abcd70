internal import CTypometerICU

/// Unicode's canonical forms, from ICU.
enum Normalization {
  static func composed(_ text: String) -> [UInt32] { scalars(of: text, composed: true) }
  static func decomposed(_ text: String) -> [UInt32] { scalars(of: text, composed: false) }

  /// The first scalar of a scalar's decomposition: `e` for `é`.
  static func base(of scalar: UInt32) -> UInt32 {
    // Nothing below À decomposes.
    guard scalar >= 0xC0, let valid = Unicode.Scalar(scalar) else { return scalar }
    return decomposed(String(valid)).first ?? scalar
  }

  private static func scalars(of text: String, composed: Bool) -> [UInt32] {
    let units = Array(text.utf16)
    // Unicode guarantees that neither form is more than four times as long.
    var result = [UInt16](repeating: 0, count: units.count * 4 + 1)
    let count = typometer_normalize(
      units, Int32(units.count), composed, &result, Int32(result.count))
    let isUnchanged = count < 0 || result.prefix(Int(count)).elementsEqual(units)
    let normalized =
      isUnchanged ? text : String(decoding: result.prefix(Int(count)), as: UTF16.self)
    return normalized.unicodeScalars.map(\.value)
  }
}

extension TextCase {
  /// `text` in this case, by ICU's rules for the language.
  func apply(to text: String, language: LanguageTag?) -> String {
    let units = Array(text.utf16)
    // Unicode's SpecialCasing.txt maps no character to more than three.
    var result = [UInt16](repeating: 0, count: units.count * 3 + 1)
    let count = typometer_change_case(
      units, Int32(units.count), self == .uppercase, language?.language ?? "", &result,
      Int32(result.count))
    return count < 0 ? text : String(decoding: result.prefix(Int(count)), as: UTF16.self)
  }
}
