/// What a builder reads its arguments through, by the names of its parameters.
///
/// Each accessor gives nil for an argument that is absent.
package struct Arguments {
  let parameters: [Parameter]
  let source: any ArgumentSource

  subscript(name: String) -> Argument? {
    get throws {
      for index in parameters.indices where parameters[index].name == name {
        return try source.argument(for: parameters[index])
      }
      return nil
    }
  }

  /// `value`, or an error that names the missing key.
  func required<Value>(_ name: String, _ read: (String) throws -> Value?) throws -> Value {
    guard let value = try read(name) else {
      throw TypometerError(message: "needs the key \(quoted(name))")
    }
    return value
  }

  func number(_ name: String) throws -> Double? {
    if case .number(let value) = try self[name] { value } else { nil }
  }

  func length(_ name: String) throws -> CGFloat? { try number(name).map { CGFloat($0) } }

  /// A number that is too large for an `Int` is the largest.
  func integer(_ name: String) throws -> Int? { try number(name).map(Int.init(saturating:)) }

  func flag(_ name: String) throws -> Bool? {
    if case .flag(let value) = try self[name] { value } else { nil }
  }

  func string(_ name: String) throws -> String? {
    if case .string(let value) = try self[name] { value } else { nil }
  }

  func choice<Value: RawRepresentable<String>>(_ name: String) throws -> Value? {
    try string(name).flatMap(Value.init)
  }

  func text(_ name: String) throws -> Text? {
    if case .text(let value) = try self[name] { value } else { nil }
  }

  func image(_ name: String) throws -> Image? {
    if case .image(let value) = try self[name] { value } else { nil }
  }

  func axes(_ name: String) throws -> Axis.Set? {
    if case .axes(let value) = try self[name] { value } else { nil }
  }

  func edges(_ name: String) throws -> Edge.Set? {
    if case .edges(let value) = try self[name] { value } else { nil }
  }

  func guide(_ name: String) throws -> Guide? {
    if case .guide(let value) = try self[name] { value } else { nil }
  }

  func horizontalGuide(_ name: String) throws -> HorizontalAlignment? {
    try guide(name).flatMap { $0.axis == .horizontal ? HorizontalAlignment(guide: $0) : nil }
  }

  func verticalGuide(_ name: String) throws -> VerticalAlignment? {
    try guide(name).flatMap { $0.axis == .vertical ? VerticalAlignment(guide: $0) : nil }
  }

  func alignment(_ name: String) throws -> Alignment? {
    if case .alignment(let value) = try self[name] { value } else { nil }
  }

  func guideFunction(_ name: String) throws -> ((ViewDimensions) -> CGFloat)? {
    if case .guideFunction(let value) = try self[name] { value } else { nil }
  }

  func color(_ name: String) throws -> Color? {
    if case .color(let value) = try self[name] { value } else { nil }
  }

  func shape(_ name: String) throws -> AnyView? {
    if case .shape(let value) = try self[name] { value } else { nil }
  }

  func font(_ name: String) throws -> Font? {
    if case .font(let value) = try self[name] { value } else { nil }
  }

  func weight(_ name: String) throws -> Font.Weight? {
    if case .weight(let value) = try self[name] { value } else { nil }
  }

  func insets(_ name: String) throws -> EdgeInsets? {
    if case .insets(let value) = try self[name] { value } else { nil }
  }

  func size(_ name: String) throws -> CGSize? {
    if case .size(let value) = try self[name] { value } else { nil }
  }

  func point(_ name: String) throws -> CGPoint? {
    if case .point(let value) = try self[name] { value } else { nil }
  }

  func unitPoint(_ name: String) throws -> UnitPoint? {
    if case .unitPoint(let value) = try self[name] { value } else { nil }
  }

  func range(_ name: String) throws -> (from: Double?, through: Double?)? {
    if case .range(let from, let through) = try self[name] { (from, through) } else { nil }
  }

  func typeSizes(_ name: String) throws -> ClosedRange<TypeSize>? {
    if case .typeSizes(let value) = try self[name] { value } else { nil }
  }

  func boxLength(_ name: String) throws -> Box.Length? {
    if case .boxLength(let value) = try self[name] { value } else { nil }
  }

  func gridItems(_ name: String) throws -> [GridItem]? {
    if case .gridItems(let value) = try self[name] { value } else { nil }
  }

  /// The views under `name` as one; nil if the argument is absent.
  func view(_ name: String) throws -> AnyView? {
    if case .views(let value) = try self[name] { AnyView(grouping: value) } else { nil }
  }

  /// Empty if the argument is absent.
  func views(_ name: String) throws -> [AnyView] { try view(name)?.members ?? [] }

  /// The views under `children`.
  func content() throws -> AnyView { try view("children") ?? EmptyView().body }

  func sizedViews(_ name: String) throws -> ((CGSize) -> AnyView)? {
    if case .sizedViews(let value) = try self[name] { value } else { nil }
  }

  func style(_ name: String) throws -> ((StyleConfiguration) -> AnyView)? {
    if case .style(let value) = try self[name] { value } else { nil }
  }
}

extension Parameter.Kind {
  /// The names of the cases of `type`.
  static func choice(_ type: (some CaseIterable & RawRepresentable<String>).Type) -> Self {
    .choice(type.allCases.map(\.rawValue))
  }
}

extension Int {
  /// NaN is 0.
  init(saturating number: Double) {
    self = Int(exactly: number.rounded(.towardZero)) ?? (number > 0 ? .max : number < 0 ? .min : 0)
  }
}
