/// A key compared by its bytes, as Apple's string tables do. `String` takes "é" and "e\u{301}" to
/// be the same.
package struct ExactKey: Hashable, Comparable, Sendable {
  package let text: String

  package init(_ text: String) { self.text = text }

  package static func == (lhs: ExactKey, rhs: ExactKey) -> Bool {
    lhs.text.utf8.count == rhs.text.utf8.count && lhs.text == rhs.text
      && lhs.text.utf8.elementsEqual(rhs.text.utf8)
  }

  package static func < (lhs: ExactKey, rhs: ExactKey) -> Bool {
    lhs.text == rhs.text
      ? lhs.text.utf8.lexicographicallyPrecedes(rhs.text.utf8) : lhs.text < rhs.text
  }

  package func hash(into hasher: inout Hasher) {
    var text = text
    text.withUTF8 { hasher.combine(bytes: UnsafeRawBufferPointer($0)) }
  }
}
