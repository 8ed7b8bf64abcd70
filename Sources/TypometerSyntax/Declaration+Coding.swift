extension TypeDeclaration.Kind: TreeCodable {}

extension Declaration: TreeCodable {
  func write(to writer: inout TreeWriter) {
    switch self {
    case .type(let declaration): writer.write(0, declaration)
    case .property(let declaration): writer.write(1, declaration)
    case .function(let declaration): writer.write(2, declaration)
    case .enumCase(let declaration): writer.write(3, declaration)
    case .alias(let declaration): writer.write(4, declaration)
    case .preview(let declaration): writer.write(5, declaration)
    }
  }

  init(from reader: inout TreeReader) throws(MalformedTree) {
    switch try Int(from: &reader) {
    case 0: self = try .type(reader.read())
    case 1: self = try .property(reader.read())
    case 2: self = try .function(reader.read())
    case 3: self = try .enumCase(reader.read())
    case 4: self = try .alias(reader.read())
    case 5: self = try .preview(reader.read())
    default: throw MalformedTree()
    }
  }
}

extension Header: TreeCodable {
  func write(to writer: inout TreeWriter) {
    writer.write(name, line, attributes, isStatic, isPrivate, isDebugOnly, mentions)
  }

  init(from reader: inout TreeReader) throws(MalformedTree) {
    try self.init(
      name: reader.read(), line: reader.read(), attributes: reader.read(), isStatic: reader.read(),
      isPrivate: reader.read(), isDebugOnly: reader.read(), mentions: reader.read())
  }
}

extension Attribute: TreeCodable {
  func write(to writer: inout TreeWriter) { writer.write(name, arguments) }

  init(from reader: inout TreeReader) throws(MalformedTree) {
    try self.init(name: reader.read(), arguments: reader.read())
  }
}

extension TypeDeclaration: TreeCodable {
  func write(to writer: inout TreeWriter) {
    writer.write(header, kind, generics, inherited, members)
  }

  convenience init(from reader: inout TreeReader) throws(MalformedTree) {
    try self.init(reader.read(), reader.read(), reader.read(), reader.read(), reader.read())
  }
}

extension GenericParameter: TreeCodable {
  func write(to writer: inout TreeWriter) { writer.write(name, constraint) }

  init(from reader: inout TreeReader) throws(MalformedTree) {
    try self.init(name: reader.read(), constraint: reader.read())
  }
}

extension PropertyDeclaration: TreeCodable {
  func write(to writer: inout TreeWriter) {
    writer.write(header, isConstant, type, initialValue, getter)
  }

  convenience init(from reader: inout TreeReader) throws(MalformedTree) {
    try self.init(reader.read(), reader.read(), reader.read(), reader.read(), reader.read())
  }
}

extension FunctionDeclaration: TreeCodable {
  func write(to writer: inout TreeWriter) {
    writer.write(header, generics, parameters, result, isMutating, body)
  }

  convenience init(from reader: inout TreeReader) throws(MalformedTree) {
    try self.init(
      reader.read(), reader.read(), reader.read(), reader.read(), reader.read(), reader.read())
  }
}

extension FunctionParameter: TreeCodable {
  func write(to writer: inout TreeWriter) {
    writer.write(label, name, type, defaultValue, isVariadic, isBuilder)
  }

  init(from reader: inout TreeReader) throws(MalformedTree) {
    try self.init(
      label: reader.read(), name: reader.read(), type: reader.read(), defaultValue: reader.read(),
      isVariadic: reader.read(), isBuilder: reader.read())
  }
}

extension CaseDeclaration: TreeCodable {
  func write(to writer: inout TreeWriter) { writer.write(name, payload, rawValue) }

  init(from reader: inout TreeReader) throws(MalformedTree) {
    try self.init(name: reader.read(), payload: reader.read(), rawValue: reader.read())
  }
}

extension AliasDeclaration: TreeCodable {
  func write(to writer: inout TreeWriter) { writer.write(header, type) }

  init(from reader: inout TreeReader) throws(MalformedTree) {
    try self.init(header: reader.read(), type: reader.read())
  }
}

extension PreviewDeclaration: TreeCodable {
  func write(to writer: inout TreeWriter) { writer.write(header, body) }

  init(from reader: inout TreeReader) throws(MalformedTree) {
    try self.init(header: reader.read(), body: reader.read())
  }
}

extension TypeName: TreeCodable {
  func write(to writer: inout TreeWriter) {
    switch self {
    case .named(let path, let arguments): writer.write(0, path, arguments)
    case .optional(let wrapped): writer.write(1, wrapped)
    case .array(let element): writer.write(2, element)
    case .dictionary(let key, let value): writer.write(3, key, value)
    case .tuple(let elements): writer.write(4, elements)
    case .function(let parameters, let result): writer.write(5, parameters, result)
    case .composition(let parts): writer.write(6, parts)
    }
  }

  init(from reader: inout TreeReader) throws(MalformedTree) {
    switch try Int(from: &reader) {
    case 0: self = try .named(reader.read(), arguments: reader.read())
    case 1: self = try .optional(reader.read())
    case 2: self = try .array(reader.read())
    case 3: self = try .dictionary(reader.read(), reader.read())
    case 4: self = try .tuple(reader.read())
    case 5: self = try .function(reader.read(), result: reader.read())
    case 6: self = try .composition(reader.read())
    default: throw MalformedTree()
    }
  }
}

extension TypeName.TupleElement: TreeCodable {
  func write(to writer: inout TreeWriter) { writer.write(label, type) }

  init(from reader: inout TreeReader) throws(MalformedTree) {
    try self.init(label: reader.read(), type: reader.read())
  }
}
