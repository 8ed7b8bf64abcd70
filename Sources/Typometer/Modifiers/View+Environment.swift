extension View {
  /// Sets a value for everything inside this view, such as `\.layoutDirection`.
  public func environment<Value>(
    _ keyPath: WritableKeyPath<EnvironmentValues, Value>, _ value: Value
  ) -> some View {
    modified(.environment { $0[keyPath: keyPath] = value })
  }

  /// Sets the reader's text size.
  public func dynamicTypeSize(_ size: DynamicTypeSize) -> some View {
    environment(\.dynamicTypeSize, size)
  }

  /// Keeps the reader's text size within `range`, such as `...DynamicTypeSize.xxxLarge`.
  public func dynamicTypeSize(_ range: some RangeExpression<DynamicTypeSize>) -> some View {
    let allowed = DynamicTypeSize.allCases.filter(range.contains)
    return modified(
      .environment { values in
        let size = values.dynamicTypeSize
        values.dynamicTypeSize = allowed.first { $0 >= size } ?? allowed.last ?? size
      })
  }

  /// Changes a value for everything inside this view, starting from the inherited one.
  public func transformEnvironment<Value>(
    _ keyPath: WritableKeyPath<EnvironmentValues, Value>,
    transform: @escaping (inout Value) -> Void
  ) -> some View {
    transformingEnvironment { transform(&$0[keyPath: keyPath]) }
  }
}
