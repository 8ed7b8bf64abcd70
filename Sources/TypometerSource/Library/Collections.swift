import TypometerSupport

extension Interpreter {
  /// The elements of a sequence. An unknown one has a single element, unless it is known to be empty.
  func elements(of sequence: Value, at place: Place) -> [Value] {
    switch sequence {
    case .array(let elements), .group(let elements): return elements
    case .absent: return []
    case .dictionary(let pairs):
      return pairs.map {
        .tuple([Field(label: "key", value: $0.key), Field(label: "value", value: $0.value)])
      }
    case .binding(let value): return elements(of: value, at: place).map(Value.binding)
    case .range(let low?, let high?, let isClosed):
      guard let first = low.int, let last = high.unknown == nil ? high.double : nil else {
        return [
          low.int == nil
            ? unknown(" element", of: sequence, type: systemType("Int")) : settle(low.current)
        ]
      }
      let count = min(
        max(last - Double(first) + (isClosed ? 1 : 0), 0), Double(Limits.sourceElements))
      return (0..<Int(count)).map { .number(Double(first) + Double($0), .integer) }
    default:
      if let text = sequence.phrase?.plainText {
        return text.prefix(Limits.sourceElements).map { .plain(String($0)) }
      }
      let subject = asUnknown(sequence)
      if isKnownEmpty(subject) { return [] }
      if case .array(let elements) = subject.firstValue, !elements.isEmpty { return elements }
      return [subject.element ?? unknown("[]", of: sequence, type: subject.type.element)]
    }
  }

  func collectionFunction(_ name: String, _ call: Call) -> Value? {
    switch name {
    case "zip":
      guard let left = call[0], let right = call[1] else { return nil }
      let pairs = zip(elements(of: left, at: call.place), elements(of: right, at: call.place))
      return .array(pairs.map { .tuple([Field(value: $0), Field(value: $1)]) })
    case "stride":
      guard case .number(let start, let kind) = call[0], let end = call[1]?.double,
        let step = call[2]?.double, step != 0, start.isFinite, step.isFinite
      else { return nil }
      let numbers = (0..<Limits.sourceElements).lazy.map { start + Double($0) * step }
        .prefix { ($0 - end) * step < 0 || $0 == end && call["through"] != nil }
      return .array(numbers.map { .number($0, kind) })
    default: return nil
    }
  }

  func collectionValue(_ type: ValueType, _ call: Call) -> Value? {
    if case .dictionary = type {
      return call.arguments.isEmpty
        ? .dictionary([]) : unknown("Dictionary\(call.spelling)", type: type)
    }
    guard ["Array", "Set"].contains(program.namedType(of: type)?.name) else { return nil }
    guard let first = call[0] else { return .array([]) }
    guard call.firstLabel == "repeating" else {
      return first.isCollection && first.unknown == nil
        ? .array(elements(of: first, at: call.place)) : first
    }
    if let count = call[1], count.unknown != nil || count.int == nil {
      doubt(count.spelling, at: call.place.source)
    }
    return .array(
      Array(repeating: first, count: min(max(call[1]?.int ?? 1, 0), Limits.sourceElements)))
  }

  func collectionProperty(_ name: String, of base: Value, at place: Place) -> Value? {
    if let unknown = base.unknown {
      switch name {
      case "isEmpty": return .boolean(isEmpty(unknown, at: place))
      case "count": return self.unknown(".count", of: base, type: systemType("Int"))
      case "first", "last": return elements(of: base, at: place).first ?? .absent
      case "values" where !unknown.type.element.isOpaque:
        guard case .dictionary(_, let value) = unknown.type.unwrapped else { return nil }
        return .unknown(unknown.typed(.array(value)))
      default: return nil
      }
    }
    if case .range(let low, let high, _) = base, name.hasSuffix("Bound") {
      return name == "lowerBound" ? low : high
    }
    guard base.isCollection else { return nil }
    if case .dictionary(let pairs) = base, name == "keys" || name == "values" {
      return .array(pairs.map { name == "keys" ? $0.key : $0.value })
    }
    let elements = elements(of: base, at: place)
    switch name {
    case "isEmpty": return .boolean(elements.isEmpty)
    case "count", "endIndex": return .integer(elements.count)
    case "startIndex": return .integer(0)
    case "first": return elements.first ?? .absent
    case "last": return elements.last ?? .absent
    case "indices": return .range(from: .integer(0), to: .integer(elements.count), isClosed: false)
    case "lazy": return base
    default: return nil
    }
  }

