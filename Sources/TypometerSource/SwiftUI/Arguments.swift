import Foundation
import Typometer

// From values to the arguments of the library's table.
extension Interpreter {
  func isKnownToBeNil(_ value: Value) -> Bool { value.unknown.map(isKnownAbsent) ?? false }

  /// Which of `kinds` an argument without a label is meant for.
  func suitable(among kinds: [Parameter.Kind], for given: Value, of name: String, at place: Place)
    -> Int?
  {
    let value = given.unbound
    let typeName = type(of: value).systemName ?? ""
    func surely(_ kind: Parameter.Kind) -> Bool {
      switch kind {
      case .number, .integer:
        return SystemTypes.isNumber(typeName) || value.isAbsent
          || resolves(value, as: "CGFloat", at: place) { $0.double != nil }
      case .flag: return typeName == "Bool"
      case .text, .systemText, .string:
        return value.phrase != nil || typeName == "Text" && !kind.isString
          || SystemTypes.strings.contains(typeName) || SystemTypes.keys.contains(typeName)
          || value.term.flatMap(generatedKey) != nil
      case .color:
        return SystemTypes.fills.contains(typeName)
          || ["ShapeStyle", "Material", "UIColor"].contains(typeName)
          || value.term.map { $0.typeName == nil } == true
      case .views, .systemViews, .screen, .popover:
        return isView(value) || value.callable != nil || typeName == "StyleConfiguration"
      case .action, .sizedViews, .guideFunction: return value.callable != nil
      case .insets:
        return typeName == "EdgeInsets"
          || resolves(value, as: "EdgeInsets", at: place) { $0.object != nil }
      case .size: return typeName == "CGSize"
      case .range: return value.isCollection
      case .edges: return typeName == "Edge.Set" || edges(in: value, at: place) != nil
      case .ignored, .identifier: return false
      default:
        return with(\.isCosmetic, true) { argument(value, as: kind, of: name, at: place) != nil }
      }
    }
    func possibly(_ kind: Parameter.Kind) -> Bool {
      switch kind {
      case .edges, .axes, .choice: false
      case .color: value.term == nil
      default: true
      }
    }
    return kinds.firstIndex(where: surely) ?? kinds.firstIndex(where: possibly)
  }

  private func resolves(
    _ value: Value, as typeName: String, at place: Place, _ test: (Value) -> Bool
  ) -> Bool {
    value.term.map { $0.typeName == nil } == true
      && test(coerce(value, to: systemType(typeName), at: place))
  }

