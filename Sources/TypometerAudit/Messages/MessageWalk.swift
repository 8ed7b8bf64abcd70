import TypometerSupport
import TypometerText

/// One descent through a message, which takes one form at each choice.
struct MessageWalk {
  /// Where in the message the walk is.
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
  private var rendition = Rendition()
  /// Filled in last, as a number may be printed before the plural that settles its value.
  private var pieces: [Piece] = []
  private var substitutionsFilled = 0

  /// The choices that could have gone another way, in the order met, each with its default first.
  private(set) var openChoices: [(name: String, forms: [String])] = []

  /// About how long the text is so far. The walk gives up past `Limits.textBytes`.
  private(set) var byteCount = 0

  init(expander: MessageExpander, wanted: Variant, counts: [Int: Double] = [:]) {
    self.expander = expander
    self.wanted = wanted
    rendition.counts = counts
  }

  mutating func render(_ message: Message) -> Rendition {
    visit(message, in: Scope())
    guard byteCount <= Limits.textBytes else { return rendition }
    rendition.pieces = pieces.map { piece in
      switch piece {
      case .text(let text): .markup(text)
      case .argument(let specifier, let position):
        .verbatim(
          specifier.text(
            arguments: expander.arguments, count: rendition.counts[position], in: expander.language)
        )
      }
    }
    return rendition
  }

  private mutating func visit(_ message: Message, in scope: Scope) {
    switch message {
    case .format(let format):
      byteCount += format.utf8.count
      guard byteCount <= Limits.textBytes else { return }
      visit(FormatString(format, sparingProse: expander.sparesProse), in: scope)
    case .choice(let axis, let forms):
      let name = Self.name(of: axis, within: scope.own?.name)
      let form =
        axis == .plural
        ? choosePlural(name, forms: forms, in: scope)
        : settled(axis, among: forms.keys) ?? choose(name, among: forms.keys)
      guard let form, let message = forms[form] else { return }
      rendition.variant[name] = form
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
    for part in format.parts {
      switch part {
      case .text(let text):
        pieces.append(.text(text))
      case .argument(let specifier, let position):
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
    rendition.arguments.insert(.init(position: position, type: specifier.type))
  }

  private mutating func substitute(_ name: String, at position: Int, in scope: Scope) {
    substitutionsFilled += 1
    guard substitutionsFilled <= Limits.substitutions else {
      rendition.fault =
        "its substitutions name each other in a circle, or number over \(Limits.substitutions)"
      return
    }
    guard let substitution = scope.substitutions[name] else {
      rendition.fault = "it has no substitution named \(quoted(name))"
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
    guard let surroundings = expander.surroundings else { return nil }
    if axis == .device {
      return [surroundings.device, Message.otherForm].first(where: forms.contains)
    }
    guard axis == .width else { return nil }
    let rules = forms.compactMap { form in Double(form).map { (width: $0, form: form) } }
      .sorted { $0.width < $1.width }
    return (rules.last { $0.width <= surroundings.width } ?? rules.first)?.form
  }

  private mutating func choose(_ name: String, among forms: some Collection<String>) -> String? {
    if let form = rendition.variant[name], forms.contains(form) { return form }
    let ordered =
      Self.pluralOrder.filter(forms.contains)
      + forms.filter { !Self.pluralOrder.contains($0) }.sorted()
    openChoices.append((name, ordered))
    return ordered.first { $0 == wanted[name] } ?? ordered.first
  }

  private mutating func choosePlural(_ name: String, forms: [String: Message], in scope: Scope)
    -> String?
  {
    let counted =
      scope.own.map { Rendition.Argument(position: $0.position, type: $0.specifier.type) }
      ?? Message.choice(.plural, forms).firstNumber ?? expander.countedArgument
    if let counted { rendition.arguments.insert(counted) }
    let position = counted?.position ?? 1

    let language = expander.language
    if rendition.variant[name] == nil, let count = rendition.counts[position],
      case let form = language.form(for: count, among: forms.keys), forms[form] != nil
    {
      return form
    }
    guard let form = choose(name, among: forms.keys) else { return nil }
    let sample = expander.arguments.value(of: counted?.type ?? .integer)
    rendition.counts[position] = language.number(showing: form, among: forms.keys, near: sample)
    return form
  }
}
