import Typometer
import TypometerIO

extension MeasureKey {
  package static let all = contentKeys + spanKeys + textKeys + proposalKeys + answerKeys

  private static let contentKeys: [MeasureKey] = [
    MeasureKey("text", \.content, .content, .word("TEXT"), "The text") { value, _ in
      .text(try value.asString())
    },
    MeasureKey("spans", \.content, .content, nil, "Stretches of text, and inline boxes") {
      value, folder in .spans(try value.asArray { try $0.asSpan(folder: folder) })
    },
  ]

  private static let spanKeys: [MeasureKey] = [
    MeasureKey(
      "font", \.attributes.font, .span, .path("FONT"),
      "A family, a PostScript name, a font file, or system"
    ) { try $0.asFont(folder: $1) },
    MeasureKey(
      "fallback", \.attributes.fallback, .span, .list("FONTS"),
      "Fonts to try before the bundled and installed ones"
    ) { value, folder in try value.asArray { try $0.asFont(folder: folder) } },
    number("size", \.attributes.size, .span, "The point size; with a style, the size at large"),
    choice("style", \.attributes.style, .span, "The Dynamic Type style"),
    MeasureKey(
      "weight", \.attributes.weight, .span, .numberOrChoice("WEIGHT", FontWeight.named.map(\.key)),
      "A number from 1 to 1000, or a name"
    ) { value, _ in try value.asWeight() },
    MeasureKey("italic", \.attributes.italic, .span, .toggle, "Use the family's italic") {
      value, _ in try value.asBoolean()
    },
    choice("design", \.attributes.design, .span, "The variant of the system font"),
    MeasureKey(
      "features", \.attributes.features, .span, .numbers("TAGS", bare: 1),
      "OpenType features, such as tnum,liga=0"
    ) { value, _ in try value.asDictionary { try $0.asInteger(in: Limits.featureValue) } },
    MeasureKey(
      "variations", \.attributes.variations, .span, .numbers("AXES", bare: nil),
      "Variation axes, such as wdth=80"
    ) { value, _ in try value.asDictionary { try $0.asNumber() } },
    number("tracking", \.attributes.tracking, .span, "Points added after each character"),
    number("baselineOffset", \.attributes.baselineOffset, .span, "Points to raise the text by"),
    MeasureKey("language", \.attributes.language, .span, .word("TAG"), "A BCP 47 tag, such as ja") {
      value, _ in try value.asString()
    },
    choice("textCase", \.attributes.textCase, .span, "The letter case, by the language's rules"),
    MeasureKey("underline", \.attributes.underline, .span, .toggle, "Draw a line under the text") {
      value, _ in try value.asBoolean()
    },
    MeasureKey(
      "strikethrough", \.attributes.strikethrough, .span, .toggle, "Draw a line through the text"
    ) {
      value, _ in try value.asBoolean()
    },
    MeasureKey(
      "color", \.attributes.color, .span, .word("COLOR"),
      "#rrggbb or a SwiftUI colour name, for pictures"
    ) { value, _ in try value.asColor() },
  ]

