import Typometer
import TypometerSyntax

extension Interpreter {
  func call(_ callee: Expression, _ call: Call) -> Value {
    defer {
      for operand in call.arguments where operand.isInOut {
        if case .prefix(_, let target) = operand.expression {
          assign(operand.value, to: target, at: call.place)
        }
      }
    }
    let place = call.place
    switch callee {
    case .name(let name):
      return self.call(name: name, call)
    case .member(nil, let name, _):
      return .term(
        Term(steps: [Term.Step(name: name, arguments: call.fields)], source: place.source))
    case .member(.name(let own), "init", _) where own == "self" || own == "super":
      return delegateInitializer(call, toSuperclass: own == "super")
    case .member(let base?, "tabItem", _) where !usesFirstValues:
      return tab(showing: base, call)
    case .member(let base?, let name, _):
      let receiver = evaluate(base, at: place)
      let (result, changed) = method(name, of: receiver, call)
      if let changed { assign(changed, to: base, at: place) }
      return result
    default:
      return invoke(evaluate(callee, at: place), call)
    }
  }

  private func call(name: String, _ call: Call) -> Value {
    let (place, frame) = (call.place, call.place.scope.frame)
    if let variable = place.scope.variable(named: name), variable.value.isCallable {
      return invoke(variable.value, call)
    }
    if let receiver = frame.receiver,
      let (result, changed) = declaredMethod(name, of: receiver, call)
    {
      if let changed { frame.receiver = changed }
      return result
    }
    if let result = searchEnclosingTypes(of: frame, { declaredMethod(name, of: $0, call)?.result })
    {
      return result
    }
    let globals = program.nearestFirst(program.globals[name] ?? [], from: place.file)
    if let match = bestMatch(among: globals, for: call),
      match.isSure || !Self.isSystemFunction(name)
    {
      return invoke(match, on: nil, call).result
    }
    if let type = program.type(named: name, in: frame.context) { return construct(type, call) }
    if let result = systemFunction(name, call) { return result }
    if name.first?.isUppercase == true { return construct(systemType(name), call) }
    // In an extension of a system type, a bare name is most likely one of that type's methods.
    guard let receiver = frame.receiver,
      frame.context.type?.isDeclared == false || isView(receiver) && isModifier(name)
    else {
      return unknown(name + call.spelling)
    }
    let (result, changed) = method(name, of: receiver, call)
    if let changed { frame.receiver = changed }
    return result
  }

  /// `receiver.name(call)`, and the receiver's new value if the method changes it.
  func method(_ name: String, of receiver: Value, _ call: Call) -> (result: Value, changed: Value?)
  {
    if receiver.isAbsent { return (.absent, nil) }
    if case .type(let type) = receiver, name == "init" { return (construct(type, call), nil) }
    if let result = declaredMethod(name, of: receiver, call) { return result }
    if case .type(let type) = receiver { return (staticMethod(name, of: type, call), nil) }
    if let result = mutatingMethod(name, of: receiver, call) { return (.void, result) }
    if let result = systemMethod(name, of: receiver, call) ?? viewMethod(name, of: receiver, call) {
      return (result, nil)
    }
    if case .tuple = receiver {
      return (invoke(member(name, of: receiver, at: call.place), call), nil)
    }
    if let term = receiver.term {
      return (.term(term.appending(Term.Step(name: name, arguments: call.fields))), nil)
    }
    if case .binding = receiver { return (receiver, nil) }
    return (unknown(".\(name)\(call.spelling)", of: receiver), nil)
  }

  /// The app's own method, closure property or case of that name; nil if none fits the call.
  private func declaredMethod(_ name: String, of receiver: Value, _ call: Call) -> (
    result: Value, changed: Value?
  )? {
    var overloads = members(named: name, of: receiver, at: call.place)
    if overloads.isEmpty, receiver.mayBeView {
      overloads = program.members(
        named: name, of: program.undeclared("View"), isStatic: false, from: call.place.file)
    }
    if case .type(let type) = receiver, let value = enumCase(name, of: type, call) {
      return (value, nil)
    }
    guard !overloads.isEmpty else { return nil }
    if let match = bestMatch(among: overloads, for: call, generics: generics(of: receiver)) {
      // An app can overload one of SwiftUI's modifiers. Unless it surely has, SwiftUI's is meant.
      let isSystems =
        !match.isSure && match.member.owner?.isDeclared != true
        && systemAccepts(name, on: receiver, call)
      return isSystems ? nil : invoke(match, on: receiver, call)
    }
    guard let property = overloads.first(where: { $0.property != nil }) else { return nil }
    let function = read(property, of: receiver, at: call.place)
    // A view often has a property with a modifier's name, such as `font`.
    if function.callable == nil, isView(receiver), isModifier(name), !type(of: function).isFunction
    {
      return nil
    }
    return function.isCallable || function.isAbsent ? (invoke(function, call), nil) : nil
  }

