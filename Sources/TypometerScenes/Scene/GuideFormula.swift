import Typometer
import TypometerIO

/// Arithmetic over a view's size and guides, such as `(firstTextBaseline + bottom) / 2`.
///
/// It is kept in postfix order, so that evaluating it needs no recursion however long it is.
struct GuideFormula: Sendable {
  enum Operator: Unicode.Scalar {
    case add = "+"
    case subtract = "-"
    case multiply = "*"
    case divide = "/"

    /// Nil for a division by zero.
    func apply(_ left: Double, _ right: Double) -> Double? {
      switch self {
      case .add: left + right
      case .subtract: left - right
      case .multiply: left * right
      case .divide: right == 0 ? nil : left / right
      }
    }
  }

  enum Step: Equatable {
    case number(Double)
    case width
    case height
    /// An index into `guideNames`.
    case guide(Int)
    case operation(Operator)
  }

  static let divisionByZero = TypometerError(kind: .layoutFailed, message: "division by zero")

  var steps: [Step] = []
  var guideNames: [String] = []

  /// The formula as a function, given the guides that `guideNames` stand for.
  ///
  /// A division by zero fails the layout, at `path`: from the scene's top if it `isLocated`, and
  /// else from the view at work.
  func function(of guides: [Guide], path: String, isLocated: Bool)
    -> @Sendable (ViewDimensions) -> CGFloat
  {
    { dimensions in
      guard dimensions.spend(steps.count) else { return 0 }
      if let value = value(in: dimensions, guides: guides) { return CGFloat(value) }
      dimensions.fail(with: Self.divisionByZero.within(path), isLocated: isLocated)
      return 0
    }
  }

  private func value(in dimensions: ViewDimensions, guides: [Guide]) -> Double? {
    var operands: [Double] = []
    for step in steps {
      switch step {
      case .number(let number): operands.append(number)
      case .width: operands.append(dimensions.width.native)
      case .height: operands.append(dimensions.height.native)
      case .guide(let index): operands.append(dimensions[guides[index]].native)
      case .operation(let operation):
        let right = operands.removeLast()
        guard let result = operation.apply(operands.removeLast(), right) else { return nil }
        operands.append(result)
      }
    }
    return operands.last
  }
}

extension JSONValue {
  /// A number, or arithmetic in a string.
  func asGuideFormula() throws -> GuideFormula {
    switch self {
    case .string(let source): return try GuideFormulaParser.parse(source)
    case .number, .longInteger:
      return GuideFormula(steps: [.number(try asNumber(in: Limits.signedLength))])
    default: throw mismatch("a number or arithmetic in a string")
    }
  }
}
