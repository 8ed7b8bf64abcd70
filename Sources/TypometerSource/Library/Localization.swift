import Foundation
import Typometer
import TypometerSyntax

/// A function that hands one of its own parameters on as the key of a lookup, as SwiftGen's does.
struct LookupWrapper {
  /// That call, wherever in the function's body it stands.
  let call: TypometerSyntax.Expression
}

extension Interpreter {
  /// The lookup of `key`, with the table and the default that `call` gives under any of their labels.
  func translation(of key: Value, _ call: Call, readsMarkdown: Bool = false) -> Value {
    let key = key.term.flatMap(generatedKey) ?? key.current
    guard var phrase = key.phrase,
      phrase.isKey || phrase.literalSource != nil || phrase.plainText != nil
    else {
      // A string that is already a translation finds no key, and is shown as it is.
      return key.phrase == nil ? unknown(" translated", of: key, type: systemType("String")) : key
    }
    if !phrase.isKey {
      phrase = Phrase(phrase.pieces, literalAt: phrase.literalSource ?? call.place.source).asKey
    }
    guard var lookup = phrase.lookup else { return key }
    lookup.table = (call["table"] ?? call["tableName"])?.plainText ?? lookup.table
    lookup.readsMarkdown = readsMarkdown
    if let fallback = (call["defaultValue"] ?? call["value"])?.phrase, fallback.plainText != "" {
      let format = Phrase(fallback.pieces, literalAt: lookup.source).asKey.lookup
      lookup.defaultValue = format?.key
      if lookup.arguments.isEmpty { lookup.arguments = format?.arguments ?? [] }
    }
    return .string(Phrase([.lookup(lookup)]))
  }

