import Typometer

/// A string, whose translated parts keep their keys.
struct Phrase {
  enum Piece {
    case text(String)
    case lookup(Lookup)
    /// A value that is shown as Swift describes it, or in a `printf` format. It may be unknown.
    case value(Value, specifier: String? = nil)
    case recased(Phrase, Text.CaseChange)
  }

  /// A call for a translation.
  struct Lookup {
    var key: String
    var table: String?
    var arguments: [Value] = []
    var defaultValue: String?
    var readsMarkdown = false
    let source: SourceLine
  }

  var pieces: [Piece]
  /// Where it is written, while it is still a literal that its context may take as a key.
  var literalSource: SourceLine?
  /// Whether its type is `LocalizedStringKey` or the like, and not `String`.
  var isKey = false

  init(_ pieces: [Piece], literalAt source: SourceLine? = nil) {
    (self.pieces, literalSource) = (pieces, source)
  }

  /// Its characters, if it holds no translation and nothing unknown.
  var plainText: String? {
    var result = ""
    for piece in pieces {
      guard case .text(let text) = piece.flattened else { return nil }
      result += text
    }
    return result
  }

  var lookup: Lookup? {
    if pieces.count == 1, case .lookup(let lookup) = pieces[0] { lookup } else { nil }
  }

  /// The unknown that is all of it.
  var unknown: Unknown? {
    if pieces.count == 1, case .value(let value, _) = pieces[0] { value.unknown } else { nil }
  }

  var spelling: String { plainText ?? lookup?.key ?? unknown?.name ?? "…" }

  /// The same characters as a `String`, which is never translated.
  var settled: Phrase {
    guard literalSource != nil else { return self }
    return Phrase(
      pieces.flatMap { piece in
        if case .value(.string(let inner), _) = piece {
          inner.settled.pieces
        } else {
          [piece.flattened]
        }
      })
  }

  /// A literal as the key of a translation, with a specifier for each interpolated value.
  var asKey: Phrase {
    guard let source = literalSource else { return self }
    var lookup = Lookup(key: "", readsMarkdown: true, source: source)
    let isFormat = pieces.contains { if case .text = $0 { false } else { true } }
    for piece in pieces {
      if case .text(let text) = piece {
        lookup.key += isFormat ? text.replacing("%", with: "%%") : text
      } else if case .value(let value, let specifier) = piece {
        lookup.key += specifier ?? Self.specifier(for: value)
        lookup.arguments.append(value)
      }
    }
    var key = Phrase([.lookup(lookup)])
    key.isKey = true
    return key
  }

  private static func specifier(for value: Value) -> String {
    if case .number(_, let kind) = value { return kind == .fraction ? "%lf" : "%lld" }
    let name = value.unknown?.type.systemName ?? ""
    return SystemTypes.integers.contains(name)
      ? "%lld" : SystemTypes.fractions.contains(name) ? "%lf" : "%@"
  }
}

extension Phrase.Piece {
  /// A known value as text; any other piece as it is.
  fileprivate var flattened: Self {
    guard case .value(let value, nil) = self else { return self }
    switch value {
    case .number(let number, let kind):
      return .text(kind == .fraction ? "\(number)" : plainNumber(number))
    case .boolean(let flag): return .text("\(flag)")
    case .enumCase(_, let name, let payload) where payload.isEmpty: return .text(name)
    case .string(let phrase): return phrase.plainText.map(Self.text) ?? self
    default: return self
    }
  }
}
