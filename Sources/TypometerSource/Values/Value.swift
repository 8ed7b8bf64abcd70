import Typometer
import TypometerSyntax

/// What an expression comes to. An optional that is not nil is simply its value.
enum Value {
  case unknown(Unknown)
  case absent
  case boolean(Bool)
  case number(Double, NumberKind)
  indirect case string(Phrase)
  /// Sets are arrays too.
  case array([Value])
  case dictionary([(key: Value, value: Value)])
  case tuple([Field])
  indirect case range(from: Value?, to: Value?, isClosed: Bool)
  case object(Object)
  indirect case enumCase(ValueType, String, payload: [Field])
  case type(ValueType)
  indirect case function(Callable)
  case keyPath([String])
  indirect case term(Term)
  indirect case binding(Value)
  /// What a builder has gathered. A call that returns nothing gives an empty one.
  case group([Value])

  /// A view of the library's, and the name of its type in SwiftUI.
  indirect case view(AnyView, typeName: String = "View")
  indirect case text(Text)
  indirect case image(Image)
  indirect case font(Font)
  indirect case guide(Guide)
  indirect case dimensions(ViewDimensions)
  indirect case subview(LayoutSubview)

  /// An integer literal is neither until its context says which: `1 / 2` is 0 or 0.5.
  /// Of two kinds in one sum, the later wins.
  enum NumberKind: Comparable { case literal, integer, fraction }

  static var void: Value { .group([]) }
  static func integer(_ value: Int) -> Value { .number(Double(value), .integer) }
  static func fraction(_ value: some BinaryFloatingPoint) -> Value {
    .number(Double(value), .fraction)
  }
  static func plain(_ text: String) -> Value { .string(Phrase([.text(text)])) }
}

/// An element of a tuple or of a case's payload, or an argument that has been evaluated.
struct Field {
  var label: String?
  var value: Value
}

/// A struct or a class instance. A struct is copied before it is written to.
final class Object {
  let type: ValueType
  /// A property that is not here yet has its initial value.
  var fields: [String: Value]
  /// The views whose bodies made this one, from the outermost, by which recursion is found.
  let makers: [NamedType]
  let source: SourceLine?

  init(
    _ type: ValueType, fields: [String: Value] = [:], makers: [NamedType] = [],
    source: SourceLine? = nil
  ) {
    (self.type, self.fields, self.makers, self.source) = (type, fields, makers, source)
  }

  func copy() -> Object { Object(type, fields: fields, makers: makers, source: source) }
}

enum Callable {
  /// `type` is the function type that its context gave it.
  case closure(Closure, Scope, type: ValueType = .opaque)
  case local(Member, Scope)
  /// The overloads of one name.
  case members([Member], receiver: Value?)
}

/// A chain of members of a type that the app does not declare, such as `Color.red.opacity(0.5)`,
/// or of a type that its context has yet to give, such as `.leading`.
struct Term {
  struct Step {
    let name: String
    /// Nil unless it is a call.
    var arguments: [Field]?

    subscript(label: String?) -> Value? { arguments?.first { $0.label == label }?.value }
  }

  /// Nil for an implicit member.
  var typeName: String?
  var steps: [Step]
  let source: SourceLine

  /// The name of a lone member that is not called, which is how an enum's case is written.
  var caseName: String? { steps.count == 1 && steps[0].arguments == nil ? steps[0].name : nil }

  /// Whether it is a member of a value from another repository, as design tokens are.
  var isToken: Bool {
    steps.count > 1 && typeName.map { !SystemTypes.isKnown($0) && !$0.hasPrefix("UI") } == true
  }

  func appending(_ step: Step) -> Term {
    Term(typeName: typeName, steps: steps + [step], source: source)
  }
}

extension Value {
  var isAbsent: Bool { if case .absent = self { true } else { false } }
  var isVoid: Bool { if case .group(let values) = self { values.isEmpty } else { false } }
  var unknown: Unknown? { if case .unknown(let unknown) = self { unknown } else { nil } }
  var term: Term? { if case .term(let term) = self { term } else { nil } }
  var object: Object? { if case .object(let object) = self { object } else { nil } }
  var callable: Callable? { if case .function(let callable) = self { callable } else { nil } }
  var phrase: Phrase? { if case .string(let phrase) = self { phrase } else { nil } }

  /// The value itself, or the first value of state that can change.
  var current: Value { unknown?.firstValue ?? self }

  /// What a binding holds; any other value as it is.
  var unbound: Value {
    switch self {
    case .binding(let value): value.unbound
    case .term(let term) where term.typeName == nil && term.steps.map(\.name) == ["constant"]:
      term.steps[0][nil] ?? self
    default: self
    }
  }

  var double: Double? { if case .number(let value, _) = current { value } else { nil } }
  var int: Int? { double.flatMap { Int(exactly: $0.rounded(.towardZero)) } }
  var bool: Bool? { if case .boolean(let value) = current { value } else { nil } }
  /// The characters of a string that holds no translation and nothing unknown.
  var plainText: String? { current.phrase?.plainText }

  /// The name of an enum's case, whoever declares the enum.
  var caseName: String? {
    switch self {
    case .enumCase(_, let name, _): name
    case .term(let term): term.caseName
    default: nil
    }
  }

  /// A short spelling, which names unknowns and tells one constant from another.
  var spelling: String { spelling(depth: 2) }

  private func spelling(depth: Int) -> String {
    func list(_ values: [Value]) -> String {
      depth > 0
        ? values.prefix(4).map { $0.spelling(depth: depth - 1) }.joined(separator: ", ") : "…"
    }
    switch self {
    case .unknown(let unknown): return unknown.name
    case .absent: return "nil"
    case .boolean(let value): return "\(value)"
    case .number(let value, _): return plainNumber(value)
    case .string(let phrase): return quoted(phrase.spelling)
    case .array(let values), .group(let values): return "[\(list(values))]"
    case .tuple(let fields): return "(\(list(fields.map(\.value))))"
    case .range(let low, let high, _): return "(\(list([low ?? .absent, high ?? .absent])))"
    case .enumCase(_, let name, let payload):
      return payload.isEmpty ? ".\(name)" : ".\(name)(\(list(payload.map(\.value))))"
    case .term(let term):
      return term.steps.reduce(term.typeName ?? "") { text, step in
        text + (step.name == "init" && !text.isEmpty ? "" : ".\(step.name)")
          + (step.arguments.map { "(\(list($0.map(\.value))))" } ?? "")
      }
    case .keyPath(let path): return "\\." + path.joined(separator: ".")
    case .binding(let value): return "$" + list([value])
    case .object(let object): return object.type.named?.name ?? "_"
    case .type(let type): return type.named?.name ?? "_"
    default: return "_"
    }
  }
}