  func collectionMethod(_ name: String, of receiver: Value, _ call: Call) -> Value? {
    let place = call.place
    if name == "contains", call.firstLabel == nil, let element = call[0], element.callable == nil,
      receiver.phrase == nil
    {
      return .boolean(contains(element, in: receiver, at: place))
    }
    guard receiver.isCollection else { return unknownCollectionMethod(name, of: receiver, call) }
    let elements = elements(of: receiver, at: place)
    // A test that an unknown leaves open keeps the element, and is not worth a variant for each.
    func passes(_ element: Value) -> Bool {
      guard let test = call.arguments.last?.value else { return true }
      return with(\.isCosmetic, true) {
        with(\.preferredTruth, true) { isTrue(apply(test, to: element, at: place), at: place) }
      }
    }
    func mapped() -> [Value] {
      call[0].map { transform in elements.map { settle(apply(transform, to: $0, at: place)) } }
        ?? []
    }
    let count = call[0].flatMap { $0.callable == nil ? $0.int : nil }.map { max($0, 0) }
    switch name {
    case "map": return .array(mapped())
    case "compactMap": return .array(mapped().filter { !$0.isAbsent })
    case "flatMap":
      return .array(
        Array(
          mapped().lazy.flatMap { self.elements(of: $0, at: place) }.prefix(Limits.sourceElements)))
    case "forEach":
      _ = mapped()
      return .void
    case "filter": return .array(elements.filter(passes))
    case "first": return elements.first(where: passes) ?? .absent
    case "last": return elements.last(where: passes) ?? .absent
    case "contains": return .boolean(elements.contains(where: passes))
    case "allSatisfy": return .boolean(elements.allSatisfy(passes))
    case "firstIndex":
      let index = elements.firstIndex { element in
        call["of"].map { element.equals($0) ?? true } ?? passes(element)
      }
      return index.map(Value.integer) ?? .absent
    case "enumerated":
      return .array(
        elements.enumerated().map {
          .tuple([Field(label: "offset", value: .integer($0)), Field(label: "element", value: $1)])
        })
    case "reversed": return .array(elements.reversed())
    case "sorted", "shuffled":
      let isNumeric = call.arguments.isEmpty && elements.allSatisfy { $0.double != nil }
      return .array(isNumeric ? elements.sorted { $0.double ?? 0 < $1.double ?? 0 } : elements)
    case "randomElement": return elements.first ?? .absent
    case "prefix": return .array(Array(elements.prefix(count ?? .max)))
    case "suffix": return .array(Array(elements.suffix(count ?? .max)))
    case "dropFirst": return .array(Array(elements.dropFirst(count ?? 1)))
    case "dropLast": return .array(Array(elements.dropLast(count ?? 1)))
    case "min", "max":
      guard call.arguments.isEmpty else { return nil }
      return elements.isEmpty ? .absent : numberFunction(name, Call(elements, at: place))
    case "reduce": return reducing(elements, call)
    case "joined":
      guard !elements.contains(where: \.isCollection) else {
        return .array(
          Array(
            elements.lazy.flatMap { self.elements(of: $0, at: place) }.prefix(Limits.sourceElements)
          ))
      }
      return joining(Array(elements.map { [$0] }.joined(separator: call.values.prefix(1))))
    default: return nil
    }
  }

  private func reducing(_ elements: [Value], _ call: Call) -> Value? {
    guard let start = call[0], let combine = call[1] else { return nil }
    return elements.reduce(start) { total, element in
      if let symbol = combine.caseName { return arithmetic(symbol, total, element, at: call.place) }
      let operand = Call.Operand(total, isInOut: call.firstLabel == "into")
      let result = invoke(
        combine, Call(operands: [operand, Call.Operand(element)], at: call.place))
      return operand.isInOut ? operand.value : result
    }
  }

