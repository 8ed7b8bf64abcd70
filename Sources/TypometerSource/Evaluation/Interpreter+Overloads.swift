import TypometerSyntax

extension Interpreter {
  /// A function that a call's arguments fit.
  struct Match {
    let member: Member
    /// For each parameter, the arguments that it gets.
    let arguments: [[Call.Operand]]
    let score: Int
    /// Whether every argument is known to have its parameter's type.
    let isSure: Bool
  }

  /// How well a value suits a type. There is no type checker, so often one cannot tell.
  enum Fit: Int { case none, possible, convertible, exact }

  /// Of overloads that fit equally well, the first wins.
  func bestMatch(among overloads: [Member], for call: Call, generics: Generics = [:]) -> Match? {
    var best: Match?
    for member in overloads {
      guard let function = member.function,
        let match = match(function.parameters, of: member, for: call, generics: generics),
        match.score > best?.score ?? .min
      else { continue }
      best = match
    }
    return best
  }

  private func match(
    _ parameters: [FunctionParameter], of member: Member, for call: Call, generics: Generics
  ) -> Match? {
    let context = Context(of: member, generics: generics)
    guard let arguments = distribute(call.arguments, over: parameters, in: context) else {
      return nil
    }
    var (score, isSure) = (0, true)
    for (parameter, operands) in zip(parameters, arguments) {
      let type = program.resolve(parameter.type, in: context)
      for operand in operands {
        let fit = fit(operand.value, to: type)
        guard fit != .none || parameter.isAutoclosure(given: operand.value, type: type) else {
          return nil
        }
        score += 4 * fit.rawValue
        isSure = isSure && fit != .possible
      }
      if operands.isEmpty { score -= 1 }
    }
    if member.header.attribute("_disfavoredOverload") != nil { score -= 100 }
    if member.isRequirement { score -= 200 }
    // An overload that is already running is more likely to be calling another than itself.
    if activeCalls[ObjectIdentifier(member)] != nil { (score, isSure) = (score - 50, false) }
    return Match(member: member, arguments: arguments, score: score, isSure: isSure)
  }

  /// Hands out arguments by Swift's rules for labels, defaults and trailing closures.
  func distribute(
    _ arguments: [Call.Operand], over parameters: [FunctionParameter], in context: Context
  ) -> [[Call.Operand]]? {
    func takesClosure(_ parameter: FunctionParameter) -> Bool {
      switch program.resolve(parameter.type, in: context).unwrapped {
      case .function: true
      case .opaque: parameter.defaultValue == nil
      case let type:
        parameter.isBuilder
          || type.named?.isDeclared == false
            && parameter.type?.firstName.hasSuffix("Action") == true
      }
    }
    var rest = arguments[...]
    var result: [[Call.Operand]] = []
    for (index, parameter) in parameters.enumerated() {
      var isTaken = rest.first.map { $0.label == parameter.label && !$0.isTrailing } ?? false
      if rest.first?.isTrailing == true, takesClosure(parameter) {
        // A parameter with a default gives way to a later one that would otherwise get nothing.
        let isNeededLater = parameters[(index + 1)...].contains { later in
          later.defaultValue == nil && takesClosure(later)
            && !rest.dropFirst().contains { $0.label == later.label }
        }
        isTaken = parameter.defaultValue == nil || !isNeededLater
      }
      guard isTaken || parameter.defaultValue != nil || parameter.isVariadic else { return nil }
      var taken = isTaken ? [rest.removeFirst()] : []
      while isTaken, parameter.isVariadic, let next = rest.first, next.label == nil,
        !next.isTrailing
      {
        taken.append(rest.removeFirst())
      }
      result.append(taken)
    }
    return rest.isEmpty ? result : nil
  }

