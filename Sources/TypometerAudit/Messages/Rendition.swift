import TypometerText

/// Which form was taken at each choice: `["plural": "few", "device": "mac"]`.
typealias Variant = [String: String]

/// One way that a message can read, with every choice made and every argument filled in.
struct Rendition {
  struct Argument: Hashable, Comparable {
    let position: Int
    let type: FormatSpecifier.ArgumentType

    static func < (lhs: Argument, rhs: Argument) -> Bool {
      (lhs.position, lhs.type.rawValue) < (rhs.position, rhs.type.rawValue)
    }
  }

  var variant: Variant = [:]
  var pieces: [MarkdownPiece] = []
  /// Those that it prints, and those that chose its plural forms.
  var arguments: Set<Argument> = []
  /// The number that chose each plural form, by its argument's position.
  var counts: [Int: Double] = [:]
  /// Why a substitution could not be filled in.
  var fault: String?

  func spans(readsMarkdown: Bool) -> [TextSpan] {
    if readsMarkdown { return TextSpan.parsing(markdown: pieces) }
    let texts = pieces.map { piece in
      switch piece {
      case .markup(let text), .verbatim(let text): text
      }
    }
    return [TextSpan(texts.joined())]
  }
}
