/// A view for each element of a collection.
///
/// Nothing is diffed or animated, so elements' identities are not used, and they name no frames.
public struct ForEach: View, BuiltInView {
  /// The views.
  public let body: AnyView

  /// Creates a view for each element.
  public init<Data: RandomAccessCollection>(
    _ data: Data, id: KeyPath<Data.Element, some Hashable>,
    @ViewBuilder content: @escaping (Data.Element) -> some View
  ) {
    self.init(elementsOf: data, content)
  }

  /// Creates a view for each identifiable element.
  public init<Data: RandomAccessCollection>(
    _ data: Data, @ViewBuilder content: @escaping (Data.Element) -> some View
  ) where Data.Element: Identifiable {
    self.init(elementsOf: data, content)
  }

  /// Creates a view for each number.
  public init(_ data: Range<Int>, @ViewBuilder content: @escaping (Int) -> some View) {
    self.init(elementsOf: data, content)
  }

  private init<Data: RandomAccessCollection>(
    elementsOf data: Data, _ content: @escaping (Data.Element) -> some View
  ) {
    body = AnyView(
      content: .repeated(count: data.count) {
        AnyView(content(data[data.index(data.startIndex, offsetBy: $0)]))
      })
  }
}