  /// `String(format: format, arguments)`.
  func formatting(_ format: Value, with arguments: [Value]) -> Value {
    let format = format.term.flatMap(generatedKey) ?? format
    if var lookup = format.phrase?.lookup {
      if !arguments.isEmpty { lookup.arguments = arguments.map(settle) }
      return .string(Phrase([.lookup(lookup)]))
    }
    guard let text = format.plainText else {
      return unknown(" formatted", of: format, type: systemType("String"))
    }
    var (pieces, rest, next): ([Phrase.Piece], Substring, Int) = ([], text[...], 0)
    while let match = rest.firstMatch(
      of: /%(?:(\d)\$)?([-+ #0]?\d{0,2}(?:\.\d{1,2})?[hlqzt]*[@a-zA-Z%])/)
    {
      pieces.append(.text(String(rest[..<match.range.lowerBound])))
      rest = rest[match.range.upperBound...]
      guard match.2 != "%" else {
        pieces.append(.text("%"))
        continue
      }
      let index = match.1.flatMap { Int($0) }.map { $0 - 1 } ?? next
      next += 1
      pieces.append(
        .value(
          arguments.indices.contains(index) ? arguments[index] : .absent, specifier: "%" + match.2))
    }
    return .string(Phrase(pieces + [.text(String(rest))]))
  }

  /// The key that a symbol made at build time stands for, such as `.settingsTitle`.
  func generatedKey(for term: Term) -> Value? {
    // Only the last name may be called or follow a value: a member of a value is never a key.
    guard let last = term.steps.last, term.steps.count == 1, last.name != "init" else { return nil }
    let path = (term.typeName?.split(separator: ".").map(String.init) ?? []) + [last.name]
    let spellings = path.indices.map { path[$0...].joined() }
    guard let (key, table) = spellings.lazy.compactMap(resources.key).first else { return nil }
    let arguments = last.arguments?.map { settle($0.value) } ?? []
    var phrase = Phrase([
      .lookup(
        Phrase.Lookup(
          key: key, table: table, arguments: arguments, readsMarkdown: true, source: term.source))
    ])
    phrase.isKey = term.typeName == nil
    return .string(phrase)
  }

  /// What a call of `member` returns if it is a wrapper: its lookup, with its other paths not tried.
  func lookup(through member: Member, at place: Place, calledAt caller: Place) -> Value? {
    guard let wrapper = wrapper(in: member), let parameters = member.function?.parameters,
      var lookup = with(\.isCosmetic, true, { evaluate(wrapper.call, at: place) }).phrase?.lookup
    else { return nil }
    let listed = parameters.first { if case .array = $0.type { true } else { $0.isVariadic } }
    if case .array(let arguments) = listed.flatMap({ place.scope.variable(named: $0.name) })?.value
    {
      lookup.arguments = arguments
    }
    return .string(Phrase([.lookup(lookup)]))
  }

  private func wrapper(in member: Member) -> LookupWrapper? {
    if let known = lookupWrappers[ObjectIdentifier(member)] { return known }
    // Set first, so that functions which call each other come to an end.
    lookupWrappers.updateValue(nil, forKey: ObjectIdentifier(member))
    var result = member.function?.result
    if case .optional(let wrapped) = result { result = wrapped }
    // Code with no branches is simply followed, which keeps whatever it does to the string.
    guard let function = member.function, result?.firstName == "String", let body = function.body,
      body.contains(where: \.branches)
    else { return nil }
    let found = body.flatMap(\.calls).first { passesKey($0, from: member) }.map(LookupWrapper.init)
    lookupWrappers[ObjectIdentifier(member)] = found
    return found
  }

  private func passesKey(_ call: TypometerSyntax.Expression, from member: Member, depth: Int = 0)
    -> Bool
  {
    guard case .call(let callee, let arguments, _) = call, let name = callee.lastName, depth < 4
    else { return false }
    let own = (member.function?.parameters.map(\.name) ?? []) + ["self"]
    let passed = arguments.filter {
      if case .name(let name) = $0.value { own.contains(name) } else { false }
    }
    guard !passed.isEmpty else { return false }
    if name == "NSLocalizedString" { return passed[0].label == nil }
    if name == "localizedString" { return passed.contains { $0.label == "forKey" } }
    let callees = (member.owner?.members[name] ?? []) + (program.globals[name] ?? [])
    return callees.contains { callee in
      callee !== member
        && (callee.function?.body ?? []).flatMap(\.calls).contains {
          passesKey($0, from: callee, depth: depth + 1)
        }
    }
  }
}

extension Statement {
  fileprivate var branches: Bool {
    switch self {
    case .guarding, .forEach, .whileLoop, .expression(.conditional, _), .expression(.switching, _):
      true
    case .returning(.ternary, _), .expression(.ternary, _): true
    default: false
    }
  }

  /// The calls in it, in the order of the source.
  fileprivate var calls: [TypometerSyntax.Expression] {
    switch self {
    case .expression(let value, _), .returning(let value?, _), .variable(_, _, let value?, _):
      value.calls
    case .guarding(let conditions, let body, _), .whileLoop(let conditions, let body, _):
      conditions.flatMap(\.calls) + body.flatMap(\.calls)
    case .forEach(_, _, _, let body, _), .block(let body): body.flatMap(\.calls)
    default: []
    }
  }
}

extension Condition {
  fileprivate var calls: [TypometerSyntax.Expression] {
    switch self {
    case .expression(let value), .matching(_, let value): value.calls
    }
  }
}

extension TypometerSyntax.Expression {
  fileprivate var calls: [Self] {
    switch self {
    case .call(let callee, let arguments, _):
      callee.calls + arguments.flatMap(\.value.calls) + [self]
    case .member(let base?, _, _), .optionalChain(let base), .assignment(_, let base): base.calls
    case .binary(_, let left, let right, _), .ternary(_, let left, let right, _):
      left.calls + right.calls
    case .closure(let closure): closure.body.flatMap(\.calls)
    case .conditional(let branch):
      branch.conditions.flatMap(\.calls) + (branch.body + branch.otherwise).flatMap(\.calls)
    default: []
    }
  }
}
