import Foundation
import Typometer
import TypometerSyntax

/// What source code finds in the environment, beyond the library's own values.
struct AppEnvironment: EnvironmentKey, @unchecked Sendable {
  static let defaultValue = AppEnvironment()

  /// By the name of their property in `EnvironmentValues`.
  var values: [String: Value] = [:]
  var screenSize: CGSize?
  /// The limits that the views around have set, which what they present keeps.
  var typeSizes: ClosedRange<TypeSize>?
  /// Whether the screen's title is inline, as are then those of the screens that it pushes.
  var hasInlineTitle = false
}

extension Interpreter {
  var appEnvironment: AppEnvironment { environment[AppEnvironment.self] }

  /// `owner`, with its `@Environment` and `@ScaledMetric` properties filled in, and their values.
  func bindingEnvironment(of owner: Value, at place: Place) -> (instance: Value, inputs: [Value]) {
    guard let object = owner.object else { return (owner, []) }
    let readers =
      object.type.named?.storedProperties.filter {
        ["Environment", "ScaledMetric"].contains($0.wrapper?.name)
      } ?? []
    guard !readers.isEmpty else { return (owner, []) }
    let bound = object.copy()
    let inputs = readers.map { member in
      let frame = Frame(context(of: member, on: owner), receiver: owner)
      let value = environmentValue(
        of: member, given: object.fields[member.header.name],
        at: Place(scope: Scope(frame), line: member.header.line))
      bound.fields[member.header.name] = value
      return value
    }
    return (.object(bound), inputs)
  }

  /// `given` is what an initializer set: a number, or a whole `ScaledMetric`.
  func environmentValue(of member: Member, given: Value?, at place: Place) -> Value {
    let call = Call(member.wrapper?.arguments ?? [], at: place, by: self)
    let type = declaredType(of: member, in: place.scope.frame.context)
    guard member.wrapper?.name == "ScaledMetric" else {
      if case .type(let type) = call[0] {
        return unknown(type.named?.name ?? member.header.name, type: type)
      }
      guard case .keyPath(let path) = call[0], let key = path.first else {
        return unknown(member.qualifiedName, type: type)
      }
      return path.dropFirst().reduce(environmentValue(key, at: place)) {
        self.member($1, of: $0, at: place)
      }
    }
    let made = given?.term?.steps.first
    let base =
      made?["wrappedValue"] ?? given ?? call["wrappedValue"] ?? initialValue(of: member, at: place)
    let style = (made?["relativeTo"] ?? call["relativeTo"]).map {
      coerce($0, to: systemType("Font.TextStyle"), at: place)
    }
    guard let number = base.flatMap({ coerce($0, to: systemType("CGFloat"), at: place).double })
    else {
      return unknown(member.qualifiedName, type: systemType("CGFloat"))
    }
    return .fraction(scaled(number, relativeTo: style))
  }

  private func environmentValue(_ key: String, at place: Place) -> Value {
    if let value = appEnvironment.values[key] { return value }
    switch key {
    case "dynamicTypeSize", "sizeCategory": return named(typeSize.rawValue, of: "DynamicTypeSize")
    case "horizontalSizeClass":
      return named(isPad ? "regular" : "compact", of: "UserInterfaceSizeClass")
    case "verticalSizeClass": return named("regular", of: "UserInterfaceSizeClass")
    case "layoutDirection":
      return named(
        environment.layoutDirection == .rightToLeft ? "rightToLeft" : "leftToRight",
        of: "LayoutDirection")
    case "colorScheme": return named("light", of: "ColorScheme")
    case "scenePhase": return named("active", of: "ScenePhase")
    case "displayScale": return .fraction(environment.displayScale)
    case "pixelLength": return .fraction(1 / environment.displayScale)
    case "font": return environment.font.map(Value.font) ?? .absent
    case "lineLimit": return environment.options.lineLimit.map(Value.integer) ?? .absent
    case "redactionReasons": return .array([])
    case "isEnabled": return .boolean(true)
    case "isFocused", "isLuminanceReduced": return .boolean(false)
    case _ where key.hasPrefix("accessibility"): return .boolean(false)
    default: return defaultValue(ofEnvironmentKey: key, at: place) ?? unknown("\\.\(key)")
    }
  }

  /// That of an `@Entry`, or of the key that the property's getter names.
  private func defaultValue(ofEnvironmentKey key: String, at place: Place) -> Value? {
    guard let member = environmentProperty(key) else { return nil }
    let own = Place(scope: Scope(Frame(Context(of: member))), line: member.header.line)
    let type = declaredType(of: member, in: own.scope.frame.context)
    switch member.property?.getter?.first {
    case nil:
      return initialValue(of: member, at: own) ?? .absent
    case .expression(.subscripting(_, let arguments, _), _),
      .returning(.subscripting(_, let arguments, _)?, _):
      return arguments.first.map {
        coerce(
          self.member("defaultValue", of: evaluate($0.value, at: own), at: own), to: type, at: own)
      }
    default:
      return unknown("\\.\(key)", type: type)
    }
  }

  private func environmentProperty(_ key: String) -> Member? {
    program.undeclaredTypes["EnvironmentValues"]?.members[key]?.first { $0.property != nil }
  }

  /// `view.environment(call)`.
  func settingEnvironment(of view: AnyView, _ call: Call) -> AnyView {
    guard call.arguments.count == 2, case .keyPath(let path) = call[0], let key = path.first,
      let given = call[1]
    else { return view }
    let name = key == "sizeCategory" ? "dynamicTypeSize" : key
    if key == "layoutDirection", let direction = given.caseName {
      return AnyView(
        view.environment(
          \.layoutDirection, direction == "rightToLeft" ? .rightToLeft : .leftToRight))
    }
    let declared = environmentProperty(key)
    if declared == nil, Table.modifiers[name] != nil {
      return viewMethod(name, of: .view(view), Call([given], at: call.place)).map {
        self.view(for: $0, at: call.place)
      } ?? view
    }
    let value = coerce(
      given, to: declared.map { declaredType(of: $0, in: Context(of: $0)) } ?? .opaque,
      at: call.place)
    return view.transformingEnvironment { $0[AppEnvironment.self].values[key] = value }
  }

  /// Keeps what the modifier `name` says that sheets and destinations inherit.
  func remembering(_ name: String, _ call: Call, on view: AnyView) -> AnyView {
    if name == "dynamicTypeSize", let sizes = call[0].flatMap({ typeSizes(in: $0, at: call.place) })
    {
      return view.transformingEnvironment { $0[AppEnvironment.self].typeSizes = sizes }
    }
    guard let mode = name.hasSuffix("TitleDisplayMode") ? call[0] : call["displayMode"] else {
      return view
    }
    let isInline = mode.caseName == "inline"
    return view.transformingEnvironment { $0[AppEnvironment.self].hasInlineTitle = isInline }
  }
}
