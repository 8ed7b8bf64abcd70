/// A value that `JSONWriter.field` can write.
package protocol JSONWritable {
  func write(to writer: inout JSONWriter)
}

extension Bool: JSONWritable {
  package func write(to writer: inout JSONWriter) { writer.write(self) }
}

extension Int: JSONWritable {
  package func write(to writer: inout JSONWriter) { writer.write(self) }
}

extension Double: JSONWritable {
  package func write(to writer: inout JSONWriter) { writer.write(self) }
}

extension String: JSONWritable {
  package func write(to writer: inout JSONWriter) { writer.write(self) }
}

extension Optional: JSONWritable where Wrapped: JSONWritable {
  package func write(to writer: inout JSONWriter) {
    if let self { self.write(to: &writer) } else { writer.writeNull() }
  }
}

extension Array: JSONWritable where Element: JSONWritable {
  package func write(to writer: inout JSONWriter) { writer.array(self) { $1.write(to: &$0) } }
}

extension Dictionary: JSONWritable where Key == String, Value: JSONWritable {
  /// Sorted by key, so that equal answers are equal bytes.
  package func write(to writer: inout JSONWriter) {
    writer.object { writer in
      for (key, value) in sorted(by: { $0.key < $1.key }) {
        writer.key(escaping: key)
        value.write(to: &writer)
      }
    }
  }
}

extension JSONValue: JSONWritable {
  package func write(to writer: inout JSONWriter) {
    switch self {
    case .null: writer.writeNull()
    case .boolean(let value): writer.write(value)
    case .number(let value): writer.write(value)
    case .longInteger(let digits): writer.literal(digits)
    case .string(let value): writer.write(value)
    case .array(let elements): elements.write(to: &writer)
    case .object(let members):
      writer.object { writer in
        for entry in members.sortedEntries {
          writer.key(escaping: entry.key)
          entry.value.write(to: &writer)
        }
      }
    }
  }
}
