import Foundation

extension StringLookup {
  /// Kept, as parsing it costs more than a layout of its text. `Regex` compiles itself atomically.
  private nonisolated(unsafe) static let specifier =
    /%(?:(\d{1,2})\$)?([-+#0']{0,5}\d{0,2}(?:\.\d{1,2})?)[hlqztL]{0,2}([@%a-zA-Z])/

  /// How this string reads when no table has it: its default value or key, with arguments in it.
  var untranslatedParts: [Translation.Part] {
    var rest = (defaultValue ?? key)[...]
    guard !arguments.isEmpty else { return [.literal(String(rest))] }
    var parts: [Translation.Part] = []
    var nextIndex = 0
    while let match = rest.firstMatch(of: Self.specifier) {
      let (_, position, flags, conversion) = match.output
      parts.append(.literal(String(rest[..<match.range.lowerBound])))
      rest = rest[match.range.upperBound...]
      guard conversion != "%" else {
        parts.append(.literal("%"))
        continue
      }
      let index = position.flatMap { Int($0) }.map { $0 - 1 } ?? nextIndex
      if position == nil { nextIndex += 1 }
      parts.append(part(at: index, flags: flags, conversion: conversion))
    }
    return parts + [.literal(String(rest))]
  }

  private func part(at index: Int, flags: Substring, conversion: Substring) -> Translation.Part {
    let isFraction = "fFeEgG".contains(conversion)
    func written(_ number: Double) -> String {
      isFraction ? String(format: "%\(flags)\(conversion)", number) : plainNumber(number)
    }
    switch arguments.indices.contains(index) ? arguments[index] : .unknown {
    case .integer(let integer): return .value(isFraction ? written(Double(integer)) : "\(integer)")
    case .number(let number): return .value(written(number))
    case .string(let string): return .value(string)
    case .text: return .argument(index)
    // The same samples as the audit's defaults.
    case .unknown:
      return .sample(conversion == "@" ? "Alexandra" : written(isFraction ? 12.5 : 128))
    }
  }
}
