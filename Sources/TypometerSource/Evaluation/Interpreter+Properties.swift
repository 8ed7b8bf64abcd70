import Typometer
import TypometerSyntax

extension Interpreter {
  /// The value of a property. `receiver` is nil for a global.
  func read(_ member: Member, of receiver: Value?, at caller: Place) -> Value {
    guard let property = member.property else { return .absent }
    let context = context(of: member, on: receiver)
    let frame = Frame(context, receiver: receiver, makers: caller.scope.frame.makers)
    let place = Place(scope: Scope(frame), line: member.header.line)
    if let getter = property.getter, !member.isRequirement {
      let type = declaredType(of: member, in: context)
      let value = guardingRecursion(of: member) { run(getter, in: place.scope) }
      return value.map { coerce($0, to: type, at: place) } ?? unknownValue(of: member, at: place)
    }
    if member.isRequirement { return unknownValue(of: member, at: place) }
    if member.header.isStatic || member.owner == nil { return constant(member, at: place) }
    if let wrapper = member.wrapper { return wrappedValue(of: member, in: wrapper, at: place) }

    guard let object = receiver?.object else {
      if property.isConstant, let value = initialValue(of: member, at: place) { return value }
      return changing(member, from: nil, at: place)
    }
    if object.fields[member.header.name] == nil {
      let isOptional = declaredType(of: member, in: context).isOptional
      object.fields[member.header.name] =
        initialValue(of: member, at: place) ?? (isOptional ? .absent : nil)
    }
    let value = object.fields[member.header.name]
    let canChange =
      !property.isConstant && object.type.named?.kind == .reference
      && member.header.attribute("lazy") == nil
    return canChange
      ? changing(member, from: value, at: place) : value ?? unknownValue(of: member, at: place)
  }

  /// A property's type as it is written or, failing that, as its initial value spells it.
  func declaredType(of member: Member, in context: Context) -> ValueType {
    if let name = member.property?.type { return program.resolve(name, in: context) }
    switch member.property?.initialValue {
    case .boolean: return systemType("Bool")
    case .integer: return systemType("Int")
    case .number: return systemType("Double")
    case .string: return systemType("String")
    case .call(.type(let name), _, _): return program.resolve(name, in: context)
    case .call(.array(let elements), _, _):
      return .array(
        program.resolve(elements.first?.path.map { .named($0, arguments: []) }, in: context))
    case .call(let callee, _, _) where callee.lastName?.first?.isUppercase == true:
      return program.resolve(callee.path.map { .named($0, arguments: []) }, in: context)
    case .member(let base?, let name, _):
      let type = program.resolve(base.path.map { .named($0, arguments: []) }, in: context)
      return name == "shared" || type.named?.cases(named: name).isEmpty == false
        ? type : .opaque
    default: return .opaque
    }
  }

  func initialValue(of member: Member, at place: Place) -> Value? {
    guard let expression = member.property?.initialValue else { return nil }
    let type = program.resolve(member.property?.type, in: place.scope.frame.context)
    return guardingRecursion(of: member) {
      coerce(evaluate(expression, at: place), to: type, at: place)
    }
  }

  private func unknownValue(
    of member: Member, at place: Place, firstValue: Value? = nil, isMeasured: Bool = false
  ) -> Value {
    var type = declaredType(of: member, in: place.scope.frame.context)
    if type.isOpaque, let firstValue { type = self.type(of: firstValue) }
    let parent = place.scope.frame.receiver?.unknown
    return .unknown(
      paths.unknown(
        parent == nil ? member.qualifiedName : ".\(member.header.name)", of: parent, type: type,
        firstValue: firstValue, isMeasured: isMeasured))
  }

  /// A static or global property. It is evaluated once, unless its value depends on the moment.
  private func constant(_ member: Member, at place: Place) -> Value {
    if let value = constants[ObjectIdentifier(member)] { return value }
    if let wrapper = member.wrapper { return wrappedValue(of: member, in: wrapper, at: place) }
    let before = (choiceCount, typeSizeReadCount, doubts.count)
    guard let value = initialValue(of: member, at: place) else {
      return unknownValue(of: member, at: place)
    }
    if member.property?.isConstant == false, value.bool != nil || value.isAbsent {
      return changing(member, from: value, at: place)
    }
    if before == (choiceCount, typeSizeReadCount, doubts.count), stepsLeft > 0, !isCosmetic,
      !isInSystemContent
    {
      constants[ObjectIdentifier(member)] = value
    }
    return value
  }

