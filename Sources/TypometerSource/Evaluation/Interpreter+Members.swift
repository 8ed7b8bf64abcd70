import Typometer
import TypometerSyntax

extension Interpreter {
  /// A bare name: a variable, a member of `self` or of a type around it, a global, or a type.
  func value(named name: String, at place: Place) -> Value {
    let frame = place.scope.frame
    if let variable = place.scope.variable(named: name) { return variable.value }
    if name == "self" || name == "super" { return frame.receiver ?? unknown(name) }
    if name.hasPrefix("$") {
      return .binding(value(named: String(name.dropFirst()), at: place).unbound)
    }
    if let receiver = frame.receiver, let value = declaredMember(name, of: receiver, at: place) {
      return value
    }
    if let value = searchEnclosingTypes(of: frame, { declaredMember(name, of: $0, at: place) }) {
      return value
    }
    let globals = program.nearestFirst(program.globals[name] ?? [], from: place.file)
    if let first = globals.first {
      return first.property == nil
        ? .function(.members(globals, receiver: nil)) : read(first, of: nil, at: place)
    }
    if let type = program.type(named: name, in: frame.context) { return .type(type) }
    if name.trimmingPrefix("_").first?.isUppercase == true { return .type(systemType(name)) }
    if ["+", "-", "*", "/", "<", ">"].contains(name) {
      return .term(Term(steps: [Term.Step(name: name)], source: place.source))
    }
    // It may be inherited from a system type, or be a property's wrapper.
    guard let receiver = frame.receiver else { return unknown(name) }
    return member(name.hasPrefix("_") ? String(name.dropFirst()) : name, of: receiver, at: place)
  }

  /// The first that `search` finds in the type that a frame's code belongs to, or in one around it.
  @inline(__always)
  func searchEnclosingTypes(of frame: Frame, _ search: (_ type: Value) -> Value?) -> Value? {
    if let own = frame.context.generics["Self"], let found = search(.type(own)) { return found }
    var enclosing = frame.context.type
    while let type = enclosing {
      if let found = search(.type(.named(type, frame.context.generics))) { return found }
      enclosing = type.enclosing
    }
    return nil
  }

  /// `base.name`.
  func member(_ name: String, of base: Value, at place: Place) -> Value {
    if name == "self" || base.isAbsent { return base }
    if case .type = base, name == "init" { return base }
    if case .binding(let value) = base {
      return name == "wrappedValue"
        ? value : name == "projectedValue" ? base : .binding(member(name, of: value, at: place))
    }
    if let value = declaredMember(name, of: base, at: place)
      ?? systemProperty(name, of: base, at: place)
    {
      return value
    }
    let lookup = Call(operands: [Call.Operand(.keyPath([name]), label: "dynamicMember")], at: place)
    if let match = bestMatch(among: members(named: "subscript", of: base, at: place), for: lookup),
      activeCalls[ObjectIdentifier(match.member)] == nil
    {
      return invoke(match, on: base, lookup).result
    }
    switch base {
    case .tuple(let fields):
      let index = fields.firstIndex { $0.label == name } ?? Int(name) ?? fields.count
      return index < fields.count ? fields[index].value : unknown(".\(name)", of: base)
    case .type(let type):
      return staticProperty(name, of: type, at: place)
    case .term(let term):
      return .term(term.appending(Term.Step(name: name)))
    default:
      var type = ValueType.opaque
      if case .tuple(let elements) = self.type(of: base).unwrapped {
        let index = elements.firstIndex { $0.label == name } ?? Int(name) ?? elements.count
        if index < elements.count { type = elements[index].type }
      }
      return unknown(".\(name)", of: base, type: type)
    }
  }

  /// A property from the app's own extension of `Optional`.
  func optionalMember(_ name: String, of base: Value, at place: Place) -> Value? {
    guard let property = program.undeclaredTypes["Optional"]?.members[name]?.first,
      property.property != nil,
      base.isAbsent || members(named: name, of: base, at: place).isEmpty
    else { return nil }
    return read(property, of: base, at: place)
  }

  /// What the app declares under `name` for `receiver`, which may be a type.
  func members(named name: String, of receiver: Value, at place: Place) -> [Member] {
    let (type, isStatic) =
      if case .type(let type) = receiver { (type, true) } else { (self.type(of: receiver), false) }
    guard let named = program.namedType(of: type) else { return [] }
    let members = program.members(named: name, of: named, isStatic: isStatic, from: place.file)
    guard members.isEmpty, case .number(_, .literal) = receiver else { return members }
    return program.members(
      named: name, of: program.undeclared("CGFloat"), isStatic: false, from: place.file)
  }

  private func declaredMember(_ name: String, of base: Value, at place: Place) -> Value? {
    if case .type(let type) = base, let named = type.named {
      if named.cases(named: name).contains(where: { $0.payload.isEmpty }) {
        return .enumCase(type.unwrapped, name, payload: [])
      }
      if let nested = program.nestedType(name, in: type, from: place.file) { return .type(nested) }
    }
    let members = members(named: name, of: base, at: place)
    guard !members.isEmpty else { return synthesizedMember(name, of: base, at: place) }
    // For an unknown of a protocol's type, a default may well have been replaced.
    let isAbstract = base.unknown != nil && type(of: base).named?.kind == .interface
    let requirement = isAbstract ? members.last { $0.isRequirement && $0.property != nil } : nil
    if let property = requirement ?? members.first(where: { $0.property != nil }) {
      let isSynthesized = property.isRequirement && (name == "allCases" || name == "rawValue")
      if !isSynthesized { return read(property, of: base, at: place) }
    }
    if let value = synthesizedMember(name, of: base, at: place) { return value }
    return members.contains { $0.function != nil }
      ? .function(.members(members, receiver: base)) : nil
  }

