// Nothing of these is recorded. They are assumed to be like the controls that they are made of.

public import Foundation

/// A button that shares something.
public struct ShareLink: View, BuiltInView {
  /// The button.
  public let body: AnyView

  /// Creates a link with a title to translate, or else the system's own.
  public init(_ title: LocalizedStringKey? = nil, item: some Sendable) {
    self.init(title: title.map { Text($0) }, label: nil)
  }

  /// Creates a link with any label.
  public init(item: some Sendable, @ViewBuilder label: () -> some View) {
    self.init(title: nil, label: AnyView(label()))
  }

  init(title: Text?, label: AnyView?) {
    let title = title ?? Text(sample: "Share…")
    body = Button(label: label ?? title.label(systemImage: "square.and.arrow.up")).body
  }
}

/// The button that starts editing a list. The system supplies its title, so that is not judged.
public struct EditButton: View, BuiltInView {
  /// The button.
  public let body = Button(label: Text(sample: "Edit").body).body

  /// Creates the button.
  public init() {}
}

/// A label, and a sample date in a bordered button.
public struct DatePicker: View, BuiltInView {
  /// The parts of a date to choose. The sample is the same for all.
  public struct Components: OptionSet, Sendable {
    /// The bits that stand for the parts.
    public let rawValue: Int

    /// Creates a set from its bits.
    public init(rawValue: Int) { self.rawValue = rawValue }

    /// The day.
    public static let date = Self(rawValue: 1)
    /// The time of day.
    public static let hourAndMinute = Self(rawValue: 2)
  }

  /// The row.
  public let body: AnyView

  /// Creates a picker with a title to translate.
  public init(
    _ title: LocalizedStringKey, selection: Binding<Date>,
    in range: (any RangeExpression<Date>)? = nil,
    displayedComponents: Components = [.date, .hourAndMinute]
  ) {
    self.init(label: Text(title).body)
  }

  init(label: AnyView) {
    let date = Button(label: Text(sample: "Dec 25, 2026").body).buttonStyle(.bordered).fixedSize()
    body = LabeledContent(label: label, content: AnyView(date), kind: "datePicker").body
  }
}

/// A row with a chevron, over its content. It is open unless it is told otherwise, so that its
/// content is checked too.
public struct DisclosureGroup: View, BuiltInView {
  /// The rows.
  public let body: AnyView

  /// Creates a group with any label.
  public init(
    isExpanded: Binding<Bool> = .constant(true), @ViewBuilder content: () -> some View,
    @ViewBuilder label: () -> some View
  ) {
    self.init(
      label: AnyView(label()), rows: isExpanded.wrappedValue ? AnyView(content()).members : [])
  }

  /// Creates a group with a title to translate.
  public init(
    _ title: LocalizedStringKey, isExpanded: Binding<Bool> = .constant(true),
    @ViewBuilder content: () -> some View
  ) {
    self.init(isExpanded: isExpanded, content: content) { Text(title) }
  }

  init(label: AnyView, rows content: [AnyView]) {
    let rows = [label.withChevron] + content
    body = AnyView(capturing: rows) { values in
      values.controls.place == .listRow
        ? AnyView(grouping: rows) : VStack { AnyView(grouping: rows) }.body
    }
  }
}

/// A padded card with a heading.
public struct GroupBox: View, BuiltInView {
  /// The card.
  public let body: AnyView

  /// Creates a card with any heading, or none.
  public init(
    @ViewBuilder content: () -> some View, @ViewBuilder label: () -> some View = { EmptyView() }
  ) {
    self.init(label: AnyView(label()), content: AnyView(content()))
  }

  /// Creates a card with a title to translate.
  public init(_ title: LocalizedStringKey, @ViewBuilder content: () -> some View) {
    self.init(label: Text(title).body, content: AnyView(content()))
  }

  init(label: AnyView?, content: AnyView) {
    let column = VStack {
      label?.transformingEnvironment { $0.useDefaultFont(.headline) }.fillingWidth()
      content
    }
    let card = RoundedRectangle(cornerRadius: 8).fill(Color.groupedBackground).asDecoration
    body = AnyView(column.padding().background(card))
  }
}

/// Room for typing, which takes the size proposed to it. Its text scrolls, and is not laid out.
public struct TextEditor: View, BuiltInView {
  /// The room.
  public let body = AnyView(content: .leaf(.box(.flexible)))

  /// Creates an editor.
  public init(text: Binding<String>) {}
}
