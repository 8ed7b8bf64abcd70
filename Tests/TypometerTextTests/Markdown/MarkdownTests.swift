import SeededRandom
import Testing
import TypometerText

/// The spans joined by `|`, each led by `B:`, `I:`, `L:` or `S:`: bold, italic, link or struck.
private func outline(_ spans: [TextSpan]) -> String {
  spans.map { span in
    let bold = span.attributes.weight == .bold ? "B" : ""
    let italic = span.attributes.italic == true ? "I" : ""
    let link = span.attributes.color == RGBAColor(.blue) ? "L" : ""
    let style = bold + italic + link + (span.attributes.strikethrough == true ? "S" : "")
    return style.isEmpty ? span.text : "\(style):\(span.text)"
  }.joined(separator: "|")
}

@Suite struct MarkdownTests {
  @Test(arguments: [
    "", "Lines cast off", "  two\n\n  lines \r\n", "snake_case_name", "2 * 3 * 4", "** a **",
    "# Title\n- item", "*open", "`open", "[a] (b)", "[a](b c)", "a < b > c", "<b>x</b>", "R&D; &x",
    #"C:\dir\"#, "~~~a~~~", "~5 to ~6", "a**\"b\"**c", "^[a]", "awww.nice", "\u{FFFC}",
  ])
  func textWithoutMarkupIsOneSpan(text: String) {
    #expect(TextSpan.parsing(markdown: text) == [TextSpan(text)])
  }

  @Test(arguments: [
    ("a **b** c", "a |B:b| c"), ("*a* _b_ __c__", "I:a| |I:b| |B:c"), ("***a***", "BI:a"),
    ("*a **b** c*", "I:a |BI:b|I: c"), ("un*believ*able", "un|I:believ|able"),
    ("**a*", "*|I:a"), ("*a**", "I:a|*"), ("*a**b*", "I:a**b"), ("*a _b* c_", "I:a _b| c_"),
    ("**太字**です", "B:太字|です"), ("~~a~~ ~b~", "S:a| |S:b"), ("~~a~", "~~a~"),
    ("a `*b*` c", "a |*b*| c"), ("`` a`b ``", "a`b"), ("`a\nb`", "a b"), ("` `", " "),
    ("*a `b*`", "*a |b*"), ("**`a`**", "B:a"), (#"`a\`"#, #"a\"#),
    (#"\*a\* \\ \q"#, #"*a* \ \q"#), ("a\\\nb", "a\nb"),
    ("&lt;&amp;&#65;&#x42;&#0;&#xD800;&nbsp;", "<&AB\u{FFFD}\u{FFFD}\u{A0}"), ("&#42;a*", "*a*"),
    ("see [the *map*](a_(b) \"c)\").", "see |L:the |IL:map|."), ("[a](<b c>)", "L:a"),
    ("[a]()", "L:a"), ("[a [b](c)](d)", "[a |L:b|](d)"), ("*[a*](b)", "*|L:a*"),
    ("![a](b.png)", "a"), ("<app://a_b_>", "L:app://a_b_"), ("<a@b.example>", "L:a@b.example"),
    ("(https://a.example/_b_/c).", "(|L:https://a.example/_b_/c|)."),
    ("**www.a.example**", "BL:www.a.example"),
    ("^[2 **boat**](inflect: true) left", "2 |B:boat| left"),
  ])
  func markupBecomesSpans(markdown: String, expected: String) {
    #expect(outline(TextSpan.parsing(markdown: markdown)) == expected)
  }

  @Test func valuesTakeTheStyleAroundThemAndAreNotRead() {
    let spans = TextSpan.parsing(markdown: [
      .markup("Hi **"), .verbatim("*a* &amp; "), .markup("**, ["), .verbatim("b]"), .markup("]("),
      .verbatim("a b"), .markup(") `"), .verbatim("`"), .markup("`"),
    ])
    #expect(outline(spans) == "Hi |B:*a* &amp; |, |L:b]| |`")
  }

  /// Any of these would take minutes if the work were quadratic, or overflow a recursive parser.
  @Test(arguments: ["*a ", "a* ", "*a_ ", "[", "[a](", "[a](b \"", "^[a](", "<a", "\\``", "&a"])
  func unclosedMarkupStaysOneSpanHoweverLong(piece: String) {
    let spans = TextSpan.parsing(markdown: String(repeating: piece, count: 5000))
    #expect(spans.count == 1)
  }

  @Test func deepNestingIsFlat() {
    let marks = String(repeating: "*", count: 20_001)
    #expect(outline(TextSpan.parsing(markdown: marks + "a" + marks)) == "BI:a")
  }

  /// Only a link's target can hide letters, and these texts have none.
  @Test(arguments: 0..<20) func markupNeverLosesOrReordersLetters(seed: Int) {
    var random = SeededRandom(seed: seed)
    let pieces = [
      "*", "**", "_", "~", "`", "[", "]", "]()", "^[", "![", "\\", "<", ">", "&", "@", " ", "\n",
      "a", "é", "字", "www.a", "\u{301}",
    ]
    for _ in 0..<50 {
      let text = (0..<random.int(0...30)).map { _ in random.pick(pieces) }.joined()
      let shown = TextSpan.parsing(markdown: text).flatMap(\.text.unicodeScalars)
      let letters = text.unicodeScalars.filter(\.properties.isAlphabetic)
      #expect(shown.filter(\.properties.isAlphabetic) == Array(letters), "\(text)")
    }
  }
}
