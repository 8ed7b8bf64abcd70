import Foundation
import Typometer

/// A call in source, as the arguments of an entry in the library's table.
struct TableArguments: ArgumentSource {
  private let interpreter: Interpreter
  private let name: String
  private let place: Place
  private let parameters: [Parameter]
  /// Whether the entry only paints, so that nothing about its arguments bears on a layout.
  private let isCosmetic: Bool
  /// Each with an index into `parameters`.
  private var bound: [(index: Int, operand: Call.Operand)] = []
  /// The arguments that no parameter takes.
  private(set) var strays: [Call.Operand] = []

  /// Binds by label, and an argument without one to the first free parameter that suits it.
  init(_ parameters: [Parameter], of name: String, _ call: Call, interpreter: Interpreter) {
    (self.interpreter, self.name, place) = (interpreter, name, call.place)
    (self.parameters, isCosmetic) = (parameters, Self.cosmeticNames.contains(name))
    for operand in call.arguments where operand.label != nil { bind(operand) }
    for operand in call.arguments where operand.label == nil { bind(operand) }
  }

  private static let cosmeticNames = ModifierNames.painting.union(["Slider"])
    .union(SystemTypes.shapes).union(SystemTypes.fills)

  private mutating func bind(_ operand: Call.Operand) {
    let label = operand.label ?? "_"
    let open = parameters.indices.filter { index in
      let isFitting =
        operand.isTrailing
        ? parameters[index].kind.takesClosure && !parameters[index].labels.isEmpty
        : parameters[index].labels.contains(label)
      return isFitting && !bound.contains { $0.index == index }
    }
    // With one candidate there is no need to evaluate what may never be used.
    let chosen =
      open.count < 2 || operand.isTrailing
      ? open.first
      : interpreter.suitable(
        among: open.map { parameters[$0].kind }, for: operand.value, of: name, at: place
      ).map { open[$0] }
    if let chosen { bound.append((chosen, operand)) } else { strays.append(operand) }
  }

  func argument(for parameter: Parameter) -> Argument? {
    // An audit lays out each tab as a root, and a preview shows the one that is selected.
    let isTabContent = name == "Tab" && parameter.name == "children" && interpreter.usesFirstValues
    let wanted = isTabContent ? "content" : parameter.name
    guard let operand = bound.first(where: { parameters[$0.index].name == wanted })?.operand else {
      return nil
    }
    return interpreter.with(
      \.isCosmetic, interpreter.isCosmetic || isCosmetic || parameter.kind.isCosmetic
    ) {
      let value = operand.value.unbound
      if value.isAbsent || interpreter.isKnownToBeNil(value) { return nil }
      // A binding's value is only which option is chosen, or what a field holds.
      if case .binding = operand.value, !value.isConstant { return nil }
      if name.hasSuffix("Field"), parameter.name == "text", !value.isConstant { return nil }
      if let argument = interpreter.argument(value, as: parameter.kind, of: name, at: place) {
        return argument
      }
      // How far it has come changes nothing, but that it has a value makes it a bar.
      if name == "ProgressView" { return .number(parameter.name == "value" ? 0.5 : 1) }
      if value.caseName != "none", !parameter.kind.isIdentifier, name != ".opacity" {
        interpreter.doubt(value.spelling, at: place.source)
      }
      return nil
    }
  }

  /// `view`, after all that the entry itself does not read has been seen to.
  func finishing(_ view: AnyView) -> AnyView {
    var view = view
    for (index, operand) in bound {
      switch parameters[index].kind {
      case .systemText, .systemViews: interpreter.noteSystemContent(operand, at: place)
      case .screen:
        view = interpreter.presenting(
          operand, as: name.lowercased().contains("navigation") ? .destination : .screen,
          from: view, at: place)
      case .popover: view = interpreter.presenting(operand, as: .popover, from: view, at: place)
      default: break
      }
    }
    guard let stray = strays.first else { return view }
    let isInert =
      isCosmetic || bound.contains { parameters[$0.index].kind.isElsewhere } && name.hasPrefix(".")
      || ModifierNames.role(of: String(name.dropFirst())) != nil
    guard !isInert else { return view }
    return view.doubting(Doubt(name: "\(name)(\(stray.label ?? "_"):)", source: place.source))
  }
}

extension Parameter.Kind {
  fileprivate var takesClosure: Bool {
    switch self {
    case .action, .views, .sizedViews, .guideFunction, .systemViews, .screen, .popover: true
    default: false
    }
  }

  /// Whether only pictures depend on it.
  fileprivate var isCosmetic: Bool {
    switch self {
    case .color, .shape: true
    default: false
    }
  }

  /// Whether it is shown somewhere other than in the view that takes it.
  fileprivate var isElsewhere: Bool {
    switch self {
    case .systemText, .systemViews, .screen, .popover: true
    default: false
    }
  }

  fileprivate var isIdentifier: Bool { if case .identifier = self { true } else { false } }
}