  /// State that can change: unknown, with `given` or else its initial value coming first.
  private func changing(_ member: Member, from given: Value?, at place: Place) -> Value {
    let type = declaredType(of: member, in: place.scope.frame.context)
    let isModel = type.named?.kind == .reference
    if usesFirstValues, given == nil, type.isOptional, member.startsAsNil { return .absent }
    // A model's initializer sets up a running app, which says little about its later state.
    guard let first = given ?? (isModel ? nil : initialValue(of: member, at: place)) else {
      return unknownValue(of: member, at: place)
    }
    if isMeasured(member, first) { return unknownValue(of: member, at: place, isMeasured: true) }
    switch first {
    case .unknown, .function, .view, .text, .image, .font: return first
    case .object where isModel: return first
    case .string(let phrase) where phrase.plainText == nil: return first
    default:
      let isSample =
        usesFirstValues
        && (given != nil || place.scope.frame.receiver?.unknown == nil || first.bool != nil)
      return isSample ? first : unknownValue(of: member, at: place, firstValue: first)
    }
  }

  /// Whether state is written from geometry. A length that starts at zero is taken to be.
  private func isMeasured(_ member: Member, _ first: Value) -> Bool {
    guard member.wrapper != nil else { return false }
    let type = type(of: first).systemName ?? ""
    let isBlankLength = first.double == 0 && member.property?.type?.firstName == "CGFloat"
    return isBlankLength || ["CGSize", "CGRect", "CGPoint", "EdgeInsets"].contains(type)
      || member.file.syntax.measuredNames.contains(member.header.name)
  }

  private func wrappedValue(of member: Member, in wrapper: Attribute, at place: Place) -> Value {
    let object = place.scope.frame.receiver?.object
    let given = object?.fields[member.header.name]
    switch wrapper.name {
    case "Environment", "ScaledMetric":
      // These get their values when a body is entered.
      return given.flatMap { $0.term?.typeName == "ScaledMetric" ? nil : $0 }
        ?? environmentValue(of: member, given: given, at: place)
    case "Binding", "ObservedObject", "Bindable":
      return given ?? unknownValue(of: member, at: place)
    case "EnvironmentObject":
      let type = declaredType(of: member, in: place.scope.frame.context)
      return unknown(type.named?.name ?? member.header.name, type: type)
    case "State", "StateObject", "Published", "FocusState", "GestureState":
      return changing(member, from: given, at: place)
    case _ where wrapper.name.hasSuffix("Builder"):
      return given ?? unknownValue(of: member, at: place)
    default:
      // A stored setting. Most users leave a number as it is, but either way of a switch is usual.
      let value = changing(member, from: given, at: place)
      if case .number = value.current, member.header.attribute("Query") == nil {
        return value.current
      }
      guard let unknown = value.unknown, unknown.type.isOpaque else { return value }
      return .unknown(unknown.typed(keyedType(of: wrapper) ?? .opaque))
    }
  }

  /// The type of a setting that is named by a key, as in `@Default(.theme)` for a `Key<Theme>`.
  private func keyedType(of wrapper: Attribute) -> ValueType? {
    var name = wrapper.arguments.first?.value.lastName
    if case .keyPath(let path) = wrapper.arguments.first?.value { name = path.last }
    for key in name.map(program.properties) ?? [] {
      var typeName = key.property?.type
      if case .call(.type(let written), _, _) = key.property?.initialValue {
        typeName = typeName ?? written
      }
      if case .named(_, let arguments) = typeName, arguments.count == 1 {
        return program.resolve(arguments[0], in: Context(of: key))
      }
    }
    return nil
  }

  /// The value inside a property wrapper, as in `_count = State(initialValue: 3)`.
  func unwrapping(_ value: Value, at place: Place) -> Value {
    guard let term = value.term, let step = term.steps.first else {
      return value.unknown.map {
        $0.type.systemName == "Binding" ? .unknown($0.typed($0.type.element)) : value
      } ?? value.unbound
    }
    if term.typeName == "ScaledMetric" { return value }
    if step.name == "constant" { return step[nil] ?? value }
    return step["wrappedValue"] ?? step["initialValue"] ?? step["get"].map { apply($0, at: place) }
      ?? (step.name == "init" ? .unknown(asUnknown(value)) : value)
  }
}
