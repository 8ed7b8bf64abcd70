import Typometer

extension Double {
  /// To two decimals: no screen shows less than a hundredth of a point or of a font unit.
  var svg: String { shortNumber(self) }
}

extension Outline.Point {
  var svg: String { "\(x.svg) \(y.svg)" }
}

extension Outline {
  /// The value of a path's `d`. Filling closes each contour, so none needs a `Z`.
  var svg: String {
    var pen = Point(0, 0)
    var text = ""
    for segment in segments {
      switch segment {
      case .move(let end):
        text += "M\(end.svg)"
        pen = end
      case .line(let end):
        text += end.y == pen.y ? "H\(end.x.svg)" : end.x == pen.x ? "V\(end.y.svg)" : "L\(end.svg)"
        pen = end
      case .quadratic(let control, let end):
        text += "Q\(control.svg) \(end.svg)"
        pen = end
      case .cubic(let first, let second, let end):
        text += "C\(first.svg) \(second.svg) \(end.svg)"
        pen = end
      }
    }
    return text
  }
}

extension RGBAColor {
  /// `#rrggbb`.
  var hex: String {
    // The leading 1 keeps the zeros that follow it.
    let rgb = [red, green, blue].reduce(1) { $0 << 8 | Int(($1 * 255).rounded()) }
    return "#" + String(rgb, radix: 16).dropFirst()
  }

  /// The attributes that make this the `"fill"` or the `"stroke"`, each after a space.
  func svg(as paint: String) -> String {
    let color = #" \#(paint)="\#(hex)""#
    return opacity < 1 ? color + #" \#(paint)-opacity="\#(opacity.svg)""# : color
  }
}

extension Pen {
  var svg: String {
    color.svg(as: "stroke") + #" stroke-width="\#(width.svg)""#
      + (dash.map { #" stroke-dasharray="\#($0.svg)""# } ?? "")
  }
}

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
