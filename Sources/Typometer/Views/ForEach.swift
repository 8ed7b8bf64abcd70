/// A view for each element of a collection.
///
/// Nothing is diffed or animated, so an element's identity serves only as its tag in a `Picker`.
public struct ForEach: View, BuiltInView {
  /// The views.
  public let body: AnyView

  /// Creates a view for each element.
  public init<Data: RandomAccessCollection>(
    _ data: Data, id: KeyPath<Data.Element, some Hashable>,
    @ViewBuilder content: @escaping (Data.Element) -> some View
  ) {
    self.init(elementsOf: data, content) { $0[keyPath: id] }
  }

  /// Creates a view for each identifiable element.
  public init<Data: RandomAccessCollection>(
    _ data: Data, @ViewBuilder content: @escaping (Data.Element) -> some View
  ) where Data.Element: Identifiable {
    self.init(elementsOf: data, content) { $0.id }
  }

  /// Creates a view for each number.
  public init(_ data: Range<Int>, @ViewBuilder content: @escaping (Int) -> some View) {
    self.init(elementsOf: data, content) { $0 }
  }

  private init<Data: RandomAccessCollection>(
    elementsOf data: Data, _ content: @escaping (Data.Element) -> some View,
    identity: @escaping (Data.Element) -> AnyHashable
  ) {
    func element(_ offset: Int) -> Data.Element {
      data[data.index(data.startIndex, offsetBy: offset)]
    }
    body = AnyView(
      content: .repeated(
        count: data.count, element: { AnyView(content(element($0))) },
        identity: { identity(element($0)) }))
  }
}
