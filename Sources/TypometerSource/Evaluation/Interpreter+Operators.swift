import Typometer
import TypometerSyntax

extension Interpreter {
  func prefix(_ symbol: String, _ operand: Expression, at place: Place) -> Value {
    if symbol == "!" { return .boolean(!isTrue(operand, preferring: !preferredTruth, at: place)) }
    let value = evaluate(operand, at: place)
    switch symbol {
    case "-": return arithmetic("*", .number(-1, .literal), value, at: place)
    case "+", "&": return value
    case "...", "..<": return .range(from: nil, to: value, isClosed: symbol == "...")
    default: return unknown(symbol, of: value)
    }
  }

  func binary(_ symbol: String, _ first: Expression, _ second: Expression, at place: Place) -> Value
  {
    func holds(_ test: Expression) -> Bool { isTrue(test, preferring: preferredTruth, at: place) }
    func negating(_ test: () -> Bool) -> Value {
      .boolean(!with(\.preferredTruth, !preferredTruth, test))
    }
    switch symbol {
    case "&&": return .boolean(holds(first) && holds(second))
    case "||": return .boolean(holds(first) || holds(second))
    case "??": return coalescing(evaluate(first, at: place), second, at: place)
    default: break
    }
    let (left, right) = (evaluate(first, at: place), evaluate(second, at: place))
    switch symbol {
    case "==", "===": return .boolean(isEqual(left, right, at: place))
    case "!=", "!==": return negating { isEqual(left, right, at: place) }
    case "<": return .boolean(isLess(left, right, at: place))
    case ">": return .boolean(isLess(right, left, at: place))
    case "<=": return negating { isLess(right, left, at: place) }
    case ">=": return negating { isLess(left, right, at: place) }
    case "~=": return .boolean(contains(right, in: left, at: place))
    case "...", "..<": return .range(from: left, to: right, isClosed: symbol == "...")
    case "+=", "-=", "*=", "/=", "%=":
      assign(arithmetic(String(symbol.dropLast()), left, right, at: place), to: first, at: place)
      return .void
    default: return arithmetic(symbol, left, right, at: place)
    }
  }

  /// `value ?? fallback`.
  private func coalescing(_ value: Value, _ fallback: Expression, at place: Place) -> Value {
    // A variant for an empty fallback would show nothing new.
    let isWorthTrying =
      switch fallback {
      case .string(let segments): !segments.isEmpty
      case .array(let elements): !elements.isEmpty
      case .integer, .number, .boolean, .nilLiteral: false
      default: true
      }
    let isAbsent = with(\.isCosmetic, isCosmetic || !isWorthTrying) {
      with(\.preferredTruth, true) { self.isAbsent(value, at: place) }
    }
    guard isAbsent else {
      return value.unknown.map { .unknown($0.typed($0.type.unwrapped)) } ?? value
    }
    let result = evaluate(fallback, at: place)
    return coerce(result, to: value.unknown?.type ?? .opaque, at: place)
  }

  func arithmetic(_ symbol: String, _ first: Value, _ second: Value, at place: Place) -> Value {
    let left = operand(first, beside: second, at: place)
    let right = operand(second, beside: first, at: place)
    switch (symbol, left, right) {
    case (_, .number(let x, let leftKind), .number(let y, let rightKind)):
      let kind = max(leftKind, rightKind)
      let result: Double =
        switch symbol {
        case "+": x + y
        case "-": x - y
        case "*": x * y
        case "/": x / y
        case "%": x.truncatingRemainder(dividingBy: y)
        default: .nan
        }
      guard !result.isNaN else { break }
      return .number(kind == .integer ? result.rounded(.towardZero) : result, kind)
    case ("+", .string, _), ("+", _, .string):
      return joining([left, right])
    case ("+", .text, _), ("+", _, .text):
      return .text(text(for: left, at: place) + text(for: right, at: place))
    case ("+", .array, _), ("+", _, .array):
      return .array(
        Array(
          (elements(of: left, at: place) + elements(of: right, at: place)).prefix(
            Limits.sourceElements)))
    default:
      let overloads =
        program.nearestFirst(program.globals[symbol] ?? [], from: place.file)
        + members(named: symbol, of: .type(type(of: left)), at: place)
      let call = Call([left, right], at: place)
      if let match = bestMatch(among: overloads, for: call), match.isSure {
        return invoke(match, on: .type(type(of: left)), call).result
      }
    }
    // The result is as unknown as its unknown side, and as measured.
    let (subject, other) =
      left.isConstant || right.unknown?.isMeasured == true ? (right, left) : (left, right)
    return unknown(" \(symbol) \(other.spelling)", of: subject, type: type(of: subject).unwrapped)
  }

  /// State counts with its first value, and an implicit member takes the type of the other side.
  private func operand(_ value: Value, beside other: Value, at place: Place) -> Value {
    guard let term = value.term, term.typeName == nil else {
      return value.double == nil ? value.unbound : value.current
    }
    let isNumber = other.double != nil || other.term != nil
    return coerce(value, to: isNumber ? systemType("CGFloat") : type(of: other), at: place)
  }
}
