import Typometer
import TypometerSyntax

extension Interpreter {
  /// `Type(call)`.
  func construct(_ given: ValueType, _ call: Call) -> Value {
    let type = given.unwrapped
    guard let named = program.namedType(of: type) else {
      return unknown("init\(call.spelling)", type: type)
    }
    let place = call.place
    let initializers = program.members(named: "init", of: named, isStatic: false, from: place.file)
      .filter { $0.owner === named || named.isDeclared || SystemTypes.isNumber(named.name) }
    let match = bestMatch(
      among: initializers.filter { !$0.isRequirement }, for: call, generics: type.generics)
    guard named.isDeclared else {
      // An app can add initializers to a system type. Unless it surely has, the system's is meant.
      if let match, match.isSure || !systemAccepts(initializerOf: named.name, call) {
        return invoke(match, on: unknown(named.name, type: type), call).result
      }
      return systemValue(type, named: named.name, call)
    }
    let blank = Object(type, makers: place.scope.frame.makers, source: place.source)
    // `Flow(spacing: 8) { … }` makes a layout, and then calls it.
    if match == nil, let content = call.arguments.last, content.isTrailing,
      program.conforms(named, to: "Layout")
    {
      let layout = construct(type, Call(operands: call.arguments.dropLast(), at: place))
      return invoke(layout, Call(operands: [content], at: place))
    }
    if let match, match.isSure || memberwise(blank, call) == nil {
      return invoke(match, on: .object(blank), call).result
    }
    if named.kind == .enumeration, let raw = call["rawValue"] {
      return enumCase(of: type, withRawValue: raw, at: place)
    }
    guard let object = memberwise(blank, call) else {
      // A type in another of the app's modules can share its name with one of SwiftUI's.
      if let view = swiftUIValue(named: named.name, call) { return view }
      // It has an initializer from a macro or a library, so nothing is known of its properties.
      return unknown("\(named.name) on line \(place.line)", type: type)
    }
    return .object(object)
  }

  /// `self.init(call)` or `super.init(call)`.
  func delegateInitializer(_ call: Call, toSuperclass: Bool) -> Value {
    let frame = call.place.scope.frame
    guard let receiver = frame.receiver else { return .void }
    if case .type(let type) = receiver { return construct(type, call) }
    guard toSuperclass else {
      let made = construct(type(of: receiver), call)
      // The object keeps the place where the app asked for it.
      frame.receiver =
        made.object.flatMap { new in
          receiver.object.map {
            .object(Object(new.type, fields: new.fields, makers: $0.makers, source: $0.source))
          }
        } ?? made
      return .void
    }
    let inherited = members(named: "init", of: receiver, at: call.place).filter {
      $0.owner !== frame.context.type
    }
    if let match = bestMatch(among: inherited, for: call) { _ = invoke(match, on: receiver, call) }
    return .void
  }

  /// The parameters of the initializer that Swift gives a struct.
  func memberwiseParameters(of type: NamedType) -> [(member: Member, parameter: FunctionParameter)]
  {
    type.storedProperties.compactMap { member in
      guard let property = member.property, !(property.isConstant && property.initialValue != nil)
      else { return nil }
      let isBuilder = member.header.attributes.contains { $0.name.hasSuffix("Builder") }
      var typeName = property.type
      if member.wrapper?.name == "Binding" {
        typeName = .named(["Binding"], arguments: typeName.map { [$0] } ?? [])
      }
      let isOptional = if case .optional = typeName { !property.isConstant } else { false }
      // Which wrappers need a value cannot be told, and the compiler has checked the call anyway.
      let hasDefault =
        property.initialValue != nil || isOptional || member.wrapper != nil && !isBuilder
      let name = member.header.name
      return (
        member,
        FunctionParameter(
          label: name, name: name, type: typeName, defaultValue: hasDefault ? .nilLiteral : nil,
          isBuilder: isBuilder)
      )
    }
  }

  private func memberwise(_ blank: Object, _ call: Call) -> Object? {
    guard let named = blank.type.named, let file = named.file, named.kind != .enumeration else {
      return nil
    }
    let hasOwn = named.members["init"]?.contains { $0.block === named.declaration } ?? false
    let properties = memberwiseParameters(of: named)
    let context = Context(file: file, type: named, generics: blank.type.generics)
    guard !hasOwn,
      let arguments = distribute(call.arguments, over: properties.map(\.parameter), in: context)
    else { return nil }
    let object = blank.copy()
    for ((member, parameter), operands) in zip(properties, arguments) {
      guard var value = operands.first?.value else { continue }
      let type = declaredType(of: member, in: context)
      // A builder on a property that holds views, and not a closure, runs at once.
      if parameter.isBuilder, value.callable != nil, !type.isFunction {
        value = apply(value, at: call.place)
      }
      object.fields[parameter.name] = coerce(
        member.wrapper == nil ? value : unwrapping(value, at: call.place), to: type, at: call.place)
    }
    return object
  }

  /// An instance of `type` as something outside the app would make it: with unknown arguments.
  func constructWithUnknowns(_ type: NamedType, at place: Place) -> Value {
    let blank = Object(.named(type), source: place.source)
    let initializers = type.members["init"]?.filter { $0.block === type.declaration } ?? []
    guard let member = initializers.first(where: { !$0.header.isPrivate }) ?? initializers.first,
      let parameters = member.function?.parameters
    else {
      for (member, _) in memberwiseParameters(of: type)
      where member.wrapper == nil && member.property?.initialValue == nil {
        blank.fields[member.header.name] = unknown(
          member.qualifiedName, type: declaredType(of: member, in: Context(of: member)))
      }
      return .object(blank)
    }
    let arguments = parameters.map { parameter -> [Call.Operand] in
      let isLeftOut = parameter.defaultValue != nil && !parameter.type.isOptional
      return isLeftOut ? [] : [Call.Operand(unknown("\(type.name).\(parameter.name)"))]
    }
    let match = Match(member: member, arguments: arguments, score: 0, isSure: true)
    return invoke(match, on: .object(blank), Call(operands: arguments.flatMap { $0 }, at: place))
      .result
  }

  private func enumCase(of type: ValueType, withRawValue raw: Value, at place: Place) -> Value {
    guard raw.isConstant, let named = type.named else {
      return unknown(" as \(type.named?.name ?? "_")", of: raw, type: .optional(type))
    }
    return named.cases.first { rawValue(of: $0.name, in: named).equals(raw) == true }
      .map { .enumCase(type, $0.name, payload: []) } ?? .absent
  }

  func rawValue(of name: String, in type: NamedType) -> Value {
    guard let file = type.file, let index = type.cases.firstIndex(where: { $0.name == name }) else {
      return .absent
    }
    let place = Place(
      scope: Scope(Frame(Context(file: file, type: type))), line: type.declaration?.header.line ?? 0
    )
    let rawType = program.resolve(type.inherited.first?.name, in: place.scope.frame.context)
    if let written = type.cases[index].rawValue {
      return coerce(evaluate(written, at: place), to: rawType, at: place)
    }
    guard SystemTypes.isNumber(rawType.systemName ?? "") else {
      return coerce(.string(Phrase([.text(name)], literalAt: place.source)), to: rawType, at: place)
    }
    // Numbers go on from the last one that is written.
    let start = type.cases[..<index].lastIndex { $0.rawValue != nil }
    let base =
      start.flatMap { type.cases[$0].rawValue }.flatMap { evaluate($0, at: place).double } ?? 0
    return .number(base + Double(index - (start ?? 0)), .integer)
  }
}

extension TypeName? {
  fileprivate var isOptional: Bool { if case .optional = self { true } else { false } }
}
