import Typometer
import TypometerSyntax

extension Interpreter {
  enum Exit {
    case returned(Value)
    case breaking, continuing
  }

  /// What a body returns or, if it has no `return`, the values of its expression statements.
  ///
  /// That one rule serves implicit returns, `if` and `switch` expressions, and result builders.
  func run(_ body: [Statement], in scope: Scope) -> Value {
    var values: [Value] = []
    if case .returned(let value) = execute(body, in: scope, into: &values) { return value }
    return Self.gathering(values)
  }

  static func gathering(_ values: [Value]) -> Value {
    values.count == 1 ? values[0] : .group(values)
  }

  /// Nil if it reached the end.
  func execute(_ statements: [Statement], in scope: Scope, into values: inout [Value]) -> Exit? {
    for statement in statements {
      if let exit = execute(statement, in: scope, into: &values) { return exit }
    }
    return nil
  }

  private func execute(_ statement: Statement, in scope: Scope, into values: inout [Value]) -> Exit?
  {
    switch statement {
    case .expression(let expression, let line):
      let (place, doubtCount) = (Place(scope: scope, line: line), doubts.count)
      var own: [Value] = []
      let exit = execute(expression, at: place, into: &own)
      own = marking(own, withDoubtsFrom: doubtCount, at: place)
      if values.isEmpty { values = own } else { values += own }
      return exit
    case .variable(let pattern, let typeName, let initialValue, let line):
      let place = Place(scope: scope, line: line)
      let type = program.resolve(typeName, in: scope.frame.context)
      let value =
        initialValue.map { coerce(evaluate($0, at: place), to: type, at: place) } ?? .absent
      if case .binding(let name) = pattern {
        scope.declare(name, value, type: type)
      } else {
        _ = matches(pattern, value, at: place)
      }
    case .declaration(let declaration):
      declare(declaration, in: scope)
    case .returning(let expression, let line):
      let (place, doubtCount) = (Place(scope: scope, line: line), doubts.count)
      let value = expression.map { evaluate($0, at: place) } ?? .void
      return .returned(Self.gathering(marking([value], withDoubtsFrom: doubtCount, at: place)))
    case .guarding(let conditions, let otherwise, let line):
      guard !holds(conditions, preferring: true, at: Place(scope: scope, line: line)) else { break }
      var ignored: [Value] = []
      // An `else` that falls through has called something that never returns.
      return execute(otherwise, in: scope.inner, into: &ignored) ?? .returned(unknown("fatalError"))
    case .forEach(let pattern, let sequence, let filter, let body, let line):
      let place = Place(scope: scope, line: line)
      for element in elements(of: evaluate(sequence, at: place), at: place) where stepsLeft > 0 {
        stepsLeft -= 1
        let turn = Place(scope: scope.inner, line: line)
        guard matches(pattern, element, at: turn),
          filter.map({ isTrue($0, preferring: true, at: turn) }) ?? true
        else { continue }
        let exit = execute(body, in: turn.scope, into: &values)
        if case .breaking = exit { break }
        if case .returned = exit { return exit }
      }
    case .whileLoop(let conditions, let body, let line):
      return loop(while: conditions, body, at: Place(scope: scope, line: line))
    case .block(let body): return execute(body, in: scope.inner, into: &values)
    case .breaking: return .breaking
    case .continuing: return .continuing
    case .throwing: return .returned(unknown("throw"))
    }
    return nil
  }

  private func execute(_ expression: Expression, at place: Place, into values: inout [Value])
    -> Exit?
  {
    switch expression {
    case .conditional(let branch):
      let inner = Place(scope: place.scope.inner, line: branch.line)
      return holds(branch.conditions, preferring: !branch.favorsOtherwise, at: inner)
        ? execute(branch.body, in: inner.scope, into: &values)
        : execute(branch.otherwise, in: place.scope.inner, into: &values)
    case .switching(let subject, let cases, let line):
      let place = Place(scope: place.scope, line: line)
      guard let (body, scope) = select(among: cases, for: evaluate(subject, at: place), at: place)
      else { return nil }
      let exit = execute(body, in: scope, into: &values)
      if case .breaking = exit { return nil }
      return exit
    default:
      let value = evaluate(expression, at: place)
      if !value.isVoid, values.count < Limits.sourceElements { values.append(value) }
      return nil
    }
  }

  private func loop(while conditions: [Condition], _ body: [Statement], at place: Place) -> Exit? {
    var ignored: [Value] = []
    for _ in 0..<Limits.sourceElements where stepsLeft > 0 {
      stepsLeft -= 1
      let (turn, choicesBefore) = (Place(scope: place.scope.inner, line: place.line), choiceCount)
      guard holds(conditions, preferring: false, at: turn) else { return nil }
      // A test of an unknown would come out the same for ever.
      let isLastTurn = choiceCount > choicesBefore
      let exit = execute(body, in: turn.scope, into: &ignored)
      if case .returned = exit { return exit }
      if case .breaking = exit { return nil }
      if isLastTurn { return nil }
    }
    doubt("a loop that runs past the limit", at: place.source)
    return nil
  }

  private func declare(_ declaration: Declaration, in scope: Scope) {
    let context = scope.frame.context
    guard let member = Member(declaration, of: context.type, file: scope.file) else {
      return program.declareLocal(declaration, in: context)
    }
    let place = Place(scope: scope, line: member.header.line)
    guard let property = member.property else {
      return scope.declare(member.header.name, .function(.local(member, scope)))
    }
    // A local with a getter, or with a wrapper, as a preview's `@Previewable @State` has.
    let type = program.resolve(property.type, in: context)
    let value =
      property.getter.map { run($0, in: scope.inner) }
      ?? property.initialValue.map { evaluate($0, at: place) }
    scope.declare(
      member.header.name,
      value.map { coerce($0, to: type, at: place) } ?? unknown(member.header.name, type: type),
      type: type)
  }
}
