/// The characters that the parser reads, with one placeholder for each inserted value.
struct MarkdownSource {
  /// Neither white space nor punctuation, so markup treats a value as it does a word.
  private static let placeholder: Unicode.Scalar = "\u{FFFC}"

  private var scalars: [Unicode.Scalar] = []
  private var valuesByPosition: [Int: String] = [:]

  init(_ pieces: [MarkdownPiece]) {
    for piece in pieces {
      switch piece {
      case .markup(let text):
        scalars += text.unicodeScalars
      case .verbatim(let value):
        valuesByPosition[scalars.count] = value
        scalars.append(Self.placeholder)
      }
    }
  }

  var count: Int { scalars.count }

  /// Beyond either end is a line end, which is how CommonMark's rules treat it.
  subscript(position: Int) -> Unicode.Scalar {
    scalars.indices.contains(position) ? scalars[position] : "\n"
  }

  /// The characters in `range`, with the values filled in.
  func text(_ range: Range<Int>) -> String {
    var text = ""
    for position in range {
      if scalars[position] == Self.placeholder, let value = valuesByPosition[position] {
        text += value
      } else {
        text.unicodeScalars.append(scalars[position])
      }
    }
    return text
  }

  /// The first position from `start` whose character fails `test`, or the end.
  func skipping(from start: Int, while test: (Unicode.Scalar) -> Bool) -> Int {
    var position = start
    while position < count, test(scalars[position]) { position += 1 }
    return position
  }

  func has(_ prefix: String, at start: Int) -> Bool {
    zip(start..., prefix.unicodeScalars).allSatisfy { self[$0] == $1 }
  }

  /// Whether a backslash at `position` takes away the next character's meaning.
  func isEscape(at position: Int) -> Bool {
    self[position] == "\\" && self[position + 1].isASCIIPunctuation
  }
}

extension Unicode.Scalar {
  var isASCIIAlphanumeric: Bool { isASCII && (properties.isAlphabetic || "0"..."9" ~= self) }

  var isASCIIPunctuation: Bool { "!"..."~" ~= self && !isASCIIAlphanumeric }

  var isMarkdownPunctuation: Bool {
    switch properties.generalCategory {
    case .connectorPunctuation, .dashPunctuation, .openPunctuation, .closePunctuation,
      .initialPunctuation, .finalPunctuation, .otherPunctuation:
      true
    default: isASCIIPunctuation
    }
  }

  func isOne(of choices: String) -> Bool { choices.unicodeScalars.contains(self) }
}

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

extension MarkdownSource {
  /// The character that `&name;`, `&#38;` or `&#x26;` at `start` stands for, and where it ends.
  func entity(at start: Int) -> (character: Unicode.Scalar, end: Int)? {
    let isNumeric = self[start + 1] == "#"
    let isHexadecimal = isNumeric && self[start + 2].isOne(of: "xX")
    let first = start + (isHexadecimal ? 3 : isNumeric ? 2 : 1)
    let last = skipping(from: first, while: \.isASCIIAlphanumeric)
    guard self[last] == ";" else { return nil }

    let name = text(first..<last)
    guard isNumeric else { return Self.namedEntities[name].map { ($0, last + 1) } }
    guard last - first <= 7, let value = UInt32(name, radix: isHexadecimal ? 16 : 10) else {
      return nil
    }
    return ((value == 0 ? nil : Unicode.Scalar(value)) ?? "\u{FFFD}", last + 1)
  }

  /// Those of HTML's names that turn up in interface text.
  private static let namedEntities: [String: Unicode.Scalar] = [
    "amp": "&", "lt": "<", "gt": ">", "quot": "\"", "apos": "'",
    "nbsp": "\u{A0}", "ensp": "\u{2002}", "emsp": "\u{2003}", "thinsp": "\u{2009}",
    "shy": "\u{AD}", "zwnj": "\u{200C}", "zwj": "\u{200D}", "lrm": "\u{200E}", "rlm": "\u{200F}",
    "ndash": "–", "mdash": "—", "hellip": "…", "bull": "•", "middot": "·",
    "lsquo": "‘", "rsquo": "’", "sbquo": "‚", "ldquo": "“", "rdquo": "”", "bdquo": "„",
    "laquo": "«", "raquo": "»", "lsaquo": "‹", "rsaquo": "›", "iexcl": "¡", "iquest": "¿",
    "copy": "©", "reg": "®", "trade": "™", "sect": "§", "para": "¶", "dagger": "†",
    "euro": "€", "pound": "£", "yen": "¥", "cent": "¢", "deg": "°", "micro": "µ",
    "times": "×", "divide": "÷", "plusmn": "±", "minus": "−", "le": "≤", "ge": "≥", "ne": "≠",
    "frac12": "½", "frac14": "¼", "frac34": "¾", "sup2": "²", "sup3": "³",
    "larr": "←", "uarr": "↑", "rarr": "→", "darr": "↓", "hearts": "♥", "check": "✓",
    "auml": "ä", "ouml": "ö", "uuml": "ü", "Auml": "Ä", "Ouml": "Ö", "Uuml": "Ü", "szlig": "ß",
    "aacute": "á", "eacute": "é", "iacute": "í", "oacute": "ó", "uacute": "ú", "Eacute": "É",
    "agrave": "à", "egrave": "è", "ecirc": "ê", "ccedil": "ç", "ntilde": "ñ", "aring": "å",
  ]
}
