/// A change of style that both a `Text` and any view can take.
///
/// Scenes have none of these, since their `environment` holds the same settings.
typealias TextStyleEntry = Entry<Void, Text.Setting>

extension TextStyleEntry {
  static func textStyle(
    _ name: String, _ parameters: [Parameter] = [],
    build: @escaping @Sendable (Arguments) throws -> Text.Setting
  ) -> Self {
    Self(swift: name, scene: nil, parameters) { try build($1) }
  }

  var viewModifier: ModifierEntry {
    ModifierEntry(swift: swiftName, scene: nil, parameters) {
      $0.transformingEnvironment(try builder((), $1))
    }
  }

  var textModifier: Entry<Text, Text> {
    Entry<Text, Text>(swift: swiftName, scene: nil, parameters) { $0.setting(try builder((), $1)) }
  }
}

extension Table {
  private static let isActive = Parameter.unlabelled("isActive", .flag)
  private static let amount = Parameter.unlabelled("amount", .number)
  private static let design = Parameter("design", .choice(FontDesign.self))
  private static let weight = Parameter("weight", .weight)

  static let fontStyles: [TextStyleEntry] =
    [
      .textStyle("font", [.unlabelled("font", .font)]) {
        let font = try $0.font("font")
        return { $0.font = font }
      },
      .textStyle("fontWeight", [.unlabelled("weight", .weight)]) {
        let weight = try $0.weight("weight")
        return { $0.attributes.weight = weight }
      },
      .textStyle("fontDesign", [.unlabelled("design", design.kind)]) {
        let design: FontDesign? = try $0.choice("design")
        return { $0.attributes.design = design }
      },
      .textStyle("monospaced", [isActive]) {
        let isActive = try $0.flag("isActive") ?? true
        return { $0.attributes.design = isActive ? .monospaced : nil }
      },
      .textStyle("bold", [isActive]) {
        let isActive = try $0.flag("isActive") ?? true
        return { $0.setBold(isActive) }
      },
      .textStyle("italic", [isActive]) {
        let isActive = try $0.flag("isActive") ?? true
        return { $0.attributes.italic = isActive ? true : nil }
      },
      .textStyle("monospacedDigit") { _ in { $0.attributes.useTabularDigits() } },
      .textStyle("baselineOffset", [amount]) {
        let offset = try $0.number("amount")
        return { $0.attributes.baselineOffset = offset }
      },
    ]
    + ["tracking", "kerning"].map {
      .textStyle($0, [amount]) {
        let tracking = try $0.number("amount")
        return { $0.attributes.tracking = tracking }
      }
    }

  private static let decoration = [
    isActive, Parameter("pattern", .ignored), Parameter("color", .color),
  ]

  static let decorationStyles: [TextStyleEntry] = [
    .textStyle("underline", decoration) {
      let (isActive, color) = try ($0.flag("isActive") ?? true, $0.color("color"))
      return { $0.attributes.setUnderline(isActive, color) }
    },
    .textStyle("strikethrough", decoration) {
      let (isActive, color) = try ($0.flag("isActive") ?? true, $0.color("color"))
      return { $0.attributes.setStrikethrough(isActive, color) }
    },
  ]

