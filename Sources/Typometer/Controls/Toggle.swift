/// The system's styles of toggle.
@nonexhaustive public enum BuiltInToggleStyle: String, CaseIterable, Sendable {
  /// A label and a switch.
  case automatic, `switch`
  /// The label, as a bordered button.
  case button
}

/// A style of toggle of your own.
public protocol ToggleStyle {
  /// What a style is given to arrange.
  typealias Configuration = ToggleStyleConfiguration
  /// The type of the result.
  associatedtype Body: View

  /// The view for one toggle.
  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// The parts of a toggle.
public struct ToggleStyleConfiguration {
  /// The label.
  public let label: AnyView
  /// Whether the toggle is on.
  @Binding public var isOn: Bool
}

/// A label and a switch at the two ends of a row.
public struct Toggle: View, BuiltInView {
  /// The row.
  public let body: AnyView

  /// Creates a toggle with any label.
  public init(isOn: Binding<Bool>, @ViewBuilder label: () -> some View) {
    let (label, isOn) = (AnyView(label()), isOn.wrappedValue)
    body = .control("toggle", capturing: [label]) { values in
      switch values.controls.toggleStyle {
      case .custom(let makeBody): makeBody(StyleConfiguration(label: label, isOn: isOn))
      case .builtIn(.button): Button(label: label).buttonStyle(.bordered)
      case .builtIn: label.row(endingIn: Self.track(isOn: isOn), of: IOS.switchSize, in: values)
      }
    }
  }

  /// Creates a toggle with a title to translate, and perhaps a symbol.
  public init(_ title: LocalizedStringKey, systemImage: String? = nil, isOn: Binding<Bool>) {
    self.init(isOn: isOn) { Text(title).label(systemImage: systemImage) }
  }

  /// Creates a toggle with a title that is shown as it is, and perhaps a symbol.
  @_disfavoredOverload public init(
    _ title: some StringProtocol, systemImage: String? = nil, isOn: Binding<Bool>
  ) {
    self.init(isOn: isOn) { Text(title).label(systemImage: systemImage) }
  }

  /// Creates, inside a style, the toggle that the style around it would make.
  public init(_ configuration: ToggleStyleConfiguration) {
    self.init(isOn: configuration.$isOn) { configuration.label }
  }

  private static func track(isOn: Bool) -> some View {
    Capsule().fill(isOn ? Color.green : .controlLine)
      .overlay(
        Capsule().fill(Color.white).frame(width: 36).padding(2),
        alignment: isOn ? .trailing : .leading)
  }
}

/// A label, and a pair of buttons for minus and plus, at the two ends of a row.
public struct Stepper: View, BuiltInView {
  /// The row.
  public let body: AnyView

  /// Creates a stepper with any label.
  public init<Value: Strideable>(
    value: Binding<Value>, in bounds: ClosedRange<Value>? = nil, step: Value.Stride = 1,
    @ViewBuilder label: () -> some View
  ) {
    self.init(label: AnyView(label()))
  }

  /// Creates a stepper with a title to translate.
  public init<Value: Strideable>(
    _ title: LocalizedStringKey, value: Binding<Value>, in bounds: ClosedRange<Value>? = nil,
    step: Value.Stride = 1
  ) {
    self.init(label: Text(title).body)
  }

  /// Creates a stepper with a title that is shown as it is.
  @_disfavoredOverload public init<Value: Strideable>(
    _ title: some StringProtocol, value: Binding<Value>, in bounds: ClosedRange<Value>? = nil,
    step: Value.Stride = 1
  ) {
    self.init(label: Text(title).body)
  }

  /// Creates a stepper with a title to translate, and actions that are never run.
  public init(_ title: LocalizedStringKey, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?) {
    self.init(label: Text(title).body)
  }

  init(label: AnyView) {
    body = .control("stepper", capturing: [label]) {
      label.row(endingIn: Self.buttons, of: IOS.stepperSize, in: $0)
    }
  }

  private static var buttons: some View {
    let stroke = Color.primary.frame(width: 14, height: 1.5)
    let signs = HStack(spacing: 16) {
      stroke
      Color.controlLine.frame(width: 1, height: 20)
      stroke.overlay(Color.primary.frame(width: 1.5, height: 14))
    }
    return Capsule().fill(Color.controlFill).overlay(signs)
  }
}

extension View {
  /// Sets one of the system's styles for the toggles inside.
  public func toggleStyle(_ style: BuiltInToggleStyle) -> some View {
    transformingEnvironment { $0.controls.toggleStyle = .builtIn(style) }
  }

  /// Sets a style of your own for the toggles inside.
  public func toggleStyle(_ style: some ToggleStyle) -> some View {
    styled(\.toggleStyle) { parts in
      let configuration = ToggleStyleConfiguration(label: parts.label, isOn: .constant(parts.isOn))
      return AnyView(bodyOf: style) { style.makeBody(configuration: configuration) }
    }
  }
}

extension AnyView {
  /// This label and a control of one size. In a list the control adds no height (recorded).
  fileprivate func row(endingIn look: some View, of size: CGSize, in values: EnvironmentValues)
    -> AnyView
  {
    let control = look.frame(width: size.width, height: size.height).asDecoration
    let whole =
      values.controls.hidesLabels
      ? control
      : row(
        endingIn: values.controls.place == .listRow
          ? control.inSlot(height: 0).asDecoration : control
      )
      .asControlRow.withPlainSpacing
    // Recorded: the first baseline is the top edge.
    return AnyView(whole.alignmentGuide(.firstTextBaseline) { _ in 0 })
  }
}
