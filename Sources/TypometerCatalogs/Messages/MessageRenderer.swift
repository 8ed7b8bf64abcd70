import Typometer

/// One descent through a message, which takes one form at each choice.
struct MessageRenderer {
  /// Where in the message the descent is.
  private struct Scope {
    var substitutions: [String: Message.Substitution] = [:]
    /// The substitution being filled in, and the argument that it counts.
    var own: (name: String, position: Int, specifier: FormatSpecifier)?
  }

  private enum Piece {
    case text(String)
    case argument(FormatSpecifier, position: Int)
  }

  private static let pluralOrder = [Message.otherForm, "zero", "one", "two", "few", "many"]

  private let expander: MessageExpander
  private let wanted: Variant
  private let pluralForm: String?
  /// The positions of counts that are passed as objects, and so are printed by `%@`.
  private var countedObjects: Set<Int> = []
  private var expansion = ExpandedMessage()
  /// Filled in last, as a number may be printed before the plural that settles its value.
  private var pieces: [Piece] = []
  private var substitutionsFilled = 0

  /// The choices that could have gone another way, in the order met, each with its default first.
  private(set) var openChoices: [(name: String, forms: [String])] = []

  /// About how long the text is so far. Rendering gives up past `Limits.textBytes`.
  private(set) var byteCount = 0

  init(
    expander: MessageExpander, wanted: Variant, counts: [Int: Double] = [:],
    pluralForm: String? = nil
  ) {
    (self.expander, self.wanted, self.pluralForm) = (expander, wanted, pluralForm)
    expansion.counts = counts
    for (index, value) in expander.values.enumerated() {
      if let number = value.number { expansion.counts[index + 1] = number }
    }
  }

  mutating func render(_ message: Message) -> ExpandedMessage {
    visit(message, in: Scope())
    guard byteCount <= Limits.textBytes else { return expansion }
    expansion.parts = pieces.map { piece in
      switch piece {
      case .text(let text): .literal(text)
      case .argument(let specifier, let position): part(for: specifier, at: position)
      }
    }
    return expansion
  }

  private func value(at position: Int) -> ArgumentValue {
    expander.values.indices.contains(position - 1) ? expander.values[position - 1] : .unknown
  }

  private func part(for specifier: FormatSpecifier, at position: Int) -> Translation.Part {
    switch value(at: position) {
    case .text: return .argument(position - 1)
    case .string(let string): return .value(string)
    case .number(let number): return .value(specifier.text(for: number, in: expander.language))
    case .unknown:
      guard specifier.type.isNumeric || countedObjects.contains(position) else {
        return .sample(expander.arguments.string)
      }
      let number = expansion.counts[position] ?? expander.arguments.value(of: specifier.type)
      return .value(specifier.text(for: number, in: expander.language))
    }
  }

  private mutating func visit(_ message: Message, in scope: Scope) {
    switch message {
    case .format(let format):
      byteCount += format.utf8.count
      guard byteCount <= Limits.textBytes else { return }
      visit(FormatString(format, asProse: expander.readsAsProse), in: scope)
    case .choice(let axis, let forms):
      let name = Self.name(of: axis, within: scope.own?.name)
      let form =
        axis == .plural
        ? choosePlural(name, forms: forms, in: scope)
        : settled(axis, among: forms.keys) ?? choose(name, among: forms.keys)
      guard let form, let message = forms[form] else { return }
      expansion.variant[name] = form
      visit(message, in: scope)
    case .substituting(let message, let substitutions):
      var inner = scope
      inner.substitutions.merge(substitutions) { $1 }
      visit(message, in: inner)
    }
  }

  // MARK: Formats