  /// The same methods on an unknown, and `map` on an optional.
  private func unknownCollectionMethod(_ name: String, of receiver: Value, _ call: Call) -> Value? {
    let place = call.place
    let isMapping = ["map", "flatMap", "compactMap"].contains(name) && call.arguments.count == 1
    guard let subject = receiver.unknown, !subject.type.isOptional || !isMapping else {
      guard isMapping, let transform = call[0] else { return nil }
      return with(\.preferredTruth, true, { isAbsent(receiver, at: place) })
        ? .absent
        : apply(
          transform, to: receiver.unknown.map { .unknown($0.typed($0.type.unwrapped)) } ?? receiver,
          at: place)
    }
    func holding(_ element: Value?) -> Value {
      .unknown(
        Unknown(
          identity: subject.identity, name: subject.name,
          type: .array(element.map(type) ?? .opaque), element: element))
    }
    switch name {
    case "filter", "sorted", "reversed", "shuffled", "prefix", "suffix", "dropFirst", "dropLast":
      return .unknown(subject)
    case "first", "last", "randomElement", "min", "max":
      return unknown(".\(name)", of: receiver, type: .optional(subject.type.element))
    case "enumerated":
      return holding(
        elements(of: receiver, at: place).first.map {
          .tuple([Field(label: "offset", value: .integer(0)), Field(label: "element", value: $0)])
        })
    case _ where isMapping:
      return holding(
        call[0].flatMap { transform in
          elements(of: receiver, at: place).first.map { apply(transform, to: $0, at: place) }
        })
    default: return nil
    }
  }

  /// The receiver's new value, if `name` is a method that changes an array or a string.
  func mutatingMethod(_ name: String, of receiver: Value, _ call: Call) -> Value? {
    if receiver.phrase != nil, name == "append" {
      return joining([receiver] + call.values.prefix(1))
    }
    guard case .array(var elements) = receiver else { return nil }
    switch name {
    case "append", "insert":
      guard let given = call[0] else { return nil }
      let added =
        call.firstLabel == "contentsOf" ? self.elements(of: given, at: call.place) : [given]
      elements.insert(contentsOf: added, at: min(max(call["at"]?.int ?? .max, 0), elements.count))
    case "removeAll": if call.arguments.isEmpty { elements = [] }
    case "removeLast": elements = elements.dropLast()
    case "removeFirst": elements = Array(elements.dropFirst())
    case "reverse": elements.reverse()
    case "sort", "reserveCapacity": break
    default: return nil
    }
    return .array(
      elements.count > Limits.sourceElements
        ? Array(elements.prefix(Limits.sourceElements)) : elements)
  }

  func systemElement(of base: Value, _ call: Call) -> Value? {
    guard call.firstLabel == nil || base.isDimensions, let key = call[0] else { return nil }
    switch base {
    case .array(let elements):
      if case .range(let low, let high, let isClosed) = key {
        let end =
          high?.int.map { min(max($0, -1), elements.count) + (isClosed ? 1 : 0) } ?? elements.count
        return .array(Array(elements.prefix(max(end, 0)).dropFirst(max(low?.int ?? 0, 0))))
      }
      guard let index = key.int else { return elements.first }
      return elements.indices.contains(index) ? elements[index] : nil
    case .dictionary(let pairs):
      if let pair = pairs.first(where: { $0.key.equals(key) == true }) { return pair.value }
      return key.isConstant || pairs.isEmpty ? call["default"] ?? .absent : pairs.first?.value
    case .dimensions(let dimensions):
      return guideValue(
        of: key, in: dimensions, isExplicit: call.firstLabel == "explicit", at: call.place)
    default: return nil
    }
  }

  func settingElement(of base: Value, _ call: Call, to value: Value) -> Value? {
    guard let key = call[0] else { return nil }
    if case .array(var elements) = base, let index = key.int, elements.indices.contains(index) {
      elements[index] = value
      return .array(elements)
    }
    guard case .dictionary(let pairs) = base, pairs.count < Limits.sourceElements else {
      return nil
    }
    return .dictionary(pairs.filter { $0.key.equals(key) != true } + [(key, value)])
  }
}

extension Value {
  var isCollection: Bool {
    switch self {
    case .array, .dictionary, .range: true
    default: false
    }
  }

  fileprivate var isDimensions: Bool { if case .dimensions = self { true } else { false } }
}
