/// A `%` that takes an argument, such as `%@`, `%2$lld` or `%.2f`.
struct FormatSpecifier: Equatable, Sendable {
  /// What the caller must pass. Reading one as another prints nonsense, or crashes.
  enum ArgumentType: String, Sendable {
    case object = "%@"
    case integer = "%d"
    case number = "%f"
    case cString = "%s"
  }

  let conversion: Unicode.Scalar
  var width = 0
  var precision: Int?
  var padsWithZeros = false
  var padsOnRight = false
  var showsPlus = false

  var type: ArgumentType {
    switch conversion {
    case "@": .object
    case "s": .cString
    case "f", "e", "g": .number
    default: .integer
    }
  }
}

extension FormatSpecifier {
  /// The specifier that a substitution names, such as `lld`; an integer's if it names none.
  init(counting name: String?) {
    if case .argument(let specifier, _) = FormatString("%" + (name ?? "")).parts.first {
      self = specifier
    } else {
      self.init(conversion: "d")
    }
  }

  /// What is shown for this specifier. `count` is the number that chose a plural form, if any.
  func text(arguments: SampleArguments, count: Double?, in language: LanguageConventions) -> String
  {
    let value = count ?? arguments.value(of: type)
    let sign = showsPlus && value >= 0 ? "+" : ""
    let fractionDigits = precision ?? 6
    let text: String =
      switch conversion {
      case "@", "s": count.map { language.format($0) } ?? arguments.string
      case "c": String(arguments.string.prefix(1))
      case "o": String(Int(value), radix: 8)
      case "x", "X": String(Int(value), radix: 16, uppercase: conversion == "X")
      case "f", "e": sign + language.format(value, fractionDigits: fractionDigits)
      case "g": sign + language.format(value, fractionDigits: Self.fractionDigits(in: value))
      default:
        sign
          + language.format(value, integerDigits: max(precision ?? 1, padsWithZeros ? width : 1, 1))
      }
    let padding = String(repeating: padsWithZeros ? "0" : " ", count: max(0, width - text.count))
    return padsOnRight ? text + padding : padding + text
  }

  /// `%g` drops trailing zeros.
  private static func fractionDigits(in value: Double) -> Int {
    var (digits, scaled) = (0, value)
    while digits < 5, abs(scaled - scaled.rounded()) > 1e-6 {
      (digits, scaled) = (digits + 1, scaled * 10)
    }
    return digits
  }
}

/// The values that stand in for what the app passes to a format. Both numbers fit an `Int`.
struct SampleArguments: Equatable, Sendable {
  var string = "Alexandra"
  var integer: Double = 128
  var number: Double = 12.5

  func value(of type: FormatSpecifier.ArgumentType) -> Double { type == .number ? number : integer }
}