  private func enumCase(_ name: String, of type: ValueType, _ call: Call) -> Value? {
    guard let named = type.named, let file = named.file else { return nil }
    for declared in named.cases(named: name) {
      let context = Context(file: file, type: named, generics: type.generics)
      guard let arguments = distribute(call.arguments, over: declared.payload, in: context) else {
        continue
      }
      let scope = Scope(Frame(context))
      let payload = zip(declared.payload, arguments).map {
        Field(label: $0.label, value: argument($1, for: $0, in: scope, at: call.place))
      }
      return .enumCase(type.unwrapped, name, payload: payload)
    }
    return nil
  }

  /// Calls a function value, a type, or anything with `callAsFunction`.
  func invoke(_ callee: Value, _ call: Call) -> Value {
    switch callee {
    case .function(.closure(let closure, let scope, let type)):
      return invoke(closure, in: scope, type: type, call)
    case .function(.local(let member, let scope)):
      return bestMatch(among: [member], for: call).map {
        invoke($0, on: nil, call, within: scope).result
      }
        ?? unknown(member.header.name)
    case .function(.members(let overloads, let receiver)):
      // A function that is passed as a value loses its labels.
      for member in overloads {
        guard let parameters = member.function?.parameters, parameters.count == call.arguments.count
        else { continue }
        let match = Match(
          member: member, arguments: call.arguments.map { [$0] }, score: 0, isSure: true)
        return invoke(match, on: receiver, call).result
      }
      return unknown(overloads.first?.header.name ?? "_")
    case .keyPath(let path):
      return path.reduce(call[0] ?? .absent) { member($1, of: $0, at: call.place) }
    case .type(let type):
      return construct(type, call)
    case .absent:
      return .absent
    default:
      if let view = layoutView(callee, call) { return view }
      if let (result, _) = declaredMethod("callAsFunction", of: callee, call) { return result }
      guard case .function(_, let result) = type(of: callee).unwrapped else {
        return unknown("()", of: callee)
      }
      return result.isVoid ? .void : unknown("()", of: callee, type: result)
    }
  }

  func apply(_ function: Value, to values: Value..., at place: Place) -> Value {
    invoke(function, Call(values, at: place))
  }

  private func invoke(_ closure: Closure, in outer: Scope, type: ValueType, _ call: Call) -> Value {
    var (types, result): ([ValueType], ValueType) = ([], .opaque)
    if case .function(let parameters, let own) = type { (types, result) = (parameters, own) }
    if let name = closure.result { result = program.resolve(name, in: outer.frame.context) }
    let place = Place(scope: outer.inner, line: closure.line)
    var values = call.values
    if values.count == 1, closure.arity > 1 {
      values = (0..<closure.arity).map { member("\($0)", of: values[0], at: place) }
    }
    for index in 0..<closure.arity {
      let parameter = closure.parameters?[index]
      let name = parameter?.name ?? "$\(index)"
      let declared = parameter?.type.map { program.resolve($0, in: outer.frame.context) }
      let type = declared ?? (index < types.count ? types[index] : .opaque)
      let value =
        index < values.count
        ? coerce(values[index], to: type, at: place)
        : unknown("\(name) on line \(closure.line)", type: type)
      // `{ $item in` takes a binding, and names both it and its value.
      let isProjected = parameter != nil && name.hasPrefix("$")
      place.scope.declare(
        isProjected ? String(name.dropFirst()) : name, isProjected ? value.unbound : value)
    }
    let value = guardingRecursion(of: closure) { run(closure.body, in: place.scope) }
    if let first = call.arguments.first, first.isInOut,
      let changed = place.scope.variable(named: closure.parameters?.first?.name ?? "$0")
    {
      first.value = changed.value
    }
    guard let value else { return unknown("closure on line \(closure.line)", type: result) }
    // With no type to go by, a literal stays one, for the caller's context to decide.
    return result.isOpaque ? value : coerce(value, to: result, at: place)
  }

