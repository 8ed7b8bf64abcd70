public import Foundation

/// What a button does, which only changes its colour in pictures.
public enum ButtonRole: String, CaseIterable, Sendable {
  /// It deletes, cancels, confirms or closes something.
  case destructive, cancel, confirm, close
}

/// The system's styles of button.
@nonexhaustive public enum BuiltInButtonStyle: String, CaseIterable, Sendable {
  /// Exactly the label.
  case automatic, plain, borderless
  /// The label, padded as the control size says.
  case bordered, borderedProminent, glass, glassProminent
}

/// A style of button of your own.
public protocol ButtonStyle {
  /// What a style is given to arrange.
  typealias Configuration = ButtonStyleConfiguration
  /// The type of the result.
  associatedtype Body: View

  /// The view for one button.
  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// The parts of a button.
public struct ButtonStyleConfiguration {
  /// The label.
  public let label: AnyView
  /// What the button does.
  public let role: ButtonRole?
  /// Always false.
  public let isPressed = false
}

/// A style of button of your own that also decides when the button acts, which here it never does.
public protocol PrimitiveButtonStyle {
  /// What a style is given to arrange.
  typealias Configuration = PrimitiveButtonStyleConfiguration
  /// The type of the result.
  associatedtype Body: View

  /// The view for one button.
  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// The parts of a button, for a `PrimitiveButtonStyle`.
public struct PrimitiveButtonStyleConfiguration {
  /// The label.
  public let label: AnyView
  /// What the button does.
  public let role: ButtonRole?

  /// Does nothing.
  public func trigger() {}
}

/// A button. Its action is never run.
public struct Button: View, BuiltInView {
  /// The button.
  public let body: AnyView

  /// Creates a button with any label.
  public init(
    role: ButtonRole? = nil, action: @escaping () -> Void, @ViewBuilder label: () -> some View
  ) {
    self.init(label: AnyView(label()), role: role)
  }

  /// Creates a button with a title to translate, and perhaps a symbol.
  public init(
    _ title: LocalizedStringKey, systemImage: String? = nil, role: ButtonRole? = nil,
    action: @escaping () -> Void
  ) {
    self.init(label: Text(title).label(systemImage: systemImage), role: role)
  }

  /// Creates a button with a title that is shown as it is, and perhaps a symbol.
  @_disfavoredOverload public init(
    _ title: some StringProtocol, systemImage: String? = nil, role: ButtonRole? = nil,
    action: @escaping () -> Void
  ) {
    self.init(label: Text(title).label(systemImage: systemImage), role: role)
  }

  /// Creates, inside a style, the button that the style around it would make.
  public init(_ configuration: PrimitiveButtonStyleConfiguration) {
    self.init(label: configuration.label, role: configuration.role)
  }

  init(label content: AnyView, role: ButtonRole? = nil, kind: String = "button") {
    let label = AnyView(HStack { content })
    body = .control(kind, capturing: [label]) { values in
      let color = role == .destructive ? Color.red : values.tint
      switch values.controls.buttonStyle {
      case .custom(let makeBody):
        return makeBody(StyleConfiguration(label: label, role: role?.rawValue))
      case .builtIn(.plain): return label
      case .builtIn(.automatic), .builtIn(.borderless): return label.tinted(color)
      case .builtIn(.bordered), .builtIn(.glass):
        return Self.bordered(label.tinted(color), fill: .controlFill, size: values.controls.size)
      case .builtIn(.borderedProminent), .builtIn(.glassProminent):
        return Self.bordered(label.tinted(.white), fill: color, size: values.controls.size)
      }
    }
  }

  private static func bordered(_ label: AnyView, fill: Color, size: ControlSize) -> some View {
    let (sideways, vertical) = IOS.Button.padding(for: size)
    return label.transformingEnvironment {
      if size == .mini || size == .small { $0.useDefaultFont(.subheadline) }
      if $0.controls.place == .listRow { $0.controls.place = .other }
    }
    .padding(EdgeInsets(top: vertical, leading: sideways, bottom: vertical, trailing: sideways))
    .background(Capsule().fill(fill).asDecoration)
  }
}

/// A button that opens a URL.
public struct Link: View, BuiltInView {
  /// The button.
  public let body: AnyView

  /// Creates a link with any label.
  public init(destination: URL, @ViewBuilder label: () -> some View) {
    body = Button(label: AnyView(label()), kind: "link").body
  }

  /// Creates a link with a title to translate.
  public init(_ title: LocalizedStringKey, destination: URL) {
    self.init(destination: destination) { Text(title) }
  }

