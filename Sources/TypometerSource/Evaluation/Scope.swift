import TypometerSupport

/// One call of a function or a getter.
final class Frame {
  let context: Context
  /// `self`, which an initializer or a mutating method may replace.
  var receiver: Value?
  /// The views whose bodies this call serves, from the outermost.
  let makers: [NamedType]
  /// Where a function was called from.
  let callSite: SourceLine?

  init(
    _ context: Context, receiver: Value? = nil, makers: [NamedType] = [],
    callSite: SourceLine? = nil
  ) {
    (self.context, self.receiver, self.makers, self.callSite) = (
      context, receiver, makers, callSite
    )
  }
}

/// The variables of one block. A closure keeps the scope that it was made in.
final class Scope {
  struct Variable {
    let name: String
    var value: Value
    /// As it was declared; opaque if it was inferred.
    var type = ValueType.opaque
  }

  let frame: Frame
  private let outer: Scope?
  private var variables: [Variable] = []

  init(_ frame: Frame, within outer: Scope? = nil) { (self.frame, self.outer) = (frame, outer) }

  var file: ParsedFile { frame.context.file }
  var inner: Scope { Scope(frame, within: self) }

  func declare(_ name: String, _ value: Value, type: ValueType = .opaque) {
    variables.append(Variable(name: name, value: value, type: type))
  }

  func variable(named name: String) -> Variable? {
    index(of: name).map { variables[$0] } ?? outer?.variable(named: name)
  }

  func set(_ name: String, to value: Value) {
    guard let index = index(of: name) else { return outer?.set(name, to: value) ?? () }
    variables[index].value = value
  }

  private func index(of name: String) -> Int? {
    variables.indices.last { variables[$0].name == name }
  }
}
