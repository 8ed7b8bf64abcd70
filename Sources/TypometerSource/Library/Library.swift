import Foundation
import Typometer

// The way in to what Swift, Foundation and UIKit provide. Each subject has a file of its own, and
// answers nil for what is not its own.
extension Interpreter {
  static func isSystemFunction(_ name: String) -> Bool {
    ["min", "max", "abs", "zip", "stride", "NSLocalizedString"].contains(name)
      || roundings[name] != nil
  }

  func systemFunction(_ name: String, _ call: Call) -> Value? {
    switch name {
    case "print", "debugPrint", "assert", "assertionFailure", "precondition", "withAnimation": .void
    case "NSLocalizedString": call[0].map { translation(of: $0, call) }
    case "type": call[0].map { .type(type(of: $0)) }
    default: numberFunction(name, call) ?? collectionFunction(name, call)
    }
  }

  /// `name(call)`, for a type that the app does not declare.
  func systemValue(_ type: ValueType, named name: String, _ call: Call) -> Value {
    if name == "Binding" {
      return .binding(
        call["get"].map { apply($0, at: call.place) } ?? call[0].map {
          $0.callable == nil ? $0.unbound : apply($0, at: call.place)
        } ?? .absent)
    }
    if name == "Optional" { return call[0] ?? .absent }
    return stringValue(named: name, call) ?? numberValue(named: name, call) ?? collectionValue(
      type, call)
      ?? geometryValue(named: name, call) ?? swiftUIValue(named: name, call)
      ?? .term(
        Term(
          typeName: name, steps: [Term.Step(name: "init", arguments: call.fields)],
          source: call.place.source))
  }

  func systemProperty(_ name: String, of base: Value, at place: Place) -> Value? {
    stringProperty(name, of: base, at: place) ?? collectionProperty(name, of: base, at: place)
      ?? numberProperty(name, of: base) ?? geometryProperty(name, of: base, at: place)
      ?? platformProperty(name, of: base)
  }

  func systemMethod(_ name: String, of receiver: Value, _ call: Call) -> Value? {
    if name == "localizedString", let key = call["forKey"] { return translation(of: key, call) }
    return stringMethod(name, of: receiver, call) ?? collectionMethod(name, of: receiver, call)
      ?? numberMethod(name, of: receiver, call) ?? geometryMethod(name, of: receiver, call)
      ?? platformMethod(name, of: receiver, call)
  }

  /// `type.name`, where the app declares no such member.
  func staticProperty(_ name: String, of type: ValueType, at place: Place) -> Value {
    guard let typeName = type.systemName else {
      return unknown("\(type.named?.qualifiedName ?? "_").\(name)")
    }
    if program.modules.contains(typeName), name.first?.isUppercase == true {
      let own =
        SystemTypes.modules.contains(typeName)
        ? nil : program.type(named: name, in: Context(file: place.file))
      return .type(own ?? systemType(name))
    }
    if name.first?.isUppercase == true { return .type(systemType("\(typeName).\(name)")) }
    // An enum from another repository has the cases that the app's own switches name.
    if name == "allCases" {
      return unknown("\(typeName).allCases", type: .array(type))
    }
    return numberConstant(name, of: typeName) ?? geometryConstant(name, of: typeName)
      ?? swiftUIConstant(name, of: typeName)
      ?? .term(Term(typeName: typeName, steps: [Term.Step(name: name)], source: place.source))
  }

  /// `type.name(call)`, where the app declares no such member.
  func staticMethod(_ name: String, of type: ValueType, _ call: Call) -> Value {
    if name.first?.isUppercase == true,
      case .type(let nested) = member(name, of: .type(type), at: call.place)
    {
      return construct(nested, call)
    }
    guard let typeName = type.systemName else {
      return unknown("\(type.named?.qualifiedName ?? "_").\(name)\(call.spelling)")
    }
    switch (typeName, name) {
    case ("Binding", "constant"):
      return .binding(coerce(call[0] ?? .absent, to: type.element, at: call.place))
    case ("String", "localizedStringWithFormat"):
      return formatting(call[0] ?? .absent, with: Array(call.values.dropFirst()))
    case ("Font", _) where Table.fonts[name] != nil: return font(named: name, call)
    case _ where SystemTypes.modules.contains(typeName):
      if let result = systemFunction(name, call) { return result }
    default: break
    }
    return .term(
      Term(
        typeName: typeName, steps: [Term.Step(name: name, arguments: call.fields)],
        source: call.place.source))
  }
}
