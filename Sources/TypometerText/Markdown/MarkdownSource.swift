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
