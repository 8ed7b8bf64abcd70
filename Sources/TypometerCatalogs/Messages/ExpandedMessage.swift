package import Typometer

/// Which form was taken at each choice: `["plural": "few", "device": "mac"]`.
package typealias Variant = [String: String]

/// One way that a message can read, with every choice made and every argument filled in.
package struct ExpandedMessage: Sendable {
  package internal(set) var variant: Variant = [:]
  package internal(set) var parts: [Translation.Part] = []
  /// What is wrong with the format, whatever arguments it is given.
  package internal(set) var fault: String?
  var printed: Set<FormatArgument> = []
  /// The arguments that chose its plural forms.
  var counted: Set<FormatArgument> = []
  /// The number that chose each plural form, by its argument's position.
  var counts: [Int: Double] = [:]

  var arguments: Set<FormatArgument> { printed.union(counted) }

  package func spans(readsMarkdown: Bool) -> [TextSpan] {
    let pieces = parts.compactMap { part -> MarkdownPiece? in
      switch part {
      case .literal(let text): .markup(text)
      case .value(let text), .sample(let text): .verbatim(text)
      default: nil
      }
    }
    if readsMarkdown { return TextSpan.parsing(markdown: pieces) }
    let texts = pieces.map { piece in
      switch piece {
      case .markup(let text), .verbatim(let text): text
      }
    }
    return [TextSpan(texts.joined())]
  }
}
