/// The scanners for links. Each returns the position after what it found, or nil.
extension MarkdownSource {
  /// CommonMark lets a parser bound this, and without a bound `[](` repeated is quadratic.
  private static let deepestParentheses = 32

  /// `(destination "title")`, which follows a link's text.
  func endOfLinkTarget(from start: Int) -> Int? {
    guard self[start] == "(", let end = endOfDestination(from: skippingSpace(from: start + 1))
    else { return nil }
    var position = skippingSpace(from: end)
    if position > end, self[position].isOne(of: "\"'(") {
      let closer = self[position] == "(" ? ")" : self[position]
      guard let titleEnd = endOfEnclosed(from: position, by: closer) else { return nil }
      position = skippingSpace(from: titleEnd)
    }
    return self[position] == ")" ? position + 1 : nil
  }

  /// `(inflect: true)`, which follows the text in Apple's `^[text](attributes)`.
  func endOfAttributes(from start: Int) -> Int? {
    guard self[start] == "(", let end = endOfBalanced(from: start + 1, allowsSpace: true),
      self[end] == ")"
    else { return nil }
    return end + 1
  }

  /// `<scheme:address>` or `<name@host>`.
  func endOfAutolink(from start: Int) -> Int? {
    let end = skipping(from: start + 1) { $0 > " " && $0 != "<" && $0 != ">" }
    guard self[end] == ">" else { return nil }
    let nameEnd = skipping(from: start + 1) { $0.isASCIIAlphanumeric || $0.isOne(of: "+.-_") }
    let nameLength = nameEnd - start - 1
    let isAddress =
      self[nameEnd] == ":" && 2...32 ~= nameLength && self[start + 1].properties.isAlphabetic
    let isEmail = self[nameEnd] == "@" && nameLength > 0 && nameEnd + 1 < end
    return isAddress || isEmail ? end + 1 : nil
  }

  /// A web address in running text, less the punctuation of the sentence around it.
  func endOfBareAddress(from start: Int) -> Int? {
    guard !self[start - 1].isASCIIAlphanumeric,
      let prefix = ["https://", "http://", "www."].first(where: { has($0, at: start) }),
      case let host = start + prefix.utf8.count, self[host].isASCIIAlphanumeric
    else { return nil }

    var end = skipping(from: host) { !$0.properties.isWhitespace && $0 != "<" }
    var unopened = (host..<end).reduce(0) { $0 + (self[$1] == ")" ? 1 : self[$1] == "(" ? -1 : 0) }
    while self[end - 1].isOne(of: "?!.,:;*_~'\"") || (self[end - 1] == ")" && unopened > 0) {
      end -= 1
      if self[end] == ")" { unopened -= 1 }
    }
    return end
  }

  private func skippingSpace(from start: Int) -> Int {
    skipping(from: start) { $0.isOne(of: " \t\r\n") }
  }

  private func endOfDestination(from start: Int) -> Int? {
    self[start] == "<"
      ? endOfEnclosed(from: start, by: ">") : endOfBalanced(from: start, allowsSpace: false)
  }

  /// From the opening character at `start` to `closer`, with no second opening one between.
  private func endOfEnclosed(from start: Int, by closer: Unicode.Scalar) -> Int? {
    var position = start + 1
    while position < count {
      if self[position] == closer { return position + 1 }
      if self[position] == self[start] { return nil }
      position += isEscape(at: position) ? 2 : 1
    }
    return nil
  }

  /// Up to the first `)` that was not opened on the way.
  private func endOfBalanced(from start: Int, allowsSpace: Bool) -> Int? {
    var (position, depth) = (start, 0)
    while position < count, allowsSpace || self[position] > " " {
      if self[position] == ")" {
        if depth == 0 { break }
        depth -= 1
      } else if self[position] == "(" {
        depth += 1
        if depth > Self.deepestParentheses { return nil }
      }
      position += isEscape(at: position) ? 2 : 1
    }
    return depth == 0 ? position : nil
  }
}
