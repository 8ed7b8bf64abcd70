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
