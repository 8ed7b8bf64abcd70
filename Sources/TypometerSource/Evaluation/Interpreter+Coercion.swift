import TypometerSupport
import TypometerSyntax

// Nothing is type-checked, so literals and implicit members stay open until they meet a type.
extension Interpreter {
  /// A literal as the type that Swift gives it when nothing says otherwise.
  func settle(_ value: Value) -> Value {
    switch value {
    case .string(let phrase): .string(phrase.settled)
    case .number(let number, .literal): .number(number.rounded(.towardZero), .integer)
    case .array(let elements): .array(elements.map { $0.phrase == nil ? $0 : settle($0) })
    default: value
    }
  }

  /// `value`, where a `type` is expected.
  func coerce(_ value: Value, to expected: ValueType, at place: Place) -> Value {
    let type = expected.unwrapped
    switch (value, type) {
    case (.unknown(let unknown), _):
      return unknown.type.isOpaque && !type.isOpaque ? .unknown(unknown.typed(expected)) : value
    case (.term(let term), _):
      return resolve(term, as: expected, at: place)
    case (_, .opaque):
      return settle(value)
    case (.string(let phrase), _):
      if SystemTypes.keys.contains(type.systemName ?? "") { return .string(phrase.asKey) }
      let settled = Value.string(phrase.settled)
      guard phrase.literalSource != nil, let named = type.named, named.members["init"] != nil,
        named.isDeclared
      else { return settled }
      return construct(
        type, Call(operands: [Call.Operand(settled, label: "stringLiteral")], at: place))
    case (.number(let number, .literal), _):
      return SystemTypes.integers.contains(type.systemName ?? "")
        ? settle(value) : .number(number, .fraction)
    case (.array(let elements), .array(let element)):
      return .array(elements.map { coerce($0, to: element, at: place) })
    case (.group(let values), .array):
      // What a result builder gathers for an array may be elements or arrays of them.
      let parts = values.flatMap { self.elements(in: $0, of: type, at: place) }
      return .array(Array(parts.prefix(Limits.sourceElements)))
    case (.dictionary(let pairs), .dictionary(let key, let element)):
      return .dictionary(
        pairs.map { (coerce($0.key, to: key, at: place), coerce($0.value, to: element, at: place)) }
      )
    case (.tuple(let fields), .tuple(let elements)) where fields.count == elements.count:
      return .tuple(
        zip(fields, elements).map {
          Field(label: $1.label ?? $0.label, value: coerce($0.value, to: $1.type, at: place))
        })
    case (.function(.closure(let closure, let scope, .opaque)), .function):
      return .function(.closure(closure, scope, type: type))
    case (.object, .array), (.enumCase, .array), (.view, .array):
      return .array([value])
    default:
      return value
    }
  }

  private func elements(in part: Value, of array: ValueType, at place: Place) -> [Value] {
    let isCollection =
      switch part {
      case .array, .group: true
      default: false
      }
    guard isCollection, case .array(let elements) = coerce(part, to: array, at: place) else {
      return part.isAbsent ? [] : [coerce(part, to: array.element, at: place)]
    }
    return elements
  }

  /// Looks up an implicit member, and the members after it, on `expected`.
  private func resolve(_ term: Term, as expected: ValueType, at place: Place) -> Value {
    let type = expected.unwrapped
    let name = type.systemName ?? ""
    if SystemTypes.keys.contains(name) || SystemTypes.strings.contains(name),
      let key = generatedKey(for: term)
    {
      return key
    }
    guard term.typeName == nil else {
      // A constant from another repository is at least known to be of this type.
      let isPlain =
        SystemTypes.isNumber(name) || SystemTypes.strings.contains(name) || name == "Bool"
        || type.named?.kind == .enumeration || ["Image", "Color"].contains(name) && term.isToken
      return isPlain ? .unknown(asUnknown(.term(term)).typed(expected)) : .term(term)
    }
    if expected.isOptional, term.caseName == "none" { return .absent }
    if term.steps[0].name == "some", let wrapped = term.steps[0][nil] {
      return coerce(wrapped, to: type, at: place)
    }
    guard program.namedType(of: type) != nil else { return .term(term) }
    let own = Place(
      scope: place.scope, line: term.source.file == place.file.path ? term.source.line : place.line)
    let value = term.steps.reduce(Value.type(type)) { base, step in
      guard let arguments = step.arguments else { return member(step.name, of: base, at: own) }
      return method(step.name, of: base, Call(fields: arguments, at: own)).result
    }
    return value.term?.isToken ?? true ? coerce(value, to: expected, at: place) : value
  }
}
