import Foundation

extension Interpreter {
  static let roundings: [String: @Sendable (Double) -> Double] = [
    "abs": { abs($0) }, "ceil": { $0.rounded(.up) }, "floor": { $0.rounded(.down) },
    "round": { $0.rounded() },
    "sqrt": { $0.squareRoot() }, "sin": { sin($0) }, "cos": { cos($0) },
  ]

  func numberFunction(_ name: String, _ call: Call) -> Value? {
    guard name == "min" || name == "max" || name == "pow" || Self.roundings[name] != nil else {
      return nil
    }
    let values = call.values.map {
      $0.term == nil ? $0.current : coerce($0, to: systemType("CGFloat"), at: call.place)
    }
    if let vague = values.first(where: { $0.unknown?.isMeasured == true })
      ?? values.first(where: { $0.double == nil })
    {
      return unknown(".\(name)\(call.spelling)", of: vague, type: type(of: vague).unwrapped)
    }
    let numbers = values.compactMap(\.double)
    guard let first = numbers.first, let last = numbers.last else { return nil }
    let kinds = values.compactMap { value -> Value.NumberKind? in
      if case .number(_, let kind) = value { kind } else { nil }
    }
    let kind = kinds.max() ?? .literal
    let result =
      name == "min"
      ? numbers.min()
      : name == "max" ? numbers.max() : Self.roundings[name]?(first) ?? pow(first, last)
    return result.flatMap { $0.isNaN ? nil : .number($0, kind) }
  }

  func numberValue(named name: String, _ call: Call) -> Value? {
    guard SystemTypes.isNumber(name) else { return nil }
    let given = call[0] ?? .integer(0)
    guard let number = given.double ?? given.plainText.flatMap(Double.init), !number.isNaN else {
      let type = systemType(name)
      return .unknown(asUnknown(given).typed(given.phrase == nil ? type : .optional(type)))
    }
    let value = Value.number(
      SystemTypes.integers.contains(name) ? number.rounded(.towardZero) : number,
      SystemTypes.integers.contains(name) ? .integer : .fraction)
    // State stays state, so that it is still shown as a sample and tried both ways.
    return given.unknown.map { .unknown($0.typed(systemType(name), firstValue: value)) } ?? value
  }

  func numberConstant(_ name: String, of typeName: String) -> Value? {
    guard SystemTypes.isNumber(typeName) else { return nil }
    let kind: Value.NumberKind = SystemTypes.integers.contains(typeName) ? .integer : .fraction
    switch name {
    case "zero", "leastNonzeroMagnitude", "leastNormalMagnitude", "ulpOfOne":
      return .number(0, kind)
    case "infinity", "greatestFiniteMagnitude", "max": return .number(.infinity, kind)
    case "pi": return .fraction(Double.pi)
    default: return nil
    }
  }

  func numberProperty(_ name: String, of base: Value) -> Value? {
    guard case .number(let number, let kind) = base else { return nil }
    switch name {
    case "isFinite": return .boolean(number.isFinite)
    case "isInfinite": return .boolean(number.isInfinite)
    case "isNaN": return .boolean(false)
    case "isZero": return .boolean(number == 0)
    case "magnitude": return .number(abs(number), kind)
    default: return nil
    }
  }

  func numberMethod(_ name: String, of receiver: Value, _ call: Call) -> Value? {
    guard case .number(let number, let kind) = receiver else { return nil }
    switch name {
    case "rounded":
      let rules: [String: FloatingPointRoundingRule] = [
        "up": .up, "down": .down, "towardZero": .towardZero,
      ]
      return .number(
        number.rounded(call[0]?.caseName.flatMap { rules[$0] } ?? .toNearestOrAwayFromZero), kind)
    case "isMultiple":
      return call[0]?.double.map { .boolean(number.truncatingRemainder(dividingBy: $0) == 0) }
    case "truncatingRemainder":
      return call[0].map { arithmetic("%", receiver, $0, at: call.place) }
    default: return nil
    }
  }
}
