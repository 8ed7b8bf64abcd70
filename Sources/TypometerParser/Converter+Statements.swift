import SwiftSyntax

extension Converter {
  func statements(_ items: CodeBlockItemListSyntax) -> [Statement] {
    guard depth < Self.nestingLimit else { return [] }
    depth += 1
    defer { depth -= 1 }
    return BuildConfiguration.active(among: items.map { Syntax($0.item) }).flatMap(statements(in:))
  }

  private func statements(in node: Syntax) -> [Statement] {
    if let value = node.as(ExprSyntax.self) ?? node.as(ExpressionStmtSyntax.self)?.expression {
      // `#warning` and its like leave nothing behind.
      if value.is(MacroExpansionExprSyntax.self) { return [] }
      return [.expression(expression(value), line: line(of: node))]
    }
    if let variable = node.as(VariableDeclSyntax.self), variable.attributes.isEmpty,
      variable.bindings.allSatisfy({ $0.accessorBlock == nil })
    {
      return variable.bindings.map { binding in
        .variable(
          pattern(binding.pattern), binding.typeAnnotation.map { typeName($0.type) },
          binding.initializer.map { expression($0.value) }, line: line(of: binding))
      }
    }
    switch node.as(SyntaxEnum.self) {
    case .returnStmt(let statement):
      return [.returning(statement.expression.map(expression), line: line(of: node))]
    case .guardStmt(let statement):
      return [
        .guarding(
          conditions(statement.conditions), otherwise: statements(statement.body.statements),
          line: line(of: node))
      ]
    case .forStmt(let loop):
      return [
        .forEach(
          pattern(loop.pattern), in: expression(loop.sequence),
          where: loop.whereClause.map { expression($0.condition) },
          statements(loop.body.statements), line: line(of: node))
      ]
    case .whileStmt(let loop):
      return [
        .whileLoop(
          conditions(loop.conditions), statements(loop.body.statements), line: line(of: node))
      ]
    case .repeatStmt(let loop):
      let line = line(of: node)
      let test = Statement.guarding(
        [.expression(expression(loop.condition))], otherwise: [.breaking], line: line)
      return [.whileLoop([], statements(loop.body.statements) + [test], line: line)]
    case .doStmt(let block): return [.block(statements(block.body.statements))]
    case .labeledStmt(let labeled): return statements(in: Syntax(labeled.statement))
    case .breakStmt: return [.breaking]
    case .continueStmt: return [.continuing]
    case .throwStmt: return [.throwing]
    default: return declarations(node).map(Statement.declaration)
    }
  }

  func conditional(_ node: IfExprSyntax) -> Conditional {
    let otherwise: [Statement] =
      switch node.elseBody {
      case .codeBlock(let block): statements(block.statements)
      case .ifExpr(let next): [.expression(expression(ExprSyntax(next)), line: line(of: next))]
      default: []
      }
    return Conditional(
      conditions: conditions(node.conditions), body: statements(node.body.statements),
      otherwise: otherwise,
      favorsOtherwise: node.elseBody.map { $0.totalLength > node.body.totalLength } ?? false,
      line: line(of: node))
  }

  func switching(_ node: SwitchExprSyntax) -> Expression {
    let clauses = BuildConfiguration.active(among: node.cases.map { Syntax($0) })
      .compactMap { $0.as(SwitchCaseSyntax.self) }
    var cases: [SwitchCase] = []
    // From the last, so that a `fallthrough` can take in the body that follows it.
    for clause in clauses.reversed() {
      let items = clause.label.as(SwitchCaseLabelSyntax.self)?.caseItems
      let fallsThrough = clause.statements.last?.item.is(FallThroughStmtSyntax.self) == true
      cases.append(
        SwitchCase(
          patterns: items?.map { pattern($0.pattern) } ?? [.wildcard],
          condition: items?.last?.whereClause.map { expression($0.condition) },
          body: statements(clause.statements) + (fallsThrough ? cases.last?.body ?? [] : [])))
    }
    return .switching(expression(node.subject), cases.reversed(), line: line(of: node))
  }

  private func conditions(_ list: ConditionElementListSyntax) -> [Condition] {
    list.map { element in
      switch element.condition {
      case .expression(let test):
        return .expression(expression(test))
      case .availability(let test):
        return .expression(.boolean(test.availabilityKeyword.tokenKind == .poundAvailable))
      case .matchingPattern(let test):
        return .matching(pattern(test.pattern), expression(test.initializer.value))
      case .optionalBinding(let binding):
        let value = binding.initializer.map { expression($0.value) }
        return .matching(
          .optional(pattern(binding.pattern)), value ?? .name(binding.pattern.trimmedDescription))
      @unknown default:
        return .expression(.unsupported("condition", line: line(of: element)))
      }
    }
  }

  private func pattern(_ node: PatternSyntax) -> Pattern {
    switch node.as(PatternSyntaxEnum.self) {
    case .identifierPattern(let binding): .binding(binding.identifier.name)
    case .valueBindingPattern(let binding): pattern(binding.pattern)
    case .tuplePattern(let tuple): Self.grouping(tuple.elements.map { pattern($0.pattern) })
    case .isTypePattern(let test): .cast(.wildcard, typeName(test.type))
    case .expressionPattern(let inner): pattern(inner.expression)
    default: .wildcard
    }
  }

  /// Swift parses most patterns as expressions.
  private func pattern(_ node: ExprSyntax) -> Pattern {
    switch node.as(ExprSyntaxEnum.self) {
    case .patternExpr(let inner): return pattern(inner.pattern)
    case .discardAssignmentExpr: return .wildcard
    case .optionalChainingExpr(let optional): return .optional(pattern(optional.expression))
    case .tupleExpr(let tuple): return Self.grouping(tuple.elements.map { pattern($0.expression) })
    case .memberAccessExpr(let access) where access.base == nil:
      return .enumCase(access.declName.baseName.name, [])
    case .functionCallExpr(let call):
      guard let access = call.calledExpression.as(MemberAccessExprSyntax.self) else { break }
      return .enumCase(access.declName.baseName.name, call.arguments.map { pattern($0.expression) })
    case .sequenceExpr(let sequence):
      guard let subject = sequence.elements.first,
        let type = sequence.elements.last?.as(TypeExprSyntax.self)
      else { break }
      return .cast(pattern(subject), typeName(type.type))
    default: break
    }
    return .expression(expression(node))
  }

  private static func grouping(_ patterns: [Pattern]) -> Pattern {
    patterns.count == 1 ? patterns[0] : .tuple(patterns)
  }
}
