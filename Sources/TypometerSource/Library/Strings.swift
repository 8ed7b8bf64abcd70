import Foundation
import Typometer

extension Interpreter {
  func stringValue(named name: String, _ call: Call) -> Value? {
    if SystemTypes.keys.contains(name) {
      guard let key = call[0] else { return nil }
      var phrase = translation(of: key, call, readsMarkdown: true).phrase
      phrase?.isKey = true
      return phrase.map(Value.string) ?? key
    }
    guard SystemTypes.strings.contains(name) else { return nil }
    guard let first = call[0] else { return .plain("") }
    switch call.firstLabel {
    case "localized":
      return translation(of: first, call, readsMarkdown: name == "AttributedString")
    case "format":
      let given = call["arguments"].map { elements(of: $0, at: call.place) }
      return formatting(
        first, with: given ?? call.arguments.dropFirst().filter { $0.label == nil }.map(\.value))
    case "repeating":
      guard let text = first.plainText, let count = call[1]?.int,
        (0...Limits.sourceElements).contains(count),
        text.utf8.count * count <= Limits.sourceStringBytes
      else { break }
      return .plain(String(repeating: text, count: count))
    case nil, "describing", "stringLiteral", "markdown":
      if call.arguments.count == 1 || first.phrase != nil {
        return joining([described(first, at: call.place)])
      }
    default: break
    }
    return unknown("\(name)\(call.spelling)", type: systemType(name))
  }

  /// The app's own `description` of `value`, if it has one.
  func described(_ value: Value, at place: Place) -> Value {
    guard let type = type(of: value).named, program.conforms(type, to: "CustomStringConvertible")
    else { return value }
    return member("description", of: value, at: place)
  }

  /// Values of any kind, one after another, as a `String`.
  func joining(_ values: [Value]) -> Value {
    let pieces = values.flatMap { value in
      let value = value.term.flatMap(generatedKey) ?? value.unbound
      return value.phrase?.settled.pieces
        ?? Phrase([.value(value)], literalAt: SourceLine(file: "", line: 0)).settled.pieces
    }
    let bytes = pieces.reduce(0) {
      if case .text(let text) = $1 { $0 + text.utf8.count } else { $0 }
    }
    guard pieces.count <= Limits.sourceRows, bytes <= Limits.sourceStringBytes else {
      return unknown("a string past the limit", type: systemType("String"))
    }
    let phrase = Phrase(pieces)
    return phrase.plainText.map(Value.plain) ?? .string(phrase)
  }

  func stringProperty(_ name: String, of base: Value, at place: Place) -> Value? {
    if name == "description", base.phrase != nil || base.double != nil { return joining([base]) }
    guard let phrase = base.phrase else { return nil }
    switch name {
    case "localizedUppercase": return recasing(phrase, .uppercase)
    case "localizedLowercase": return recasing(phrase, .lowercase)
    case "capitalized", "localizedCapitalized": return recasing(phrase, .capitalized)
    case "isEmpty":
      if let unknown = phrase.unknown { return .boolean(isEmpty(unknown, at: place)) }
      return .boolean(phrase.plainText?.isEmpty ?? false)
    case "count": return phrase.plainText.map { .integer($0.count) }
    case "first": return phrase.plainText.map { $0.first.map { .plain(String($0)) } ?? .absent }
    case "last": return phrase.plainText.map { $0.last.map { .plain(String($0)) } ?? .absent }
    default: return nil
    }
  }

  func stringMethod(_ name: String, of receiver: Value, _ call: Call) -> Value? {
    guard let phrase = receiver.phrase else { return nil }
    switch name {
    case "uppercased": return recasing(phrase, .uppercase)
    case "lowercased": return recasing(phrase, .lowercase)
    case "capitalized": return recasing(phrase, .capitalized)
    case "appending": return joining([receiver] + call.values.prefix(1))
    case "trimmingCharacters":
      return phrase.plainText.map { .plain($0.trimmingCharacters(in: .whitespacesAndNewlines)) }
        ?? receiver
    default: break
    }
    guard let text = phrase.plainText else {
      // A translation is still the best guess at what is left of it, but only a guess.
      guard name.hasPrefix("replacing"), phrase.unknown == nil else { return nil }
      doubt(".\(name)", at: call.place.source)
      return receiver
    }
    let (word, count) = (call[0]?.plainText, call[0]?.int.map { max($0, 0) })
    switch name {
    case "hasPrefix": return word.map { .boolean(text.hasPrefix($0)) }
    case "hasSuffix": return word.map { .boolean(text.hasSuffix($0)) }
    case "contains": return word.map { .boolean(text.contains($0)) }
    case "prefix": return count.map { .plain(String(text.prefix($0))) }
    case "suffix": return count.map { .plain(String(text.suffix($0))) }
    case "dropFirst": return .plain(String(text.dropFirst(count ?? 1)))
    case "dropLast": return .plain(String(text.dropLast(count ?? 1)))
    case "split", "components":
      return word.map {
        .array(text.components(separatedBy: $0).prefix(Limits.sourceElements).map(Value.plain))
      }
    case "replacingOccurrences", "replacing":
      guard let word, let replacement = call[1] else { return nil }
      return joining(
        Array(
          text.components(separatedBy: word).map { [Value.plain($0)] }.joined(separator: [
            replacement
          ])))
    default: return nil
    }
  }

  private func recasing(_ phrase: Phrase, _ change: Text.CaseChange) -> Value {
    guard let text = phrase.plainText else {
      // The last change of case is the one that shows, which also keeps phrases from nesting.
      let pieces = phrase.settled.pieces.flatMap {
        if case .recased(let inner, _) = $0 { inner.pieces } else { [$0] }
      }
      return .string(Phrase([.recased(Phrase(pieces), change)]))
    }
    return .plain(
      change == .uppercase
        ? text.uppercased() : change == .lowercase ? text.lowercased() : text.capitalized)
  }
}
