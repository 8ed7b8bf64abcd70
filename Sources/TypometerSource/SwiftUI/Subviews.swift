import Typometer

// Containers that take their content apart, to put something round or between its views.
extension Interpreter {
  /// `Group(subviews:)`, `ForEach(subviews:)` or their forerunner; nil for any other call.
  func containerOfSubviews(named name: String, _ call: Call) -> Value? {
    guard call.arguments.count == 2, let first = call[0], let second = call[1] else { return nil }
    let place = call.place
    switch (name, call.firstLabel) {
    case ("Group", "subviews"):
      return apply(second, to: .array(subviews(in: first, at: place)), at: place)
    case ("ForEach", "subviews"):
      return .group(subviews(in: first, at: place).map { apply(second, to: $0, at: place) })
    case ("_VariadicView.Tree", _):
      let children = Call.Operand(.array(subviews(in: second, at: place)), label: "children")
      return .view(
        callback(on: first, at: place) { [self] root, place in
          method("body", of: root, Call(operands: [children], at: place)).result
        })
    default: return nil
    }
  }

  /// An app's view counts as one, though its body may hold several.
  func subviews(in content: Value, at place: Place) -> [Value] {
    var views: [Value] = []
    var pending = [content.callable == nil ? content : apply(content, at: place)]
    while let next = pending.popLast(), views.count < Limits.sourceRows, stepsLeft > 0 {
      stepsLeft -= 1
      if case .group(let members) = next {
        pending += members.reversed()
      } else if !next.isAbsent {
        let fields = ["id": .integer(views.count), "content": next]
        views.append(.object(Object(systemType("Subview"), fields: fields)))
      }
    }
    return views
  }
}
