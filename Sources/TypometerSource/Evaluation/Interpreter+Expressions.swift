import Typometer
import TypometerSyntax

extension Interpreter {
  /// `place` is that of the nearest enclosing code that knows its line.
  func evaluate(_ expression: Expression, at place: Place) -> Value {
    guard stepsLeft > 0, depth < Limits.sourceDepth else {
      let name = stepsLeft > 0 ? "code nested past the limit" : "code that runs past the limit"
      doubt(name, at: place.source)
      return unknown(name)
    }
    stepsLeft -= 1
    depth += 1
    defer { depth -= 1 }

    func at(_ line: Int) -> Place { Place(scope: place.scope, line: line) }
    switch expression {
    case .name(let name):
      return value(named: name, at: place)
    case .member(nil, let name, let line):
      return .term(Term(steps: [Term.Step(name: name)], source: at(line).source))
    case .member(let base?, let name, let line):
      let receiver = evaluate(base, at: place)
      let value = base.isOptionalChain ? nil : optionalMember(name, of: receiver, at: at(line))
      return chained(value ?? member(name, of: receiver, at: at(line)), from: base)
    case .call(let callee, let arguments, let line):
      return chained(call(callee, Call(arguments, at: at(line), by: self)), from: callee)
    case .subscripting(let base, let arguments, let line):
      return element(of: evaluate(base, at: place), Call(arguments, at: at(line), by: self))
    case .binary(let symbol, let left, let right, let line):
      return binary(symbol, left, right, at: at(line))
    case .conditional, .switching:
      var values: [Value] = []
      _ = execute([.expression(expression, line: place.line)], in: place.scope, into: &values)
      return Self.gathering(values)
    default:
      return literal(expression, at: place) ?? operation(expression, at: place)
    }
  }

  private func literal(_ expression: Expression, at place: Place) -> Value? {
    switch expression {
    case .integer(let value): .number(value, .literal)
    case .number(let value): .number(value, .fraction)
    case .boolean(let value): .boolean(value)
    case .nilLiteral: .absent
    case .string(let segments):
      .string(Phrase(segments.map { piece(for: $0, at: place) }, literalAt: place.source))
    case .array(let elements): .array(elements.map { evaluate($0, at: place) })
    case .dictionary(let keys, let values):
      .dictionary(zip(keys, values).map { (evaluate($0, at: place), evaluate($1, at: place)) })
    case .tuple(let elements):
      elements.isEmpty
        ? .void
        : .tuple(elements.map { Field(label: $0.label, value: evaluate($0.value, at: place)) })
    case .closure(let closure): .function(.closure(closure, place.scope))
    case .keyPath(let path): .keyPath(path)
    case .type(let name): .type(program.resolve(name, in: place.scope.frame.context))
    default: nil
    }
  }

  private func operation(_ expression: Expression, at place: Place) -> Value {
    switch expression {
    case .prefix(let symbol, let operand):
      return prefix(symbol, operand, at: place)
    case .postfix("...", let operand):
      return .range(from: evaluate(operand, at: place), to: nil, isClosed: true)
    case .postfix(let symbol, let operand):
      return unknown(symbol, of: evaluate(operand, at: place))
    case .assignment(let target, let value):
      assign(evaluate(value, at: place), to: target, at: place)
      return .void
    case .ternary(let test, let first, let second, let line):
      let place = Place(scope: place.scope, line: line)
      let (taken, other) =
        isTrue(test, preferring: true, at: place) ? (first, second) : (second, first)
      return unifying(evaluate(taken, at: place), with: other)
    case .optionalChain(let base):
      let value = evaluate(base, at: place)
      guard let unknown = value.unknown else { return value }
      return isKnownAbsent(unknown) ? .absent : .unknown(unknown.typed(unknown.type.unwrapped))
    case .cast(let operand, let kind, let name):
      let type = program.resolve(name, in: place.scope.frame.context)
      let value = evaluate(operand, at: place)
      guard kind != .coercion else { return coerce(value, to: type, at: place) }
      let cast = casting(value, to: type)
      return kind == .test ? .boolean(!isAbsent(cast, at: place)) : cast
    case .unsupported(let name, let line):
      return unknown("\(name) on line \(line)")
    default:
      return .void
    }
  }

  private func piece(for segment: StringSegment, at place: Place) -> Phrase.Piece {
    switch segment {
    case .text(let text):
      return .text(text)
    case .interpolation(let arguments):
      let call = Call(arguments, at: place, by: self)
      guard let first = call.arguments.first else { return .text("") }
      let value = described(settle(first.value.unbound), at: place)
      if let specifier = call["specifier"]?.plainText { return .value(value, specifier: specifier) }
      guard call.arguments.count > 1 else { return .value(value) }
      return .value(unknown(".formatted()", of: value, type: systemType("String")))
    }
  }

  /// Both arms of `?:` have one type, so a literal is a key only if the other arm is a literal too.
  func unifying(_ value: Value, with other: Expression) -> Value {
    guard case .string(let phrase) = value, !other.isLiteralLike else { return value }
    return .string(phrase.settled)
  }

  /// What follows a `?` may be nil, whatever its own type.
  private func chained(_ value: Value, from base: Expression) -> Value {
    guard let unknown = value.unknown, !unknown.type.isOptional, base.isOptionalChain else {
      return value
    }
    return .unknown(unknown.typed(.optional(unknown.type)))
  }

  /// `value as? type`.
  func casting(_ value: Value, to type: ValueType) -> Value {
    switch fit(value, to: type) {
    case .none: .absent
    case .possible where !value.isAbsent:
      unknown(" as \(type.named?.name ?? "_")", of: value, type: .optional(type))
    default: value
    }
  }
}

extension Expression {
  var isOptionalChain: Bool {
    switch self {
    case .optionalChain: true
    case .member(let base?, _, _), .call(let base, _, _), .subscripting(let base, _, _):
      base.isOptionalChain
    default: false
    }
  }

  fileprivate var isLiteralLike: Bool {
    switch self {
    case .string, .nilLiteral, .member(nil, _, _): true
    case .ternary(_, let first, let second, _): first.isLiteralLike && second.isLiteralLike
    case .call(.name(let name), _, _): SystemTypes.keys.contains(name)
    default: false
    }
  }
}
