/// Users' text in quotes for a message: on one line, harmless to a terminal, and not too long.
package func quoted(_ text: String) -> String {
  let longest = 200
  let scalars = text.unicodeScalars
  let isCut = !scalars.dropFirst(longest).isEmpty
  return "\"\(printable(String(scalars.prefix(longest))))\(isCut ? "…" : "")\""
}

/// Users' text with everything that would steer a terminal or end a line spelled as an escape.
package func printable(_ text: String) -> String {
  var result = ""
  for scalar in text.unicodeScalars {
    switch scalar.value {
    case 0x09: result += "\\t"
    case 0x0A: result += "\\n"
    case 0x0D: result += "\\r"
    // CI runners take `##[` for the start of a command, anywhere in a line.
    case 0x5B where result.utf8.suffix(2).elementsEqual("##".utf8): result += "\\u{5B}"
    // Controls, line separators, and the bidi controls that would reorder what follows.
    case 0..<0x20, 0x7F...0x9F, 0x2028...0x202E, 0x2066...0x2069:
      result += "\\u{\(String(scalar.value, radix: 16, uppercase: true))}"
    default: result.unicodeScalars.append(scalar)
    }
  }
  return result
}

/// `1 key`, `2 keys`.
package func counted(_ count: Int, _ noun: String) -> String {
  "\(count) \(noun)\(count == 1 ? "" : "s")"
}

/// A number as a person would write it in a message: `12`, not `12.0`.
package func plainNumber(_ value: Double) -> String {
  if value.isNaN { return "NaN" }
  if value.isInfinite { return value < 0 ? "-infinity" : "infinity" }
  return Int(exactly: value).map(String.init) ?? value.description
}

/// A length with at most two decimals, and none that are zero.
package func shortNumber(_ value: Double) -> String {
  let rounded = (value * 100).rounded() / 100
  return plainNumber(rounded.isFinite ? rounded : value)
}
