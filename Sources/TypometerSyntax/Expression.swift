/// An expression, with operators already grouped by precedence. `try` and `await` are dropped.
package indirect enum Expression: Sendable {
  case integer(Double)
  case number(Double)
  case boolean(Bool)
  case nilLiteral
  case string([StringSegment])
  case array([Expression])
  case dictionary(keys: [Expression], values: [Expression])
  case tuple([CallArgument])
  case name(String)
  /// `base.name`, or the implicit member `.name`.
  case member(Expression?, String, line: Int)
  case call(Expression, [CallArgument], line: Int)
  case subscripting(Expression, [CallArgument], line: Int)
  case closure(Closure)
  case keyPath([String])
  case prefix(String, Expression)
  case postfix(String, Expression)
  case binary(String, Expression, Expression, line: Int)
  case assignment(Expression, Expression)
  case ternary(Expression, Expression, Expression, line: Int)
  /// The `base?` of `base?.name`.
  case optionalChain(Expression)
  case cast(Expression, Cast, TypeName)
  case conditional(Conditional)
  case switching(Expression, [SwitchCase], line: Int)
  /// A type with generic arguments, or an array or optional type.
  case type(TypeName)
  /// Code that the tree has no form for, by a short name.
  case unsupported(String, line: Int)

  package enum Cast: Int, Sendable { case coercion, conditional, test }
}

package enum StringSegment: Sendable {
  case text(String)
  case interpolation([CallArgument])
}

package struct CallArgument: Sendable {
  package let label: String?
  package let value: Expression
  /// Whether it is the first trailing closure, whose label is not written.
  package let isTrailing: Bool

  package init(label: String? = nil, value: Expression, isTrailing: Bool = false) {
    (self.label, self.value, self.isTrailing) = (label, value, isTrailing)
  }
}

package final class Closure: Sendable {
  /// Nil if it uses `$0` and the like.
  package let parameters: [FunctionParameter]?
  /// How many parameters it takes. Without names, one more than its highest `$n`.
  package let arity: Int
  package let result: TypeName?
  package let body: [Statement]
  package let line: Int

  init(
    _ parameters: [FunctionParameter]?, _ arity: Int, _ result: TypeName?, _ body: [Statement],
    _ line: Int
  ) {
    (self.parameters, self.arity, self.result) = (parameters, arity, result)
    (self.body, self.line) = (body, line)
  }
}

/// An `if`.
package struct Conditional: Sendable {
  package let conditions: [Condition]
  package let body: [Statement]
  package let otherwise: [Statement]
  /// Whether the `else` arm has more code, and so is more likely the main one.
  package let favorsOtherwise: Bool
  package let line: Int
}

package enum Condition: Sendable {
  case expression(Expression)
  /// `case pattern = value`. An `if let` is an optional pattern.
  case matching(Pattern, Expression)
}

package struct SwitchCase: Sendable {
  /// Any one of them may match. A `default` has a wildcard.
  package let patterns: [Pattern]
  package let condition: Expression?
  package let body: [Statement]
}

package indirect enum Pattern: Sendable {
  case wildcard
  case binding(String)
  case tuple([Pattern])
  /// `.name`, or `.name(patterns)`.
  case enumCase(String, [Pattern])
  case optional(Pattern)
  case cast(Pattern, TypeName)
  case expression(Expression)
}

package indirect enum Statement: Sendable {
  case expression(Expression, line: Int)
  case variable(Pattern, TypeName?, Expression?, line: Int)
  case declaration(Declaration)
  case returning(Expression?, line: Int)
  case guarding([Condition], otherwise: [Statement], line: Int)
  case forEach(Pattern, in: Expression, where: Expression?, [Statement], line: Int)
  case whileLoop([Condition], [Statement], line: Int)
  /// A `do`, less its `catch` clauses.
  case block([Statement])
  case breaking
  case continuing
  case throwing
}

extension Expression {
  /// The name that a variable, or a chain of members, ends in.
  package var lastName: String? {
    switch self {
    case .name(let name), .member(_, let name, _): name
    default: nil
    }
  }

  /// The names in `a.b.c`; nil for any other form.
  package var path: [String]? {
    switch self {
    case .name(let name): [name]
    case .member(let base?, let name, _): base.path.map { $0 + [name] }
    case .type(.named(let path, _)): path
    default: nil
    }
  }
}