  private mutating func visit(_ format: FormatString, in scope: Scope) {
    // Within a substitution, plain specifiers start at its own argument.
    var next = scope.own?.position ?? 1
    func takeNext() -> Int {
      defer { next += 1 }
      return next
    }
    if let stray = format.stray {
      expansion.fault = "a stray % swallows text in \(quoted(stray)); write %% for a percent sign"
    }
    for part in format.parts {
      switch part {
      case .text(let text):
        pieces.append(.text(text))
      case .argument(let specifier, let position):
        for star in specifier.starPositions {
          expansion.printed.insert(FormatArgument(position: star ?? takeNext(), type: .size))
        }
        add(specifier, at: position ?? takeNext())
      case .substitution(let name, let position):
        substitute(name, at: position ?? takeNext(), in: scope)
      case .ownNumber:
        guard let own = scope.own else {
          pieces.append(.text("%arg"))
          continue
        }
        add(own.specifier, at: own.position)
        next = max(next, own.position + 1)
      }
    }
  }

  private mutating func add(_ specifier: FormatSpecifier, at position: Int) {
    pieces.append(.argument(specifier, position: position))
    byteCount += expander.arguments.string.utf8.count + specifier.width + (specifier.precision ?? 0)
    expansion.printed.insert(.init(position: position, type: specifier.type))
  }

  private mutating func substitute(_ name: String, at position: Int, in scope: Scope) {
    substitutionsFilled += 1
    guard substitutionsFilled <= Limits.substitutions else {
      expansion.fault =
        "its substitutions name each other in a circle, or number over \(Limits.substitutions)"
      return
    }
    guard let substitution = scope.substitutions[name] else {
      expansion.fault = "it has no substitution named \(quoted(name))"
      return pieces.append(.text("%#@\(name)@"))
    }
    var inner = scope
    inner.own = (
      name, substitution.position ?? position, FormatSpecifier(counting: substitution.specifier)
    )
    visit(substitution.message, in: inner)
  }

  // MARK: Choices

  /// A substitution's plural goes by the substitution's name, unless that is also an axis's.
  private static func name(of axis: Message.Axis, within substitution: String?) -> String {
    guard let substitution else { return axis.name }
    let isFree = Message.Axis(substitution) == .other(substitution)
    return axis == .plural && isFree ? substitution : "\(substitution).\(axis.name)"
  }

  /// The form that the device or the width dictates.
  private func settled(_ axis: Message.Axis, among forms: some Collection<String>) -> String? {
    guard let display = expander.display else { return nil }
    if axis == .device {
      return [display.device, Message.otherForm].first(where: forms.contains)
    }
    guard axis == .width else { return nil }
    let rules = forms.compactMap { form in Double(form).map { (width: $0, form: form) } }
      .sorted { $0.width < $1.width }
    return (rules.last { $0.width <= display.width } ?? rules.first)?.form
  }

  private mutating func choose(
    _ name: String, among forms: some Collection<String>, preferring preferred: String? = nil
  ) -> String? {
    if let form = expansion.variant[name], forms.contains(form) { return form }
    let ordered =
      Self.pluralOrder.filter(forms.contains)
      + forms.filter { !Self.pluralOrder.contains($0) }.sorted()
    openChoices.append((name, ordered))
    return ordered.first { $0 == wanted[name] ?? preferred } ?? ordered.first
  }

  private mutating func choosePlural(_ name: String, forms: [String: Message], in scope: Scope)
    -> String?
  {
    let counted =
      scope.own.map { FormatArgument(position: $0.position, type: $0.specifier.type) }
      ?? Message.choice(.plural, forms).firstNumber ?? expander.countedArgument
    if let counted { expansion.counted.insert(counted) }
    let position = counted?.position ?? 1
    if counted?.type == .object { countedObjects.insert(position) }

    let language = expander.language
    if expansion.variant[name] == nil, let count = expansion.counts[position],
      case let form = language.form(for: count, among: forms.keys), forms[form] != nil
    {
      return form
    }
    guard let form = choose(name, among: forms.keys, preferring: pluralForm) else { return nil }
    // Reported with the first form alone, so that one slip is one finding.
    if forms[Message.otherForm] == nil, wanted[name] == nil {
      expansion.fault = "its plural has no \"other\" form"
    }
    guard value(at: position).number == nil else { return form }
    let sample = expander.arguments.value(of: counted?.type ?? .integer)
    expansion.counts[position] = language.number(showing: form, among: forms.keys, near: sample)
    return form
  }
}
