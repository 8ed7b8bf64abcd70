/// Valid input for the fuzzer to start from, and the pieces that it builds more out of.
enum Samples {
  /// A string that the fuzzer always replaces with a jumble of `characters`.
  static let anyText = "TEXT"

  static let numbers: [Double] = [
    0, 0, 1, 2, -1, 0.01, 0.25, 0.5, 7, 99, 1000, 10_000, 65_535, 1e9, -1e9, 1e-9,
    .leastNonzeroMagnitude, 1e19,
    1.7e308, .infinity, -.infinity,
  ]

  static let characters = [
    "a", "office ", "Wave", " ", " ", "  ", "\t", "\n", "\r", "\r\n", "\u{2028}", "\u{85}", "\0",
    "\u{AD}", "-", "\u{A0}", "\u{200B}", "\u{200D}", "\u{301}", "\u{FE0F}", "\u{FEFF}", "\u{FFFC}",
    "\u{202E}", "\u{2067}", "\u{2069}", "\u{10FFFF}", "\u{1B}[2J", "(", ")", "12", "…", "لا",
    "مرحبا ", "שלום", "क्षि", "ภาษาไทย", "日本語。", "한", "👩‍👩‍👧", "🇩🇪", "🇩",
  ]

  static let markdown = [
    "*", "**", "_", "__", "`", "``", "~~", "[", "]", "](", ")", "(", "![", "^[", "<", ">", "\\",
    "&",
    "&#", "x0;", "1114112;", "amp;", "https://a.b", "\"", "inflect: true", " ", "\n", "a", "é",
    "\u{301}",
  ]

  static let arithmetic = [
    "width", "height", "top", "bottom", "firstTextBaseline", "mark", "other", "0", "1", "2.5",
    "1e308",
    "1e", ".", "infinity", "+", "-", "*", "/", " + 1", " / 0", " * 1e308", "(", ")", " ", "é",
  ]

  static let specifiers = [
    "%", "%", "%@", "%d", "%lld", "%f", "%%", "1$", "2$", "0$", "99999999999999999999$", ".", "2",
    "999999999", "*", "-", "+", "0", "#", "'", "l", "h", "@", "d", "x", "f", "e", "c", "s", "%#@n@",
    "%#@", "%arg", "**", " ", "é",
  ]

