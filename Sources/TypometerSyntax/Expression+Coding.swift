extension Expression.Cast: TreeCodable {}

extension Expression: TreeCodable {
  func write(to writer: inout TreeWriter) {
    switch self {
    case .integer(let value): writer.write(0, value)
    case .number(let value): writer.write(1, value)
    case .boolean(let value): writer.write(2, value)
    case .nilLiteral: writer.write(3)
    case .string(let segments): writer.write(4, segments)
    case .array(let elements): writer.write(5, elements)
    case .dictionary(let keys, let values): writer.write(6, keys, values)
    case .tuple(let elements): writer.write(7, elements)
    case .name(let name): writer.write(8, name)
    case .member(let base, let name, let line): writer.write(9, base, name, line)
    case .call(let callee, let arguments, let line): writer.write(10, callee, arguments, line)
    case .subscripting(let base, let arguments, let line): writer.write(11, base, arguments, line)
    case .closure(let closure): writer.write(12, closure)
    case .keyPath(let path): writer.write(13, path)
    case .prefix(let symbol, let operand): writer.write(14, symbol, operand)
    case .postfix(let symbol, let operand): writer.write(15, symbol, operand)
    case .binary(let symbol, let left, let right, let line):
      writer.write(16, symbol, left, right, line)
    case .assignment(let target, let value): writer.write(17, target, value)
    case .ternary(let test, let first, let second, let line):
      writer.write(18, test, first, second, line)
    case .optionalChain(let base): writer.write(19, base)
    case .cast(let value, let kind, let type): writer.write(20, value, kind, type)
    case .conditional(let conditional): writer.write(21, conditional)
    case .switching(let subject, let cases, let line): writer.write(22, subject, cases, line)
    case .type(let type): writer.write(23, type)
    case .unsupported(let name, let line): writer.write(24, name, line)
    }
  }

  init(from reader: inout TreeReader) throws(MalformedTree) {
    switch try Int(from: &reader) {
    case 0: self = try .integer(reader.read())
    case 1: self = try .number(reader.read())
    case 2: self = try .boolean(reader.read())
    case 3: self = .nilLiteral
    case 4: self = try .string(reader.read())
    case 5: self = try .array(reader.read())
    case 6: self = try .dictionary(keys: reader.read(), values: reader.read())
    case 7: self = try .tuple(reader.read())
    case 8: self = try .name(reader.read())
    case 9: self = try .member(reader.read(), reader.read(), line: reader.read())
    case 10: self = try .call(reader.read(), reader.read(), line: reader.read())
    case 11: self = try .subscripting(reader.read(), reader.read(), line: reader.read())
    case 12: self = try .closure(reader.read())
    case 13: self = try .keyPath(reader.read())
    case 14: self = try .prefix(reader.read(), reader.read())
    case 15: self = try .postfix(reader.read(), reader.read())
    case 16: self = try .binary(reader.read(), reader.read(), reader.read(), line: reader.read())
    case 17: self = try .assignment(reader.read(), reader.read())
    case 18: self = try .ternary(reader.read(), reader.read(), reader.read(), line: reader.read())
    case 19: self = try .optionalChain(reader.read())
    case 20: self = try .cast(reader.read(), reader.read(), reader.read())
    case 21: self = try .conditional(reader.read())
    case 22: self = try .switching(reader.read(), reader.read(), line: reader.read())
    case 23: self = try .type(reader.read())
    case 24: self = try .unsupported(reader.read(), line: reader.read())
    default: throw MalformedTree()
    }
  }
}

extension StringSegment: TreeCodable {
  func write(to writer: inout TreeWriter) {
    switch self {
    case .text(let text): writer.write(0, text)
    case .interpolation(let arguments): writer.write(1, arguments)
    }
  }

  init(from reader: inout TreeReader) throws(MalformedTree) {
    switch try Int(from: &reader) {
    case 0: self = try .text(reader.read())
    case 1: self = try .interpolation(reader.read())
    default: throw MalformedTree()
    }
  }
}

extension CallArgument: TreeCodable {
  func write(to writer: inout TreeWriter) { writer.write(label, value, isTrailing) }

  init(from reader: inout TreeReader) throws(MalformedTree) {
    try self.init(label: reader.read(), value: reader.read(), isTrailing: reader.read())
  }
}

