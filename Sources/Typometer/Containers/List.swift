/// How a list sets out its sections.
@nonexhaustive public enum ListStyle: String, CaseIterable, Sendable {
  /// Rounded sections inside a margin. `grouped` and `sidebar` are assumed to be the same.
  case automatic, insetGrouped, grouped, sidebar
  /// Rows from edge to edge. `inset` is assumed to be the same.
  case plain, inset

  var isPlain: Bool { self == .plain || self == .inset }
}

/// Rows that scroll. Every row is laid out, however far down it is.
public struct List: View, BuiltInView {
  /// The list.
  public let body: AnyView

  /// Creates a list of rows and sections.
  public init(@ViewBuilder content: () -> some View) { self.init(AnyView(content()), kind: "list") }

  /// Creates a list with a row for each identifiable element.
  public init<Data: RandomAccessCollection>(
    _ data: Data, @ViewBuilder rowContent: @escaping (Data.Element) -> some View
  ) where Data.Element: Identifiable {
    self.init { ForEach(data, content: rowContent) }
  }

  /// Creates a list with a row for each element.
  public init<Data: RandomAccessCollection>(
    _ data: Data, id: KeyPath<Data.Element, some Hashable>,
    @ViewBuilder rowContent: @escaping (Data.Element) -> some View
  ) {
    self.init { ForEach(data, id: id, content: rowContent) }
  }

  /// Creates a list with a row for each number.
  public init(_ data: Range<Int>, @ViewBuilder rowContent: @escaping (Int) -> some View) {
    self.init { ForEach(data, content: rowContent) }
  }

  /// Creates a list of rows and sections. The selection changes no frame.
  public init(selection: Binding<some Any>, @ViewBuilder content: () -> some View) {
    self.init(content: content)
  }

  /// Creates a list with a row for each identifiable element. The selection changes no frame.
  public init<Data: RandomAccessCollection>(
    _ data: Data, selection: Binding<some Any>,
    @ViewBuilder rowContent: @escaping (Data.Element) -> some View
  ) where Data.Element: Identifiable {
    self.init(data, rowContent: rowContent)
  }

  init(_ content: AnyView, kind: String) {
    body = .control(
      kind, capturing: [content],
      lowering: { lowering, scope throws(TypometerError) in
        let rows = try lowering.subviews(
          content.members, in: scope.changingValues { $0.controls.place = .listRow })
        let values = scope.values
        let builder = ListBuilder(
          values: values, margin: IOS.List.margin(screenWidth: lowering.proposal.width),
          isUnderLargeTitle: values.controls.isInNavigationStack && lowering.bars.hasLargeTitle)
        if !builder.isPlain { lowering.hasGroupedList = true }
        return AnyView(layout: ListViewport(), children: [builder.column(of: rows)])
          .scrolling(.vertical)
          .background((builder.isPlain ? Color.white : .groupedBackground).asDecoration)
      })
  }
}

/// A list of controls, which on an iPhone is laid out as any other list.
public struct Form: View, BuiltInView {
  /// The list.
  public let body: AnyView

  /// Creates a form of rows and sections.
  public init(@ViewBuilder content: () -> some View) {
    body = List(AnyView(content()), kind: "form").body
  }
}

private enum RowInsets: LayoutValueKey {
  static let defaultValue: EdgeInsets? = nil
}

extension View {
  /// Sets how the lists inside set out their sections.
  public func listStyle(_ style: ListStyle) -> some View {
    transformingEnvironment { $0.controls.listStyle = style }
  }

  /// Replaces the padding around this row's content.
  public func listRowInsets(_ insets: EdgeInsets?) -> some View {
    layoutValue(key: RowInsets.self, value: insets)
  }

  /// Sets the gap between the rows of the lists inside.
  public func listRowSpacing(_ spacing: CGFloat?) -> some View {
    transformingEnvironment { $0.controls.listRowSpacing = spacing }
  }

  /// Sets the gap between the sections of the lists inside.
  public func listSectionSpacing(_ spacing: CGFloat) -> some View {
    transformingEnvironment { $0.controls.listSectionSpacing = spacing }
  }
}

extension EnvironmentValues {
  /// The least height of a list's row.
  public var defaultMinListRowHeight: CGFloat {
    get {
      controls.minimumRowHeight
        ?? IOS.List.minimumRowHeight(bodyLeading: scaledWithBody(IOS.bodyLeading).native)
    }
    set { controls.minimumRowHeight = newValue }
  }
}

/// Puts a list's rows, headers and footers in one column.
private struct ListBuilder {
  private struct Section {
    let identity: SectionPart.Identity?
    var header: [Subview] = []
    var rows: [Subview] = []
    var footer: [Subview] = []
  }

  let isPlain: Bool
  private let settings: ControlSettings
  private let margin: CGFloat
  private let isUnderLargeTitle: Bool
  private let minimumRowHeight: CGFloat
  private let shortGap: CGFloat