  func fit(_ value: Value, to wanted: ValueType) -> Fit {
    if value.isAbsent { return wanted.isOptional ? .exact : .possible }
    let type = wanted.unwrapped
    switch (value, type) {
    case (_, .opaque):
      return .possible
    case (.function(.closure(let closure, _, _)), .function(let parameters, let result)):
      // One parameter may stand for all, and `$0` may leave later ones out.
      guard closure.arity == parameters.count || parameters.count > 0 && closure.arity > 0 else {
        return closure.arity == 0 && closure.parameters == nil ? .possible : .none
      }
      let isFitting =
        closure.arity == parameters.count && closure.seemsToBuildViews != result.isVoid
      return isFitting ? .exact : .convertible
    case (.function, .function), (.keyPath, .function), (.tuple, .tuple),
      (.dictionary, .dictionary):
      return .exact
    case (.array(let elements), .array(let element)):
      return elements.first.map { if case .array = $0 { .possible } else { fit($0, to: element) } }
        ?? .convertible
    case (.term(let term), _) where term.typeName == nil:
      let name = term.steps[0].name
      guard let named = type.named else {
        return name == "init" || name == "none" ? .possible : .none
      }
      let isMember =
        !named.cases(named: name).isEmpty
        || program.ancestors(of: named).contains {
          $0.members[name]?.contains(where: \.header.isStatic) == true
        }
      if isMember || SystemTypes.knows(member: name, of: named.name) { return .exact }
      let isPlain =
        SystemTypes.strings.contains(named.name) || SystemTypes.isNumber(named.name)
        || named.name == "Bool"
      return name != "init" && name != "none"
        && (isPlain || named.kind == .enumeration || named.kind == .structure) ? .none : .possible
    case (.unknown(let unknown), .function):
      return unknown.type.named == nil ? .possible : .none
    default:
      guard let wanted = program.namedType(of: type) else {
        return value.unknown == nil && value.term == nil ? .none : .possible
      }
      return fit(value, toNamed: wanted)
    }
  }

  private func fit(_ value: Value, toNamed wanted: NamedType) -> Fit {
    if value.callable != nil {
      return wanted.isDeclared || SystemTypes.isKnown(wanted.name) ? .none : .possible
    }
    if case .keyPath = value { return wanted.name.hasSuffix("KeyPath") ? .exact : .none }
    guard let own = program.namedType(of: type(of: value)) else { return .possible }
    if let phrase = value.phrase {
      let isLiteral = phrase.literalSource != nil
      if SystemTypes.keys.contains(wanted.name) {
        return phrase.isKey ? .exact : isLiteral ? .convertible : .none
      }
      if SystemTypes.strings.contains(wanted.name) {
        return phrase.isKey ? .none : wanted.name == "AttributedString" ? .possible : .exact
      }
      if isLiteral, program.conforms(wanted, to: "ExpressibleByStringLiteral") {
        return .convertible
      }
    }
    if case .number(_, .literal) = value, SystemTypes.isNumber(wanted.name) { return .exact }
    if own === wanted { return .exact }
    if program.ancestors(of: own).contains(where: { $0 === wanted }) { return .convertible }
    // A term's type is only that of its first name, and a protocol's value may be anything.
    let isVague =
      value.term.map { $0.steps.count > 1 || !SystemTypes.isKnown(own.name) }
      ?? (own.kind == .interface || own.name == "View" && value.unknown != nil)
    let isConcrete =
      wanted.isDeclared
      ? wanted.kind != .interface || own.isDeclared || SystemTypes.isKnown(own.name)
      : SystemTypes.isKnown(wanted.name)
        || (value.phrase != nil || value.double != nil || value.bool != nil)
          && !SystemTypes.isGeneralProtocol(wanted.name)
    return isVague || !isConcrete ? .possible : .none
  }
}

extension FunctionParameter {
  /// The tree drops `@autoclosure`, but only such a parameter takes a value for a function of nothing.
  fileprivate func isAutoclosure(given value: Value, type: ValueType) -> Bool {
    guard case .function(let parameters, let result) = type else { return false }
    return parameters.isEmpty && !result.isVoid && !isBuilder && value.callable == nil
  }
}

extension Closure {
  /// Tells a builder from an action where a trailing closure hides the label.
  var seemsToBuildViews: Bool { body.contains(where: \.seemsToBuildViews) }
}

extension Statement {
  fileprivate var seemsToBuildViews: Bool {
    switch self {
    case .expression(let expression, _), .returning(let expression?, _): expression.seemsToBeView
    default: false
    }
  }
}

extension Expression {
  fileprivate var seemsToBeView: Bool {
    switch self {
    case .conditional(let branch): branch.body.contains(where: \.seemsToBuildViews)
    case .switching(_, let cases, _):
      cases.contains { $0.body.contains(where: \.seemsToBuildViews) }
    case .call(.name(let name), _, _): name.first?.isUppercase == true && name != "Task"
    case .call(.member(let base?, _, _), _, _): base.path == nil && base.seemsToBeView
    case .name, .member: true
    default: false
    }
  }
}