  /// `outer` is the scope that a local function stands in.
  func invoke(_ match: Match, on receiver: Value?, _ call: Call, within outer: Scope? = nil)
    -> (result: Value, changed: Value?)
  {
    let member = match.member
    guard let function = member.function else { return (.void, nil) }
    var context = context(of: member, on: receiver)
    for (parameter, operands) in zip(function.parameters, match.arguments) {
      if let operand = operands.first { infer(parameter.type, from: operand.value, in: &context) }
    }
    let frame =
      outer?.frame
      ?? Frame(
        context, receiver: receiver, makers: call.place.scope.frame.makers,
        callSite: call.place.source)
    let place = Place(scope: Scope(frame, within: outer), line: member.header.line)
    for (parameter, operands) in zip(function.parameters, match.arguments) {
      let type = program.resolve(parameter.type, in: context)
      place.scope.declare(
        parameter.name, argument(operands, for: parameter, in: place.scope, at: call.place),
        type: type)
    }
    if let lookup = lookup(through: member, at: place, calledAt: call.place) {
      return (lookup, nil)
    }

    let isInitializer = member.header.name == "init"
    let type = function.result.map { program.resolve($0, in: context) } ?? .tuple([])
    let changesSomething =
      isInitializer || function.isMutating || outer != nil || receiver?.object != nil
      || call.arguments.contains(where: \.isInOut)
    guard !type.isVoid || changesSomething else { return (.void, nil) }
    let value = function.body.flatMap { body in
      guardingRecursion(of: member) { run(body, in: place.scope) }
    }

    for (parameter, operands) in zip(function.parameters, match.arguments) {
      if let operand = operands.first, operand.isInOut,
        let variable = place.scope.variable(named: parameter.name)
      {
        operand.value = variable.value
      }
    }
    if isInitializer { return (value?.isAbsent == true ? .absent : frame.receiver ?? .absent, nil) }
    let changed = function.isMutating ? frame.receiver : nil
    if type.isVoid { return (.void, changed) }
    let step = ".\(member.header.name)\(value == nil ? call.spelling : "")"
    return (
      value.map { coerce($0, to: type, at: place) }
        ?? unknown(step, of: receiver ?? .absent, type: type), changed
    )
  }

  /// The value that `parameter` gets. A default is evaluated in the function's own `scope`.
  func argument(
    _ operands: [Call.Operand], for parameter: FunctionParameter, in scope: Scope, at place: Place
  ) -> Value {
    let type = program.resolve(parameter.type, in: scope.frame.context)
    let values = operands.map { coerce($0.value, to: type, at: place) }
    if parameter.isVariadic { return .array(values) }
    if let value = values.first { return value }
    let own = Place(scope: scope, line: scope.frame.context.member?.header.line ?? place.line)
    return parameter.defaultValue.map { coerce(evaluate($0, at: own), to: type, at: own) }
      ?? .absent
  }

  /// Binds a generic parameter to the type of the argument that names it.
  private func infer(_ name: TypeName?, from value: Value, in context: inout Context) {
    var (name, type) = (name, type(of: value))
    if case .type(let given) = value, case .named(let path, _) = name, path.count == 2 {
      (name, type) = (.named([path[0]], arguments: []), given)
    }
    while true {
      switch name {
      case .optional(let wrapped): (name, type) = (wrapped, type.unwrapped)
      case .array(let element): (name, type) = (element, type.element)
      case .named(_, let arguments) where arguments.count == 1:
        (name, type) = (arguments[0], type.element)
      case .named(let path, _) where path.count == 1 && type.named?.isAppSpecific == true:
        let parameters =
          (context.member?.function?.generics ?? []) + (context.type?.declaration?.generics ?? [])
        if parameters.contains(where: { $0.name == path[0] }) {
          context.generics[path[0]] = type.unwrapped
        }
        return
      default: return
      }
    }
  }

  /// Nil if `code` is already running as often as it may.
  func guardingRecursion(of code: AnyObject, _ body: () -> Value) -> Value? {
    let key = ObjectIdentifier(code)
    let active = activeCalls[key] ?? ActiveCalls(choiceCount: choiceCount)
    // Recursion that an unknown steers has no end, so it gets few turns.
    let limit =
      choiceCount > active.choiceCount
      ? Limits.sourceRecursion.unknown : Limits.sourceRecursion.known
    guard active.count < limit else { return nil }
    activeCalls[key] = ActiveCalls(count: active.count + 1, choiceCount: active.choiceCount)
    defer { activeCalls[key] = active.count == 0 ? nil : active }
    return body()
  }

  /// The calls of one function that are under way.
  struct ActiveCalls {
    var count = 0
    /// That of the interpreter when the first began.
    let choiceCount: Int
  }
}

extension Value {
  fileprivate var isCallable: Bool {
    switch self {
    case .function, .keyPath, .type, .unknown, .object, .term: true
    default: false
    }
  }

  /// Whether it could be a view of a type that the app does not declare.
  var mayBeView: Bool {
    switch self {
    case .term(let term): term.typeName != nil
    case .unknown(let unknown): unknown.type.named?.isDeclared != true
    default: false
    }
  }
}
