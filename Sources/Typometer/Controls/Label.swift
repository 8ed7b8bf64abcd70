/// The system's styles of label.
@nonexhaustive public enum BuiltInLabelStyle: String, CaseIterable, Sendable {
  /// The icon and the title, or in a bar the icon alone.
  case automatic
  /// Both parts, or one of them.
  case titleAndIcon, titleOnly, iconOnly
}

/// A style of label of your own.
public protocol LabelStyle {
  /// What a style is given to arrange.
  typealias Configuration = LabelStyleConfiguration
  /// The type of the result.
  associatedtype Body: View

  /// The view for one label.
  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// The parts of a label.
public struct LabelStyleConfiguration {
  /// The title.
  public let title: AnyView
  /// The icon.
  public let icon: AnyView
}

/// An icon, and a title whose first line it is centred on.
public struct Label: View, BuiltInView {
  /// The label.
  public let body: AnyView

  /// Creates a label from any two views.
  public init(@ViewBuilder title: () -> some View, @ViewBuilder icon: () -> some View) {
    self.init(title: AnyView(title()), icon: AnyView(icon()))
  }

  /// Creates a label from a title to translate and a symbol.
  public init(_ title: LocalizedStringKey, systemImage: String) {
    self.init(title: Text(title).body, icon: Image(systemName: systemImage).body)
  }

  /// Creates a label from a title that is shown as it is, and a symbol.
  @_disfavoredOverload public init(_ title: some StringProtocol, systemImage: String) {
    self.init(title: Text(title).body, icon: Image(systemName: systemImage).body)
  }

  /// Creates a label from a title to translate and a named image.
  public init(_ title: LocalizedStringKey, image: String) {
    self.init(title: Text(title).body, icon: Image(image).body)
  }

  /// Creates a label from a title to translate and an image resource.
  public init(_ title: LocalizedStringKey, image: ImageResource) {
    self.init(title, image: image.name)
  }

  /// Creates, inside a style, the label that the style around it would make.
  public init(_ configuration: LabelStyleConfiguration) {
    self.init(title: configuration.title, icon: configuration.icon)
  }

  init(title: AnyView, icon: AnyView) {
    body = .control("label", capturing: [title, icon]) { values in
      switch values.controls.labelStyle {
      case .custom(let makeBody): makeBody(StyleConfiguration(label: title, content: icon))
      case .builtIn(.iconOnly): HStack { icon }
      case .builtIn(.automatic) where values.controls.place == .bar: HStack { icon }
      case .builtIn(.titleOnly): title.titleAndDetails
      case .builtIn: Self.row(title: title, icon: icon, in: values)
      }
    }
  }

  private static func row(title: AnyView, icon: AnyView, in values: EnvironmentValues) -> AnyView {
    // A symbol is centred on capitals of its own size, whose height is first rounded to a pixel.
    let halfCapHeight = values.options.pixelGrid.nearest(values.pointSize * IOS.capHeight) / 2
    var centredIcon = AnyView(
      HStack { icon }.alignmentGuide(VerticalAlignment.center) { dimensions in
        dimensions[explicit: .firstTextBaseline].map { $0 - halfCapHeight } ?? dimensions.height / 2
      })
    let centredTitle = title.titleAndDetails.alignmentGuide(VerticalAlignment.center) {
      dimensions in
      dimensions[explicit: .firstTextCapHeight].map { ($0 + dimensions[.firstTextBaseline]) / 2 }
        ?? dimensions.height / 2
    }
    var gap = IOS.gap
    if values.controls.place == .listRow {
      let slot = values.scaledWithBody(IOS.List.label.iconWidth)
      gap = values.scaledWithBody(IOS.List.label.titleStart) - slot
      centredIcon = centredIcon.foregroundStyle(values.tint).imageScale(values.imageScale ?? .large)
        .fixedSize().inSlot(width: slot, height: 0)
    }
    return HStack(spacing: gap) {
      centredIcon
      centredTitle
    }.asControlRow
  }
}

extension Text {
  /// This text, as the title of a label if there is a symbol.
  func label(systemImage: String?) -> AnyView {
    systemImage.map { Label(title: body, icon: Image(systemName: $0).body).body } ?? body
  }
}

extension View {
  /// Sets one of the system's styles for the labels inside.
  public func labelStyle(_ style: BuiltInLabelStyle) -> some View {
    transformingEnvironment { $0.controls.labelStyle = .builtIn(style) }
  }

  /// Sets a style of your own for the labels inside.
  public func labelStyle(_ style: some LabelStyle) -> some View {
    styled(\.labelStyle) { parts in
      let configuration = LabelStyleConfiguration(title: parts.label, icon: parts.content)
      return AnyView(bodyOf: style) { style.makeBody(configuration: configuration) }
    }
  }
}

/// A message that fills an empty screen: a symbol, a title, a description and actions.
public struct ContentUnavailableView: View, BuiltInView {
  /// The message.
  public let body: AnyView

  /// Creates a message from any views.
  public init(
    @ViewBuilder label: () -> some View,
    @ViewBuilder description: () -> some View = { EmptyView() },
    @ViewBuilder actions: () -> some View = { EmptyView() }
  ) {
    let parts = [AnyView(label()), AnyView(description()), AnyView(actions())]
    body = .control("contentUnavailable", capturing: parts) { _ in
      VStack(spacing: IOS.gap) {
        parts[0].styled(\.labelStyle, by: Self.heading)
          .transformingEnvironment { $0.useControlFont(.title2.bold()) }
        parts[1].transformingEnvironment { $0.useControlFont(.subheadline) }.secondary
        parts[2]
      }
      .multilineTextAlignment(.center).atIdealHeight
      .padding(.horizontal, IOS.contentUnavailable.margin)
      // Its text is neither cut nor lost when the screen is too short: the message scrolls (assumed).
      .frame(minWidth: 0, maxWidth: .infinity, minHeight: 0, maxHeight: .infinity)
      .noting { $0.scrollAxes = .vertical }
    }
  }

  /// Creates a message from a title to translate, a symbol and a description.
  public init(_ title: LocalizedStringKey, systemImage: String, description: Text? = nil) {
    self.init(label: { Label(title, systemImage: systemImage) }, description: { description })
  }

  /// Creates a message from a title that is shown as it is, a symbol and a description.
  @_disfavoredOverload public init(
    _ title: some StringProtocol, systemImage: String, description: Text? = nil
  ) {
    self.init(label: { Label(title, systemImage: systemImage) }, description: { description })
  }

  private static func heading(_ parts: StyleConfiguration) -> AnyView {
    let symbolFont = Font.system(size: IOS.contentUnavailable.symbolSize)
    return VStack(spacing: 2 * IOS.gap) {
      parts.content.transformingEnvironment { $0.useControlFont(symbolFont) }.secondary
      parts.label
    }.body
  }
}
