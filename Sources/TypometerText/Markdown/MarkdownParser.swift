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
  /// Strong emphasis is bold, emphasis is italic, `~~` strikes through and a link is blue. A code
  /// span is a span of its own in the surrounding font. Anything that is not valid markup stays
  /// text, so every input gives at least one span.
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

/// CommonMark's inline rules (https://spec.commonmark.org/0.31.2/#inlines), with GitHub's
/// strikethrough and bare links and Apple's attributes.
///
/// One pass from left to right. HTML stays text, as it does in SwiftUI.
struct MarkdownParser {
  private struct Bracket {
    enum Kind { case link, image, attributes }

    let kind: Kind
    let token: Int
    let firstDelimiter: Int
  }

  private let source: MarkdownSource
  private var tokens: [MarkdownToken] = []
  private var delimiters: [MarkdownDelimiter] = []
  private var brackets: [Bracket] = []
  /// Links do not nest, so no `[` before this token can open one.
  private var firstTokenOfNextLink = 0
  /// For each length, where the runs of that many backticks start, the last one first.
  private var backtickRuns: [Int: [Int]]?
  /// Where the characters that are in no token yet start.
  private var plainStart = 0

  init(_ source: MarkdownSource) { self.source = source }

  mutating func parse() -> [MarkdownToken] {
    var position = 0
    while position < source.count { position = readMarkup(at: position) ?? position + 1 }
    add(MarkdownToken(text: ""), for: source.count..<source.count)
    tokens.pair(delimiters[...])
    return tokens
  }

  /// Returns the position after the markup that starts here, if any does.
  private mutating func readMarkup(at start: Int) -> Int? {
    switch source[start] {
    case "\\": readEscape(at: start)
    case "&": source.entity(at: start).map { add(.init(text: String($0)), for: start..<$1) }
    case "`": readCode(at: start)
    case "*", "_", "~": readDelimiter(at: start)
    case "[": open(.link, start..<start + 1)
    case "!" where source[start + 1] == "[": open(.image, start..<start + 2)
    case "^" where source[start + 1] == "[": open(.attributes, start..<start + 2)
    case "]": closeBracket(at: start)
    case "<": source.endOfAutolink(from: start).map { addLink(start..<$0, inset: 1) }
    case "h" where brackets.isEmpty, "w" where brackets.isEmpty:
      source.endOfBareAddress(from: start).map { addLink(start..<$0, inset: 0) }
    default: nil
    }
  }

  /// Shows `token` in place of the characters in `range`, and returns the position after them.
  @discardableResult
  private mutating func add(_ token: MarkdownToken, for range: Range<Int>) -> Int {
    if plainStart < range.lowerBound {
      tokens.append(MarkdownToken(text: source.text(plainStart..<range.lowerBound)))
    }
    tokens.append(token)
    plainStart = range.upperBound
    return range.upperBound
  }

  private mutating func readEscape(at start: Int) -> Int? {
    let isLineBreak = start + 1 < source.count && source[start + 1].isOne(of: "\r\n")
    guard isLineBreak || source.isEscape(at: start) else { return nil }
    return add(MarkdownToken(text: String(source[start + 1])), for: start..<start + 2)
  }

  private mutating func readDelimiter(at start: Int) -> Int {
    let run = start..<source.skipping(from: start) { $0 == source[start] }
    if source[start] == "~", run.count > 2 { return run.upperBound }
    add(MarkdownToken(text: source.text(run)), for: run)
    delimiters.append(MarkdownDelimiter(run, in: source, token: tokens.count - 1))
    return run.upperBound
  }

  // MARK: Code

  private mutating func readCode(at start: Int) -> Int {
    let first = source.skipping(from: start) { $0 == "`" }
    let length = first - start
    // Not a lazy property, whose accessor would copy the runs on each change.
    if backtickRuns == nil { backtickRuns = findBacktickRuns() }
    while let passed = backtickRuns?[length]?.last, passed < first {
      backtickRuns?[length]?.removeLast()
    }
    guard let last = backtickRuns?[length]?.last else { return first }

    let isPadded =
      source[first] == " " && source[last - 1] == " "
      && source.skipping(from: first) { $0 == " " } < last
    let code = source.text(isPadded ? first + 1..<last - 1 : first..<last)
    let oneLine = String(code.map { $0.isNewline ? " " : $0 })
    return add(MarkdownToken(text: oneLine, isCode: true), for: start..<last + length)
  }

  private func findBacktickRuns() -> [Int: [Int]] {
    var runs: [Int: [Int]] = [:]
    var length = 0
    for position in (-1..<source.count).reversed() {
      if source[position] == "`" {
        length += 1
      } else if length > 0 {
        runs[length, default: []].append(position + 1)
        length = 0
      }
    }
    return runs
  }

  // MARK: Links

  private mutating func open(_ kind: Bracket.Kind, _ range: Range<Int>) -> Int {
    add(MarkdownToken(text: source.text(range)), for: range)
    brackets.append(Bracket(kind: kind, token: tokens.count - 1, firstDelimiter: delimiters.count))
    return range.upperBound
  }

  private mutating func closeBracket(at start: Int) -> Int? {
    guard let bracket = brackets.popLast(),
      bracket.kind != .link || bracket.token >= firstTokenOfNextLink,
      let end = bracket.kind == .attributes
        ? source.endOfAttributes(from: start + 1) : source.endOfLinkTarget(from: start + 1)
    else { return nil }

    let style = MarkdownToken.Depth(link: bracket.kind == .link ? 1 : 0)
    tokens[bracket.token] = MarkdownToken(text: "", opens: style)
    add(MarkdownToken(text: "", closes: style), for: start..<end)
    tokens.pair(delimiters[bracket.firstDelimiter...])
    delimiters.removeSubrange(bracket.firstDelimiter...)
    if bracket.kind == .link { firstTokenOfNextLink = tokens.count }
    return end
  }

  /// Adds a link that shows its own address, less `inset` characters at each end.
  private mutating func addLink(_ range: Range<Int>, inset: Int) -> Int {
    let (first, last) = (range.lowerBound + inset, range.upperBound - inset)
    let style = MarkdownToken.Depth(link: 1)
    add(MarkdownToken(text: "", opens: style), for: range.lowerBound..<first)
    return add(MarkdownToken(text: "", closes: style), for: last..<range.upperBound)
  }
}