  /// Nil if `value` is unknown, or is not of that kind. `name` is the view's or the modifier's.
  func argument(_ value: Value, as kind: Parameter.Kind, of name: String, at place: Place)
    -> Argument?
  {
    func typed(_ name: String) -> Value { coerce(value, to: systemType(name), at: place).current }
    switch kind {
    case .number, .integer: return typed("CGFloat").double.map(Argument.number)
    case .flag: return .flag(isTrue(typed("Bool"), at: place))
    case .string where name.hasPrefix("Font."): return value.plainText.map(Argument.string)
    // The names that a view takes are those of symbols, and an unknown one gets the median box.
    case .string:
      return .string(
        value.plainText ?? value.caseName.flatMap(resources.imageName) ?? value.spelling)
    case .identifier:
      return value.isConstant ? .string(value.plainText ?? value.caseName ?? value.spelling) : nil
    // A control's title is spoken even where it is not shown.
    case .text:
      return .text(with(\.isInSystemContent, !usesFirstValues) { text(for: value, at: place) })
    case .image: return .image(image(for: value, at: place))
    case .choice(let names):
      return choice(value, among: names, of: name, at: place).map(Argument.string)
    case .axes: return axes(in: value, at: place).map(Argument.axes)
    case .edges: return edges(in: value, at: place).map(Argument.edges)
    case .guide(let axis): return guide(for: value, on: axis, at: place).map(Argument.guide)
    case .alignment: return alignment(for: value, at: place).map(Argument.alignment)
    case .guideFunction:
      return value.callable == nil ? nil : .guideFunction(guideFunction(value, at: place))
    case .color:
      return paint(for: value, at: place).map(Argument.paint)
        ?? (name.hasPrefix(".foreground") ? nil : .color(.unknown))
    case .gradient: return gradient(for: value, at: place).map(Argument.gradient)
    case .strokeStyle:
      return .strokeStyle(
        StrokeStyle(lineWidth: value.term?.steps.first?["lineWidth"]?.double ?? 1))
    case .shape: return .shape(shape(for: value, at: place))
    case .font: if case .font(let font) = typed("Font") { return .font(font) } else { return nil }
    case .weight:
      return typed("Font.Weight").caseName.flatMap { Self.weights[$0] }.map(Argument.weight)
    case .insets:
      return numbers(in: value, as: "EdgeInsets", at: place).map {
        .insets(EdgeInsets(top: $0[0], leading: $0[1], bottom: $0[2], trailing: $0[3]))
      }
    case .size:
      return numbers(in: value, as: "CGSize", at: place).map {
        .size(CGSize(width: $0[0], height: $0[1]))
      }
    case .point:
      return numbers(in: value, as: "CGPoint", at: place).map {
        .point(CGPoint(x: $0[0], y: $0[1]))
      }
    case .unitPoint:
      return numbers(in: value, as: "UnitPoint", at: place).map {
        .unitPoint(UnitPoint(x: $0[0], y: $0[1]))
      }
    case .range:
      guard case .range(let low, let high, let isClosed) = value,
        [low, high].allSatisfy({ $0 == nil || $0?.double != nil })
      else { return nil }
      return .range(from: low?.double, through: high?.double.map { isClosed ? $0 : $0 - 1 })
    case .typeSizes: return typeSizes(in: value, at: place).map(Argument.typeSizes)
    case .gridItems: return gridItems(in: value, at: place).map(Argument.gridItems)
    case .views:
      // A style hands its configuration on as the parts that it holds.
      let fields = value.object.flatMap {
        $0.type.systemName == "StyleConfiguration" ? $0.fields : nil
      }
      let parts = fields.map { [$0["label"], $0["content"]].compactMap { $0 } } ?? [value]
      return .views(parts.map { view(for: $0, at: place) })
    case .sizedViews: return .sizedViews(sizedViews(value, at: place))
    case .style: return style(styleValue(value, of: name, at: place), at: place).map(Argument.style)
    default: return nil
    }
  }

  private static let weights: [String: Font.Weight] = [
    "ultraLight": .ultraLight, "thin": .thin, "light": .light, "regular": .regular,
    "medium": .medium,
    "semibold": .semibold, "bold": .bold, "heavy": .heavy, "black": .black,
  ]

  /// An implicit member such as `.pill`, looked up on the protocol that the modifier is named for.
  private func styleValue(_ value: Value, of modifier: String, at place: Place) -> Value {
    let name = modifier.dropFirst().prefix(1).uppercased() + modifier.dropFirst(2)
    let candidates = [name, "Primitive" + name].map { coerce(value, to: systemType($0), at: place) }
    return candidates.first { $0.term == nil } ?? value
  }

  private func choice(_ value: Value, among names: [String], of name: String, at place: Place)
    -> String?
  {
    var value = value.current
    if let own = value.caseName, names.contains(own) { return own }
    value = styleValue(
      names.contains("body") ? coerce(value, to: systemType("Font.TextStyle"), at: place) : value,
      of: name, at: place)
    guard let term = value.term, let first = term.steps.first else { return nil }
    // `BorderedButtonStyle()` is the older spelling of `.bordered`.
    let spelled = first.name == "init" ? term.typeName?.lowercased() ?? "" : first.name.lowercased()
    if spelled.hasPrefix("default"), names.contains("automatic") { return "automatic" }
    return names.filter {
      first.name == "init" ? spelled.hasPrefix($0.lowercased()) : spelled == $0.lowercased()
    }.max { $0.count < $1.count }
  }