  private static let textKeys: [MeasureKey] = [
    toggle("markdown", \.markdown, .text, "Read bold, italic, code and links in the text"),
    choice("typeSize", \.options.typeSize, "The reader's text size; it scales text with a style"),
    choice("maxTypeSize", \.options.maxTypeSize, .text, "A cap on the type size"),
    MeasureKey("lineLimit", \.options.lineLimit, .text, .number("N"), "The most lines to show") {
      value, _ in try value.asInteger(in: Limits.lineLimit)
    },
    toggle("reservesSpace", \.options.reservesSpace, .text, "Be as tall as the line limit allows"),
    choice("truncation", \.options.truncation, "Which part gives way to the ellipsis"),
    MeasureKey(
      "minimumScaleFactor", \.options.minimumScaleFactor, .text, .number("FACTOR"),
      "How far text may shrink before it is truncated"
    ) { value, _ in try value.asNumber() },
    toggle(
      "allowsTightening", \.options.allowsTightening, .text,
      "Move letters closer before shrinking or truncating"),
    toggle(
      "tallLines", \.options.tallLines, .text,
      "Give system styles the lines of a device set up for Thai"),
    MeasureKey(
      "lineSpacing", \.options.lineSpacing, .text, .number("PT"), "Points added between lines"
    ) { value, _ in try value.asNumber() },
    number("lineHeight", \.options.lineHeight, .text, "A fixed distance between baselines"),
    choice("alignment", \.options.alignment, "Where each line sits in the box"),
    choice("direction", \.options.direction, "The base direction of paragraphs"),
    choice("wrap", \.options.wrap, "How breaks are chosen"),
    choice("hyphens", \.options.hyphens, "Where words break with a hyphen; auto needs a language"),
    choice("wordBreak", \.options.wordBreak, "Where Chinese, Japanese and Korean break"),
    MeasureKey(
      "exclusions", \.options.exclusions, .text, .rectangles,
      "Rectangles for the text to flow round"
    ) { value, _ in try value.asArray { try $0.asExclusion() } },
    number(
      "baselineGrid", \.options.baselineGrid, .text, "Move baselines down to multiples of this"),
    choice("trim", \.options.trim, "Where the box starts and ends vertically"),
    choice("rules", \.options.rules, "Whose line metrics and rounding to follow"),
    MeasureKey("scale", \.options.scale, .text, .number("N"), "Pixels per point") { value, _ in
      try value.asNumber()
    },
  ]

  private static let proposalKeys: [MeasureKey] = [
    MeasureKey("width", \.width, .proposal, .number("PT"), "The proposed width") { value, _ in
      try value.asNumber(in: Limits.proposal)
    },
    MeasureKey("height", \.height, .proposal, .number("PT"), "The proposed height") { value, _ in
      try value.asNumber(in: Limits.proposal)
    },
  ]

  private static let answerKeys: [MeasureKey] = [
    toggle("glyphs", \.glyphs, .answer, "Add glyph runs and ink bounds to the answer"),
    MeasureKey("hit", \.hit, .answer, .point, "Add the text offset nearest to this point") {
      value, _ in try value.asPoint()
    },
    MeasureKey("id", \.id, .answer, .word("ID"), "Copied into the answer") { value, _ in
      guard value.isIdentifier else { throw value.mismatch("a string or a number") }
      return value
    },
  ]
}

// The shapes that several keys share. `validate()` on attributes and options checks their ranges.
extension MeasureKey {
  private typealias Property<Value> = any WritableKeyPath<MeasureRequest, Value> & Sendable
  private typealias Named = CaseIterable & RawRepresentable<String> & SendableMetatype

  private static func toggle(
    _ name: String, _ property: Property<Bool>, _ scope: Scope, _ summary: String
  ) -> MeasureKey {
    MeasureKey(name, property, scope, .toggle, summary) { value, _ in try value.asBoolean() }
  }

  private static func number(
    _ name: String, _ property: Property<Double?>, _ scope: Scope, _ summary: String
  ) -> MeasureKey {
    MeasureKey(name, property, scope, .number("PT"), summary) { value, _ in try value.asNumber() }
  }

  private static func choice<Value: Named>(
    _ name: String, _ property: Property<Value>, _ summary: String
  ) -> MeasureKey {
    MeasureKey(name, property, .text, .choice(Value.allCases.map(\.rawValue)), summary) {
      value, _ in try value.asNamed("value")
    }
  }

  private static func choice<Value: Named>(
    _ name: String, _ property: Property<Value?>, _ scope: Scope, _ summary: String
  ) -> MeasureKey {
    MeasureKey(name, property, scope, .choice(Value.allCases.map(\.rawValue)), summary) {
      value, _ in try value.asNamed("value", Value.self)
    }
  }
}
