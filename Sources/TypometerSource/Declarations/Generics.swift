/// The types that generic parameters stand for. They are so few that a search beats hashing.
struct Generics: ExpressibleByDictionaryLiteral {
  private var bindings: [(name: String, type: ValueType)]

  init(dictionaryLiteral bindings: (String, ValueType)...) { self.bindings = bindings }

  subscript(name: String) -> ValueType? {
    get { index(of: name).map { bindings[$0].type } }
    set {
      if let index = index(of: name) { bindings.remove(at: index) }
      if let newValue { bindings.append((name, newValue)) }
    }
  }

  private func index(of name: String) -> Int? {
    bindings.indices.first { bindings[$0].name == name }
  }
}
