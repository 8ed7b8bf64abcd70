import Foundation
import Typometer

// From values to texts and fonts.
extension Interpreter {
  /// `Text(call)`.
  func text(_ call: Call) -> Text {
    guard let first = call[0] else { return Text(verbatim: "") }
    if call.firstLabel == "verbatim" { return text(for: joining([first]), at: call.place) }
    if let table = call["tableName"], !table.isAbsent {
      return text(for: translation(of: first, call, readsMarkdown: true), at: call.place)
    }
    let isFormatted =
      call.firstLabel != nil || ["format", "style", "formatter"].contains { call[$0] != nil }
    return text(
      for: isFormatted ? unknown(".formatted()", of: first, type: systemType("Int")) : first,
      at: call.place)
  }

  /// `value` where SwiftUI takes a title: a literal is a key, and a `String` is shown as it is.
  func text(for value: Value, at place: Place) -> Text {
    let isImplicit = value.term.map { $0.typeName == nil } == true
    var value = coerce(value.unbound, to: systemType("LocalizedStringKey"), at: place)
    // An implicit member may also be one that the app gives to either of these.
    for name in ["LocalizedStringResource", "String"] where isImplicit && value.phrase == nil {
      if let term = value.term {
        value = coerce(
          .term(Term(steps: term.steps, source: term.source)), to: systemType(name), at: place)
      }
    }
    return run(for: value, specifier: nil, depth: 0).source(place.source)
  }

  private func run(for value: Value, specifier: String?, depth: Int) -> Text {
    switch value.term.flatMap(generatedKey) ?? value {
    case .text(let text): return text
    case .image(let image): return Text(image)
    case .string(let phrase) where depth < Limits.variationNesting:
      return phrase.settled.pieces.map { run(for: $0, depth: depth + 1) }.reduce(nil) { sum, next in
        sum.map { $0 + next } ?? next
      } ?? Text(verbatim: "")
    case .number(let number, let kind):
      return Text(
        verbatim: specifier.flatMap { Self.printing(number, as: $0) }
          ?? (kind == .fraction ? "\(number)" : plainNumber(number)))
    default:
      // What state starts as is a text that the app does show.
      if let first = value.unknown?.firstValue?.plainText, !first.isEmpty {
        return Text(verbatim: first)
      }
      let isNumber =
        SystemTypes.isNumber(type(of: value).systemName ?? "")
        || specifier.map { !$0.hasSuffix("@") } == true
      return Text(sample: isNumber ? "128" : "Alexandra")
    }
  }

  private func run(for piece: Phrase.Piece, depth: Int) -> Text {
    switch piece {
    case .text(let text):
      return Text(verbatim: text)
    case .value(let value, let specifier):
      return run(for: value, specifier: specifier, depth: depth)
    case .recased(let phrase, let change):
      return run(for: .string(phrase), specifier: nil, depth: depth).changingCase(change)
    case .lookup(let lookup):
      var request = StringLookup(
        key: lookup.key, table: lookup.table,
        arguments: lookup.arguments.map { argument(for: $0, depth: depth) },
        defaultValue: lookup.defaultValue, readsMarkdown: lookup.readsMarkdown)
      request.source = lookup.source
      if isInSystemContent { discoveries.systemLookups.append(request) }
      return Text(request)
    }
  }

  private func argument(for value: Value, depth: Int) -> StringLookup.Argument {
    switch value.term.flatMap(generatedKey) ?? value {
    case .number(let number, let kind):
      kind == .fraction ? .number(number) : value.int.map(StringLookup.Argument.integer) ?? .unknown
    case .string(let phrase) where phrase.unknown == nil:
      phrase.plainText.map(StringLookup.Argument.string)
        ?? .text(run(for: .string(phrase), specifier: nil, depth: depth))
    case .text, .image: .text(run(for: value, specifier: nil, depth: depth))
    default: .unknown
    }
  }

  /// Kept, as parsing it is slow. `Regex` compiles itself atomically.
  private nonisolated(unsafe) static let numberSpecifier =
    /(%[-+ #0]?\d{0,2}(?:\.\d{1,2})?)[hlqzt]*([fgedixXu])/

  /// A number in a `printf` format that is safe to hand to Foundation; nil for any other.
  private static func printing(_ number: Double, as specifier: String) -> String? {
    guard let match = specifier.wholeMatch(of: numberSpecifier) else { return nil }
    if "fge".contains(match.2) { return String(format: String(match.1 + match.2), number) }
    return Int(exactly: number.rounded(.towardZero)).map {
      String(format: "\(match.1)l\(match.2)", $0)
    }
  }

  /// `Font.name(call)`.
  func font(named name: String, _ call: Call) -> Value {
    guard let entry = Table.fonts[name],
      let font = try? entry.build(
        TableArguments(entry.parameters, of: "Font.\(name)", call, interpreter: self))
    else { return unknown("Font.\(name)\(call.spelling)", type: systemType("Font")) }
    return .font(font)
  }

  func font(forUIFont value: Value) -> Value? {
    guard let term = value.term, term.steps.count == 1 else { return nil }
    if let style = term.steps[0]["forTextStyle"]?.textStyle { return .font(.system(style)) }
    return term.steps[0]["ofSize"]?.double.map { .font(.system(size: $0)) }
  }
}