  private func synthesizedMember(_ name: String, of base: Value, at place: Place) -> Value? {
    switch (name, base) {
    case ("allCases", .type(let type)) where type.named?.kind == .enumeration:
      return .array(type.named?.cases.map { .enumCase(type.unwrapped, $0.name, payload: []) } ?? [])
    case ("rawValue", .enumCase(let type, let name, _)):
      return type.named.map { rawValue(of: name, in: $0) }
    case ("rawValue", .unknown(let unknown)):
      // Only a raw value that is text is worth a variant for each case.
      guard let type = unknown.type.named, let raw = type.inherited.first?.name.firstName,
        raw == "String" || SystemTypes.keys.contains(raw), !type.cases.isEmpty
      else { return nil }
      let question = Variant.Question(subject: unknown.identity, aspect: .value)
      let index = choose(
        question, of: unknown, among: type.cases.map { .exactly(".\($0.name)") }, preferring: 0,
        at: place)
      return rawValue(of: type.cases[index].name, in: type)
    default:
      return base.object?.fields[name]
    }
  }

  /// `base[call]`.
  func element(of base: Value, _ call: Call) -> Value {
    if base.isAbsent { return base }
    if case .keyPath = call["keyPath"], let path = call["keyPath"] {
      return apply(path, to: base, at: call.place)
    }
    if case .binding(let value) = base { return .binding(element(of: value, call)) }
    if let value = systemElement(of: base, call) { return value }
    if let match = bestMatch(
      among: members(named: "subscript", of: base, at: call.place), for: call)
    {
      return invoke(match, on: base, call).result
    }
    if case .dictionary(_, let value) = type(of: base).unwrapped {
      return unknown("[\(call.spelling)]", of: base, type: .optional(value))
    }
    return base.unknown?.element ?? unknown("[]", of: base, type: type(of: base).element)
  }

  func assign(_ value: Value, to target: Expression, at place: Place) {
    switch target {
    case .name("_"):
      break
    case .name("self"):
      let frame = place.scope.frame
      frame.receiver = frame.receiver.map { coerce(value, to: type(of: $0), at: place) } ?? value
    case .name(let name):
      guard let variable = place.scope.variable(named: name) else {
        return assign(value, to: .member(.name("self"), name, line: place.line), at: place)
      }
      let type = variable.type.isOpaque ? type(of: variable.value) : variable.type
      place.scope.set(name, to: coerce(value, to: type, at: place))
    case .member(let base?, let name, _):
      if let changed = setting(name, of: evaluate(base, at: place), to: value, at: place) {
        assign(changed, to: base, at: place)
      }
    case .subscripting(let base, let arguments, _):
      let (container, call) = (evaluate(base, at: place), Call(arguments, at: place, by: self))
      var changed = settingElement(of: container, call, to: value)
      if case .keyPath(let path) = call["keyPath"], path.count == 1 {
        changed = setting(path[0], of: container, to: value, at: place)
      }
      if let changed { assign(changed, to: base, at: place) }
    case .optionalChain(let base):
      assign(value, to: base, at: place)
    case .tuple(let targets):
      for (index, part) in targets.enumerated() {
        assign(member("\(index)", of: value, at: place), to: part.value, at: place)
      }
    default:
      break
    }
  }

  /// `base` with a member changed; nil if there is nothing to write back.
  private func setting(_ name: String, of base: Value, to value: Value, at place: Place) -> Value? {
    if case .tuple(var fields) = base, let index = fields.firstIndex(where: { $0.label == name }) {
      fields[index].value = value
      return .tuple(fields)
    }
    guard let object = base.object else { return nil }
    let isReference = object.type.named?.kind == .reference
    let changed = isReference ? object : object.copy()
    var (name, value) = (name, value)
    if name.hasPrefix("_"), members(named: name, of: base, at: place).isEmpty {
      (name, value) = (String(name.dropFirst()), unwrapping(value, at: place))
    }
    let member = members(named: name, of: base, at: place).first { $0.property != nil }
    let type = member.map { declaredType(of: $0, in: context(of: $0, on: base)) }
    let isScaled = value.term?.typeName == "ScaledMetric"
    changed.fields[name] =
      isScaled
      ? value : coerce(value, to: type ?? object.fields[name].map(self.type) ?? .opaque, at: place)
    return isReference ? nil : .object(changed)
  }

  func generics(of receiver: Value?) -> Generics {
    if case .type(let type) = receiver {
      type.generics
    } else {
      receiver.map(type)?.generics ?? [:]
    }
  }

  /// What names mean in the code of `member`, when it runs for `receiver`.
  func context(of member: Member, on receiver: Value?) -> Context {
    guard let receiver, let owner = member.owner else { return Context(of: member) }
    let own =
      if case .type(let type) = receiver { type.unwrapped } else { type(of: receiver).unwrapped }
    var generics = program.generics(of: owner, in: own)
    // In `extension ButtonStyle where Self == Pill`, the protocol itself is the receiver.
    let stated = member.block?.generics.first { $0.name == "Self" }?.constraint
    generics["Self"] =
      own.named === owner && stated != nil
      ? program.resolve(stated, in: Context(file: member.file)) : own
    if !owner.isDeclared, !own.element.isOpaque { generics["Element"] = own.element }
    return Context(of: member, generics: generics)
  }
}
