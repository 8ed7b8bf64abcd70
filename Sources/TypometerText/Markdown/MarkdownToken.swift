import TypometerFonts

/// A stretch of text to show, and the styles that end before it and start after it.
///
/// Counting how deep each style is nested takes the place of a tree, so nothing recurses.
struct MarkdownToken {
  struct Depth {
    var strong = 0
    var emphasis = 0
    var link = 0

    mutating func add(_ other: Depth, times sign: Int) {
      strong += sign * other.strong
      emphasis += sign * other.emphasis
      link += sign * other.link
    }

    var attributes: TextAttributes {
      var attributes = TextAttributes()
      if strong > 0 { attributes.weight = .bold }
      if emphasis > 0 { attributes.italic = true }
      if link > 0 { attributes.color = RGBAColor(.blue) }
      return attributes
    }
  }

  var text: String
  var isCode = false
  var closes = Depth()
  var opens = Depth()
}
