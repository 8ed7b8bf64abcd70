import TypometerSupport

/// What a catalog holds for one key in one language: a format, or a choice among messages.
package enum Message: Equatable, Sendable {
  /// What a choice depends on.
  package enum Axis: Equatable, Sendable {
    case plural, device, width
    /// One that only the running app can decide, such as gender. Every form of it is checked.
    case other(String)

    init(_ name: String) {
      self = [.plural, .device, .width].first { $0.name == name } ?? .other(name)
    }

    var name: String {
      switch self {
      case .plural: "plural"
      case .device: "device"
      case .width: "width"
      case .other(let name): name
      }
    }
  }

  /// What `%#@name@` stands for.
  package struct Substitution: Equatable, Sendable {
    /// The argument that it counts, from 1; nil for the one at its place in the format.
    var position: Int?
    /// How that argument is written, less the `%`: `lld`.
    var specifier: String?
    var message: Message
  }

  /// The form that stands in for any that a choice lacks.
  static let otherForm = "other"

  case format(String)
  case choice(Axis, [String: Message])
  /// A message, and the substitutions that any format within it may name.
  indirect case substituting(Message, [String: Substitution])

  /// For readers, as they descend. It bounds every later recursion over a message.
  static func check(depth: Int) throws(TypometerError) {
    guard depth > Limits.variationNesting else { return }
    throw TypometerError(message: "is nested past the limit of \(Limits.variationNesting) levels")
  }

  /// What a plural outside any substitution counts: the first number that it prints.
  var firstNumber: FormatArgument? {
    switch self {
    case .format(let format): return FormatString(format).arguments.firstNumber
    case .choice(_, let forms):
      // `other` is the form least likely to leave its number out.
      let others = forms.lazy.filter { $0.key != Self.otherForm }.compactMap(\.value.firstNumber)
      return forms[Self.otherForm]?.firstNumber ?? others.min()
    case .substituting(let message, _): return message.firstNumber
    }
  }

  /// The format of the `other` form, or of the first, as it is written.
  package var usualFormat: String {
    switch self {
    case .format(let text): text
    case .choice(_, let forms):
      (forms[Self.otherForm] ?? forms.min { $0.key < $1.key }?.value)?.usualFormat ?? ""
    case .substituting(let message, let substitutions):
      substitutions.sorted { $0.key < $1.key }.reduce(message.usualFormat) {
        $0.replacing("%#@\($1.key)@", with: $1.value.message.usualFormat, maxReplacements: 1)
      }
    }
  }

  var pluralForms: Set<String> {
    switch self {
    case .format: []
    case .choice(let axis, let forms):
      Set(forms.values.flatMap(\.pluralForms)).union(axis == .plural ? Array(forms.keys) : [])
    case .substituting(let message, let substitutions):
      message.pluralForms.union(substitutions.values.flatMap(\.message.pluralForms))
    }
  }

  package var isEmpty: Bool {
    switch self {
    case .format(let text): text.isEmpty
    case .choice(_, let forms): forms.values.allSatisfy(\.isEmpty)
    case .substituting(let message, _): message.isEmpty
    }
  }
}
