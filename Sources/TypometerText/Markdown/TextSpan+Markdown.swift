/// A piece of a Markdown text that has values inserted in it.
package enum MarkdownPiece: Hashable, Sendable {
  /// Text whose markup is read.
  case markup(String)
  /// Text that is shown as it is, in the style of the markup around it.
  case verbatim(String)
}

extension TextSpan {
  /// Reads text as SwiftUI reads a string literal: as inline Markdown, keeping all white space.
  ///
  /// Strong emphasis is bold, emphasis is italic and a link is blue. A code span is a span of its
  /// own in the surrounding font. Anything that is not valid markup stays text, so every input
  /// gives at least one span.
  public static func parsing(markdown: String) -> [TextSpan] {
    parsing(markdown: [.markup(markdown)])
  }

  /// Reads the pieces as one text, so that markup may open before a value and close after it.
  package static func parsing(markdown pieces: [MarkdownPiece]) -> [TextSpan] {
    var parser = MarkdownParser(MarkdownSource(pieces))
    let tokens = parser.parse()

    var spans: [TextSpan] = []
    var depth = MarkdownToken.Depth()
    var (text, attributes, isCode) = ("", TextAttributes(), false)
    for token in tokens {
      depth.add(token.closes, times: -1)
      if !token.text.isEmpty {
        let next = depth.attributes
        if !text.isEmpty, next != attributes || isCode || token.isCode {
          spans.append(TextSpan(text, attributes: attributes))
          text = ""
        }
        text += token.text
        (attributes, isCode) = (next, token.isCode)
      }
      depth.add(token.opens, times: 1)
    }
    return spans + [TextSpan(text, attributes: attributes)]
  }
}
