/// A stretch of text to show, and the styles that end before it and start after it.
///
/// Counting how deep each style is nested takes the place of a tree, so nothing recurses.
struct MarkdownToken {
  struct Depth {
    var strong = 0
    var emphasis = 0
    var link = 0
    var struck = 0

    mutating func add(_ other: Depth, times sign: Int) {
      strong += sign * other.strong
      emphasis += sign * other.emphasis
      link += sign * other.link
      struck += sign * other.struck
    }

    var attributes: TextAttributes {
      var attributes = TextAttributes()
      if strong > 0 { attributes.emphasize() }
      if emphasis > 0 { attributes.italic = true }
      if link > 0 { attributes.color = RGBAColor(.blue) }
      if struck > 0 { attributes.strikethrough = true }
      return attributes
    }
  }

  var text: String
  var isCode = false
  var closes = Depth()
  var opens = Depth()
}

/// A run of `*`, `_` or `~`, which may open or close a style.
struct MarkdownDelimiter {
  let mark: Unicode.Scalar
  let token: Int
  let length: Int
  let canOpen: Bool
  let canClose: Bool
  /// How many of the marks are still text.
  fileprivate var unused: Int

  /// Applies CommonMark's flanking rules to the marks in `range`.
  init(_ range: Range<Int>, in source: MarkdownSource, token: Int) {
    func flanks(inside: Unicode.Scalar, outside: Unicode.Scalar) -> Bool {
      !inside.properties.isWhitespace
        && (!inside.isMarkdownPunctuation || outside.properties.isWhitespace
          || outside.isMarkdownPunctuation)
    }
    let (before, after) = (source[range.lowerBound - 1], source[range.upperBound])
    let isLeftFlanking = flanks(inside: after, outside: before)
    let isRightFlanking = flanks(inside: before, outside: after)

    self.token = token
    (mark, length, unused) = (source[range.lowerBound], range.count, range.count)
    // An underscore within a word is part of the word.
    canOpen = isLeftFlanking && (mark != "_" || !isRightFlanking || before.isMarkdownPunctuation)
    canClose = isRightFlanking && (mark != "_" || !isLeftFlanking || after.isMarkdownPunctuation)
  }

  /// All that decides which openers a closer accepts.
  fileprivate struct Kind: Hashable {
    let mark: Unicode.Scalar
    let lengthModulo3: Int
    let canOpen: Bool
  }

  fileprivate var kind: Kind { Kind(mark: mark, lengthModulo3: length % 3, canOpen: canOpen) }

  fileprivate func closes(_ opener: MarkdownDelimiter) -> Bool {
    guard opener.mark == mark else { return false }
    if mark == "~" { return opener.length == length }
    // The "rule of three" keeps `*a**b*` from closing at its middle.
    let isAmbiguous = opener.canClose || canOpen
    return !isAmbiguous || (opener.length + length) % 3 != 0 || length % 3 == 0
  }
}

extension [MarkdownToken] {
  /// Turns the delimiters that pair up into styles, and leaves the others as text.
  mutating func pair(_ delimiters: ArraySlice<MarkdownDelimiter>) {
    var openers: [MarkdownDelimiter] = []
    // Where a search failed once it would fail again; remembering that keeps the work linear.
    var searchedUpToToken: [MarkdownDelimiter.Kind: Int] = [:]

    for var closer in delimiters {
      while closer.canClose, closer.unused > 0 {
        let floor = searchedUpToToken[closer.kind] ?? 0
        let match = openers.lastIndex { $0.token < floor || closer.closes($0) }
        guard let match, openers[match].token >= floor else {
          searchedUpToToken[closer.kind] = closer.token
          break
        }
        openers.removeSubrange((match + 1)...)
        use(&openers[match], &closer)
        if openers[match].unused == 0 { openers.removeLast() }
      }
      if closer.canOpen, closer.unused > 0 { openers.append(closer) }
    }
  }

  private mutating func use(_ opener: inout MarkdownDelimiter, _ closer: inout MarkdownDelimiter) {
    let marks = Swift.min(opener.unused, closer.unused, 2)
    opener.unused -= marks
    closer.unused -= marks
    self[opener.token].text.removeLast(marks)
    self[closer.token].text.removeLast(marks)

    let style: MarkdownToken.Depth =
      closer.mark == "~" ? .init(struck: 1) : marks == 2 ? .init(strong: 1) : .init(emphasis: 1)
    self[opener.token].opens.add(style, times: 1)
    self[closer.token].closes.add(style, times: 1)
  }
}
