/// A `%` that takes an argument, such as `%@`, `%2$lld` or `%.2f`.
struct FormatSpecifier: Equatable, Sendable {
  /// Stands for the precision that an app passes to `%.*f`.
  static let samplePrecision = 2

  var conversion: Unicode.Scalar
  var spelling = ""
  var width = 0
  var precision: Int?
  /// The argument of each `*`; nil for the next one.
  var starPositions: [Int?] = []
  var padsWithZeros = false
  var padsOnRight = false
  /// What comes before a number that is not negative.
  var sign = ""

  var type: FormatArgument.Kind {
    switch conversion {
    case "@": .object
    case "s", "S", "P", "p", "n": .pointer
    case "f", "F", "e", "E", "g", "G", "a", "A": .number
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

  /// How this specifier shows `value`.
  func text(for value: Double, in language: LocaleRules) -> String {
    let sign = value >= 0 ? sign : ""
    let hasZeros = padsWithZeros && !padsOnRight
    let whole = Int(exactly: value.rounded(.towardZero)) ?? 0
    let text: String =
      switch conversion {
      case "c", "C": "W"
      case "o", "O": String(whole, radix: 8)
      case "x", "X": String(whole, radix: 16, uppercase: conversion == "X")
      case "g", "G", "@":
        sign + language.format(value, fractionDigits: Self.fractionDigits(in: value))
      case _ where type == .number: sign + language.format(value, fractionDigits: precision ?? 6)
      default:
        sign + language.format(value, integerDigits: max(precision ?? 1, hasZeros ? width : 1, 1))
      }
    let padding = String(repeating: hasZeros ? "0" : " ", count: max(0, width - text.count))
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

/// One of the values that an app passes to a format.
struct FormatArgument: Hashable, Comparable {
  /// Reading one kind as another prints nonsense, or crashes.
  enum Kind: String, Sendable {
    case object = "%@"
    case integer = "%d"
    case number = "%f"
    case pointer = "%s"
    /// A width or a precision.
    case size = "*"

    var isNumeric: Bool { self == .integer || self == .number }
  }

  /// From 1.
  let position: Int
  let type: Kind

  static func < (lhs: FormatArgument, rhs: FormatArgument) -> Bool {
    (lhs.position, lhs.type.rawValue) < (rhs.position, rhs.type.rawValue)
  }
}

extension Collection<FormatArgument> {
  /// The first integer, or else the first floating-point number.
  var firstNumber: FormatArgument? {
    filter { $0.type == .integer }.min() ?? filter { $0.type == .number }.min()
  }
}

/// The values that stand in for what the app passes to a format.
package struct SampleArguments: Hashable, Sendable {
  package let string: String
  package let integer: Double
  package let number: Double

  package init(string: String = "Alexandra", integer: Double = 128, number: Double = 12.5) {
    (self.string, self.integer, self.number) = (string, integer, number)
  }

  func value(of type: FormatArgument.Kind) -> Double { type == .number ? number : integer }
}
