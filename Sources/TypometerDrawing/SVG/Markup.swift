/// Users' text as characters in XML or HTML, between tags or in a quoted attribute.
///
/// What XML forbids even when escaped, and any other control that could steer a terminal which
/// prints the file, becomes U+FFFD.
package func escapedForMarkup(_ text: String) -> String {
  var result = ""
  for scalar in text.unicodeScalars {
    switch scalar {
    case "&": result += "&amp;"
    case "<": result += "&lt;"
    case ">": result += "&gt;"
    case "\"": result += "&quot;"
    case "'", "\t", "\n", "\r": result += "&#\(scalar.value);"
    case "\0"..<" ", "\u{7F}"..."\u{9F}", "\u{FFFE}", "\u{FFFF}": result += "\u{FFFD}"
    default: result.unicodeScalars.append(scalar)
    }
  }
  return result
}