  /// Creates a link with a title that is shown as it is.
  @_disfavoredOverload public init(_ title: some StringProtocol, destination: URL) {
    self.init(destination: destination) { Text(title) }
  }
}

/// A button that opens a menu. The menu itself is not laid out.
public struct Menu: View, BuiltInView {
  /// The button.
  public let body: AnyView

  /// Creates a menu with any label.
  public init(@ViewBuilder content: () -> some View, @ViewBuilder label: () -> some View) {
    body = Button(label: AnyView(label()), kind: "menu").body
  }

  /// Creates a menu with a title to translate, and perhaps a symbol.
  public init(
    _ title: LocalizedStringKey, systemImage: String? = nil, @ViewBuilder content: () -> some View
  ) {
    self.init(content: content) { Text(title).label(systemImage: systemImage) }
  }

  /// Creates a menu with a title that is shown as it is, and perhaps a symbol.
  @_disfavoredOverload public init(
    _ title: some StringProtocol, systemImage: String? = nil, @ViewBuilder content: () -> some View
  ) {
    self.init(content: content) { Text(title).label(systemImage: systemImage) }
  }
}

/// A button that leads to another screen. In a list it fills its row, and ends in a chevron.
///
/// The destination is not laid out.
public struct NavigationLink: View, BuiltInView {
  /// The link.
  public let body: AnyView

  /// Creates a link with any label.
  public init(@ViewBuilder destination: () -> some View, @ViewBuilder label: () -> some View) {
    self.init(label: AnyView(label()))
  }

  /// Creates a link with any label.
  public init(destination: some View, @ViewBuilder label: () -> some View) {
    self.init(label: AnyView(label()))
  }

  /// Creates a link to the destination for `value`.
  public init(value: (some Hashable)?, @ViewBuilder label: () -> some View) {
    self.init(label: AnyView(label()))
  }

  /// Creates a link with a title to translate.
  public init(_ title: LocalizedStringKey, @ViewBuilder destination: () -> some View) {
    self.init(label: Text(title).body)
  }

  /// Creates a link with a title to translate.
  public init(_ title: LocalizedStringKey, destination: some View) {
    self.init(label: Text(title).body)
  }

  /// Creates a link to the destination for `value`, with a title to translate.
  public init(_ title: LocalizedStringKey, value: (some Hashable)?) {
    self.init(label: Text(title).body)
  }

  /// Creates a link with a title that is shown as it is.
  @_disfavoredOverload public init(
    _ title: some StringProtocol, @ViewBuilder destination: () -> some View
  ) {
    self.init(label: Text(title).body)
  }

  init(label: AnyView) {
    body = .control("navigationLink", capturing: [label]) { values in
      values.controls.place == .listRow ? label.withChevron : Button(label: label).body
    }
  }
}

extension View {
  /// Sets one of the system's styles for the buttons inside.
  public func buttonStyle(_ style: BuiltInButtonStyle) -> some View {
    transformingEnvironment { $0.controls.buttonStyle = .builtIn(style) }
  }

  /// Sets a style of your own for the buttons inside.
  public func buttonStyle(_ style: some ButtonStyle) -> some View {
    styled(\.buttonStyle) { parts in
      let configuration = ButtonStyleConfiguration(
        label: parts.label, role: parts.role.flatMap(ButtonRole.init))
      return AnyView(bodyOf: style) { style.makeBody(configuration: configuration) }
    }
  }

  /// Sets a style of your own for the buttons inside.
  public func buttonStyle(_ style: some PrimitiveButtonStyle) -> some View {
    styled(\.buttonStyle) { parts in
      let configuration = PrimitiveButtonStyleConfiguration(
        label: parts.label, role: parts.role.flatMap(ButtonRole.init))
      return AnyView(bodyOf: style) { style.makeBody(configuration: configuration) }
    }
  }
}

extension AnyView {
  /// This label across a row that ends in a chevron.
  var withChevron: AnyView {
    HStack(spacing: IOS.gap) {
      HStack { self }.fillingWidth()
      Image(systemName: "chevron.right").glyph(size: IOS.List.chevronSize)
    }.asControlRow
  }

  /// This view in `color`, unless a view around it has set one.
  fileprivate func tinted(_ color: Color) -> AnyView {
    AnyView(capturing: [self]) {
      $0.attributes.color == nil ? AnyView(foregroundStyle(color)) : self
    }
  }
}

extension Image {
  /// A symbol that belongs to a control, and adds no height to it.
  func glyph(size: CGSize) -> AnyView {
    resizable().frame(width: size.width, height: size.height).inSlot(height: 0).secondary
      .asDecoration
  }
}
