import Foundation
import Typometer

// SwiftUI's methods on views, texts, images and fonts.
extension Interpreter {
  private static let ownModifiers: Set<String> = ["modifier", "environment", "dynamicTypeSize"]

  func isModifier(_ name: String) -> Bool {
    Table.modifiers[name] != nil || Self.ownModifiers.contains(name)
      || ModifierNames.role(of: name) != nil
  }

  func systemAccepts(_ name: String, on receiver: Value, _ call: Call) -> Bool {
    guard let entry = Table.modifiers[name] else { return isModifier(name) }
    return TableArguments(entry.parameters, of: name, call, interpreter: self).strays.isEmpty
  }

  /// Nil if `receiver` is nothing that takes modifiers.
  func viewMethod(_ name: String, of receiver: Value, _ call: Call) -> Value? {
    let place = call.place
    func applying<Subject>(
      _ entry: Entry<Subject, Subject>?, to subject: @autoclosure () -> Subject
    ) -> Subject? {
      entry.map { entry in
        let subject = subject()
        return
          (try? entry.apply(
            to: subject, TableArguments(entry.parameters, of: ".\(name)", call, interpreter: self)))
          ?? subject
      }
    }
    let typeName = type(of: receiver).systemName ?? ""
    switch typeName {
    case "Font":
      guard case .font(let font) = receiver else { return nil }
      // Width, leading and small capitals change a text's size in ways that are not recorded.
      if Table.fontModifiers[name] == nil { doubt("Font.\(name)", at: place.source) }
      return .font(applying(Table.fontModifiers[name], to: font) ?? font)
    case "Text":
      if let text = applying(Table.textModifiers[name], to: text(for: receiver, at: place)) {
        return .text(text)
      }
      if ModifierNames.keepText.contains(name) { return receiver }
    case "Image":
      if let image = applying(Table.imageModifiers[name], to: image(for: receiver, at: place)) {
        return .image(image)
      }
    case _ where SystemTypes.fills.contains(typeName):
      if receiver.term != nil, name == "opacity" || !isModifier(name) { return nil }
    default:
      // Something unknown is taken for a view as soon as it is treated as one.
      guard
        isView(receiver)
          || receiver.mayBeView && isModifier(name) && !ModifierNames.alsoOnData.contains(name)
      else { return nil }
    }
    let isShape =
      program.conforms(program.undeclared(typeName), to: "Shape")
      && ModifierNames.keepShape.contains(name)
    return .view(
      modifying(view(for: receiver, at: place), with: name, call),
      typeName: isShape ? typeName : "View")
  }

  private func modifying(_ view: AnyView, with name: String, _ call: Call) -> AnyView {
    let place = call.place
    if name == "modifier", let modifier = call[0] {
      return modifying(view, by: modifier, at: place)
    }
    if name == "alignmentGuide", call[0]?.caseName?.hasPrefix("listRowSeparator") == true {
      return view
    }
    if name == "environment" { return settingEnvironment(of: view, call) }
    if let entry = Table.modifiers[name], !Table.inertModifiers.contains(name) {
      let arguments = TableArguments(entry.parameters, of: ".\(name)", call, interpreter: self)
      guard let modified = try? entry.apply(to: view, arguments) else {
        return view.doubting(Doubt(name: ".\(name)", source: place.source))
      }
      return arguments.finishing(remembering(name, call, on: modified))
    }
    switch ModifierNames.role(of: name) {
    case .inert:
      return view
    case .system:
      for operand in call.arguments where ModifierNames.holdsContent(operand) {
        noteSystemContent(operand, at: place)
      }
      return view
    case .presenting(let kind):
      return call.arguments.last.map { presenting($0, as: kind, from: view, at: place) } ?? view
    case nil:
      return view.doubting(Doubt(name: ".\(name)", source: place.source))
    }
  }

  /// `view.modifier(modifier)`.
  private func modifying(_ view: AnyView, by modifier: Value, at place: Place) -> AnyView {
    if modifier.term?.typeName == "EmptyModifier" { return view }
    guard
      members(named: "body", of: modifier, at: place).contains(where: { $0.function?.body != nil })
    else {
      return view.doubting(Doubt(name: modifier.spelling, source: place.source))
    }
    return callback(on: modifier, at: place) { [self] instance, place in
      method(
        "body", of: instance,
        Call(operands: [Call.Operand(.view(view), label: "content")], at: place)
      ).result
    }
  }

  /// An app's own `ButtonStyle` or the like; nil if `style` is none.
  func style(_ style: Value, at place: Place) -> ((StyleConfiguration) -> AnyView)? {
    guard
      members(named: "makeBody", of: style, at: place).contains(where: { $0.function?.body != nil })
    else { return nil }
    let variant = variant
    let environment = environment
    return { [self] parts in
      var fields: [String: Value] = [
        "label": .view(parts.label), "title": .view(parts.label), "icon": .view(parts.content),
        "content": .view(parts.content), "isPressed": .boolean(false), "isOn": .boolean(parts.isOn),
        "role": parts.role.map { named($0, of: "ButtonRole") } ?? .absent,
      ]
      fields["$isOn"] = .binding(.boolean(parts.isOn))
      let configuration = Call.Operand(
        .object(Object(systemType("StyleConfiguration"), fields: fields)), label: "configuration")
      return resuming(variant, in: environment) {
        callback(on: style, at: place) { [self] instance, place in
          guard let member = members(named: "makeBody", of: instance, at: place).first else {
            return .void
          }
          let match = Match(member: member, arguments: [[configuration]], score: 0, isSure: true)
          return invoke(match, on: instance, Call(operands: [configuration], at: place)).result
        }
      }
    }
  }
}
