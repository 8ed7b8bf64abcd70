import Typometer

/// Reads a guide's arithmetic by recursive descent, which only parentheses deepen.
struct GuideFormulaParser {
  private let source: String
  private var rest: Substring.UnicodeScalarView
  private var formula = GuideFormula()
  private var depth = 0

  static func parse(_ source: String) throws -> GuideFormula {
    var parser = GuideFormulaParser(source: source, rest: source[...].unicodeScalars)
    try parser.sum()
    guard parser.peek() == nil else { throw parser.expected("an operator") }
    return parser.formula
  }

  private mutating func sum() throws {
    try product()
    while let operation = takeOperator(.add, .subtract) {
      try product()
      try emit(operation)
    }
  }

  private mutating func product() throws {
    try signedOperand()
    while let operation = takeOperator(.multiply, .divide) {
      try signedOperand()
      try emit(operation)
    }
  }

  private mutating func signedOperand() throws {
    var isNegative = false
    while let sign = takeOperator(.add, .subtract) {
      isNegative = isNegative != (sign == .subtract)
    }
    try operand()
    guard isNegative else { return }
    formula.steps.append(.number(-1))
    try emit(.multiply)
  }

  private mutating func operand() throws {
    switch peek() {
    case "(": try parenthesized()
    case let next? where Self.isInNumber(next): try number()
    case let next? where next == "_" || next.properties.isXIDStart: name()
    default: throw expected("a number, a name or \"(\"")
    }
  }

  private mutating func parenthesized() throws {
    depth += 1
    guard depth <= Limits.nesting else {
      throw TypometerError(
        kind: .limitExceeded,
        message: "the nesting of parentheses is deeper than the limit of \(Limits.nesting)")
    }
    rest.removeFirst()
    try sum()
    guard peek() == ")" else { throw expected("an operator or \")\"") }
    rest.removeFirst()
    depth -= 1
  }

  private mutating func number() throws {
    var previous: Unicode.Scalar = " "
    let word = take { next in
      defer { previous = next }
      let isExponentSign = (previous == "e" || previous == "E") && (next == "+" || next == "-")
      return Self.isInNumber(next) || next == "e" || next == "E" || isExponentSign
    }
    guard let value = Double(word) else {
      throw TypometerError(kind: .syntax, message: "\(quoted(word)) is not a number")
    }
    try Limits.signedLength.check(value, at: "")
    formula.steps.append(.number(value))
  }

  private mutating func name() {
    switch take(while: \.properties.isXIDContinue) {
    case let word where word.lowercased() == "width": formula.steps.append(.width)
    case let word where word.lowercased() == "height": formula.steps.append(.height)
    case let word:
      formula.steps.append(.guide(formula.guideNames.count))
      formula.guideNames.append(word)
    }
  }

  /// Works out constants at once, so that dividing by a constant zero is refused even in a guide
  /// that nothing reads.
  private mutating func emit(_ operation: GuideFormula.Operator) throws {
    if operation == .divide, formula.steps.last == .number(0) { throw GuideFormula.divisionByZero }
    guard case .number(let left) = formula.steps.dropLast().last,
      case .number(let right) = formula.steps.last,
      let result = operation.apply(left, right)
    else { return formula.steps.append(.operation(operation)) }
    formula.steps.removeLast(2)
    formula.steps.append(.number(result))
  }

  private static func isInNumber(_ scalar: Unicode.Scalar) -> Bool {
    ("0"..."9").contains(scalar) || scalar == "."
  }

  /// The next character that is not white space.
  private mutating func peek() -> Unicode.Scalar? {
    rest = rest.drop(while: \.properties.isWhitespace)
    return rest.first
  }

  private mutating func take(while belongs: (Unicode.Scalar) -> Bool) -> String {
    let word = rest.prefix(while: belongs)
    rest = rest[word.endIndex...]
    return String(word)
  }

  private mutating func takeOperator(_ choices: GuideFormula.Operator...) -> GuideFormula.Operator?
  {
    guard let next = peek().flatMap(GuideFormula.Operator.init), choices.contains(next) else {
      return nil
    }
    rest.removeFirst()
    return next
  }

  private func expected(_ what: String) -> TypometerError {
    let place = rest.isEmpty ? "at the end" : "before \(quoted(String(rest)))"
    return TypometerError(kind: .syntax, message: "expected \(what) \(place) in \(quoted(source))")
  }
}
