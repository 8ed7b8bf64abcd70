public import Foundation

/// How a field is framed.
@nonexhaustive public enum TextFieldStyle: String, CaseIterable, Sendable {
  /// The text alone.
  case automatic, plain
  /// The text in a rounded rectangle.
  case roundedBorder
}

/// A field that fills its width. It shows its text, or else its prompt or title.
///
/// Typed text scrolls instead of being cut, so it is not judged unless the field wraps.
public struct TextField: View, BuiltInView {
  /// The field.
  public let body: AnyView

  /// Creates a field with a title to translate. With a vertical `axis` it wraps.
  public init(
    _ title: LocalizedStringKey, text: Binding<String>, prompt: Text? = nil,
    axis: Axis = .horizontal
  ) {
    self.init(text: text, prompt: prompt, axis: axis) { Text(title) }
  }

  /// Creates a field with a title that is shown as it is.
  @_disfavoredOverload public init(
    _ title: some StringProtocol, text: Binding<String>, prompt: Text? = nil,
    axis: Axis = .horizontal
  ) {
    self.init(text: text, prompt: prompt, axis: axis) { Text(title) }
  }

  /// Creates a field that shows a value, such as a number, in `format`.
  public init<Format: FormatStyle>(
    _ title: LocalizedStringKey, value: Binding<Format.FormatInput>, format: Format,
    prompt: Text? = nil
  ) where Format.FormatOutput == String {
    self.init(title, text: .constant(format.format(value.wrappedValue)), prompt: prompt)
  }

  /// Creates a field with any label.
  public init(
    text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal,
    @ViewBuilder label: () -> some View
  ) {
    self.init(
      placeholder: prompt?.body ?? AnyView(label()), text: text.wrappedValue,
      wraps: axis == .vertical)
  }

  init(placeholder: AnyView, text typed: String, wraps: Bool = false, isSecure: Bool = false) {
    let text = isSecure ? String(repeating: "•", count: typed.count) : typed
    let shown =
      text.isEmpty ? placeholder.secondary : Text(verbatim: text).noting { $0.isRedacted = !wraps }
    let content = HStack { shown }.transformingEnvironment { if !wraps { $0.useSingleLine() } }
    body = .control(
      isSecure ? "secureField" : "textField", capturing: [content],
      lowering: { lowering, scope in
        let values = scope.values
        var layout = FieldLayout(
          alignment: values.options.alignment, grid: values.options.pixelGrid)
        (layout.lineHeight, layout.height) = lowering.lineHeightAndLeading(in: values)
        guard values.controls.textFieldStyle == .roundedBorder else {
          if isSecure { layout.height -= IOS.Field.secureShortfall }
          return AnyView(layout: layout, children: [content])
        }
        layout.height += IOS.Field.roundedExtraHeight
        (layout.inset, layout.extraWidth) = (IOS.Field.roundedInset, IOS.Field.roundedExtraWidth)
        let frame = RoundedRectangle(cornerRadius: 6).fill(Color.controlFill)
        return AnyView(layout: layout, children: [content]).background(frame.asDecoration)
      })
  }
}

/// A field for a password.
public struct SecureField: View, BuiltInView {
  /// The field.
  public let body: AnyView

  /// Creates a field with a title to translate.
  public init(_ title: LocalizedStringKey, text: Binding<String>, prompt: Text? = nil) {
    body =
      TextField(placeholder: (prompt ?? Text(title)).body, text: text.wrappedValue, isSecure: true)
      .body
  }

  /// Creates a field with a title that is shown as it is.
  @_disfavoredOverload public init(
    _ title: some StringProtocol, text: Binding<String>, prompt: Text? = nil
  ) {
    self.init("", text: text, prompt: prompt ?? Text(title))
  }
}

extension View {
  /// Sets how the fields inside are framed.
  public func textFieldStyle(_ style: TextFieldStyle) -> some View {
    transformingEnvironment { $0.controls.textFieldStyle = style }
  }
}

/// Centres a field's text vertically. Any further lines add to its height.
private struct FieldLayout: Layout {
  let alignment: TextAlignment
  let grid: PixelGrid
  /// Of the field, with one line.
  var height: CGFloat = 0
  var lineHeight: CGFloat = 0
  var inset: CGFloat = 0
  /// What the ideal width adds to the text's.
  var extraWidth: CGFloat = 0

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    let text = subviews[0].sizeThatFits(offer(for: proposal.width))
    return CGSize(
      width: max(proposal.width ?? text.width + extraWidth, 0),
      height: height + max(text.height - lineHeight, 0))
  }

  func placeSubviews(
    in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void
  ) {
    let (x, anchor): (CGFloat, UnitPoint) =
      switch alignment {
      case .center: (bounds.midX, .top)
      case .trailing: (bounds.maxX - inset, .topTrailing)
      default: (bounds.minX + inset, .topLeading)
      }
    let y = bounds.minY + grid.roundingUp((height - lineHeight).native / 2)
    subviews[0].place(at: CGPoint(x: x, y: y), anchor: anchor, proposal: offer(for: bounds.width))
  }

  func spacing(subviews: Subviews, cache: inout Void) -> ViewSpacing { .plain }

  private func offer(for width: CGFloat?) -> ProposedViewSize {
    ProposedViewSize(width: width.map { max($0 - 2 * inset, 0) }, height: nil)
  }
}