  /// The names in an option set, such as `[.top, .horizontal]`.
  private func options(in value: Value, of typeName: String, at place: Place) -> [String]? {
    if value.term?.steps.first?.name == "init", let inner = value.term?.steps.first?[nil] {
      return options(in: inner, of: typeName, at: place)
    }
    guard case .array(let members) = value else {
      let resolved = coerce(value, to: systemType(typeName), at: place)
      return resolved.isCollection
        ? options(in: resolved, of: typeName, at: place) : resolved.caseName.map { [$0] }
    }
    let names = members.compactMap(\.caseName)
    return names.count == members.count ? names : nil
  }

  private func edges(in value: Value, at place: Place) -> Edge.Set? {
    let known: [String: Edge.Set] = [
      "all": .all, "horizontal": .horizontal, "vertical": .vertical, "top": .top, "bottom": .bottom,
      "leading": .leading, "trailing": .trailing,
    ]
    return options(in: value, of: "Edge.Set", at: place)?.reduce([]) { set, name in
      known[name].flatMap { set?.union($0) }
    }
  }

  private func axes(in value: Value, at place: Place) -> Axis.Set? {
    let known: [String: Axis.Set] = ["horizontal": .horizontal, "vertical": .vertical]
    return options(in: value, of: "Axis.Set", at: place)?.reduce([]) { set, name in
      known[name].flatMap { set?.union($0) }
    }
  }

  func typeSizes(in value: Value, at place: Place) -> ClosedRange<TypeSize>? {
    func size(_ value: Value) -> TypeSize? {
      coerce(value, to: systemType("DynamicTypeSize"), at: place).current.typeSize
    }
    guard case .range(let low, let high, let isClosed) = value else {
      return size(value).map { $0...$0 }
    }
    guard let first = low.map(size) ?? .xSmall, let last = high.map(size) ?? .accessibility5 else {
      return nil
    }
    let sizes = TypeSize.allCases.filter { $0 >= first && ($0 < last || $0 == last && isClosed) }
    return sizes.first.flatMap { first in sizes.last.map { first...$0 } }
  }

  private func gridItems(in value: Value, at place: Place) -> [GridItem]? {
    guard case .array(let elements) = value.current else { return nil }
    var isKnown = true
    func length(_ value: Value?) -> CGFloat? {
      guard let value, !value.isAbsent else { return nil }
      let number = coerce(value, to: systemType("CGFloat"), at: place).double
      isKnown = isKnown && number != nil
      return number.map { CGFloat($0) }
    }
    let items = elements.compactMap { element -> GridItem? in
      guard let item = coerce(element, to: systemType("GridItem"), at: place).term?.steps.first
      else { return nil }
      let rule = item[nil]?.term?.steps.first
      let (minimum, maximum) = (
        length(rule?["minimum"]) ?? 10, length(rule?["maximum"]) ?? .infinity
      )
      let size: GridItem.Size =
        switch rule?.name {
        case "fixed": .fixed(length(rule?[nil]) ?? minimum)
        case "adaptive": .adaptive(minimum: minimum, maximum: maximum)
        default: .flexible(minimum: minimum, maximum: maximum)
        }
      return GridItem(
        size, spacing: length(item["spacing"]),
        alignment: item["alignment"].flatMap { alignment(for: $0, at: place) })
    }
    return isKnown && items.count == elements.count ? items : nil
  }

  private func sizedViews(_ builder: Value, at place: Place) -> (CGSize) -> AnyView {
    let (variant, environment) = (variant, environment)
    var built: [(size: CGSize, view: AnyView)] = []
    return { [self] size in
      if let known = built.first(where: { $0.size == size }) { return known.view }
      let view = resuming(variant, in: environment) {
        let doubtCount = doubts.count
        let view = self.view(
          for: apply(builder, to: geometryProxy(size: size), at: place), at: place)
        return takeDoubts(from: doubtCount).reduce(view) { $0.doubting($1) }
      }
      built.append((size, view))
      return view
    }
  }
}

extension Parameter.Kind {
  fileprivate var isString: Bool { if case .string = self { true } else { false } }
}
