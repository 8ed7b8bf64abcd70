/// Which section a view belongs to, and as what.
struct SectionPart: LayoutValueKey {
  /// A section, which is known by its identity.
  final class Identity {}

  enum Role {
    case header, row, footer
  }

  static var defaultValue: SectionPart? { nil }

  let section: Identity
  let role: Role
}

/// Rows with a header and a footer. Outside a list, all of these are ordinary views.
public struct Section: View, BuiltInView {
  /// The header, the rows and the footer.
  public let body: AnyView

  /// Creates a section with any header and footer.
  public init(
    @ViewBuilder content: () -> some View, @ViewBuilder header: () -> some View = { EmptyView() },
    @ViewBuilder footer: () -> some View = { EmptyView() }
  ) {
    self.init(rows: AnyView(content()), header: AnyView(header()), footer: AnyView(footer()))
  }

  /// Creates a section with a header, as before iOS 15.
  public init(
    header: some View, footer: some View = EmptyView(), @ViewBuilder content: () -> some View
  ) {
    self.init(rows: AnyView(content()), header: AnyView(header), footer: AnyView(footer))
  }

  /// Creates a section with a title to translate.
  public init(_ title: LocalizedStringKey, @ViewBuilder content: () -> some View) {
    self.init(header: Text(title), content: content)
  }

  /// Creates a section with a title that is shown as it is.
  @_disfavoredOverload public init(
    _ title: some StringProtocol, @ViewBuilder content: () -> some View
  ) {
    self.init(header: Text(title), content: content)
  }

  init(rows: AnyView, header: AnyView, footer: AnyView) {
    body = AnyView(capturing: [rows, header, footer]) { values in
      let section = SectionPart.Identity()
      func part(_ view: AnyView, _ role: SectionPart.Role, font: Font? = nil) -> AnyView {
        let marked = view.adding(
          .traits(name: "section") {
            guard $0.layoutValues[SectionPart.self] == nil else { return }
            $0.layoutValues[SectionPart.self] = SectionPart(section: section, role: role)
          })
        guard let font, values.controls.place == .listRow else { return marked }
        return marked.transformingEnvironment {
          $0.useDefaultFont(font)
          $0.controls.place = .other
        }.secondary
      }
      // The header's font is recorded in an inset list, and assumed in a plain one.
      let footerFont = values.controls.listStyle.isPlain ? nil : Font.footnote
      return AnyView(grouping: [
        part(header, .header, font: .headline), part(rows, .row),
        part(footer, .footer, font: footerFont),
      ])
    }
  }
}