  static let requests = [
    #"{"text": "TEXT", "width": 40, "glyphs": true, "hit": {"x": 9, "y": 9}, "id": 1}"#,
    #"""
    {"text": "TEXT", "font": "system", "style": "body", "typeSize": "accessibility3", "rules": "ios",
     "scale": 2, "width": 90, "height": 80, "lineLimit": 2, "reservesSpace": true,
     "truncation": "middle", "minimumScaleFactor": 0.5, "glyphs": true, "hit": {"x": 30, "y": 70}}
    """#,
    #"""
    {"text": "TEXT", "size": 12, "weight": 650, "italic": true, "tracking": 1, "language": "ar",
     "features": {"tnum": 1}, "variations": {"opsz": 20}, "width": 50, "alignment": "justified",
     "wrap": "balance", "direction": "rtl", "rules": "css", "lineHeight": 20, "glyphs": true}
    """#,
    #"""
    {"spans": [{"text": "TEXT", "size": 30, "baselineOffset": 2, "color": "red"},
      {"box": {"width": 20, "height": 20, "baseline": 16}}, {"text": "TEXT", "font": "Lato"}],
     "fallback": ["DejaVu Sans"], "width": 70, "lineLimit": 1, "truncation": "head", "rules": "macos",
     "trim": "capHeight", "lineSpacing": 3, "markdown": true, "glyphs": true, "hit": {"x": 5, "y": 5}}
    """#,
  ]

  static let scenes = [
    #"""
    {"version": 1, "environment": {"rules": "ios", "scale": 2, "direction": "rtl"},
     "proposal": {"width": 200, "height": 90},
     "guides": {"mark": {"axis": "vertical", "default": "height / 3"}},
     "root": {"type": "hstack", "alignment": "mark", "spacing": 4, "children": [
       {"type": "circle", "id": "dot", "modifiers": [{"frame": {"width": 10, "height": 10}},
         {"offset": {"x": 1, "y": 2}}, {"layoutPriority": 1}]},
       {"type": "spacer", "minLength": 3}, {"type": "divider"},
       {"type": "text", "id": "name", "text": "TEXT", "size": 12, "modifiers": [{"padding": 2},
         {"alignmentGuide": {"guide": "mark", "value": 5}},
         {"overlay": {"alignment": "topLeading", "children": [{"type": "rectangle"}]}}]}]}}
    """#,
    #"""
    {"proposal": {"width": 120, "height": 120},
     "root": {"type": "grid", "horizontalSpacing": 2, "verticalSpacing": 2, "children": [
       {"type": "gridRow", "alignment": "firstTextBaseline", "children": [
         {"type": "text", "text": "TEXT", "modifiers": [{"gridCellColumns": 2}]},
         {"type": "box", "id": "b", "width": {"min": 1, "ideal": 5, "max": 50}, "height": 4,
          "modifiers": [{"gridCellAnchor": {"x": 0.5, "y": 1}}]}]},
       {"type": "viewThatFits", "axes": ["horizontal"], "children": [
         {"type": "image", "width": 300, "height": 20, "resizable": true,
          "modifiers": [{"aspectRatio": {"ratio": 2, "contentMode": "fill"}}]},
         {"type": "zstack", "id": "z", "children": [{"type": "rectangle", "cornerRadius": 2}],
          "modifiers": [{"frame": {"minWidth": 1, "idealWidth": 9, "maxWidth": 80}},
            {"position": {"x": 3, "y": 4}}, {"fixedSize": {"horizontal": true}}]}]}]}}
    """#,
  ]

  static let stringCatalog = #"""
    {"sourceLanguage": "en", "version": "1.0", "strings": {
      "Plain %@": {"localizations": {"de": {"stringUnit": {"state": "translated", "value": "TEXT"}}}},
      "Files": {"shouldTranslate": true, "localizations": {"pl": {
        "stringUnit": {"state": "translated", "value": "%#@n@ **w** %2$@"},
        "substitutions": {"n": {"argNum": 1, "formatSpecifier": "lld", "variations": {"plural": {
          "few": {"stringUnit": {"state": "translated", "value": "%arg pliki"}},
          "other": {"stringUnit": {"state": "translated", "value": "%arg TEXT"}}}}}}},
        "ar": {"variations": {"device": {"other": {"variations": {"width": {
          "20": {"stringUnit": {"state": "needs_review", "value": "TEXT"}}}}}}}}}}}}
    """#

  static let strings = #"/* Title */ "a" = "Ein %1$@ \U00e9 \"b\""; // end"# + "\nkey = \"%d\";\n"

  static let stringsDictionary = """
    <?xml version="1.0" encoding="UTF-8"?>
    <plist version="1.0"><dict><key>files</key><dict>
    <key>NSStringLocalizedFormatKey</key><string>%#@n@ &amp; more</string>
    <key>n</key><dict><key>NSStringFormatSpecTypeKey</key><string>NSStringPluralRuleType</string>
    <key>NSStringFormatValueTypeKey</key><string>d</string>
    <key>one</key><string>%d file</string><key>other</key><string>%d files</string>
    </dict></dict></dict></plist>
    """

  static let configuration = #"""
    {"version": 1, "paths": ["good.xcstrings"], "defaults": {"width": 60, "lineLimit": 1},
     "arguments": {"string": "TEXT", "integer": 128, "number": 12.5},
     "boxes": [{"keys": ["Pl*"], "width": 30, "height": 20, "arguments": {"integer": 3}}]}
    """#
}
