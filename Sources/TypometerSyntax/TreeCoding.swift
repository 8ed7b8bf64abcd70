/// A part of the tree that crosses the pipe from the parser.
///
/// The two ends are built together, so the encoding has no version. It is written by hand because
/// `Codable` takes longer than parsing does.
protocol TreeCodable {
  func write(to writer: inout TreeWriter)
  init(from reader: inout TreeReader) throws(MalformedTree)
}

package struct MalformedTree: Error {}

struct TreeWriter {
  var bytes: [UInt8] = []

  mutating func write<each Part: TreeCodable>(_ part: repeat each Part) {
    for part in repeat each part { part.write(to: &self) }
  }
}

struct TreeReader {
  var bytes: ArraySlice<UInt8>

  mutating func read<Part: TreeCodable>() throws(MalformedTree) -> Part { try Part(from: &self) }
}

extension SourceFile {
  package var encoded: [UInt8] {
    var writer = TreeWriter()
    writer.write(declarations, ignoredLines, measuredNames, imports, errorLine)
    return writer.bytes
  }

  package init(decoding bytes: [UInt8]) throws(MalformedTree) {
    var reader = TreeReader(bytes: bytes[...])
    declarations = try reader.read()
    ignoredLines = try reader.read()
    measuredNames = try reader.read()
    imports = try reader.read()
    errorLine = try reader.read()
  }
}

/// Seven bits a byte, the lowest first.
extension UInt64: TreeCodable {
  func write(to writer: inout TreeWriter) {
    var rest = self
    while rest >= 0x80 {
      writer.bytes.append(UInt8(truncatingIfNeeded: rest) | 0x80)
      rest >>= 7
    }
    writer.bytes.append(UInt8(rest))
  }

  init(from reader: inout TreeReader) throws(MalformedTree) {
    self = 0
    for shift in stride(from: 0, to: 64, by: 7) {
      guard let byte = reader.bytes.popFirst() else { break }
      self |= UInt64(byte & 0x7F) << shift
      if byte < 0x80 { return }
    }
    throw MalformedTree()
  }
}

extension Int: TreeCodable {
  func write(to writer: inout TreeWriter) { UInt64(truncatingIfNeeded: self).write(to: &writer) }

  init(from reader: inout TreeReader) throws(MalformedTree) {
    self.init(truncatingIfNeeded: try UInt64(from: &reader))
  }
}

extension Double: TreeCodable {
  func write(to writer: inout TreeWriter) { bitPattern.write(to: &writer) }

  init(from reader: inout TreeReader) throws(MalformedTree) {
    self.init(bitPattern: try reader.read())
  }
}

extension Bool: TreeCodable {
  func write(to writer: inout TreeWriter) { writer.bytes.append(self ? 1 : 0) }

  init(from reader: inout TreeReader) throws(MalformedTree) { self = try Int(from: &reader) != 0 }
}

extension String: TreeCodable {
  func write(to writer: inout TreeWriter) {
    utf8.count.write(to: &writer)
    writer.bytes += utf8
  }

  init(from reader: inout TreeReader) throws(MalformedTree) {
    let count = try Int(from: &reader)
    guard (0...reader.bytes.count).contains(count) else { throw MalformedTree() }
    self.init(decoding: reader.bytes.prefix(count), as: UTF8.self)
    reader.bytes.removeFirst(count)
  }
}

extension Optional: TreeCodable where Wrapped: TreeCodable {
  func write(to writer: inout TreeWriter) {
    (self != nil).write(to: &writer)
    self?.write(to: &writer)
  }

  init(from reader: inout TreeReader) throws(MalformedTree) {
    self = try Bool(from: &reader) ? .some(Wrapped(from: &reader)) : .none
  }
}

extension Array: TreeCodable where Element: TreeCodable {
  func write(to writer: inout TreeWriter) {
    count.write(to: &writer)
    for element in self { element.write(to: &writer) }
  }

  init(from reader: inout TreeReader) throws(MalformedTree) {
    let count = try Int(from: &reader)
    guard (0...reader.bytes.count).contains(count) else { throw MalformedTree() }
    self.init()
    reserveCapacity(count)
    for _ in 0..<count { append(try reader.read()) }
  }
}

extension TreeCodable where Self: RawRepresentable<Int> {
  func write(to writer: inout TreeWriter) { rawValue.write(to: &writer) }

  init(from reader: inout TreeReader) throws(MalformedTree) {
    guard let value = Self(rawValue: try reader.read()) else { throw MalformedTree() }
    self = value
  }
}
