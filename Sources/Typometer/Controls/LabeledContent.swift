public import Foundation

/// A style of labelled content of your own.
public protocol LabeledContentStyle {
  /// What a style is given to arrange.
  typealias Configuration = LabeledContentStyleConfiguration
  /// The type of the result.
  associatedtype Body: View

  /// The view for one label and its content.
  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// The parts of labelled content.
public struct LabeledContentStyleConfiguration {
  /// The label.
  public let label: AnyView
  /// The value.
  public let content: AnyView
}

/// A label and a value at the two ends of a row.
///
/// In a list the value goes under the label when they do not fit, and at accessibility sizes.
public struct LabeledContent: View, BuiltInView {
  /// The row.
  public let body: AnyView

  /// Creates a row from any views.
  public init(@ViewBuilder content: () -> some View, @ViewBuilder label: () -> some View) {
    self.init(label: AnyView(label()), content: AnyView(content()))
  }

  /// Creates a row with a title to translate.
  public init(_ title: LocalizedStringKey, @ViewBuilder content: () -> some View) {
    self.init(label: Text(title).body, content: AnyView(content()))
  }

  /// Creates a row with a title to translate, and a value that is shown as it is.
  public init(_ title: LocalizedStringKey, value: some StringProtocol) {
    self.init(label: Text(title).body, content: Text(value).body)
  }

  /// Creates a row with a title to translate, and a value in `format`.
  public init<Format: FormatStyle & Sendable>(
    _ title: LocalizedStringKey, value: Format.FormatInput, format: Format
  ) where Format.FormatInput: Sendable, Format.FormatOutput == String {
    self.init(label: Text(title).body, content: Text(value, format: format).body)
  }

  /// Creates a row whose title and value are shown as they are.
  @_disfavoredOverload public init(_ title: some StringProtocol, value: some StringProtocol) {
    self.init(label: Text(title).body, content: Text(value).body)
  }

  /// Creates, inside a style, the row that the style around it would make.
  public init(_ configuration: LabeledContentStyleConfiguration) {
    self.init(label: configuration.label, content: configuration.content)
  }

  init(label: AnyView, content: AnyView, kind: String = "labeledContent") {
    body = .control(kind, capturing: [label, content]) { values in
      if case .custom(let makeBody) = values.controls.labeledContentStyle {
        return makeBody(StyleConfiguration(label: label, content: content))
      }
      let value = AnyView(HStack { content })
      if values.controls.hidesLabels { return value }
      guard values.controls.place == .listRow else { return label.row(endingIn: value) }
      return label.adaptiveRow(endingIn: value.secondary, in: values)
    }
  }
}

extension View {
  /// Sets a style of your own for the labelled content inside.
  public func labeledContentStyle(_ style: some LabeledContentStyle) -> some View {
    styled(\.labeledContentStyle) { parts in
      let configuration = LabeledContentStyleConfiguration(
        label: parts.label, content: parts.content)
      return AnyView(bodyOf: style) { style.makeBody(configuration: configuration) }
    }
  }
}

extension AnyView {
  /// This label, a spacer and `value`.
  func row(endingIn value: AnyView) -> AnyView {
    HStack(spacing: 0) {
      titleAndDetails
      Spacer(minLength: IOS.gap).asDecoration
      value
    }.body
  }

  /// This label and `value`, side by side if they fit and else one under the other.
  func adaptiveRow(endingIn value: AnyView, in values: EnvironmentValues) -> AnyView {
    let layout = AdaptiveRow(alwaysStacks: values.dynamicTypeSize.isAccessibilitySize)
    return AnyView(layout: layout, children: [titleAndDetails, value]).asControlRow
  }
}

/// Lays out a label and a value.
private struct AdaptiveRow: Layout {
  let alwaysStacks: Bool

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    let width = proposal.width ?? idealWidth(of: subviews)
    let slots = slots(of: subviews, width: width)
    return CGSize(width: width, height: max(slots[0].maxY, slots[1].maxY))
  }

  func placeSubviews(
    in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void
  ) {
    for (subview, slot) in zip(subviews, slots(of: subviews, width: bounds.width)) {
      let offer = ProposedViewSize(width: slot.width, height: nil)
      // Only the value beside a label has a slot that does not start at the leading edge.
      let spare =
        slot.minX > 0 && slot.width.isFinite ? slot.width - subview.sizeThatFits(offer).width : 0
      subview.place(
        at: CGPoint(x: bounds.minX + slot.minX + spare, y: bounds.minY + slot.minY), proposal: offer
      )
    }
  }

  private func idealWidth(of subviews: Subviews) -> CGFloat {
    subviews.reduce(IOS.gap) { $0 + $1.sizeThatFits(.unspecified).width }
  }

  /// For the label and the value: the width that each is offered, and where it is vertically.
  private func slots(of subviews: Subviews, width: CGFloat) -> [CGRect] {
    func slot(_ index: Int, x: CGFloat, width: CGFloat) -> CGRect {
      let height = subviews[index].sizeThatFits(ProposedViewSize(width: width, height: nil)).height
      return CGRect(x: x, y: 0, width: width, height: height)
    }
    guard !alwaysStacks, idealWidth(of: subviews) <= width + fitTolerance else {
      let label = slot(0, x: 0, width: width)
      let gap = subviews[0].spacing.distance(to: subviews[1].spacing, along: .vertical)
      return [label, slot(1, x: 0, width: width).offsetBy(dx: 0, dy: label.height + gap)]
    }
    let start = subviews[0].sizeThatFits(.unspecified).width + IOS.gap
    let slots = [slot(0, x: 0, width: start), slot(1, x: start, width: width - start)]
    let height = max(slots[0].height, slots[1].height)
    return slots.map { $0.offsetBy(dx: 0, dy: (height - $0.height) / 2) }
  }
}
