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
    // Controls, line separators, and the bidi controls that would reorder what follows.
    case 0..<0x20, 0x7F...0x9F, 0x2028...0x202E, 0x2066...0x2069:
      result += "\\u{\(String(scalar.value, radix: 16, uppercase: true))}"
    default: result.unicodeScalars.append(scalar)
    }
  }
  return result
}
