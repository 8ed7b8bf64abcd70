/// How large controls are.
public enum ControlSize: String, CaseIterable, Sendable {
  /// From the smallest to the largest. `regular` is the default.
  case mini, small, regular, large, extraLarge
}

/// One of the system's styles for a control, or an app's own.
enum ControlStyle<BuiltIn> {
  case builtIn(BuiltIn)
  case custom((StyleConfiguration) -> AnyView)
}

/// What an app's own style is given to arrange. A control fills in the parts that it has.
package struct StyleConfiguration {
  /// The `label`, or the `title` of a `Label`.
  package let label: AnyView
  /// The `icon` of a `Label`, or the `content` of a `LabeledContent`.
  package var content = AnyView(EmptyView())
  package var isOn = false
  /// The name of a button's role.
  package var role: String?
}

/// What controls inherit from the views around them.
struct ControlSettings: EnvironmentKey {
  static var defaultValue: ControlSettings { ControlSettings() }

  var buttonStyle = ControlStyle<BuiltInButtonStyle>.builtIn(.automatic)
  var labelStyle = ControlStyle<BuiltInLabelStyle>.builtIn(.automatic)
  var toggleStyle = ControlStyle<BuiltInToggleStyle>.builtIn(.automatic)
  var labeledContentStyle = ControlStyle<Void>.builtIn(())
  var pickerStyle = PickerStyle.automatic
  var textFieldStyle = TextFieldStyle.automatic
  var progressViewStyle = ProgressViewStyle.automatic
  var listStyle = ListStyle.automatic
  var listRowSpacing: CGFloat?
  var listSectionSpacing: CGFloat?
  var minimumRowHeight: CGFloat?
  var size = ControlSize.regular
  var hidesLabels = false
  var place = Place.other
  var isInNavigationStack = false

  /// The container that a control adapts to.
  enum Place {
    case listRow, bar, pickerOption, other
  }
}

extension EnvironmentValues {
  var controls: ControlSettings {
    get { self[ControlSettings.self] }
    set { self[ControlSettings.self] = newValue }
  }

  /// Sets the font that a control gives its text, whatever the views around it set.
  mutating func useControlFont(_ controlFont: Font) {
    // A scene keeps its family, and holds its size and style among the attributes.
    let isInScene = font != nil && font?.attributes.font == nil
    font = isInScene ? controlFont.changing { $0.font = nil } : controlFont
    (attributes.size, attributes.style) = (nil, nil)
  }

  /// Sets the font that a control gives its text, unless a view around it has set one.
  mutating func useDefaultFont(_ defaultFont: Font) {
    if font?.attributes.font == nil { useControlFont(defaultFont) }
  }

  /// Keeps text to one line that neither shrinks nor reserves room, as UIKit's labels are.
  mutating func useSingleLine() {
    setLineLimit(1)
    options.minimumScaleFactor = 1
  }

  /// `length`, scaled as body text is.
  func scaledWithBody(_ length: Double) -> CGFloat {
    CGFloat(TextStyle.body.scaled(length, options: options))
  }
}

extension AnyView {
  /// A control or a system container, which results call `kind`.
  static func control(
    _ kind: String, capturing captured: [AnyView] = [],
    lowering build: @escaping (Lowering, Scope) throws(TypometerError) -> any View
  ) -> AnyView {
    let expansion: Expansion = { lowering, scope throws(TypometerError) in
      let options = scope.inherited.values.options
      if options.rules != .ios {
        lowering.report(
          .assumedMetrics,
          "controls have the figures of iOS, although the rules are \(options.rules)",
          in: scope)
      }
      let isEstimated = options.rules != .ios || options.effectiveTypeSize != .large
      return try AnyView(build(lowering, scope)).noting {
        ($0.kind, $0.isControl, $0.isEstimated) = (kind, true, $0.isEstimated || isEstimated)
      }
    }
    return AnyView(content: .expanding(expansion), capturing: captured)
  }

  /// A control that is composed from the environment alone.
  static func control(
    _ kind: String, capturing captured: [AnyView] = [],
    build: @escaping (EnvironmentValues) -> any View
  ) -> AnyView {
    control(kind, capturing: captured, lowering: { build($1.values) })
  }

  /// A label's views in a column: a title, then a subheadline, then footnotes (documented).
  var titleAndDetails: AnyView {
    let parts = members.enumerated().map { index, part in
      guard index > 0 else { return part }
      return part.transformingEnvironment {
        $0.useControlFont(index == 1 ? .subheadline : .footnote)
      }.secondary
    }
    return AnyView(VStack(alignment: .leading) { AnyView(grouping: parts) })
  }
}

extension View {
  /// Marks this view as a stack or frame inside a control, whose width an app cannot change.
  var asControlRow: AnyView { noting { $0.isControlRow = true } }

  /// This view as part of a control's look, which lists of views leave out.
  var asDecoration: AnyView { noting { $0.isDecoration = true } }

  var secondary: AnyView { AnyView(foregroundStyle(Color.secondary)) }

  /// This view, keeping the default distance from its neighbours even where it starts with text.
  var withPlainSpacing: AnyView { modified(.wrap(.plainSpacing)) }

  /// This view, as tall as it likes whatever is proposed.
  var atIdealHeight: AnyView { AnyView(fixedSize(horizontal: false, vertical: true)) }

  /// This view in a slot of a control, from which it may stick out without being a fault.
  func inSlot(width: CGFloat? = nil, height: CGFloat? = nil, alignment: Alignment = .center)
    -> AnyView
  {
    frame(
      minWidth: width, maxWidth: width, minHeight: height, maxHeight: height, alignment: alignment
    )
    .asControlRow
  }

  /// This view, in a frame that takes exactly the width proposed.
  func fillingWidth(alignment: Alignment = .leading) -> AnyView {
    AnyView(frame(minWidth: 0, maxWidth: .infinity, alignment: alignment))
  }

  /// Sets an app's own style. Controls inside what it makes have the style from around it.
  func styled<BuiltIn>(
    _ setting: WritableKeyPath<ControlSettings, ControlStyle<BuiltIn>>,
    by makeBody: @escaping (StyleConfiguration) -> AnyView
  ) -> AnyView {
    transformingEnvironment { values in
      let outer = values.controls[keyPath: setting]
      values.controls[keyPath: setting] = .custom { configuration in
        AnyView(VStack { makeBody(configuration) })
          .transformingEnvironment { $0.controls[keyPath: setting] = outer }
      }
    }
  }

  /// Sets how large controls are.
  public func controlSize(_ size: ControlSize) -> some View {
    transformingEnvironment { $0.controls.size = size }
  }

  /// Leaves out the labels of toggles, steppers, pickers and labelled content.
  public func labelsHidden() -> some View {
    transformingEnvironment { $0.controls.hidesLabels = true }
  }
}

extension AnyView {
  /// What `style` makes, once its own properties can read the environment.
  init(bodyOf style: some Any, _ makeBody: @escaping () -> some View) {
    self.init(
      content: .expanding { lowering, scope throws(TypometerError) in
        let inner = lowering.enterBody(of: style, in: scope)
        return try lowering.subview(AnyView(makeBody()), in: inner).body
      })
  }
}

/// The greys that pictures fill controls with.
extension Color {
  static let controlFill = Color(red: 0.46, green: 0.46, blue: 0.5, opacity: 0.16)
  static let controlLine = Color(red: 0.24, green: 0.24, blue: 0.26, opacity: 0.2)
  static let groupedBackground = Color(red: 0.95, green: 0.95, blue: 0.97)
}
