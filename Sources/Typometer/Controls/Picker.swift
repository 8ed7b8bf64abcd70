/// How a picker shows its options.
@nonexhaustive public enum PickerStyle: String, CaseIterable, Sendable {
  /// The selected option, as a button that opens a menu.
  case automatic, menu
  /// Every option, side by side.
  case segmented, palette
  /// Every option, one under another.
  case inline, wheel
  /// The selected option, in a row that ends in a chevron.
  case navigationLink
}

/// The value that selects an option or a tab.
enum Tag: LayoutValueKey {
  static var defaultValue: AnyHashable? { nil }
}

/// A choice among options. If none has the selection as its tag, the first is selected.
public struct Picker: View, BuiltInView {
  /// The picker.
  public let body: AnyView

  /// Creates a picker with any label.
  public init(
    selection: Binding<some Hashable>, @ViewBuilder content: () -> some View,
    @ViewBuilder label: () -> some View
  ) {
    self.init(
      label: AnyView(label()), options: AnyView(content()), selection: .tag(selection.wrappedValue))
  }

  /// Creates a picker with any label, in SwiftUI's older form.
  public init(
    selection: Binding<some Hashable>, label: some View, @ViewBuilder content: () -> some View
  ) {
    self.init(selection: selection, content: content) { label }
  }

  /// Creates a picker with a title to translate, and perhaps a symbol.
  public init(
    _ title: LocalizedStringKey, systemImage: String? = nil, selection: Binding<some Hashable>,
    @ViewBuilder content: () -> some View
  ) {
    self.init(selection: selection, content: content) {
      Text(title).label(systemImage: systemImage)
    }
  }

  /// Creates a picker with a title that is shown as it is.
  @_disfavoredOverload public init(
    _ title: some StringProtocol, selection: Binding<some Hashable>,
    @ViewBuilder content: () -> some View
  ) {
    self.init(selection: selection, content: content) { Text(title) }
  }

  init(label: AnyView, options content: AnyView, selection: Selection) {
    let expansion: AnyView.Expansion = { lowering, scope throws(TypometerError) in
      let values = scope.values
      let (style, isInList) = (values.controls.pickerStyle, values.controls.place == .listRow)
      let isSegmented = style == .segmented || style == .palette
      let styled = content.transformingEnvironment {
        $0.controls.place = .pickerOption
        if isSegmented { $0.useSegmentStyle() }
      }
      let colored =
        isSegmented || style == .inline
        ? styled : AnyView(styled.foregroundStyle(isInList ? Color.secondary : values.tint))
      let options = try lowering.subviews([colored], in: scope).filter {
        $0[SectionPart.self]?.role ?? .row == .row
      }
      let selected = selection.index(among: options)
      if style == .inline, isInList {
        let rows = options.map { $0.fillingWidth() }
        return AnyView(
          grouping: values.controls.hidesLabels ? rows : [label.titleAndDetails] + rows)
      }
      if isSegmented, let selected { lowering.setWeight(.medium, ofTextsIn: options[selected]) }
      let value = selected.map { options[$0].body } ?? Text(verbatim: "").body
      return .control("picker") { values in
        if isSegmented { return Self.segments(options, selected: selected) }
        if style == .inline || style == .wheel {
          return VStack { AnyView(grouping: options.map(\.body)) }.fillingWidth(alignment: .center)
        }
        return Self.menu(label: label, value: value, in: values)
      }
    }
    body = AnyView(content: .expanding(expansion), capturing: [label, content])
  }

  private static func menu(label: AnyView, value: AnyView, in values: EnvironmentValues) -> AnyView
  {
    let chevrons = Image(systemName: "chevron.down").glyph(size: IOS.Picker.chevronsSize)
    let gap = IOS.gap / 2
    let button = HStack(spacing: gap) {
      value
      chevrons
    }.asControlRow
    guard values.controls.place == .listRow, !values.controls.hidesLabels else {
      let sideways = (IOS.Picker.menuExtraWidth - IOS.Picker.chevronsSize.width - gap) / 2
      let vertical = values.controls.place == .listRow ? 0 : IOS.Picker.menuExtraHeight / 2
      return AnyView(
        button.padding(
          EdgeInsets(top: vertical, leading: sideways, bottom: vertical, trailing: sideways)))
    }
    let isLink = values.controls.pickerStyle == .navigationLink
    let end = isLink ? value : button
    // Assumed: at accessibility sizes the value goes under the label, as in labelled content.
    let row =
      values.dynamicTypeSize.isAccessibilitySize
      ? label.adaptiveRow(endingIn: end, in: values) : label.row(endingIn: end)
    return isLink ? row.withChevron : row
  }

  private static func segments(_ options: [Subview], selected: Int?) -> some View {
    let marks = options.indices.map { index in
      AnyView(Capsule().fill(index == selected ? Color.white : .clear).padding(2))
    }
    let track = Capsule().fill(Color.controlFill).overlay(
      HStack(spacing: 0) { AnyView(grouping: marks) })
    return AnyView(layout: SegmentsLayout(), children: options.map(\.body))
      .background(track.asDecoration)
      .alignmentGuide(.firstTextBaseline) { _ in IOS.Picker.segmentBaseline }
      .alignmentGuide(.lastTextBaseline) { _ in IOS.Picker.segmentBaseline }
  }
}

/// Which option or tab is shown.
enum Selection {
  case tag(AnyHashable)
  case index(Int)

  /// The first, if this selection matches none. Nil if there are no options.
  func index(among options: [Subview]) -> Int? {
    let match =
      switch self {
      case .tag(let tag): options.firstIndex { $0[Tag.self] == tag }
      case .index(let index): options.indices.contains(index) ? index : nil
      }
    return match ?? options.indices.first
  }
}

extension View {
  /// Sets how the pickers inside show their options.
  public func pickerStyle(_ style: PickerStyle) -> some View {
    transformingEnvironment { $0.controls.pickerStyle = style }
  }

  /// Sets the value that selects this option or tab.
  public func tag(_ tag: some Hashable) -> some View { layoutValue(key: Tag.self, value: tag) }
}

extension EnvironmentValues {
  fileprivate mutating func useSegmentStyle() {
    useControlFont(.system(size: IOS.Picker.segmentFontSize))
    useSingleLine()
    controls.labelStyle = .builtIn(.titleOnly)
  }
}

private struct SegmentsLayout: OpaqueLayout {
  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    func idealWidth() -> CGFloat {
      let widest = subviews.map { $0.sizeThatFits(.unspecified).width }.max() ?? 0
      return CGFloat(subviews.count) * (widest + IOS.Picker.segmentPadding)
    }
    return CGSize(width: max(proposal.width ?? idealWidth(), 0), height: IOS.Picker.segmentHeight)
  }

  func placeSubviews(
    in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void
  ) {
    let width = bounds.width / CGFloat(subviews.count)
    for (index, subview) in subviews.enumerated() {
      let middle = CGPoint(x: bounds.minX + width * (CGFloat(index) + 0.5), y: bounds.midY)
      subview.place(
        at: middle, anchor: .center, proposal: ProposedViewSize(width: width, height: nil))
    }
  }
}
