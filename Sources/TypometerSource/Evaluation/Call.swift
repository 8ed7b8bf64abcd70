import TypometerSyntax

/// The arguments of one call, and where it is written.
struct Call {
  /// An argument. It is evaluated when it is first needed, as many never are.
  final class Operand {
    let label: String?
    let isTrailing: Bool
    /// Nil if it was made from a value.
    let expression: Expression?
    /// Who evaluates `expression`, and where; nil once that is done.
    private var pending: (interpreter: Interpreter, place: Place)?
    private var evaluated = Value.absent
    /// Whether the function that is called may give it a new value.
    let isInOut: Bool

    init(_ argument: CallArgument, at place: Place, by interpreter: Interpreter) {
      (label, isTrailing, expression) = (argument.label, argument.isTrailing, argument.value)
      isInOut = if case .prefix("&", _) = argument.value { true } else { false }
      pending = (interpreter, place)
    }

    init(_ value: Value, label: String? = nil, isTrailing: Bool = false, isInOut: Bool = false) {
      (self.label, self.isTrailing, expression, self.isInOut) = (label, isTrailing, nil, isInOut)
      evaluated = value
    }

    var value: Value {
      get {
        if let (interpreter, place) = pending, let expression {
          (evaluated, pending) = (interpreter.evaluate(expression, at: place), nil)
        }
        return evaluated
      }
      set { (evaluated, pending) = (newValue, nil) }
    }
  }

  let arguments: [Operand]
  let place: Place

  init(_ arguments: [CallArgument], at place: Place, by interpreter: Interpreter) {
    self.place = place
    self.arguments = arguments.map { Operand($0, at: place, by: interpreter) }
  }

  init(operands: [Operand], at place: Place) { (arguments, self.place) = (operands, place) }

  init(_ values: [Value], at place: Place) {
    self.init(operands: values.map { Operand($0) }, at: place)
  }

  /// The arguments that a term has kept.
  init(fields: [Field], at place: Place) {
    let operands = fields.enumerated().map { index, field in
      let isTrailing =
        field.label == nil && index == fields.count - 1 && field.value.callable != nil
      return Operand(field.value, label: field.label, isTrailing: isTrailing)
    }
    self.init(operands: operands, at: place)
  }

  subscript(label: String) -> Value? { arguments.first { $0.label == label }?.value }

  /// The argument at `index`, whatever its label.
  subscript(index: Int) -> Value? { index < arguments.count ? arguments[index].value : nil }

  var firstLabel: String? { arguments.first?.label }
  var values: [Value] { arguments.map(\.value) }
  var fields: [Field] { arguments.map { Field(label: $0.label, value: $0.value) } }

  /// `(a, b)`, to tell the unknown results of two calls apart.
  var spelling: String { "(\(values.prefix(4).map(\.spelling).joined(separator: ", ")))" }
}