  init(values: EnvironmentValues, margin: CGFloat, isUnderLargeTitle: Bool) {
    (settings, self.margin, self.isUnderLargeTitle) = (values.controls, margin, isUnderLargeTitle)
    isPlain = settings.listStyle.isPlain
    minimumRowHeight = values.defaultMinListRowHeight
    shortGap = values.options.pixelGrid.nearest(IOS.List.shortSectionGap)
  }

  func column(of subviews: [Subview]) -> AnyView {
    var previous: Section?
    var views: [AnyView] = []
    for section in Self.sections(of: subviews) {
      let side = isPlain ? 0 : margin
      let insets = EdgeInsets(
        top: gap(above: section, after: previous), leading: side, trailing: side)
      views.append(view(of: section).padding(insets).noting { $0.kind = "section" })
      previous = section
    }
    return Self.stack(views)
  }

  /// Neighbouring rows that are in no section form one.
  private static func sections(of subviews: [Subview]) -> [Section] {
    var sections: [Section] = []
    for subview in subviews {
      let part = subview[SectionPart.self]
      if sections.isEmpty || sections.last?.identity !== part?.section {
        sections.append(Section(identity: part?.section))
      }
      switch part?.role {
      case .header: sections[sections.count - 1].header.append(subview)
      case .row, nil: sections[sections.count - 1].rows.append(subview)
      case .footer: sections[sections.count - 1].footer.append(subview)
      }
    }
    return sections
  }

  private func gap(above section: Section, after previous: Section?) -> CGFloat {
    let hasHeader = !section.header.isEmpty
    guard let previous else {
      return isPlain || hasHeader || isUnderLargeTitle ? 0 : IOS.List.sectionGap
    }
    if isPlain { return hasHeader ? IOS.List.plainHeaderGap : 0 }
    let followsFooter = !previous.footer.isEmpty
    if hasHeader && followsFooter { return 0 }
    return settings.listSectionSpacing
      ?? (hasHeader || followsFooter ? shortGap : IOS.List.sectionGap)
  }

  private func view(of section: Section) -> AnyView {
    let rows = section.rows + (isPlain ? section.footer : [])
    let column = Self.stack(
      rows.indices.map { row(rows[$0], isLast: $0 == rows.count - 1) },
      spacing: settings.listRowSpacing ?? 0)
    let card = RoundedRectangle(cornerRadius: IOS.List.cornerRadius).fill(Color.white).asDecoration
    let (header, footer) = (IOS.List.headerPadding, IOS.List.footerPadding)
    let parts = [
      caption(section.header, kind: "header", top: header, bottom: header),
      isPlain ? column : AnyView(column.background(card)),
      isPlain
        ? nil : caption(section.footer, kind: "footer", top: footer.top, bottom: footer.bottom),
    ]
    return Self.stack(parts.compactMap { $0 })
  }

  private func row(_ content: Subview, isLast: Bool) -> AnyView {
    let padding = IOS.List.rowPadding
    let insets =
      content[RowInsets.self]
      ?? EdgeInsets(top: padding, leading: margin, bottom: padding, trailing: margin)
    let row = content.noting { $0.isPart = true }.atIdealHeight.padding(insets)
      .frame(minWidth: 0, maxWidth: .infinity, minHeight: minimumRowHeight, alignment: .leading)
      .noting { ($0.kind, $0.isListRow) = ("row", true) }
    guard !isLast else { return row }
    let separator = Color.controlLine.frame(height: 1).padding(.horizontal, margin).asDecoration
    return AnyView(row.overlay(separator, alignment: .bottom))
  }

  private func caption(_ parts: [Subview], kind: String, top: CGFloat, bottom: CGFloat) -> AnyView?
  {
    guard !parts.isEmpty else { return nil }
    return VStack(alignment: .leading) { AnyView(grouping: parts.map(\.body)) }
      .noting { $0.isPart = true }.atIdealHeight
      .padding(EdgeInsets(top: top, leading: margin, bottom: bottom, trailing: margin))
      .fillingWidth().noting { ($0.kind, $0.isListRow) = (kind, true) }
  }

  private static func stack(_ views: [AnyView], spacing: CGFloat = 0) -> AnyView {
    AnyView(
      content: .container(.stack(VStackLayout(alignment: .leading, spacing: spacing).stack), views))
  }
}

/// Fills the proposal, is nothing under none, and lets its column be as tall as it likes.
private struct ListViewport: OpaqueLayout {
  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    CGSize(width: max(proposal.width ?? 0, 0), height: max(proposal.height ?? 0, 0))
  }

  func placeSubviews(
    in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void
  ) {
    subviews[0].place(
      at: bounds.origin, proposal: ProposedViewSize(width: bounds.width, height: nil))
  }
}