extension Closure: TreeCodable {
  func write(to writer: inout TreeWriter) { writer.write(parameters, arity, result, body, line) }

  convenience init(from reader: inout TreeReader) throws(MalformedTree) {
    try self.init(reader.read(), reader.read(), reader.read(), reader.read(), reader.read())
  }
}

extension Conditional: TreeCodable {
  func write(to writer: inout TreeWriter) {
    writer.write(conditions, body, otherwise, favorsOtherwise, line)
  }

  init(from reader: inout TreeReader) throws(MalformedTree) {
    try self.init(
      conditions: reader.read(), body: reader.read(), otherwise: reader.read(),
      favorsOtherwise: reader.read(), line: reader.read())
  }
}

extension Condition: TreeCodable {
  func write(to writer: inout TreeWriter) {
    switch self {
    case .expression(let test): writer.write(0, test)
    case .matching(let pattern, let value): writer.write(1, pattern, value)
    }
  }

  init(from reader: inout TreeReader) throws(MalformedTree) {
    switch try Int(from: &reader) {
    case 0: self = try .expression(reader.read())
    case 1: self = try .matching(reader.read(), reader.read())
    default: throw MalformedTree()
    }
  }
}

extension SwitchCase: TreeCodable {
  func write(to writer: inout TreeWriter) { writer.write(patterns, condition, body) }

  init(from reader: inout TreeReader) throws(MalformedTree) {
    try self.init(patterns: reader.read(), condition: reader.read(), body: reader.read())
  }
}

extension Pattern: TreeCodable {
  func write(to writer: inout TreeWriter) {
    switch self {
    case .wildcard: writer.write(0)
    case .binding(let name): writer.write(1, name)
    case .tuple(let elements): writer.write(2, elements)
    case .enumCase(let name, let payload): writer.write(3, name, payload)
    case .optional(let wrapped): writer.write(4, wrapped)
    case .cast(let pattern, let type): writer.write(5, pattern, type)
    case .expression(let value): writer.write(6, value)
    }
  }

  init(from reader: inout TreeReader) throws(MalformedTree) {
    switch try Int(from: &reader) {
    case 0: self = .wildcard
    case 1: self = try .binding(reader.read())
    case 2: self = try .tuple(reader.read())
    case 3: self = try .enumCase(reader.read(), reader.read())
    case 4: self = try .optional(reader.read())
    case 5: self = try .cast(reader.read(), reader.read())
    case 6: self = try .expression(reader.read())
    default: throw MalformedTree()
    }
  }
}

extension Statement: TreeCodable {
  func write(to writer: inout TreeWriter) {
    switch self {
    case .expression(let value, let line): writer.write(0, value, line)
    case .variable(let pattern, let type, let value, let line):
      writer.write(1, pattern, type, value, line)
    case .declaration(let declaration): writer.write(2, declaration)
    case .returning(let value, let line): writer.write(3, value, line)
    case .guarding(let conditions, let otherwise, let line):
      writer.write(4, conditions, otherwise, line)
    case .forEach(let pattern, let sequence, let filter, let body, let line):
      writer.write(5, pattern, sequence, filter, body, line)
    case .whileLoop(let conditions, let body, let line): writer.write(6, conditions, body, line)
    case .block(let body): writer.write(7, body)
    case .breaking: writer.write(8)
    case .continuing: writer.write(9)
    case .throwing: writer.write(10)
    }
  }

  init(from reader: inout TreeReader) throws(MalformedTree) {
    switch try Int(from: &reader) {
    case 0: self = try .expression(reader.read(), line: reader.read())
    case 1: self = try .variable(reader.read(), reader.read(), reader.read(), line: reader.read())
    case 2: self = try .declaration(reader.read())
    case 3: self = try .returning(reader.read(), line: reader.read())
    case 4: self = try .guarding(reader.read(), otherwise: reader.read(), line: reader.read())
    case 5:
      self = try .forEach(
        reader.read(), in: reader.read(), where: reader.read(), reader.read(), line: reader.read())
    case 6: self = try .whileLoop(reader.read(), reader.read(), line: reader.read())
    case 7: self = try .block(reader.read())
    case 8: self = .breaking
    case 9: self = .continuing
    case 10: self = .throwing
    default: throw MalformedTree()
    }
  }
}
