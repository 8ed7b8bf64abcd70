/// A track with a knob, which fills its width. Its label is not shown.
public struct Slider: View, BuiltInView {
  /// The slider.
  public let body: AnyView

  /// Creates a slider.
  public init<Value: BinaryFloatingPoint>(
    value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value? = nil,
    @ViewBuilder label: () -> some View = { EmptyView() },
    @ViewBuilder minimumValueLabel: () -> some View = { EmptyView() },
    @ViewBuilder maximumValueLabel: () -> some View = { EmptyView() }
  ) {
    let fraction =
      (value.wrappedValue - bounds.lowerBound) / (bounds.upperBound - bounds.lowerBound)
    self.init(
      fraction: Double(fraction),
      ends: [AnyView(minimumValueLabel()), AnyView(maximumValueLabel())])
  }

  /// `ends` are the labels before and after the track.
  init(fraction: Double, ends: [AnyView]) {
    body = .control("slider", capturing: ends) { values in
      let knob = Capsule().fill(Color.controlLine).overlay(Capsule().fill(Color.white).padding(1))
      let bar = AnyView.bar(
        fraction: fraction, height: 6, color: values.tint,
        knob: AnyView(knob.frame(width: 37, height: 24)))
      return HStack {
        ends[0]
        bar.inSlot(height: IOS.sliderHeight).asDecoration
        ends[1]
      }
    }
  }
}

/// How progress is shown.
@nonexhaustive public enum ProgressViewStyle: String, CaseIterable, Sendable {
  /// A bar if there is a value, and else a spinner.
  case automatic
  /// A bar, or a spinner.
  case linear, circular
}

/// A bar under a label, or a spinner over one.
public struct ProgressView: View, BuiltInView {
  /// The view.
  public let body: AnyView

  /// Creates a view of progress that is not known.
  public init(@ViewBuilder label: () -> some View = { EmptyView() }) {
    self.init(fraction: nil, label: AnyView(label()))
  }

  /// Creates a view of progress that is not known, with a title to translate.
  public init(_ title: LocalizedStringKey) { self.init(fraction: nil, label: Text(title).body) }

  /// Creates a view of progress that is not known, with a title that is shown as it is.
  @_disfavoredOverload public init(_ title: some StringProtocol) {
    self.init(fraction: nil, label: Text(title).body)
  }

  /// Creates a view of `value` out of `total`, with any labels above and below it.
  public init<Value: BinaryFloatingPoint>(
    value: Value?, total: Value = 1, @ViewBuilder label: () -> some View = { EmptyView() },
    @ViewBuilder currentValueLabel: () -> some View = { EmptyView() }
  ) {
    self.init(
      fraction: value.map { Double($0 / total) }, label: AnyView(label()),
      valueLabel: AnyView(currentValueLabel()))
  }

  /// Creates a view of `value` out of `total`, with a title to translate.
  public init<Value: BinaryFloatingPoint>(
    _ title: LocalizedStringKey, value: Value?, total: Value = 1
  ) {
    self.init(fraction: value.map { Double($0 / total) }, label: Text(title).body)
  }

  init(fraction: Double?, label: AnyView, valueLabel: AnyView = EmptyView().body) {
    body = .control("progress", capturing: [label, valueLabel]) { values in
      let style = values.controls.progressViewStyle
      guard style == .linear || style == .automatic && fraction != nil else {
        let ring = Circle().fill(Color.controlLine).overlay(Circle().fill(Color.white).padding(3))
        return VStack {
          ring.frame(width: IOS.spinnerSide, height: IOS.spinnerSide).asDecoration
          label.secondary
        }
      }
      return VStack(alignment: .leading, spacing: IOS.progressBar.gap) {
        label
        AnyView.bar(fraction: fraction ?? 0, height: IOS.progressBar.height, color: values.tint)
          .asDecoration
        valueLabel.transformingEnvironment { $0.useDefaultFont(.caption) }.secondary
      }
    }
  }
}

extension View {
  /// Sets how the progress views inside are shown.
  public func progressViewStyle(_ style: ProgressViewStyle) -> some View {
    transformingEnvironment { $0.controls.progressViewStyle = style }
  }
}

extension AnyView {
  fileprivate static func bar(fraction: Double, height: CGFloat, color: Color, knob: AnyView? = nil)
    -> AnyView
  {
    let layout = BarLayout(fraction: fraction > 0 ? min(fraction, 1) : 0, height: height)
    let tracks = [Color.controlFill, color].map { AnyView(Capsule().fill($0)) }
    return AnyView(layout: layout, children: tracks + (knob.map { [$0] } ?? []))
  }
}

/// Lays out a track, the part of it that is filled, and perhaps a knob. Its ideal width is 0.
private struct BarLayout: OpaqueLayout {
  let fraction: CGFloat
  let height: CGFloat

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    CGSize(width: max(proposal.width ?? 0, 0), height: height)
  }

  func placeSubviews(
    in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void
  ) {
    let filled = bounds.width.isFinite ? bounds.width * fraction : 0
    subviews[0].place(at: bounds.origin, proposal: ProposedViewSize(bounds.size))
    subviews[1].place(at: bounds.origin, proposal: ProposedViewSize(width: filled, height: height))
    subviews.dropFirst(2).first?.place(
      at: CGPoint(x: bounds.minX + filled, y: bounds.midY), anchor: UnitPoint(x: fraction, y: 0.5),
      proposal: .unspecified)
  }
}