  static let textLayoutModifiers: [ModifierEntry] = [
    .modifier(
      "lineLimit",
      [
        .unlabelled("limit", .number), .unlabelled("range", .range),
        Parameter("reservesSpace", .flag),
      ],
      inScenes: false
    ) { view, arguments in
      if let (least, most) = try arguments.range("range") {
        return view.limitingLines(
          from: Int(saturating: least ?? 0), through: most.map(Int.init(saturating:)))
      }
      guard let limit = try arguments.integer("limit") else { return view.lineLimit(nil) }
      return view.lineLimit(limit, reservesSpace: try arguments.flag("reservesSpace") ?? false)
    },
    .modifier("lineSpacing", [amount], inScenes: false) {
      $0.lineSpacing(try $1.length("amount") ?? 0)
    },
    .modifier("minimumScaleFactor", [amount], inScenes: false) {
      $0.minimumScaleFactor(try $1.length("amount") ?? 1)
    },
    .modifier("allowsTightening", [isActive], inScenes: false) {
      $0.allowsTightening(try $1.flag("isActive") ?? true)
    },
    .modifier(
      "truncationMode", [.unlabelled("mode", .choice(Text.TruncationMode.self))], inScenes: false
    ) { $0.truncationMode(try $1.choice("mode") ?? .tail) },
    .modifier(
      "multilineTextAlignment", [.unlabelled("alignment", .choice(TextAlignment.self))],
      inScenes: false
    ) { $0.multilineTextAlignment(try $1.choice("alignment") ?? .leading) },
    .modifier("textCase", [.unlabelled("case", .choice(TextCase.self))], inScenes: false) {
      let textCase: TextCase? = try $1.choice("case")
      return $0.transformingEnvironment { $0.attributes.textCase = textCase }
    },
    .modifier("textWrap", [.unlabelled("wrap", .choice(TextOptions.Wrap.self))], inScenes: false) {
      $0.textWrap(try $1.choice("wrap") ?? .greedy)
    },
    .modifier("textTrim", [.unlabelled("trim", .choice(TextOptions.Trim.self))], inScenes: false) {
      $0.textTrim(try $1.choice("trim") ?? .none)
    },
    .modifier("textLineHeight", [amount], inScenes: false) {
      $0.textLineHeight(try $1.length("amount"))
    },
    .modifier(
      "textHyphens", [.unlabelled("hyphens", .choice(TextOptions.Hyphens.self))], inScenes: false
    ) {
      $0.textHyphens(try $1.choice("hyphens") ?? .manual)
    },
    .modifier(
      "textWordBreak", [.unlabelled("wordBreak", .choice(TextOptions.WordBreak.self))],
      inScenes: false
    ) {
      $0.textWordBreak(try $1.choice("wordBreak") ?? .normal)
    },
    .modifier("textBaselineGrid", [amount], inScenes: false) {
      $0.textBaselineGrid(try $1.length("amount"))
    },
    .modifier("dynamicTypeSize", [.unlabelled("sizes", .typeSizes)]) { view, arguments in
      guard let sizes = try arguments.typeSizes("sizes") else { return view }
      return view.dynamicTypeSize(sizes)
    },
    .modifier("redacted", [Parameter("reason", .ignored)]) { view, _ in
      view.redacted(reason: .placeholder)
    },
  ]

  static let fontEntries: [Entry<Void, Font>] = [
    Entry(
      swift: "system", scene: nil,
      [.unlabelled("style", .choice(TextStyle.self)), Parameter("size", .number), weight, design]
    ) {
      let (weight, design): (Font.Weight?, FontDesign?) = try (
        $1.weight("weight"), $1.choice("design")
      )
      return try $1.length("size").map { .system(size: $0, weight: weight, design: design) }
        ?? .system($1.choice("style") ?? .body, design: design, weight: weight)
    },
    Entry(
      swift: "custom", scene: nil,
      [
        .unlabelled("name", .string), Parameter("size", .number), Parameter("fixedSize", .number),
        Parameter("relativeTo", .choice(TextStyle.self)),
      ]
    ) {
      let name = try $1.required("name", $1.string)
      return try $1.length("fixedSize").map { .custom(name, fixedSize: $0) }
        ?? .custom(
          name, size: $1.required("size", $1.length), relativeTo: $1.choice("relativeTo") ?? .body)
    },
  ]

  static let fontModifierEntries: [Entry<Font, Font>] = [
    Entry(swift: "weight", scene: nil, [.unlabelled("weight", .weight)]) {
      try $1.weight("weight").map($0.weight) ?? $0
    },
    fontSwitch("bold") { $0.bold() }, fontSwitch("italic") { $0.italic() },
    fontSwitch("monospaced") { $0.monospaced() },
    fontSwitch("monospacedDigit") { $0.monospacedDigit() },
  ]

  private static func fontSwitch(_ name: String, _ change: @escaping @Sendable (Font) -> Font)
    -> Entry<Font, Font>
  {
    Entry(swift: name, scene: nil, [isActive]) {
      try $1.flag("isActive") == false ? $0 : change($0)
    }
  }
}
